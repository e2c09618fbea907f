//! Going from puzzle to puzzle, and putting the position on the table on the worksheet.

use super::session::Session;
use crate::app::App;
use crate::app::action::{Action, DialogKind};
use crate::app::i18n::tr;
use crate::puzzles::{Exercise, WorksheetEdit, next_unsolved};
use crate::record::with_record;

impl App {
    /// Opens the next puzzle that is not solved, or the list if there is none.
    pub(super) fn next_puzzle(&mut self) {
        let Some(Session { puzzle: Some(name), screen, .. }) = &self.session else { return };
        let (kind, progress) = (screen.kind(), self.profile.progress());
        let next = next_unsolved(kind, name, |name| progress.has_solved(kind, name));
        self.apply(next.map_or(Action::Show(DialogKind::Puzzles(Some(kind))), |puzzle| {
            Action::solve(puzzle.name, &puzzle.record)
        }));
    }

    pub(super) fn exercise_on_table(&self) -> Option<Exercise> {
        with_record!(&self.game()?.screen.record(), record => Exercise::at_cursor(record))
    }

    pub(super) fn add_to_worksheet(&mut self) {
        let exercise = self.exercise_on_table();
        self.profile.edit_worksheet(WorksheetEdit::Add(Vec::from_iter(exercise)));
        let news = tr!("worksheet-count", count = self.profile.worksheet().exercises.len());
        self.with_session(|session| session.screen.tell(news));
    }
}
