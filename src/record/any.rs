//! A record of whichever game a file turns out to hold.

use std::any::Any;

use super::{Info, Record};
use crate::rules::{Deviyan, Game, GameKind, Pallankuli};

/// A record of one of Pasu's games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// A game of Pallankuli.
    Pallankuli(Record<Pallankuli>),
    /// A game of Deviyan Keliya.
    Deviyan(Record<Deviyan>),
}

/// Runs generic code on an [`AnyRecord`] or a reference to one: `with_record!(&any, record =>
/// record.root())`.
macro_rules! with_record {
    ($any:expr, $record:pat => $body:expr) => {
        match $any {
            $crate::record::AnyRecord::Pallankuli($record) => $body,
            $crate::record::AnyRecord::Deviyan($record) => $body,
        }
    };
}
pub(crate) use with_record;

impl AnyRecord {
    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Pallankuli(_) => GameKind::Pallankuli,
            Self::Deviyan(_) => GameKind::Deviyan,
        }
    }

    /// The record inside, if it is of the game `G`.
    pub fn of<G: Game>(&self) -> Option<&Record<G>> {
        with_record!(self, record => (record as &dyn Any).downcast_ref())
    }

    pub(crate) fn info(&self) -> &Info {
        with_record!(self, record => record.info())
    }

    /// Whether the main line ends the game.
    pub(crate) fn is_finished(&self) -> bool {
        with_record!(self, record => record.outcome(record.last()).is_some())
    }
}

impl<G: Game> From<Record<G>> for AnyRecord {
    fn from(record: Record<G>) -> Self {
        fn cast<G: Game>(record: Box<dyn Any>) -> Record<G> {
            *record.downcast().expect("each kind belongs to one game")
        }
        match G::KIND {
            GameKind::Pallankuli => Self::Pallankuli(cast(Box::new(record))),
            GameKind::Deviyan => Self::Deviyan(cast(Box::new(record))),
        }
    }
}
