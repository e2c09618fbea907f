//! The `export` command.

use std::path::PathBuf;

use clap::Args;

use super::Failure;
use crate::export::{self, View};
use crate::record::{AnyRecord, NodeId, Record, with_record};
use crate::rules::Game;
use crate::text::{Language, Message, msg};

#[derive(Args)]
pub(super) struct Export {
    /// A game file
    file: PathBuf,

    /// What to write: a .png or .svg diagram, an .html page that replays the game, or the game as .txt
    out: PathBuf,

    /// Show the position after N moves; 0 is the start [default: the end; for a page or a puzzle, the start]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,

    /// Draw the game's empty board, to print and play on
    #[arg(long, conflicts_with = "moves")]
    empty: bool,

    /// Turn the board round
    #[arg(long, conflicts_with = "empty")]
    flip: bool,

    /// The language of the lettering and of the page
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = Language::ALL.map(Language::code))]
    language: String,
}

impl Export {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let language = Language::ALL.into_iter().find(|language| language.code() == self.language);
        let view =
            View { language: language.unwrap_or_default(), flipped: self.flip, ..View::default() };
        with_record!(&AnyRecord::open(&self.file)?, record => if self.empty {
            export::write_board(record.game(), &self.out)?;
        } else {
            export::write(record, self.node(record)?, &self.out, view)?;
        });
        Ok(())
    }

    fn node<G: Game>(&self, record: &Record<G>) -> Result<NodeId, Message> {
        // A record opens at its end, or a puzzle at its start.
        let Some(moves) = self.moves else { return Ok(record.cursor()) };
        let node = record.main_line().find(|node| record.move_number(*node) == moves);
        node.ok_or_else(|| {
            msg!(
                "export-no-such-move",
                wanted = moves.to_string(),
                moves = record.move_number(record.last())
            )
        })
    }
}
