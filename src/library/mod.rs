//! The library: a folder of ordinary game files, and what can be learnt from them all at once.
//!
//! The files are the truth. A [`Folder`] changes them, an [`Index`] reads them into a [`Catalog`],
//! and a [`KeptGame`] is one of them while a window has it open. An [`Exchange`] carries
//! turns through shared folders. Nothing here starts a thread.

mod batch;
mod cache;
mod catalog;
mod exchange;
mod file_name;
mod folder;
mod index;
mod kept;
mod migrate;
mod notes;
mod sharing;
#[cfg(test)]
mod tests;
mod turn_file;

pub(crate) use batch::{Batch, BatchReport};
pub(crate) use catalog::{
    Catalog, ChangedRules, Column, Damaged, Deliveries, Delivery, DeliveryProblem, Entry,
    GameSummary, MoveTally, Participant, PlayerResult, PositionImages, PositionKey, Query,
    ResultFilter, Results, Sorting, Tally, id_on_arrival, moves_from,
};
pub(crate) use exchange::Exchange;
pub(crate) use folder::{Deleted, Folder, check_writable, is_pasu};
pub(crate) use index::Index;
pub(crate) use kept::KeptGame;
pub(crate) use migrate::move_in;
pub(crate) use notes::{Counted, GameId, LibraryNotes, OwnFile, Tie};
pub(crate) use sharing::{Share, Sharing};
pub(crate) use turn_file::{has_turn_from, letter_in};
