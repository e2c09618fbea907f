//! Taking in what the other player says.

use std::cmp::Ordering;
use std::sync::Arc;

use super::letter::moves_missing;
use super::{Consent, FarState, ForkCause, Letter, Proposal, Serial};
use crate::error::Fault;
use crate::record::{Ending, Record};
use crate::rules::Game;
use crate::text::msg;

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

impl<M: Copy> FarState<M> {
    /// Takes the sender's line in place of the one here.
    pub(super) fn adopt(&mut self, letter: &Letter, moves: Vec<M>) {
        self.unsent.clear();
        self.taken_back.clear();
        (self.arrived, self.moves) = (moves.len(), moves);
        (self.era, self.theirs, self.mine.offer) = (letter.era, letter.stance, None);
    }

    /// If this is an older copy of the file, skips the serials that a later one has used.
    pub(super) fn catch_up(&mut self, letter: &Letter) {
        if letter.heard > self.mine.serial {
            (self.mine.serial, self.told) = (letter.heard, letter.heard);
        }
    }

    fn merge(&mut self, letter: &Letter, moves: Vec<M>) {
        let before = self.theirs;
        match letter.era.rank().cmp(&self.era.rank()) {
            Ordering::Greater => self.adopt(letter, moves),
            Ordering::Less => (self.theirs, self.theirs.offer) = (letter.stance, None),
            Ordering::Equal => {
                (self.theirs, self.arrived) = (letter.stance, self.arrived.max(moves.len()));
                if moves.len() > self.moves.len() {
                    self.moves = moves;
                    self.unsent.clear();
                }
            }
        }
        self.theirs.serial = self.theirs.serial.max(before.serial);
        self.theirs.resigned |= before.resigned;
        self.theirs.drawn |= before.drawn;
        if self.theirs.resigned || self.theirs.drawn {
            self.unsent.clear();
        }
        self.fork = None;
        self.mine.offer = self.mine.offer.filter(|_| self.mine.offer_to(self.theirs).is_some());
        if letter.heard >= self.mine.serial && self.mine.offer.is_none() {
            self.consent = Consent::default();
        }
    }
}

impl<G: Game> Record<G> {
    /// Takes in a letter. The cursor moves to where the game stands, unless nothing changes.
    ///
    /// # Errors
    /// If the letter is of another game, or leaves out moves that this record lacks.
    pub(crate) fn receive(&mut self, letter: &Letter) -> Result<Receipt, Fault> {
        let found = self.far_and_here().filter(|(far, _)| far.id == letter.id);
        let (far, here) = found.ok_or_else(|| Fault::malformed(msg!("far-other-game")))?;
        if letter.sender == here {
            return Ok(Receipt::Own);
        }
        let forked_at = far.fork.as_ref().map(|fork| &fork.letter);
        if forked_at == Some(letter) {
            return Ok(Receipt::Duplicate);
        }
        if letter.serial() <= far.settled {
            return Ok(Receipt::Old);
        }
        let latest = forked_at.map_or(Serial::NONE, Letter::serial).max(far.theirs.serial);
        let moves = match self.line_in(letter, far)? {
            Ok(moves) => moves,
            Err(cause) => return Ok(self.stop_at(letter, cause)),
        };
        // A player who has gone back to an older copy of the file uses its serials again.
        let is_further = (letter.era.rank(), moves.len()) > (far.era.rank(), far.moves.len());
        Ok(match letter.serial().cmp(&latest) {
            Ordering::Less if !is_further || forked_at.is_some() => Receipt::Old,
            Ordering::Equal if !is_further => Receipt::Duplicate,
            _ => Receipt::News(self.take_in(letter, moves)),
        })
    }

    /// The sender's moves, which are none if a take-back has outdated them, or why they cannot be.
    fn line_in(
        &self,
        letter: &Letter,
        far: &FarState<G::Move>,
    ) -> Result<Result<Vec<G::Move>, ForkCause>, Fault> {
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
        let Some(moves) = self.unpack(&letter.line, known) else {
            return Ok(Err(ForkCause::EarlierMoves));
        };
        let shared = moves.iter().zip(known).take_while(|(theirs, mine)| theirs == mine).count();
        if shared < moves.len().min(known.len()) {
            return Ok(Err(ForkCause::Move(shared + 1)));
        }
        let movers = self.movers(&moves).unwrap_or_default();
        let wrong = (shared..movers.len()).find(|index| movers[*index] != letter.sender);
        Ok(wrong.map_or(Ok(moves), |index| Err(ForkCause::WrongSide(index + 1))))
    }

    fn has_rules_of(&self, letter: &Letter) -> Result<bool, Fault> {
        let setting = |record: &Self| (record.game, *record.position(record.root()));
        Ok(letter.kind == G::KIND && setting(&letter.blank_record()?) == setting(self))
    }

    fn take_in(&mut self, letter: &Letter, moves: Vec<G::Move>) -> News {
        let before = self.clone();
        if self.info.player(letter.sender).is_empty() {
            Arc::make_mut(&mut self.info).players[letter.sender] =
                letter.names[letter.sender].clone();
        }
        self.change_far(|far| {
            far.merge(letter, moves);
            far.catch_up(letter);
        });
        let crossed = match self.my_offer().zip(self.their_offer()) {
            Some((Proposal::Draw, Proposal::Draw)) => Some(Proposal::Draw),
            Some((Proposal::TakeBack(mine), Proposal::TakeBack(theirs))) => {
                Some(Proposal::TakeBack(mine.min(theirs)))
            }
            _ => None,
        };
        if let Some(proposal) = crossed {
            self.change_far(|far| far.grant(proposal));
        }
        self.news_since(&before)
    }

    pub(super) fn news_since(&self, before: &Self) -> News {
        let Some((far, old)) = self.far().zip(before.far()) else { return News::default() };
        let shortened = (far.moves.len() < old.moves.len()).then_some(far.moves.len());
        let took_back = (far.era != old.era).then_some(far.era.kept).or(shortened);
        let moves = far.moves.len().saturating_sub(took_back.unwrap_or(old.moves.len()));
        let ending = |record: &Self| record.ending(record.far_tip());
        let has_lapsed =
            |offer: Option<_>| offer.is_none() && took_back.is_none() && !self.is_far_game_over();
        News {
            took_back,
            moves,
            declined: before.my_offer().filter(|_| has_lapsed(self.my_offer())),
            withdrawn: before
                .their_offer()
                .filter(|_| moves == 0 && has_lapsed(self.their_offer())),
            offer: self.their_offer().filter(|_| far.theirs.offer != old.theirs.offer),
            ending: ending(self).filter(|now| Some(*now) != ending(before)),
        }
    }
}
