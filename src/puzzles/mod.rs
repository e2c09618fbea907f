//! Game records as puzzles: those that come with Pasu, how any is judged and explained, and a
//! worksheet of them.

#[cfg(any(feature = "gui", test))]
mod bundle;
mod judge;
mod solution;
#[cfg(test)]
mod tests;
mod theme;
mod worksheet;

#[cfg(any(feature = "gui", test))]
pub(crate) use bundle::{Bundled, bundled, next_unsolved, samples};
pub(crate) use judge::{task, task_along};
pub(crate) use solution::{ExplainedMove, explain};
#[cfg(any(feature = "gui", feature = "lab", test))]
pub(crate) use theme::GRADES;
#[cfg(feature = "lab")]
pub(crate) use theme::Theme;
pub(crate) use worksheet::Worksheet;
#[cfg(any(feature = "gui", test))]
pub(crate) use {
    judge::judge,
    worksheet::{Exercise, WorksheetEdit},
};
