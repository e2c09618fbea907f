//! The `match` command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use indicatif::{HumanDuration, ProgressBar, ProgressState, ProgressStyle};

use super::engine::parse_level;
use super::{Failure, GameArgs};
use crate::engine::contest::{Match, Played, at_level};
use crate::engine::stats::Lengths;
use crate::engine::{Engine, Level};
use crate::record::{Edit, Info, Record, SaveError, Seat};
use crate::rules::{IllegalMove, Side, with_game};
use crate::store::disk;
use crate::text::{Explain, Message, msg, printable};

#[derive(Args)]
pub(super) struct Contest {
    #[command(flatten)]
    game: GameArgs,

    /// The level whose results are given, from 1 to 6
    #[arg(value_name = "LEVEL", value_parser = parse_level)]
    level: Level,

    /// The level that it plays against
    #[arg(value_name = "LEVEL", value_parser = parse_level)]
    rival: Level,

    /// The number of games. The players change sides after each
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// The same seed gives the same games [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Open each pair of games with this many random moves
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=1000))]
    opening: u32,

    /// Report a game as unfinished after this many moves
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    max_moves: u32,

    /// Save each game in this folder, which is made if need be
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Contest {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.game.kind, G => self.play::<G>(out))
    }

    fn play<G: Engine>(&self, out: &mut impl Write) -> Result<(), Failure> {
        // A game that has rounds is played over one, unless `--rule` says otherwise.
        let defaults = G::default().with_rule("rounds", "1").unwrap_or_default();
        let record = self.game.record_under(defaults, &[])?;
        let start = record.state(record.root());
        if start.outcome().is_some() {
            return Err(IllegalMove::game_over().into());
        }
        let Self { level, rival, games, opening: opening_moves, max_moves: move_cap, .. } = *self;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());

        let mut archive = self.out.as_deref().map(Archive::open).transpose()?;
        let mut lengths = Vec::new();
        let bar = progress_bar(games.into());
        let contest = Match { start, games, seed, opening_moves, move_cap };
        let standing = contest.play(at_level(level), at_level(rival), |played, standing| {
            lengths.push(played.moves.len() as u32);
            if let Some(archive) = &mut archive {
                archive.save(&self.record_of(record.clone(), played)?)?;
            }
            let score = standing.overall;
            bar.set_message(format!(
                "{} won, {} drawn, {} lost",
                score.wins, score.draws, score.losses
            ));
            bar.inc(1);
            Ok::<_, Failure>(())
        });
        bar.finish_and_clear();
        let standing = standing?;

        let (level, rival) = (level.number(), rival.number());
        let rules =
            record.game().house_rules().into_iter().map(|(key, value)| format!(", {key}={value}"));
        writeln!(
            out,
            "{}{}: level {level} against level {rival}",
            G::KIND.title(),
            rules.collect::<String>()
        )?;
        writeln!(out, "Games: {games}; seed: {seed}; unfinished after {move_cap} moves")?;
        writeln!(out, "Level {level}: {}", standing.overall)?;
        for side in Side::BOTH {
            writeln!(out, "  as {}: {}", G::KIND.side_name(side), standing.by_side[side])?;
        }
        if let Some(lengths) = Lengths::of(lengths) {
            writeln!(out, "Moves in a game: {lengths}")?;
        }
        if let Some(archive) = archive {
            writeln!(
                out,
                "The last game is {}",
                printable(&archive.last_path().to_string_lossy())
            )?;
        }
        Ok(())
    }

    /// The game that was played from the start of `record`, with the levels as its players.
    fn record_of<G: Engine>(
        &self,
        mut record: Record<G>,
        played: &Played<G>,
    ) -> Result<Record<G>, Failure> {
        let mut info = Info::default();
        info.set_seat(played.side, Seat::Computer(self.level), "");
        info.set_seat(!played.side, Seat::Computer(self.rival), "");
        record.apply(Edit::Info(info))?;
        played.moves.iter().try_for_each(|&mv| record.play(mv).map(drop))?;
        Ok(record)
    }
}

/// A folder in which games are saved as `game-001.pasu` and so on, over no file that is there.
struct Archive<'a> {
    folder: &'a Path,
    last_number: u64,
}

impl<'a> Archive<'a> {
    fn open(folder: &'a Path) -> Result<Self, Message> {
        disk::make_folder(folder).map_err(|error| {
            let folder = printable(&folder.to_string_lossy());
            msg!("cannot-make-folder", folder = folder, cause = error.explain())
        })?;
        Ok(Self { folder, last_number: 0 })
    }

    fn last_path(&self) -> PathBuf {
        self.folder.join(format!("game-{:03}.pasu", self.last_number))
    }

    fn save<G: Engine>(&mut self, record: &Record<G>) -> Result<(), SaveError> {
        loop {
            self.last_number += 1;
            let path = self.last_path();
            if path.symlink_metadata().is_err() {
                return record.save(&path);
            }
        }
    }
}

/// A bar on stderr, which is drawn only on a terminal. Its clock runs through a long step.
pub(super) fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {elapsed} so far{left}  {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .with_key("left", write_time_left);
    let bar = ProgressBar::new(steps).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}

/// Until a step is done there is nothing to tell the time left by.
fn write_time_left(state: &ProgressState, out: &mut dyn std::fmt::Write) {
    if state.pos() > 0 {
        write!(out, ", {:#} left", HumanDuration(state.eta())).ok();
    }
}
