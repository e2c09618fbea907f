//! Learning by doing: a lesson for each game, and a drill for the eye.

mod drill;
mod lesson;
mod panel;
mod practice_board;

pub(crate) use drill::Drill;
pub(crate) use lesson::Lesson;
