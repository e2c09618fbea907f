//! The `export` command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use same_file::is_same_file;

use super::game::warn_of;
use super::{Failure, GameFile};
use crate::export::{self, View};
use crate::formats::{Games, open_games};
use crate::record::{NodeId, Record, with_record};
use crate::rules::Game;
use crate::text::{Language, Message, msg, printable};

#[derive(Args)]
pub(super) struct Export {
    #[command(flatten)]
    file: GameFile,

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
        let games = open_games(&self.file.path)?;
        if games.len() > 1 {
            if is_same_file(&self.file.path, &self.out).unwrap_or(false) {
                return Err(msg!("export-over-games", count = games.len()).into());
            }
            if self.file.number.is_none() && export::is_text(&self.out) && !self.empty {
                return self.write_all(games);
            }
        }
        with_record!(&self.file.pick(games)?, record => if self.empty {
            export::write_board(record.game(), &self.out)?;
        } else {
            export::write(record, self.node(record)?, &self.out, view)?;
        });
        Ok(())
    }

    /// A game that cannot be read is named and left out, and the command then fails.
    fn write_all(&self, games: Games) -> Result<(), Failure> {
        let (count, mut sound) = (games.len(), Vec::new());
        for game in games {
            match game {
                Ok(game) => sound.push(game),
                Err(error) => drop(writeln!(io::stderr(), "{}", printable(&error.to_string()))),
            }
        }
        sound.iter().for_each(warn_of);
        export::write_games(&sound, &self.out)?;
        match count - sound.len() {
            0 => Ok(()),
            bad => Err(msg!("export-left-out", bad = bad, count = count).into()),
        }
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
