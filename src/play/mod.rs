//! The program without its pixels: who is to move, what the computer is doing, undo, unsaved
//! changes.

mod analysis;
mod changes;
mod command;
mod computer;
mod document;
mod job;
mod line;
mod progress;
mod review;
mod seat;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use command::{Command, Direction, Mode};
pub(crate) use document::Document;
pub(crate) use job::{Job, Waker};
pub(crate) use line::CurrentLine;
pub(crate) use progress::{LevelResults, Progress};
pub(crate) use review::Review;
pub(crate) use seat::{Seat, Seats};
pub(crate) use table::{Attempt, Happening, Table};
