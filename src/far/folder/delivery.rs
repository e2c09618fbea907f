//! How the games by message stand with their shared folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::far::{FarId, FarStatus, Letter};
use crate::rules::Side;
use crate::text::Message;

/// How a game stands with its shared folder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Delivery {
    /// The file of the player here.
    pub(crate) file: PathBuf,
    /// The other player's latest letter.
    pub(crate) theirs: Option<Letter>,
    /// What the game will be waiting for once it has taken that in, if it has yet to.
    pub(crate) unread: Option<FarStatus>,
    /// Whether the other player is the next to speak.
    pub(crate) is_awaited: bool,
    pub(crate) problem: Option<DeliveryProblem>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeliveryProblem {
    Unwritten(Message),
    Unreadable(Message),
}

impl Delivery {
    pub(crate) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }
}

/// What a pass has found.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deliveries {
    /// The side that is played here, in each game of the library that has ever been shared.
    pub(crate) sides: BTreeMap<FarId, Side>,
    pub(crate) games: BTreeMap<FarId, Delivery>,
}

impl Deliveries {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Delivery> {
        self.games.values()
    }
}
