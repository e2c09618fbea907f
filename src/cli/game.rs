//! The arguments that name a game: by its house rules and its start, or by its file.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::Failure;
use crate::formats::{Games, open_games};
use crate::record::{AnyRecord, Loader, Record, with_record};
use crate::rules::{Game, GameKind};
use crate::text::msg;

#[derive(Args)]
pub(super) struct GameFile {
    /// A game file, or a text with one game or several
    #[arg(value_name = "FILE")]
    pub(super) path: PathBuf,

    /// Which game to take from a text that has several, counted from 1
    #[arg(long = "game", value_name = "N")]
    pub(super) number: Option<usize>,
}

impl GameFile {
    pub(super) fn open(&self) -> Result<AnyRecord, Failure> {
        self.pick(open_games(&self.path)?)
    }

    pub(super) fn pick(&self, games: Games) -> Result<AnyRecord, Failure> {
        let count = games.len();
        let game = match self.number {
            Some(number) => games.numbered(number),
            None if count > 1 => return Err(msg!("games-pick", count = count).into()),
            None => games.only(),
        };
        let game = game.map_err(|error| error.in_file(&self.path))?;
        warn_of(&game);
        Ok(game)
    }
}

pub(super) fn warn_of(game: &AnyRecord) {
    if let Some(warning) = with_record!(game, record => record.warning()) {
        writeln!(io::stderr(), "warning: {warning}").ok();
    }
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// The game
    #[arg(value_name = "GAME", value_parser = game_parser(), ignore_case = true)]
    pub(super) kind: GameKind,

    /// Start from this position, such as "c5,e5/d4,e6,f6 21 L 0"
    // An empty Deviyan Keliya board starts with a hyphen.
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,

    /// Set a house rule, such as capture=beyond (may be repeated)
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = key_and_value)]
    rules: Vec<(String, String)>,
}

impl GameArgs {
    /// The game after `moves`, with the cursor on the last of them.
    pub(super) fn record<G: Game>(&self, moves: &[String]) -> Result<Record<G>, Failure> {
        self.record_under(G::default(), moves)
    }

    /// The same, with `--rule` changing `defaults` and not the game's own defaults.
    pub(super) fn record_under<G: Game>(
        &self,
        defaults: G,
        moves: &[String],
    ) -> Result<Record<G>, Failure> {
        let game = self
            .rules
            .iter()
            .try_fold(defaults, |game, (key, value)| game.with_rule(key, value))?;
        let mut loader = Loader::new(match &self.from {
            Some(start) => Record::from_start(game, start)?,
            None => Record::new(game),
        });
        for mv in moves {
            loader.play(mv)?;
        }
        Ok(loader.finish())
    }
}

fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    let names = GameKind::ALL
        .map(GameKind::spellings)
        .map(|[usual, other]| PossibleValue::new(usual).alias(other));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<GameKind>())
}

fn key_and_value(rule: &str) -> Result<(String, String), &'static str> {
    let (key, value) =
        rule.split_once('=').ok_or("a house rule is written KEY=VALUE, such as seeds=5")?;
    Ok((key.to_owned(), value.to_owned()))
}
