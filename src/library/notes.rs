//! What the library writes into a game's file besides the game: its `library` key.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::tally::{PlayerResult, Tally};
use crate::engine::Level;
use crate::record::{AnyRecord, GameId, WrittenSide, with_record};
use crate::rules::Side;
use crate::store::{Stamp, StoredPath};

const KEY: &str = "library";

impl GameId {
    /// The last eight digits of an adopted id.
    const ADOPTED: u32 = 0x000a_dded;

    /// For a game that was begun elsewhere, and may be here already under another id.
    pub(super) fn adopted(number: u32) -> Self {
        Self(u64::from(number) << u32::BITS | u64::from(Self::ADOPTED))
    }

    pub(super) fn is_adopted(self) -> bool {
        self.0 as u32 == Self::ADOPTED
    }
}

/// What a window knows of a game that the game itself does not say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LibraryNotes {
    pub(crate) id: GameId,
    /// What copies with no id may still be known by: the few undated moves that the game arrived
    /// as, and the game before each correction of its details.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) fingerprints: Vec<GameId>,
    /// A text's `PasuId` tag gave the id, so the game is no mere copy of one that looks like it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) tagged: bool,
    /// It was last in Study.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) study: bool,
    /// Only while the game waits on this computer, and in a library that has yet to be upgraded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<OwnFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) counted: Option<Counted>,
    /// The first player's results from before there was a library, whose games were not kept. A
    /// file that has any is there only to carry them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) earlier: BTreeMap<Level, Tally>,
}

/// The file outside the library that Save writes the game to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnFile {
    pub(crate) path: StoredPath,
    /// The file as Pasu last saw it.
    pub(crate) stamp: Option<Stamp>,
    /// Whether the game is unchanged since then.
    pub(crate) saved: bool,
}

/// The first ending of a game against the computer, which stands whatever is taken back later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counted {
    /// The same in every copy of the game, so that the result counts once.
    pub(crate) id: GameId,
    /// The person's.
    #[serde(with = "WrittenSide")]
    pub(crate) side: Side,
    pub(crate) level: Level,
    pub(crate) result: PlayerResult,
}

impl LibraryNotes {
    pub(crate) fn new(id: GameId) -> Self {
        Self {
            id,
            fingerprints: Vec::new(),
            tagged: false,
            study: false,
            file: None,
            counted: None,
            earlier: BTreeMap::new(),
        }
    }

    /// Takes the notes off a game, if it has any.
    pub(crate) fn take(record: &mut AnyRecord) -> Option<Self> {
        with_record!(record, record => {
            let tagged = record.take_tagged_id().map(|id| Self { tagged: true, ..Self::new(id) });
            record.take_extra(KEY).or(tagged)
        })
    }

    /// The game as its file is to have it. One that uses the key for something else keeps that.
    pub(crate) fn put_on(&self, mut record: AnyRecord) -> AnyRecord {
        Self::take(&mut record);
        with_record!(&mut record, record => record.add_extra(KEY, self));
        record
    }

    /// What still holds in a copy that leaves this library or enters it.
    pub(crate) fn portable(self) -> Self {
        Self { study: false, file: None, ..self }
    }
}
