//! What each [`Command`] does, and when it is allowed.

use super::state::{Onward, Purpose};
use super::{Happening, Offer, Table, WayBack};
use crate::coach::review::Review;
use crate::coach::{Analysis, Coach};
use crate::play::changes::Changes;
use crate::play::{Command, CurrentLine, Direction, Mode, Seats};
use crate::record::{Edit, EditError, Ending, Info, NodeId, Record};
use crate::text::Explain;

impl<G: Coach> Table<G> {
    pub(crate) fn allows(&self, command: &Command) -> bool {
        if let Some(is_allowed) = self.allows_far(command) {
            return is_allowed;
        }
        let (studying, playing) = (self.mode() == Mode::Study, self.mode() == Mode::Play);
        let on_a_move = self.record.move_into(self.cursor()).is_some();
        match command {
            Command::SetMode(Mode::Puzzle) => self.record.info().puzzle.is_some(),
            // A move that cannot be made is refused with the reason.
            Command::Play(_) | Command::SetMode(_) | Command::SetInfo(_) => true,
            _ if let Some(attempt) = self.attempt() => self.allows_in_puzzle(attempt, command),
            Command::ShowSolution | Command::Far(_) => false,
            Command::NextRound => self.is_between_rounds,
            Command::FinishRound => self.can_finish() && !self.is_between_rounds,
            Command::Hint => self.outcome().is_none() && !self.is_computers_turn(),
            Command::KeepMove => self.caution().is_some(),
            Command::Undo => self.can_take_back(Direction::Back),
            Command::Redo => self.can_take_back(Direction::Forward),
            Command::Step(Direction::Back) | Command::Skip(Direction::Back) => self.index() > 0,
            Command::Step(Direction::Forward) | Command::Skip(Direction::Forward) => {
                self.next().is_some()
            }
            Command::SwitchVariation(direction) => self.sibling(*direction).is_some(),
            Command::ToggleAutoplay => self.line.nodes().len() > 1,
            Command::MoveNow => self.is_computers_turn(),
            Command::Pause => {
                self.is_finishing() || (self.is_thinking() && !self.seats().has_person())
            }
            // Nobody resigns for the computer, and it agrees to no draw.
            Command::End(Ending::DrawAgreed) if self.seats() != Seats::default() => false,
            Command::End(Ending::Resigned(side)) if self.seats()[*side].level().is_some() => false,
            Command::End(ending) => {
                // An ending in the middle of a line would turn the rest of the game into a
                // variation.
                playing
                    && self.is_after_last_move()
                    && self.outcome().is_none()
                    && Ending::all(G::KIND).any(|one| one == *ending)
            }
            Command::PlayOn => self.offer().is_some() || self.has_computer_resigned(),
            Command::Reconsider => self.person_who_has_lost().is_some() && self.offer().is_none(),
            Command::GoToLastChance => {
                matches!(self.offer(), Some(Offer { way_back: WayBack::ToMove(_), .. }))
            }
            Command::Mark(_) => studying && on_a_move,
            Command::TryAgain => studying && (on_a_move || self.here.examined.is_some()),
            Command::MakeMainLine => studying && !self.is_on_main_line(),
            Command::ToMainLine => self.line.departure().is_some(),
            Command::Promote | Command::ToggleFold => studying && !self.is_on_main_line(),
            Command::ToggleFoldAt(node) => studying && self.record.starts_variation(*node),
            Command::ClearDrawings => studying && !self.record.drawings(self.cursor()).is_empty(),
            Command::Draw(_) | Command::PlayLine(_) | Command::ToggleAllFolds => studying,
            Command::DeleteFromHere => studying && self.index() > 0,
            Command::Comment(_) | Command::ToggleAnalysis => studying,
            Command::StartReview => self.record.move_number(self.line.end()) > 0,
            Command::ThinkLonger => self.analysis().is_some_and(Analysis::can_think_longer),
            Command::StopThinking => self.analysis().is_some_and(Analysis::is_thinking),
            Command::CancelReview => self.review_progress().is_some(),
            Command::WriteReview(_) => {
                let is_ready = studying && self.review_progress().is_none();
                is_ready && self.review().is_some_and(Review::has_faults)
            }
            Command::GoToMistake(direction) => studying && self.mistake(*direction).is_some(),
            Command::GoTo(node) | Command::Follow(node) | Command::Paste(node, _) => {
                self.record.contains(*node)
            }
        }
    }

    /// Carries out a command. One that is not allowed does nothing.
    pub(crate) fn apply(&mut self, command: Command) {
        if !self.allows(&command) {
            return;
        }
        let Some(command) = self.apply_far(command) else { return self.sum_up_review() };
        let cursor = self.cursor();
        self.spare_finished_game();
        if command.moves_on() {
            self.is_between_rounds = false;
        }
        match command {
            Command::Play(notation) => match notation.parse::<G>() {
                Ok(mv) => self.play(mv),
                Err(reason) => self.refuse(reason),
            },
            Command::SetMode(mode) => self.set_mode(mode),
            Command::SetInfo(info) => self.set_info(info),
            _ if self.attempt().is_some() => self.apply_in_puzzle(&command),
            Command::NextRound | Command::ShowSolution | Command::Far(_) => {}
            Command::PlayLine(line) => {
                let refusal = self.play_line(&line).err();
                self.happenings.extend(refusal.map(Happening::Refused));
            }
            Command::Undo => self.take_back(Direction::Back),
            Command::Redo => self.take_back(Direction::Forward),
            Command::Step(Direction::Back) => self.go_before(cursor),
            Command::Step(Direction::Forward) => self.step_forward(),
            Command::Skip(Direction::Back) => self.jump(self.record.root()),
            Command::Skip(Direction::Forward) => self.jump(self.line.end()),
            Command::GoTo(node) => self.jump(node),
            Command::Follow(node) => self.follow(node),
            Command::ToMainLine => self.return_to_main_line(),
            Command::SwitchVariation(direction) => self.jump_to_any(self.sibling(direction)),
            Command::ToggleAutoplay => self.toggle_autoplay(),
            Command::ToggleFold => {
                if let Some(first) = self.variation_start() {
                    self.toggle_fold(first);
                }
            }
            Command::ToggleFoldAt(first) => self.toggle_fold(first),
            Command::ToggleAllFolds => {
                self.folds.toggle_all(&self.record);
                self.folds.reveal_cursor(&self.record, &self.line);
            }

            Command::MoveNow => match &self.here.thought {
                Some(thought) => thought.hurry(),
                None if self.here.onward.is_live() => {}
                None => self.here.onward = Onward::Live,
            },
            Command::FinishRound => {
                self.here.onward = Onward::Finishing { has_moved_for_person: false }
            }
            Command::Pause if self.is_finishing() => self.here.onward = Onward::Live,
            Command::Pause => self.rest(),
            Command::Hint => self.here.hint = Some(Analysis::hint(&self.record, &self.waker)),
            Command::KeepMove => self.here.caution = None,
            Command::End(ending) => {
                let ended = self.record.end(ending);
                self.advance(ended);
            }
            Command::PlayOn => self.play_on(),
            Command::Reconsider => (self.declined_at, self.here.hint) = (None, None),
            Command::GoToLastChance => self.go_back(),

            Command::Comment(text) => self.annotate(Edit::Comment(cursor, text)),
            Command::Mark(mark) => self.annotate(Edit::Mark(cursor, mark)),
            Command::Draw(drawing) => {
                self.annotate(Edit::Draw(cursor, drawing.toggled_in(self.record.drawings(cursor))))
            }
            Command::ClearDrawings => self.annotate(Edit::Draw(cursor, Vec::new())),
            Command::Paste(from, transcript) => self.paste(from, &transcript),
            Command::Promote => {
                let edit = Edit::Reorder(self.variation_start().unwrap_or(cursor), 0);
                self.reshape(|changes, record| changes.edit(record, edit))
            }
            Command::MakeMainLine => {
                self.reshape(|changes, record| changes.edit(record, Edit::MakeMainLine(cursor)))
            }
            Command::DeleteFromHere => {
                self.reshape(|changes, record| changes.edit(record, Edit::Delete(cursor)))
            }

            Command::ToggleAnalysis => self.set_analysing(!self.assistance.analyses),
            Command::StartReview => {
                self.set_mode(Mode::Study);
                self.start_review();
            }
            Command::ThinkLonger => {
                self.here.hint = None;
                if let Some(analysis) = &mut self.here.analysis {
                    analysis.think_longer(&self.record, &self.waker);
                }
            }
            Command::StopThinking => self.here.analysis.iter_mut().for_each(Analysis::stop),
            Command::CancelReview => self.cancel_review(),
            Command::WriteReview(language) => self.write_review(language),
            Command::GoToMistake(direction) => {
                if let Some(mistake) = self.mistake(direction) {
                    self.go_before(mistake);
                }
            }
            Command::TryAgain => self.try_again(),
        }
        self.sum_up_review();
    }

    /// Only Undo reopens a game that has just ended. Whoever looks back through it and moves is
    /// trying another way.
    fn spare_finished_game(&mut self) {
        let is_looking_back = self.here.onward == Onward::Browsing && self.next().is_some();
        if matches!(self.purpose, Purpose::Playing)
            && is_looking_back
            && self.record.outcome(self.line.end()).is_some()
        {
            self.purpose = Purpose::Retrying;
        }
    }

    fn jump_to_any(&mut self, node: Option<NodeId>) {
        if let Some(node) = node {
            self.jump(node);
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode == self.mode() && mode != Mode::Puzzle {
            return;
        }
        self.end_attempt();
        self.rest();
        if mode == Mode::Puzzle {
            self.jump(self.record.root());
        }
        self.begin(mode);
    }

    fn set_info(&mut self, info: Info) {
        let mode = self.mode();
        self.end_attempt();
        let has_begun = self.record.children(self.record.root()).next().is_some();
        if has_begun && info.seats != self.seats() {
            self.stop_counting();
        }
        self.annotate(Edit::Info(info));
        if mode != Mode::Study {
            // Undo in study must not reach back to something that was done in play.
            self.changes = Changes::default();
        }
        self.rest();
        self.go_on_if_at_end();
        if mode == Mode::Puzzle && self.record.info().puzzle.is_some() {
            self.begin_attempt();
        }
    }

    fn toggle_autoplay(&mut self) {
        if self.is_autoplaying() {
            return self.rest();
        }
        if self.next().is_none() {
            self.jump(self.record.root());
        }
        self.rest();
        self.here.onward = Onward::Autoplay;
    }

    fn can_take_back(&self, direction: Direction) -> bool {
        self.undoes_a_change(direction) || self.decision(direction).is_some()
    }

    fn undoes_a_change(&self, direction: Direction) -> bool {
        self.mode() == Mode::Study && self.changes.can_go(direction)
    }

    fn take_back(&mut self, direction: Direction) {
        if self.undoes_a_change(direction) {
            let seats = self.seats();
            self.reshape(|changes, record| changes.go(record, direction));
            if self.seats() != seats {
                self.stop_counting();
            }
        } else {
            self.jump_to_any(self.decision(direction));
            self.here.onward = Onward::TakenBack;
            // Redo can reach a turn that Undo took from the computer while it thought.
            if direction == Direction::Forward {
                self.go_on_if_at_end();
            }
        }
    }

    /// Where Undo or Redo goes: the nearest position at which a person decides, or the end of the
    /// line.
    fn decision(&self, direction: Direction) -> Option<NodeId> {
        let is_persons =
            |node: &NodeId| !self.is_computers_turn_at(*node) || !self.seats().has_person();
        let is_decision = |node: &NodeId| is_persons(node) && !self.was_played_for_person(*node);
        let earlier = &self.line.nodes()[..self.index()];
        let later = &self.line.nodes()[self.index() + 1..];
        match direction {
            Direction::Back => {
                let mut earlier = earlier.iter().copied();
                earlier.clone().rfind(is_decision).or_else(|| earlier.find(is_persons))
            }
            Direction::Forward => later.iter().copied().find(is_decision).or(later.last().copied()),
        }
    }

    /// Makes an edit that leaves the shape of the tree alone.
    fn annotate(&mut self, edit: Edit) {
        if let Err(error) = self.changes.edit(&mut self.record, edit) {
            self.refuse(error.explain());
        }
    }

    /// Makes an edit that may remove, restore or reorder nodes.
    pub(super) fn reshape(
        &mut self,
        edit: impl FnOnce(&mut Changes, &mut Record<G>) -> Result<(), EditError>,
    ) {
        let result = edit(&mut self.changes, &mut self.record);
        let end = Some(self.line.end()).filter(|end| self.record.contains(*end));
        self.line = CurrentLine::through(&self.record, end.unwrap_or(self.cursor()));
        self.jump(self.cursor());
        if let Err(error) = result {
            self.refuse(error.explain());
        }
    }
}
