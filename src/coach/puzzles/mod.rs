//! Game records as puzzles: those that come with Pasu, a player's own mistakes, how any is judged
//! and explained, and a worksheet of them.

#[cfg(any(feature = "gui", test))]
mod bundle;
mod check;
mod judge;
mod mistake;
mod solution;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod worksheet;

#[cfg(any(feature = "gui", test))]
pub(crate) use bundle::{Bundled, bundled, next_unsolved, puzzles_on, samples};
pub(crate) use check::{AnswerCheck, AnswerStatus};
pub(crate) use judge::{judge, task, task_along};
pub(crate) use mistake::Mistake;
pub(crate) use solution::{ExplainedMove, explain};
pub(crate) use task::{Ruling, Task, Tutor, best_reply, events, is_as_good};
#[cfg(any(feature = "lab", test))]
pub(crate) use theme::GRADES;
#[cfg(feature = "lab")]
pub(crate) use theme::PuzzleTheme;
pub(crate) use worksheet::{Exercise, Worksheet, WorksheetEdit};
