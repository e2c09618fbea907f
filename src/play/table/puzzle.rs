//! Solving a puzzle. The table's record is then a copy, on which right and wrong moves alike are
//! played.

use super::state::Purpose;
use super::{Happening, Table};
use crate::coach::puzzles::{AnswerCheck, Ruling};
use crate::coach::{Coach, puzzles};
use crate::job::{Ended, Job};
use crate::play::attempt::{Attempt, AttemptPhase, ExplainedSolution, Feedback, PuzzleHint};
use crate::play::{Command, CurrentLine, Direction, Mode};
use crate::record::{NodeId, Record};
use crate::text::{Explain, msg};

impl<G: Coach> Table<G> {
    pub(crate) fn attempt(&self) -> Option<&Attempt<G>> {
        if let Purpose::Solving(attempt) = &self.purpose { Some(attempt) } else { None }
    }

    /// The game to save or copy. It holds nothing that was tried in a puzzle.
    pub(crate) fn document(&self) -> &Record<G> {
        self.attempt().map_or(&self.record, |attempt| &attempt.original)
    }

    pub(crate) fn answer_check(&self) -> Option<&AnswerCheck> {
        self.answer_check.as_ref()
    }

    pub(super) fn check_answer(&mut self) {
        if self.mode() == Mode::Puzzle || self.record.info().puzzle.is_none() {
            self.answer_check = None;
        } else {
            let start = || AnswerCheck::start(&self.record, &self.waker);
            self.answer_check.get_or_insert_with(start).follow(&self.record, &self.waker);
        }
    }

    /// Whether a move is on the board only to be judged or refuted.
    pub(crate) fn is_showing_try(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.before_try().is_some())
    }

    /// Whether a puzzle is waiting for the solver's move.
    pub(crate) fn awaits_answer(&self) -> bool {
        self.next_answer().is_some()
            && self.mover_at(self.cursor()) == self.mover_at(self.record.root())
    }

    /// Begins the puzzle afresh. One with no move to find counts as solved.
    pub(super) fn begin_attempt(&mut self) {
        self.record.go_to(self.record.root());
        self.purpose = Purpose::Solving(Box::new(Attempt::new(&self.record)));
        self.line = CurrentLine::through(&self.record, self.cursor());
        if self.next_answer().is_none() {
            self.conclude(true);
        }
    }

    /// Puts a puzzle that is being solved back as its author left it, to be studied.
    pub(super) fn end_attempt(&mut self) {
        if let Some(original) = self.attempt().map(|attempt| attempt.original.clone()) {
            self.purpose = Purpose::Studying;
            self.restore(original);
        }
    }

    pub(super) fn allows_in_puzzle(&self, attempt: &Attempt<G>, command: &Command) -> bool {
        match command {
            Command::Hint => self.awaits_answer() && attempt.hinted_move().is_none(),
            Command::Undo => self.is_showing_try(),
            Command::ShowSolution => attempt.solution().is_none(),
            _ => self.place_in_solution(attempt, command).is_some(),
        }
    }

    /// Carries out a command that [`Table::allows_in_puzzle`].
    pub(super) fn apply_in_puzzle(&mut self, command: &Command) {
        let place = self.attempt().and_then(|attempt| self.place_in_solution(attempt, command));
        match (command, place) {
            (Command::Hint, _) => self.give_hint(),
            (Command::Undo, _) => self.take_back_try(),
            (Command::ShowSolution, _) => {
                self.take_back_try();
                let next = self.next_answer();
                self.conclude(false);
                next.into_iter().for_each(|node| self.show(node));
            }
            (_, Some(node)) if self.record.parent(node) == Some(self.cursor()) => self.show(node),
            (_, Some(node)) => self.jump(node),
            (_, None) => {}
        }
    }

    /// Where a command leads in the solution, once that may be looked through.
    fn place_in_solution(&self, attempt: &Attempt<G>, command: &Command) -> Option<NodeId> {
        attempt.solution()?;
        let index = match command {
            Command::Step(Direction::Back) => self.index().checked_sub(1)?,
            Command::Step(Direction::Forward) => self.index() + 1,
            Command::Skip(Direction::Back) => 0,
            Command::Skip(Direction::Forward) => attempt.line.len() - 1,
            Command::GoTo(node) => attempt.line.iter().position(|known| known == node)?,
            _ => return None,
        };
        attempt.line.get(index).copied()
    }

    /// The node after the next move of the solution, while that is being looked for.
    fn next_answer(&self) -> Option<NodeId> {
        let attempt =
            self.attempt().filter(|attempt| matches!(attempt.phase, AttemptPhase::Solving))?;
        attempt.line.get(self.index() + 1).copied()
    }

    fn show(&mut self, node: NodeId) {
        self.arrive(node, Happening::Replayed(node));
    }

    /// Plays the solver's move. The engine judges any but the answer while it is being shown.
    pub(super) fn answer(&mut self, mv: G::Move) {
        let answer = self.next_answer().and_then(|node| self.record.move_into(node));
        let Some(answer) = answer.filter(|_| self.awaits_answer()) else {
            let is_over = self.attempt().is_some_and(|attempt| attempt.solution().is_some());
            let why = if is_over { msg!("puzzle-over") } else { msg!("refused-computers-turn") };
            return self.refuse(why);
        };
        let before = self.record.clone();
        let tried = match self.record.play(mv) {
            Ok(node) => node,
            Err(error) => return self.refuse(error.explain()),
        };
        self.show(tried);
        let Some(attempt) = self.purpose.attempt_mut() else { return };
        if mv == answer {
            return self.accept(Feedback::Right);
        }
        let (task, record) = (attempt.task.clone(), self.record.clone());
        let job = Job::seek(&self.waker, move |limits| {
            puzzles::judge(&task, &record, tried, answer, limits)
        });
        (attempt.phase, attempt.feedback) = (AttemptPhase::Judging { before, job }, None);
    }

    fn accept(&mut self, feedback: Feedback) {
        let Some(attempt) = self.purpose.attempt_mut() else { return };
        (attempt.phase, attempt.feedback) = (AttemptPhase::Solving, Some(feedback));
        attempt.hints.clear();
        self.happenings.push(Happening::Advised);
        self.notice_end();
    }

    fn notice_end(&mut self) {
        if self.next_answer().is_none() {
            self.conclude(true);
            self.happenings.push(Happening::Solved);
        }
    }

    fn conclude(&mut self, found: bool) {
        let Some(attempt) = self.purpose.attempt_mut() else { return };
        let moves: Vec<_> =
            attempt.line.iter().filter_map(|node| self.record.move_into(*node)).collect();
        let explained = puzzles::explain(&attempt.task, &moves);
        let moves = attempt.line.iter().copied().skip(1).zip(explained).collect();
        attempt.phase = AttemptPhase::Over(ExplainedSolution { found, moves });
        attempt.hints.clear();
        attempt.feedback.take_if(|feedback| *feedback != Feedback::AlsoRight);
    }

    /// Acts on the engine's ruling, if it has come.
    pub(super) fn poll_ruling(&mut self) {
        let Some(attempt) = self.purpose.attempt_mut() else { return };
        let AttemptPhase::Judging { before, job } = &mut attempt.phase else { return };
        let tried = self.record.cursor();
        match job.poll() {
            Ok(Some(Ruling::Right { sequel })) => {
                attempt.line.truncate(self.record.depth(tried));
                attempt.line.push(tried);
                attempt.line.extend(sequel.iter().map_while(|mv| self.record.play(*mv).ok()));
                self.record.go_to(tried);
                self.accept(Feedback::AlsoRight);
            }
            Ok(Some(Ruling::Wrong { mut refutation, why })) => {
                let shown = self.record.line_from(tried).take(refutation.len() + 1);
                let comments = shown.map(|node| self.record.comment(node).to_owned());
                let comments = comments.filter(|comment| !comment.is_empty()).collect();
                refutation.reverse();
                attempt.phase =
                    AttemptPhase::Refuting { before: before.clone(), to_play: refutation };
                attempt.feedback = Some(Feedback::Wrong { why, comments });
                attempt.wrong_tries += 1;
                self.pause.reset();
                self.happenings.push(Happening::Advised);
            }
            Err(Ended) => {
                self.take_back_try();
                self.refuse(msg!("analysis-failed"));
            }
            Ok(None) => {}
        }
    }

    /// Whether the puzzle has a reply to make, or a try to deal with.
    pub(super) fn is_puzzles_turn(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.solution().is_none()) && !self.awaits_answer()
    }

    /// Whether a refutation has been played out, and is about to be taken back.
    pub(super) fn is_refuted(&self) -> bool {
        let phase = self.attempt().map(|attempt| &attempt.phase);
        matches!(phase, Some(AttemptPhase::Refuting { to_play, .. }) if to_play.is_empty())
    }

    pub(super) fn take_puzzles_turn(&mut self) {
        if let Some(reply) = self.next_answer() {
            self.show(reply);
            self.notice_end();
        } else if let Some(Attempt { phase: AttemptPhase::Refuting { to_play, .. }, .. }) =
            self.purpose.attempt_mut()
        {
            match to_play.pop().and_then(|mv| self.record.play(mv).ok()) {
                Some(node) => self.show(node),
                None => self.take_back_try(),
            }
        }
    }

    fn take_back_try(&mut self) {
        let Some(attempt) = self.purpose.attempt_mut() else { return };
        let Some(before) = attempt.before_try().cloned() else { return };
        attempt.phase = AttemptPhase::Solving;
        self.restore(before);
    }

    fn restore(&mut self, record: Record<G>) {
        self.line = CurrentLine::through(&record, record.cursor());
        self.record = record;
        self.jump(self.cursor());
    }

    fn give_hint(&mut self) {
        let answer = self.next_answer().and_then(|node| self.record.move_into(node));
        let (Some(mv), Some(attempt)) = (answer, self.purpose.attempt_mut()) else { return };
        let state = self.record.state(self.record.cursor());
        attempt.hints.push(match attempt.hints.last() {
            None => PuzzleHint::Idea(G::idea(attempt.task.goal, &state, mv)),
            Some(PuzzleHint::Idea(_)) => {
                let (words, places) = G::pointer(&state, mv);
                PuzzleHint::Pointer(words, places)
            }
            Some(PuzzleHint::Pointer(..) | PuzzleHint::Move(_)) => PuzzleHint::Move(mv),
        });
        attempt.hints_taken += 1;
        attempt.feedback = None;
        self.happenings.push(Happening::Advised);
    }
}
