//! The commands that ask the engine about one position: `best` and `analyze`.

#[cfg(test)]
mod tests;

use std::io::Write;
use std::time::Duration;

use clap::Args;

use super::{Failure, GameArgs};
use crate::engine::{Candidate, Coach, Engine, Level, Limits};
use crate::rules::{Game, IllegalMove, Outcome, State, with_game};

/// A position, and the time to think about it.
#[derive(Args)]
struct Question {
    #[command(flatten)]
    game: GameArgs,

    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    /// Answer within this many milliseconds
    #[arg(long, value_name = "N")]
    ms: Option<u64>,
}

impl Question {
    /// The time is counted from this call.
    fn pose<G: Game>(&self) -> Result<(State<G>, Limits), Failure> {
        let limits = self
            .ms
            .map_or_else(Limits::default, |ms| Limits::default().within(Duration::from_millis(ms)));
        let record = self.game.record::<G>(&self.moves)?;
        Ok((record.state(record.cursor()), limits))
    }
}

#[derive(Args)]
pub(super) struct Best {
    #[command(flatten)]
    question: Question,

    /// How well to play, from 1 to 6
    #[arg(long, value_name = "1..6", default_value = "6", value_parser = parse_level)]
    level: Level,

    /// Varies the play. Without --ms, the same seed gives the same move [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Best {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.question.game.kind, G => {
            let (state, limits) = self.question.pose::<G>()?;
            let mv = G::choose(&state, self.level, self.seed.unwrap_or_else(rand::random), &limits);
            Ok(writeln!(out, "{}", mv.ok_or_else(IllegalMove::game_over)?)?)
        })
    }
}

#[derive(Args)]
pub(super) struct Analyze {
    #[command(flatten)]
    question: Question,
}

impl Analyze {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.question.game.kind, G => {
            let (state, limits) = self.question.pose::<G>()?;
            let ranked = G::analyze(&state, &limits);
            for (rank, candidate) in ranked.iter().enumerate() {
                write!(out, "{}", describe::<G>(candidate))?;
                if rank == 0 {
                    write!(out, " ({} {})", candidate.mv, G::reason(&state, &ranked))?;
                }
                writeln!(out)?;
            }
        });
        Ok(())
    }
}

/// `S1 45 exact a forced win for south; line S1 N2 …`
fn describe<G: Game>(candidate: &Candidate<G::Move>) -> String {
    let Candidate { mv, value, exact, forced, line } = candidate;
    let certainty = if *exact { "exact" } else { "estimate" };
    let result = match forced {
        None => String::new(),
        Some(Outcome::Draw) => "a forced draw; ".to_owned(),
        Some(Outcome::Win(side)) => format!("a forced win for {}; ", G::KIND.side_name(*side)),
    };
    let line: Vec<_> = line.iter().map(ToString::to_string).collect();
    format!("{mv} {value} {certainty} {result}line {}", line.join(" "))
}

pub(super) fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.trim().parse().ok().and_then(Level::new).ok_or(Level::RANGE)
}
