//! The program without its pixels: who is to move, what the computer is doing, undo, unsaved
//! changes.

mod attempt;
mod changes;
mod command;
mod course;
mod example;
mod line;
mod outline;
mod own_mistakes;
mod paste;
mod pause;
mod progress;
mod recap;

pub(crate) mod rivalry;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, ExplainedSolution, Feedback, PuzzleHint};
pub(crate) use command::{Command, Direction, FarCommand, Mode};
pub(crate) use course::{GOAL_LEVEL, NextStep, has_reached_goal};
pub(crate) use example::{Basic, Example, SHORT_ROW};
pub(crate) use line::CurrentLine;
pub(crate) use outline::{Opening, Outline, Paragraph, Unfolding};
pub(crate) use own_mistakes::{GameMistakes, OwnMistakes};
pub(crate) use pause::PauseTimer;
pub(crate) use progress::{GameResult, Progress, Topic};
pub(crate) use recap::{Recap, RecapSearch, RecapStage};

pub(crate) use crate::record::{Seat, Seats};
pub(crate) use table::{Audience, Happening, Offer, Table, WayBack};
