//! Makes the Pallankuli data that Pasu bundles. See `docs/engine.md`.

use std::error::Error;

use clap::Parser;
use pasu::lab::Mining;
use pasu::lab::pallankuli::{mine_puzzles, write_solutions};

#[derive(Parser)]
enum Command {
    /// Solve the whole game under the house rules that allow it, and print the tables.
    Solve,
    /// Compose puzzles into a folder, each theme in one of its own.
    Mine(Mining),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Solve => Ok(write_solutions(&mut std::io::stdout().lock())?),
        Command::Mine(mining) => mine_puzzles(&mining),
    }
}
