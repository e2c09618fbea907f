//! Going from puzzle to puzzle, and putting the position on the table on the worksheet.

use crate::app::App;
use crate::app::action::{Action, DialogKind};
use crate::app::dialogs::Puzzles;
use crate::app::i18n::tr;
use crate::coach::puzzles::{Exercise, Mistake, WorksheetEdit, next_unsolved};
use crate::record::with_record;
use crate::rules::GameKind;
use crate::session::OpenGame;

impl App {
    /// Opens the list where the player is: among their mistakes, or at the first unfinished grade.
    pub(super) fn list_puzzles(&mut self, kind: GameKind) {
        let name = self.game().and_then(|game| game.puzzle.as_deref());
        self.dialogs.open(if name.is_some_and(Mistake::is_named) {
            Puzzles::own_mistakes(kind)
        } else {
            Puzzles::to_solve(kind, self.profile.progress())
        });
    }

    /// Opens the next puzzle that is not solved, or the list if there is none.
    pub(super) fn next_puzzle(&mut self) {
        let Some(OpenGame { puzzle: Some(name), screen, .. }) = self.session.game() else { return };
        let kind = screen.kind();
        let is_solved = |name: &str| self.profile.progress().has_solved(kind, name);
        let next = if Mistake::is_named(name) {
            let next = self.mistakes.next_unsolved(kind, name, is_solved);
            next.map(|mistake| Action::solve(&mistake.name, &mistake.record))
        } else {
            let next = next_unsolved(kind, name, is_solved);
            next.map(|puzzle| Action::solve(puzzle.name, &puzzle.record))
        };
        self.apply(next.unwrap_or(Action::Show(DialogKind::Puzzles(Some(kind)))));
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
