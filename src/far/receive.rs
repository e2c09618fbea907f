//! Taking in what the other player says.

use std::cmp::Ordering;

use super::letter::moves_missing;
use super::reply::Heard;
use super::{FarGame, Letter, News, Receipt, Reply, Reported};
use crate::error::Fault;
use crate::record::far::{FarState, Fork, ForkCause, Proposal, Serial};
use crate::record::{AnyRecord, Edit, Record};
use crate::rules::{Game, with_game};
use crate::text::msg;

impl<G: Game> Record<G> {
    /// Takes in a letter. The cursor moves to where the game stands, unless nothing changes.
    ///
    /// # Errors
    /// If the letter is of another game, or leaves out moves that this record lacks.
    pub(crate) fn receive(&mut self, letter: &Letter) -> Result<Receipt, Fault> {
        let game =
            self.far_game().filter(|game| game.state.id == letter.id).ok_or_else(other_game)?;
        let far = game.state;
        if letter.sender == game.here {
            return Ok(Receipt::Own);
        }
        if far.fork.as_ref().is_some_and(|fork| fork.letter == letter.code()) {
            return Ok(Receipt::Duplicate);
        }
        if letter.serial() <= far.settled {
            return Ok(Receipt::Old);
        }
        let latest = game
            .forking_letter()
            .as_ref()
            .map_or(Serial::NONE, Letter::serial)
            .max(far.theirs.serial);
        let moves = match game.line_in(letter)? {
            Ok(moves) => moves,
            Err(cause) => return Ok(self.stop_at(letter, cause)),
        };
        // A player who has gone back to an older copy of the file uses its serials again.
        let is_further = (letter.era.rank(), moves.len()) > (far.era.rank(), far.moves.len());
        Ok(match letter.serial().cmp(&latest) {
            Ordering::Less if !is_further || far.fork.is_some() => Receipt::Old,
            Ordering::Equal if !is_further => Receipt::Duplicate,
            _ => Receipt::News(self.take_in(letter, moves)),
        })
    }

    fn take_in(&mut self, letter: &Letter, moves: Vec<G::Move>) -> News {
        let before = self.clone();
        if self.info().player(letter.sender).is_empty() {
            let mut info = self.info().clone();
            info.players[letter.sender] = letter.names[letter.sender].clone();
            self.apply(Edit::Info(info)).ok();
        }
        self.change_far(|far| {
            far.merge(letter, moves);
            far.skip_used_serials(letter);
        });
        let crossed = match self.far_game().and_then(|far| far.my_offer().zip(far.their_offer())) {
            Some((Proposal::Draw, Proposal::Draw)) => Some(Proposal::Draw),
            Some((Proposal::TakeBack(mine), Proposal::TakeBack(theirs))) => {
                Some(Proposal::TakeBack(mine.min(theirs)))
            }
            _ => None,
        };
        if let Some(proposal) = crossed {
            self.change_far(|far| far.grant(proposal));
        }
        News::between(&before, self)
    }

    fn stop_at(&mut self, letter: &Letter, cause: ForkCause) -> Receipt {
        self.change_far(|far| {
            far.fork = Some(Fork { cause, letter: letter.code() });
            far.skip_used_serials(letter);
        });
        if let Some(moves) = self.far_game().and_then(FarGame::their_line) {
            self.lay_out(&moves);
            self.return_to_far_game();
        }
        Receipt::Fork(cause)
    }

    /// Takes in a reply, which shows that the turn before it has reached the other player.
    ///
    /// # Errors
    /// If it does not answer the position, or its moves are not theirs to make. Nothing changes then.
    pub(crate) fn receive_reply(&mut self, reply: &Reply) -> Result<Receipt, Fault> {
        let moves = match self.far_game().ok_or_else(other_game)?.hear(reply)? {
            Heard::Before(receipt) => return Ok(receipt),
            Heard::New(moves) => moves,
        };
        self.send();
        let before = self.clone();
        self.change_far(|far| {
            far.moves.extend(moves);
            far.mine.offer = None;
        });
        Ok(Receipt::News(News::between(&before, self)))
    }

    /// Plays a text that names no game, if it can be the other player's next moves. Gives it as a reply
    /// that names this one.
    pub(crate) fn try_bare_reply(&mut self, text: &str) -> Option<Reply> {
        let far = self.far_game()?;
        let reply = far.addressed(far.bare_reply(text)?);
        matches!(self.receive_reply(&reply), Ok(Receipt::News(_))).then_some(reply)
    }

    /// Takes in what the player here says that the other has said, unless that cannot be.
    pub(crate) fn report(&mut self, reported: Reported) -> Option<Receipt> {
        let far = self.far_game().filter(|far| far.reportable().contains(&reported))?;
        let (before, offer, kept) = (self.clone(), far.my_offer(), far.before_entered_turn());
        self.change_far(|far| match (reported, offer, kept) {
            // Their Pasu never had the turn, and would ask about a take-back that it had not agreed to.
            (Reported::TakesBack, _, Some(kept)) if far.has_heard_from_pasu() => {
                far.unsent.clear();
                far.moves.truncate(kept);
                far.mine.offer = None;
            }
            (Reported::TakesBack, _, Some(kept)) => far.grant(Proposal::TakeBack(kept)),
            (Reported::Agrees, Some(proposal), _) => far.grant(proposal),
            (Reported::OffersDraw, ..) => far.grant(Proposal::Draw),
            (Reported::Resigns, ..) => {
                far.commit_moves();
                far.theirs.resigned = true;
            }
            _ => far.mine.offer = None,
        });
        Some(Receipt::News(News::between(&before, self)))
    }
}

impl Letter {
    /// The reader's own record of a game that is new to them. `hints` is their wish.
    ///
    /// # Errors
    /// If the letter leaves out the first moves, or has rules that this build lacks.
    pub(crate) fn accept(&self, hints: bool) -> Result<AnyRecord, Fault> {
        with_game!(self.kind, G => {
            let mut record = self.blank_record::<G>()?;
            let moves = self.line.unpack(&record, &[]).ok_or_else(moves_missing)?;
            record.set_far(FarState::new(self.id, hints), !self.sender);
            record.change_far(|far| {
                far.adopt(self, moves);
                far.mine.serial = self.heard.next();
                far.told = far.mine.serial;
            });
            Ok(record.into())
        })
    }
}

fn other_game() -> Fault {
    Fault::malformed(msg!("far-other-game"))
}
