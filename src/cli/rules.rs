//! The commands that need only the rules: `moves`, `play` and `perft`.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Failure, GameArgs};
use crate::record::result_name;
use crate::rules::{Game, with_game};

/// Perft recurses once for each move, and only a position with next to no choices gets this deep.
const DEEPEST: i64 = 500;

#[derive(Args)]
pub(super) struct Moves {
    #[command(flatten)]
    game: GameArgs,

    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Moves {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.game.kind, G => {
            let record = self.game.record::<G>(&self.moves)?;
            for mv in record.game().moves(record.position(record.cursor())) {
                writeln!(out, "{mv}")?;
            }
        });
        Ok(())
    }
}

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    game: GameArgs,

    /// The moves, such as S1 N2, or e5 d4 e5xc3
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    /// Also save the game to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Play {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.game.kind, G => {
            let record = self.game.record::<G>(&self.moves)?;
            if let Some(path) = &self.out {
                record.save(path)?;
            }
            writeln!(out, "{}", record.position(record.cursor()))?;
            writeln!(out, "{}", result_name(G::KIND, record.outcome(record.cursor())))?;
        });
        Ok(())
    }
}

#[derive(Args)]
pub(super) struct Perft {
    #[command(flatten)]
    game: GameArgs,

    /// The number of moves in a sequence
    #[arg(value_parser = value_parser!(u32).range(..=DEEPEST))]
    depth: u32,
}

impl Perft {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let count = with_game!(self.game.kind, G => {
            let record = self.game.record::<G>(&[])?;
            record.game().perft(record.position(record.root()), self.depth)
        });
        Ok(writeln!(out, "{count}")?)
    }
}
