//! The `export` command.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressFinish;
use same_file::is_same_file;

use super::contest::progress_bar;
use super::game::warn_of;
use super::{Failure, GameFile};
use crate::export::{self, View, Watch};
use crate::formats::{Games, open_games};
use crate::record::{AnyRecord, NodeId, OpenError, Record, with_record};
use crate::rules::Game;
use crate::text::{Language, Message, msg, printable};

const PERCENT: u8 = 100;

#[derive(Args)]
pub(super) struct ExportCommand {
    #[command(flatten)]
    file: GameFile,

    /// What to write: a .png or .svg diagram, an .html page that replays the games, or the games as .txt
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

impl ExportCommand {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let language = Language::ALL.into_iter().find(|language| language.code() == self.language);
        let view =
            View { language: language.unwrap_or_default(), flipped: self.flip, ..View::default() };
        let bar = progress_bar(PERCENT.into()).with_finish(ProgressFinish::AndClear);
        let hear = |share: f32| bar.set_position((share * f32::from(PERCENT)) as u64);
        let watch = Watch { hear: &hear, ..Watch::default() };
        let games = open_games(&self.file.path)?;
        if games.len() > 1 {
            if is_same_file(&self.file.path, &self.out).unwrap_or(false) {
                return Err(msg!("export-over-games", count = games.len()).into());
            }
            let wants_one = self.file.number.is_some() || self.empty || self.moves.is_some();
            if !wants_one && export::holds_games(&self.out) {
                export::check_count(games.len(), &self.out)?;
                let count = games.len();
                let sound = bar.suspend(|| sound_games(games));
                return self.write_all(&sound, count, view, &watch);
            }
        }
        with_record!(&bar.suspend(|| self.file.pick(games))?, record => if self.empty {
            export::write_board(record.game(), &self.out, &watch)?;
        } else {
            export::write(record, self.node(record)?, &self.out, view, &watch)?;
        });
        Ok(())
    }

    /// The command fails unless all the `count` games of the file are sound.
    fn write_all(
        &self,
        sound: &[AnyRecord],
        count: usize,
        view: View,
        watch: &Watch<'_>,
    ) -> Result<(), Failure> {
        export::write_games(sound, &self.out, view, watch)?;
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

/// A game that cannot be read is named and left out.
fn sound_games(games: Games) -> Vec<AnyRecord> {
    let name = |error: OpenError| drop(writeln!(io::stderr(), "{}", printable(&error.to_string())));
    games.filter_map(|game| game.map_err(name).ok()).inspect(warn_of).collect()
}
