//! Makes the Pallankuli data that Pasu bundles. See `docs/engine.md`.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use pasu::lab::pallankuli::{mine_puzzles, write_solutions};

#[derive(Parser)]
enum Command {
    /// Solve the whole game under every set of house rules that has cows, and print the tables.
    Solve,
    /// Mine puzzles from self-play into a folder.
    Mine {
        folder: PathBuf,
        #[arg(long, default_value_t = 12)]
        per_grade: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Solve => Ok(write_solutions(&mut std::io::stdout().lock())?),
        Command::Mine { folder, per_grade, seed } => mine_puzzles(per_grade, seed, &folder),
    }
}
