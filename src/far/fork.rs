//! Whether a letter is of the same game as the record, and what its game is if not.

use std::cmp::Ordering;

use super::FarGame;
use super::letter::{Letter, moves_missing};
use super::packed::movers;
use crate::error::Fault;
use crate::record::AnyRecord;
use crate::record::far::{ForkCause, Proposal};
use crate::rules::{Game, with_game};

impl<G: Game> FarGame<'_, G> {
    /// The sender's moves, which are none if a take-back has outdated them, or why they cannot be.
    pub(super) fn line_in(self, letter: &Letter) -> Result<Result<Vec<G::Move>, ForkCause>, Fault> {
        let far = self.state;
        if !self.has_rules_of(letter)? {
            return Ok(Err(ForkCause::Rules));
        }
        if letter.stance.drawn && !(far.consent.draw || far.mine.drawn || far.theirs.drawn) {
            return Ok(Err(ForkCause::Unagreed(Proposal::Draw)));
        }
        let known = match letter.era.rank().cmp(&far.era.rank()) {
            Ordering::Less => return Ok(Ok(Vec::new())),
            Ordering::Equal => far.moves.as_slice(),
            Ordering::Greater => {
                let kept = letter.era.kept;
                let is_agreed = far.consent.back_to.is_some_and(|floor| floor <= kept);
                match far.moves.get(..kept).filter(|_| is_agreed && kept <= letter.line.len()) {
                    Some(known) => known,
                    None => return Ok(Err(ForkCause::Unagreed(Proposal::TakeBack(kept)))),
                }
            }
        };
        if letter.line.omitted > known.len() {
            return Err(moves_missing());
        }
        let Some(moves) = letter.line.unpack(self.record, known) else {
            return Ok(Err(ForkCause::EarlierMoves));
        };
        let shared = moves.iter().zip(known).take_while(|(theirs, mine)| theirs == mine).count();
        if shared < moves.len().min(known.len()) {
            return Ok(Err(ForkCause::Move(shared + 1)));
        }
        let movers = movers(self.record, &moves).unwrap_or_default();
        let wrong = (shared..movers.len()).find(|index| movers[*index] != letter.sender);
        Ok(wrong.map_or(Ok(moves), |index| Err(ForkCause::WrongSide(index + 1))))
    }

    fn has_rules_of(self, letter: &Letter) -> Result<bool, Fault> {
        Ok(letter.kind == G::KIND && letter.blank_record::<G>()?.setting() == self.record.setting())
    }

    /// The letter at which play has stopped.
    pub(super) fn forking_letter(self) -> Option<Letter> {
        Letter::find(&self.state.fork.as_ref()?.letter).ok()?.pop()
    }

    /// The other line of a fork, if it can be played in this record.
    pub(crate) fn their_line(self) -> Option<Vec<G::Move>> {
        self.state.fork.as_ref().filter(|fork| fork.cause != ForkCause::Rules)?;
        self.forking_letter()?.line.unpack(self.record, &self.state.moves)
    }

    /// The moves of the side played here that only the other line of a fork has.
    pub(crate) fn moves_to_confirm(self) -> Vec<G::Move> {
        let line = self.their_line().unwrap_or_default();
        let movers = movers(self.record, &line).unwrap_or_default();
        let new = line.into_iter().zip(movers).skip(self.state.moves.len());
        new.filter(|(_, side)| *side == self.here).map(|(mv, _)| mv).collect()
    }

    /// The other line of a fork as a game by itself, under its own rules.
    pub(crate) fn their_game(self) -> Option<AnyRecord> {
        let letter = self.forking_letter()?;
        match self.their_line() {
            Some(moves) => plain_game::<G>(&letter, Some(moves)),
            None => with_game!(letter.kind, Other => plain_game::<Other>(&letter, None)),
        }
    }
}

/// A letter's game for two people at one table, with `moves` or else those that the letter has.
fn plain_game<G: Game>(letter: &Letter, moves: Option<Vec<G::Move>>) -> Option<AnyRecord> {
    let mut record = letter.blank_record::<G>().ok()?;
    record.lay_out(&moves.or_else(|| letter.line.unpack(&record, &[]))?);
    Some(record.into())
}
