//! Makes the Deviyan Keliya data that Pasu bundles, and tries players against each other.
//! See `docs/engine-deviyan.md`.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use pasu::lab::deviyan::{
    Calibration, Entrant, Series, Training, mine_puzzles, opening, solve_dens, write_book,
};
use pasu::lab::{BookOrder, Mining};
use pasu::rules::{Deviyan, Game};

#[derive(Parser)]
enum Command {
    /// Teach the network by self-play.
    Train(Training),
    /// Play a series of games. A player is a level, seeker, plain:DEPTH, cli:PATH:50ms, or
    /// JUDGE:EFFORT, where a judge is thumb, learnt or a network's file, and an effort is a number
    /// of nodes or a time such as 50ms.
    Duel {
        leopards: Entrant,
        cows: Entrant,
        #[arg(long, default_value_t = 20)]
        games: u64,
        /// The number of the first opening.
        #[arg(long, default_value_t = 1000)]
        first: u64,
        /// Play under the brisk rules, with this many steps.
        #[arg(long)]
        patience: Option<String>,
    },
    /// Fit the chance of winning to the results of games, and test it on others.
    Calibrate(Calibration),
    /// Solve the den tables into a file.
    Dens { out: PathBuf },
    /// Analyse the openings into a book.
    Book(BookOrder),
    /// Mine puzzles from self-play into a folder.
    Mine(Mining),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(training) => training.run()?,
        Command::Duel { mut leopards, mut cows, games, first, patience } => {
            let mut game = Deviyan::default();
            if let Some(steps) = patience {
                game = game.with_rule("patience", &steps)?.with_rule("count-from", "placement")?;
            }
            let start = |number| opening(game, number);
            println!("{}", Series::play(start, first..first + games, &mut leopards, &mut cows));
        }
        Command::Calibrate(calibration) => calibration.run(),
        Command::Dens { out } => std::fs::write(out, solve_dens())?,
        Command::Book(order) => write_book(&order)?,
        Command::Mine(mining) => mine_puzzles(&mining)?,
    }
    Ok(())
}
