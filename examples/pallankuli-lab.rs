//! Makes the Pallankuli data that Pasu bundles. See `docs/engine.md`.

use std::error::Error;

use clap::Parser;
use pasu::lab::pallankuli::{mine_puzzles, write_book, write_solutions};
use pasu::lab::{BookOrder, Mining};

#[derive(Parser)]
enum Command {
    /// Solve the whole game under the house rules that allow it, and print the tables.
    Solve,
    /// Solve the openings of a preset into a book.
    Book {
        /// Such as "Small Kasi".
        preset: String,
        #[command(flatten)]
        order: BookOrder,
        /// What the search may remember. It takes up to twice as much memory.
        #[arg(long, default_value_t = 1000)]
        megabytes: usize,
    },
    /// Compose puzzles into a folder, each theme in one of its own.
    Mine(Mining),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Solve => Ok(write_solutions(&mut std::io::stdout().lock())?),
        Command::Book { preset, order, megabytes } => write_book(&preset, &order, megabytes),
        Command::Mine(mining) => mine_puzzles(&mining),
    }
}
