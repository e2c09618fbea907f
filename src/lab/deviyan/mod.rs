//! Training and measuring the Deviyan Keliya engine.

mod arena;
mod learner;
mod node;
mod puzzles;
mod train;

pub use arena::{Contender, Entrant, Series, opening, share};
pub use node::{Node, Ply};
pub use puzzles::mine_puzzles;
pub use train::Training;
