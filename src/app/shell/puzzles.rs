//! Going from puzzle to puzzle, and putting the position on the table on the worksheet.

use crate::app::App;
use crate::app::action::{Action, DialogKind};
use crate::app::i18n::tr;
use crate::coach::puzzles::{Bundled, Exercise, WorksheetEdit, next_unsolved};
use crate::record::with_record;
use crate::session::OpenGame;

impl App {
    /// Opens the next puzzle of its kind that is not solved, or Learn if there is none.
    pub(super) fn next_puzzle(&mut self) {
        let Some(OpenGame { puzzle: Some(name), screen, .. }) = self.session.game() else { return };
        let kind = screen.kind();
        let is_solved = |name: &str| self.profile.progress().has_solved(kind, name);
        let next = if let Some(puzzle) = Bundled::named(kind, name) {
            next_unsolved(puzzle, is_solved).map(|next| Action::solve(next.name, &next.record))
        } else {
            let next = self.mistakes.next_unsolved(kind, name, is_solved);
            next.map(|mistake| Action::solve(&mistake.name, &mistake.record))
        };
        self.apply(next.unwrap_or(Action::Show(DialogKind::Learn(Some(kind)))));
    }

    pub(super) fn exercise_on_table(&self) -> Option<Exercise> {
        with_record!(&self.game()?.screen.record(), record => Exercise::at_cursor(record).filter(|_| !record.forbids_help()))
    }

    pub(super) fn add_to_worksheet(&mut self) {
        let exercise = self.exercise_on_table();
        self.profile.edit_worksheet(WorksheetEdit::Add(Vec::from_iter(exercise)));
        let news = tr!("worksheet-count", count = self.profile.worksheet().exercises.len());
        self.with_game(|game| game.screen.tell(news));
    }
}
