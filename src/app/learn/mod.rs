//! Learning by doing: a lesson for each game, and a drill for the eye.

mod drill;
mod lesson;
mod panel;
mod stage;

pub(super) use drill::Drill;
pub(super) use lesson::Lesson;
