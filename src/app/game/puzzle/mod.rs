//! What the screen shows of a puzzle, to its solver and to its author.

mod author;
mod solver;

pub(super) use author::answer_strip;
pub(super) use solver::sidebar;
