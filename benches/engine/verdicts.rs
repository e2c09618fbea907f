//! How far a review can be trusted.

use pasu::lab::deviyan::brisk;
use pasu::lab::pallankuli::PRESETS;
use pasu::lab::verdicts::{Audit, faults_of_level_six};
use pasu::rules::Deviyan;

const GAMES: u64 = 10;
/// One in so many of the moves that were not called mistakes is analysed too.
const STRIDE: usize = 6;

pub fn level_six() {
    for (name, game) in PRESETS {
        println!("{name}: {}", faults_of_level_six(game, 1));
    }
}

pub fn deviyan() {
    let mut audit = Audit::default();
    for (seed, game) in (1..=GAMES).zip([Deviyan::default(), brisk()].into_iter().cycle()) {
        audit.add_game(game, seed, STRIDE);
        println!("after game {seed}:\n{audit}");
    }
}
