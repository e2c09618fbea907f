//! What came of something that arrived.

use super::FarGame;
use crate::record::far::{ForkCause, Proposal};
use crate::record::{Ending, Record};
use crate::rules::Game;

/// What came of a letter or a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Receipt {
    /// The player here wrote it.
    Own,
    Duplicate,
    /// Something later has arrived already.
    Old,
    News(News),
    /// Play has stopped until the player here chooses a line.
    Fork(ForkCause),
}

/// What has changed, which may be nothing that a player would notice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct News {
    /// The moves that a take-back has left.
    pub(crate) took_back: Option<usize>,
    /// How many moves are new.
    pub(crate) moves: usize,
    /// The offer of the player here that has been turned down.
    pub(crate) declined: Option<Proposal>,
    /// The other player's offer that no longer stands, though nothing else has happened.
    pub(crate) withdrawn: Option<Proposal>,
    pub(crate) offer: Option<Proposal>,
    pub(crate) ending: Option<Ending>,
}

impl News {
    pub(super) fn between<G: Game>(before: &Record<G>, after: &Record<G>) -> Self {
        let Some((old, new)) = before.far_game().zip(after.far_game()) else {
            return Self::default();
        };
        let (old_length, length) = (old.state.moves.len(), new.state.moves.len());
        let shortened = (length < old_length).then_some(length);
        let took_back =
            (new.state.era != old.state.era).then_some(new.state.era.kept).or(shortened);
        let moves = length.saturating_sub(took_back.unwrap_or(old_length));
        let ending = |far: FarGame<'_, G>| far.record.ending(far.tip);
        let has_lapsed =
            |offer: Option<_>| offer.is_none() && took_back.is_none() && !new.is_over();
        Self {
            took_back,
            moves,
            declined: old.my_offer().filter(|_| has_lapsed(new.my_offer())),
            withdrawn: old.their_offer().filter(|_| moves == 0 && has_lapsed(new.their_offer())),
            offer: new.their_offer().filter(|_| new.state.theirs.offer != old.state.theirs.offer),
            ending: ending(new).filter(|now| Some(*now) != ending(old)),
        }
    }
}
