//! The table in a game against someone far away. The record keeps the rules of such a game; this
//! plays out what arrives, and keeps the engine out of it.

use super::state::Onward;
use super::{Happening, Table};
use crate::coach::Coach;
use crate::error::Fault;
use crate::far::{Proposal, Receipt};
use crate::play::changes::Changes;
use crate::play::{Command, CurrentLine, FarCommand, Mode};
use crate::record::{Ending, Record};
use crate::text::{Explain, msg};

impl<G: Coach> Table<G> {
    pub(crate) fn is_far(&self) -> bool {
        self.record.far().is_some()
    }

    pub(crate) fn receipt(&self) -> Option<Receipt> {
        self.receipt
    }

    pub(crate) fn is_playing_out(&self) -> bool {
        self.here.onward == Onward::Arriving
    }

    /// What becomes of a command in a game by message, if that is not as in any other game.
    pub(super) fn allows_far(&self, command: &Command) -> Option<bool> {
        let (record, far) = (&self.record, self.record.far_game()?);
        let playing = self.mode() == Mode::Play;
        let can_propose = |proposal| far.proposals().contains(&proposal);
        Some(match command {
            Command::Far(FarCommand::Propose(proposal)) => can_propose(*proposal),
            Command::Far(FarCommand::Answer(_)) => far.their_offer().is_some(),
            Command::Far(_) => true,
            Command::End(Ending::DrawAgreed) => can_propose(Proposal::Draw),
            Command::End(ending) => *ending == Ending::Resigned(far.here) && far.is_in_play(),
            Command::Undo if playing => {
                far.state.has_unsent_moves() || far.state.has_unsent_offer()
            }
            Command::TryAgain => false,
            Command::Redo | Command::Paste(..) | Command::GoToLastChance if playing => false,
            Command::Hint
            | Command::ToggleAnalysis
            | Command::StartReview
            | Command::SetMode(Mode::Puzzle)
                if record.forbids_help() =>
            {
                false
            }
            Command::MakeMainLine | Command::Promote if !record.is_far_game_over() => false,
            Command::DeleteFromHere
                if record.ancestry(record.far_tip()).any(|node| node == self.cursor()) =>
            {
                false
            }
            _ => return None,
        })
    }

    /// Carries out a command that means something else in a game by message, or hands it back.
    pub(super) fn apply_far(&mut self, command: Command) -> Option<Command> {
        match command {
            _ if !self.is_far() => return Some(command),
            Command::Far(command) => self.correspond(command),
            Command::End(Ending::DrawAgreed) => {
                self.correspond(FarCommand::Propose(Proposal::Draw))
            }
            Command::End(_) => self.act_far(Record::resign_far),
            Command::Undo if self.mode() == Mode::Play => match self.record.far() {
                Some(far) if far.has_unsent_moves() => self.act_far(Record::undo_unsent),
                _ => self.act_far(Record::withdraw),
            },
            Command::SetInfo(mut info) if self.record.forbids_help() && info.puzzle.is_some() => {
                // The engine would check the puzzle's answer.
                info.puzzle = None;
                return Some(Command::SetInfo(info));
            }
            Command::SetMode(Mode::Play) if self.mode() != Mode::Play => {
                self.set_mode(Mode::Play);
                self.go_to_tip();
            }
            Command::SetMode(Mode::Study) if self.mode() == Mode::Play => {
                self.set_mode(Mode::Study);
                self.line = CurrentLine::through(&self.record, self.cursor());
            }
            _ => return Some(command),
        }
        None
    }

    fn correspond(&mut self, command: FarCommand) {
        match command {
            FarCommand::Receive(letter) => self.take_in(|record| record.receive(&letter).map(Some)),
            FarCommand::ReceiveQuietly(letter) => self.change_in_place(|record| {
                record.receive(&letter).ok();
            }),
            FarCommand::Reply(reply) => {
                self.take_in(|record| record.receive_reply(&reply).map(Some))
            }
            FarCommand::Report(reported) => self.take_in(|record| Ok(record.report(reported))),
            FarCommand::Send => self.change_in_place(Record::send),
            FarCommand::SetLanguage(language) => {
                self.change_in_place(|record| record.set_far_language(language));
            }
            FarCommand::Propose(proposal) => self.act_far(|record| record.propose(proposal)),
            FarCommand::Withdraw => self.act_far(Record::withdraw),
            FarCommand::Answer(agrees) => self.act_far(|record| record.answer(agrees)),
            FarCommand::Settle(side) => self.act_far(|record| record.settle_fork(side)),
            FarCommand::ShowLastTurn => {
                let tip = self.record.far_tip();
                self.set_mode(Mode::Play);
                self.play_out_from(self.record.move_number(self.record.turn_start(tip)));
            }
        }
    }

    /// Plays a move of the person here.
    pub(super) fn play_far(&mut self, mv: G::Move) {
        if self.cursor() != self.record.far_tip() {
            self.go_to_tip();
            let obstacle = self.record.far_game().and_then(|far| far.obstacle());
            return self.refuse(obstacle.unwrap_or(msg!("far-refused-earlier")));
        }
        match self.record.play_far(mv) {
            Ok(node) => {
                self.receipt = None;
                self.line = CurrentLine::through(&self.record, node);
                self.advance(Ok(node));
            }
            Err(fault) => self.refuse(fault.explain()),
        }
    }

    /// Makes a change that leaves the moves and the board as they are.
    fn change_in_place(&mut self, change: impl FnOnce(&mut Record<G>)) {
        let cursor = self.cursor();
        change(&mut self.record);
        self.record.go_to(cursor);
        self.line = CurrentLine::through(&self.record, cursor);
        self.hide_trials();
    }

    /// Keeps moves that were tried in Study out of Play, where they would pass for the game's own.
    pub(super) fn hide_trials(&mut self) {
        if self.mode() == Mode::Play && self.is_far() {
            self.line.end_at(self.record.depth(self.record.far_tip()).max(self.index()));
        }
    }

    fn act_far(&mut self, action: impl FnOnce(&mut Record<G>)) {
        let was_over = self.record.is_far_game_over();
        self.receipt = None;
        action(&mut self.record);
        self.set_mode(Mode::Play);
        self.go_to_tip();
        if !was_over && let Some(outcome) = self.outcome() {
            self.happenings.push(Happening::Finished(outcome));
        }
    }

    fn take_in(&mut self, receive: impl FnOnce(&mut Record<G>) -> Result<Option<Receipt>, Fault>) {
        let receipt = match receive(&mut self.record) {
            Ok(Some(receipt)) => receipt,
            Ok(None) => return,
            Err(fault) => return self.refuse(fault.explain()),
        };
        self.receipt = Some(receipt);
        match receipt {
            Receipt::Own | Receipt::Duplicate | Receipt::Old => {}
            Receipt::Fork(_) => {
                self.set_mode(Mode::Play);
                self.go_to_tip();
            }
            Receipt::News(news) => {
                self.set_mode(Mode::Play);
                let played = self.record.move_number(self.record.far_tip());
                self.play_out_from(played.saturating_sub(news.moves));
            }
        }
        self.happenings.push(Happening::Received(receipt));
    }

    fn go_to_tip(&mut self) {
        self.record.return_to_far_game();
        self.changes = Changes::default();
        self.line = CurrentLine::through(&self.record, self.cursor());
        self.jump(self.cursor());
    }

    /// Shows the position after that many moves, from which the rest follow by themselves.
    fn play_out_from(&mut self, moves: usize) {
        self.go_to_tip();
        let tip = self.cursor();
        if let Some(from) = self.line.nodes().get(moves).copied().filter(|from| *from != tip) {
            // The presenter shows only where the cursor ends up.
            self.happenings.pop();
            self.jump(from);
            self.here.onward = Onward::Arriving;
        }
    }

    pub(super) fn play_out_next(&mut self) {
        match self.next() {
            Some(next) => self.advance(Ok(next)),
            None => return self.rest(),
        }
        if self.cursor() != self.record.far_tip() {
            self.here.onward = Onward::Arriving;
        }
    }
}
