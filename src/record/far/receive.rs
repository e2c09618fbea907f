//! Taking in what the other player says.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::letter::moves_missing;
use super::line::shared_length;
use super::{Consent, Far, Letter, Proposal};
use crate::error::Fault;
use crate::record::{AnyRecord, Ending, Record};
use crate::rules::{Game, Side};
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
    pub(crate) offer: Option<Proposal>,
    pub(crate) ending: Option<Ending>,
}

/// A letter that cannot be of the same game as the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fork {
    pub(crate) cause: ForkCause,
    letter: Letter,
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

impl Far {
    /// Takes the sender's line in place of the one here.
    pub(super) fn adopt(&mut self, letter: &Letter, moves: Vec<String>) {
        self.unsent.clear();
        (self.arrived, self.moves) = (moves.len(), moves);
        (self.era, self.theirs, self.mine.offer) = (letter.era, letter.stance, None);
    }

    fn merge(&mut self, letter: &Letter, moves: Vec<String>) {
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
        let latest = forked_at.map_or(0, Letter::serial).max(far.theirs.serial);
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
    fn line_in(&self, letter: &Letter, far: &Far) -> Result<Result<Vec<String>, ForkCause>, Fault> {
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
        let shared = shared_length(&moves, known);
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

    fn take_in(&mut self, letter: &Letter, moves: Vec<String>) -> News {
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
        let took_back = (far.era != old.era).then_some(far.era.kept);
        let ending = |record: &Self| record.ending(record.far_tip());
        let is_unanswered =
            self.my_offer().is_some() || took_back.is_some() || self.is_far_game_over();
        News {
            took_back,
            moves: far.moves.len().saturating_sub(took_back.unwrap_or(old.moves.len())),
            declined: before.my_offer().filter(|_| !is_unanswered),
            offer: self.their_offer().filter(|_| far.theirs.offer != old.theirs.offer),
            ending: ending(self).filter(|now| Some(*now) != ending(before)),
        }
    }

    fn stop_at(&mut self, letter: &Letter, cause: ForkCause) -> Receipt {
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
    fn their_line(&self) -> Option<Vec<String>> {
        let far = self.far()?;
        let fork = far.fork.as_ref().filter(|fork| fork.cause != ForkCause::Rules)?;
        self.unpack(&fork.letter.line, &far.moves)
    }

    /// The other line of a fork as a game by itself, under its own rules.
    pub(crate) fn their_game(&self) -> Option<AnyRecord> {
        let far = self.far()?;
        far.fork.as_ref()?.letter.as_plain_game(&far.moves)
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

impl Far {
    /// If this is an older copy of the file, skips the serials that a later one has used.
    fn catch_up(&mut self, letter: &Letter) {
        if letter.heard > self.mine.serial {
            (self.mine.serial, self.told) = (letter.heard, letter.heard);
        }
    }
}
