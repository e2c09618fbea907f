//! Makes the Deviyan Keliya data that Pasu bundles, and tries players against each other.
//! See `docs/engine-deviyan.md`.

use std::error::Error;

use clap::Parser;
use pasu::lab::Mining;
use pasu::lab::deviyan::{Entrant, Series, Training, mine_puzzles};

#[derive(Parser)]
enum Command {
    /// Teach the network by self-play.
    Train(Training),
    /// Play a series of games. A player is a level, plain:DEPTH, careless:PERCENT, thumb:NODES,
    /// learnt:NODES or FILE:NODES.
    Duel {
        leopards: Entrant,
        cows: Entrant,
        #[arg(long, default_value_t = 20)]
        games: u32,
    },
    /// Mine puzzles from self-play into a folder.
    Mine(Mining),
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Train(training) => training.run()?,
        Command::Duel { mut leopards, mut cows, games } => {
            println!("{}", Series::play(&mut leopards, &mut cows, games))
        }
        Command::Mine(mining) => mine_puzzles(&mining)?,
    }
    Ok(())
}
