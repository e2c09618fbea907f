//! The library: a folder of ordinary game files, and what can be learnt from them all at once.
//!
//! The files are the truth. A window writes each state of its game to a folder on this computer
//! (`waiting`), from which it is taken into the library (`intake`). An [`Index`] reads the folder
//! into a [`Catalog`]. All of that is plain code that may wait for a disk; a [`Librarian`] runs it on
//! threads for a window.

mod batch;
mod cache;
mod catalog;
mod file_games;
mod file_name;
mod files;
mod folder;
mod import;
mod index;
mod intake;
mod kept;
#[cfg(feature = "gui")]
mod librarian;
mod migrate;
mod notes;
mod own_files;
mod report;
mod shelves;
mod tally;
#[cfg(test)]
mod tests;
mod waiting;

pub(crate) use batch::Batch;
pub(crate) use catalog::{
    Catalog, ChangedRules, Column, Damaged, Entry, GameSummary, MoveTally, Participant,
    PositionImages, PositionKey, Query, ResultFilter, Results, Sorting, moves_from,
    notes_on_arrival,
};
pub(crate) use file_games::FileGames;
pub(crate) use file_name::{file_name as new_file_name, file_stem};
pub(crate) use folder::{Folder, Obstacle, absolute, cannot_list};
pub(crate) use index::Index;
pub(crate) use intake::{Arrival, Whereabouts};
pub(crate) use kept::{KeptGame, Sitting};
#[cfg(feature = "gui")]
pub(crate) use librarian::{FileCount, Librarian, LibraryNews};
pub(crate) use notes::{Counted, LibraryNotes, OwnFile};
pub(crate) use report::BatchReport;
pub(crate) use shelves::Library;
pub(crate) use tally::{PlayerResult, Tally};
pub(crate) use waiting::Snapshot;
