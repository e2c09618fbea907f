//! Learning by doing: a lesson for each game, and a drill for the eye.

mod drill;
mod lesson;
mod panel;
mod practice_board;
mod recap;

pub(crate) use drill::Drill;
pub(crate) use lesson::Lesson;
pub(crate) use recap::RecapScreen;
