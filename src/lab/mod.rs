//! Benchmarks and tools that need Pasu's internals. Nothing here is part of the stable API.

mod book;
pub mod deviyan;
mod long_game;
pub mod measure;
mod miner;
pub mod pallankuli;
mod pupil;
pub mod verdicts;

pub use crate::far::fuzz::check_message;
pub use book::BookOrder;
pub use long_game::{long_game, with_variations};
pub use miner::Mining;

#[cfg(feature = "gui")]
pub use crate::app::benchmark::{TimedGames, run as frames};
#[cfg(feature = "gui")]
pub use crate::app::library_benchmark::run as library;
