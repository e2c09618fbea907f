//! Two players' games that have come apart, and bringing them together again.

use serde::{Deserialize, Serialize};

use super::{Letter, Proposal, Receipt};
use crate::record::{AnyRecord, Record};
use crate::rules::{Game, Side};

/// A letter that cannot be of the same game as the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fork {
    pub(crate) cause: ForkCause,
    pub(super) letter: Letter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ForkCause {
    /// The game, its house rules or its start.
    Rules,
    /// The move with this number is another.
    Move(usize),
    /// One of the moves that the letter leaves out is another.
    EarlierMoves,
    /// The move with this number was not the sender's to make.
    WrongSide(usize),
    /// It takes up an offer that was not made.
    Unagreed(Proposal),
}

impl<G: Game> Record<G> {
    pub(super) fn stop_at(&mut self, letter: &Letter, cause: ForkCause) -> Receipt {
        self.change_far(|far| {
            far.fork = Some(Fork { cause, letter: letter.clone() });
            far.catch_up(letter);
        });
        if let Some(moves) = self.their_line() {
            self.lay_out(&moves);
            self.return_to_far_game();
        }
        Receipt::Fork(cause)
    }

    /// The other line of a fork, if it can be played in this record.
    fn their_line(&self) -> Option<Vec<G::Move>> {
        let far = self.far()?;
        let fork = far.fork.as_ref().filter(|fork| fork.cause != ForkCause::Rules)?;
        self.unpack(&fork.letter.line, &far.moves)
    }

    /// The other line of a fork as a game by itself, under its own rules.
    pub(crate) fn their_game(&self) -> Option<AnyRecord> {
        let far = self.far()?;
        let letter = &far.fork.as_ref()?.letter;
        let Some(moves) = self.their_line() else { return letter.as_plain_game() };
        let mut game = letter.blank_record::<G>().ok()?;
        game.lay_out(&moves);
        Some(game.into())
    }

    pub(crate) fn can_take_their_line(&self) -> bool {
        self.their_line().is_some()
    }

    /// Ends a fork by playing on in the line of `side`. The other stays as a variation.
    pub(crate) fn settle_fork(&mut self, side: Side) {
        let Some((far, here)) = self.far_and_here() else { return };
        let Some(Fork { letter, .. }) = far.fork.clone() else { return };
        let (mine, theirs) = (far.moves.clone(), self.their_line().filter(|_| side != here));
        if side != here && theirs.is_none() {
            return;
        }
        self.change_far(|far| {
            far.settled = far.theirs.serial.max(letter.serial());
            far.fork = None;
            far.mine.advance();
            match theirs {
                Some(moves) => far.adopt(&letter, moves),
                None => far.arrived = 0,
            }
            far.theirs.serial = far.settled;
        });
        self.lay_out(&mine);
        self.return_to_far_game();
    }
}
