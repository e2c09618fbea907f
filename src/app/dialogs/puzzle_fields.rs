//! The part of a game's details that makes it a puzzle: which line is the answer, and the goal.

use egui::Ui;

use crate::app::i18n::{say, tr};
use crate::app::theme::control;
use crate::app::widgets::{self, field};
use crate::coach::Coach;
use crate::coach::puzzles::task_along;
use crate::record::{Goal, NodeId, Puzzle, Record};
use crate::text::Message;

/// As much of a line as tells it from another.
const MOVES_SHOWN: usize = 8;

/// A line that could be the answer.
struct AnswerLine {
    moves: String,
    /// The goals that it reaches, each in words. The first is the one that needs no name in a file.
    goals: Vec<(Option<Goal>, Message)>,
}

impl AnswerLine {
    fn along<G: Coach>(record: &Record<G>, end: NodeId) -> Self {
        let shown = record.ancestry(end).find(|node| record.move_number(*node) <= MOVES_SHOWN);
        let cut = if shown == Some(end) { "" } else { " …" };
        let implied = task_along(record, end, None);
        let others =
            Goal::ALL.into_iter().filter(|goal| *goal != implied.goal).filter_map(|goal| {
                let task = implied.with_goal(goal)?;
                Some((Some(goal), G::brief(&task)))
            });
        Self {
            moves: record.moves_text(shown.unwrap_or(end)) + cut,
            goals: [(None, G::brief(&implied))].into_iter().chain(others).collect(),
        }
    }
}

pub(super) struct PuzzleFields {
    main_line: AnswerLine,
    /// The line on the board, if that is another.
    line_shown: Option<AnswerLine>,
    prefers_line_shown: bool,
}

impl PuzzleFields {
    /// Someone who makes a game a puzzle most likely has the answer on the board.
    pub(super) fn of<G: Coach>(record: &Record<G>) -> Self {
        let end = record.line_from(record.cursor()).last().filter(|end| *end != record.last());
        Self {
            main_line: AnswerLine::along(record, record.last()),
            line_shown: end.map(|end| AnswerLine::along(record, end)),
            prefers_line_shown: record.info().puzzle.is_none(),
        }
    }

    /// Whether the line on the board is to become the main line.
    pub(super) fn changes_answer(&self) -> bool {
        self.prefers_line_shown && self.line_shown.is_some()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, puzzle: &mut Option<Puzzle>) {
        field(ui, tr!("mode-puzzle"), |ui| {
            let mut is_puzzle = puzzle.is_some();
            if ui.checkbox(&mut is_puzzle, tr!("details-puzzle")).changed() {
                *puzzle = is_puzzle.then(Puzzle::default);
            }
            widgets::note(ui, tr!("details-puzzle-note"));
        });
        let Some(Puzzle { goal, .. }) = puzzle else { return };
        field(ui, tr!("author-answer-field"), |ui| self.choose_answer(ui));
        let shown = self.line_shown.as_ref().filter(|_| self.prefers_line_shown);
        let goals = &shown.unwrap_or(&self.main_line).goals;
        field(ui, tr!("author-goal-field"), |ui| {
            let current = goals.iter().position(|(one, _)| one == goal).unwrap_or(0);
            for (index, (one, words)) in goals.iter().enumerate() {
                if ui.radio(index == current, say(words)).clicked() {
                    *goal = *one;
                }
            }
        });
    }

    fn choose_answer(&mut self, ui: &mut Ui) {
        let main_line = tr!("author-main-line", moves = &self.main_line.moves);
        if let Some(shown) = &self.line_shown {
            let shown = tr!("author-line-shown", moves = &shown.moves);
            ui.radio_value(&mut self.prefers_line_shown, true, shown);
            ui.radio_value(&mut self.prefers_line_shown, false, main_line);
        } else {
            ui.add_space(control::PADDING.y);
            ui.label(if self.main_line.moves.is_empty() {
                tr!("author-no-answer")
            } else {
                main_line
            });
        }
    }
}
