//! Training and measuring the Deviyan Keliya engine.

mod arena;
mod book;
mod calibration;
mod dens;
mod examples;
mod learner;
mod node;
mod offers;
mod players;
mod pupil;
mod puzzles;
mod seeker;
mod self_play;
mod train;

pub use arena::{Series, brisk, opening, share};
pub use book::write_book;
pub use calibration::Calibration;
pub use dens::solve_dens;
pub use node::{PeerPosition, Ply};
pub use offers::Offers;
pub use players::{Contender, Entrant};
pub use pupil::measure_course;
pub use puzzles::mine_puzzles;
pub use train::Training;
