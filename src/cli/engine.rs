//! The commands that ask the engine about one position: `best` and `analyze`.

#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use clap::Args;

use super::{Failure, GameArgs, json};
use crate::coach::Coach;
use crate::engine::{Candidate, Effort, Engine, Level, Limits, Value};
use crate::rules::{Game, IllegalMove, Outcome, State, with_game};
use crate::text::Message;

/// A position, and the time to think about it.
#[derive(Args)]
struct PositionToWeigh {
    #[command(flatten)]
    game: GameArgs,

    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    /// Answer within this many milliseconds
    #[arg(long, value_name = "N")]
    ms: Option<u64>,
}

impl PositionToWeigh {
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
    question: PositionToWeigh,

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
    question: PositionToWeigh,

    /// Print a JSON list, with an object for each move
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_game!(self.question.game.kind, G => {
            let (state, limits) = self.question.pose::<G>()?;
            Ok(self.list(&state, &limits, &mut BufWriter::new(out))?)
        })
    }

    /// Writes each move as it comes, since chains can make millions.
    fn list<G: Coach>(
        &self,
        state: &State<G>,
        limits: &Limits,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let shortlist = G::shortlist(state, Effort::USUAL, limits);
        let best =
            shortlist.ranked.first().map(|best| (best.mv, G::reason(state, &shortlist.ranked)));
        let (mut written, mut separator) = (Ok(()), "[");
        G::for_each_candidate(state, &shortlist, |candidate| {
            if written.is_err() {
                return;
            }
            let reason =
                best.as_ref().filter(|(mv, _)| *mv == candidate.mv).map(|(_, reason)| reason);
            written = if self.json {
                let mut object = json::candidate::<G>(candidate);
                object
                    .extend(reason.map(|reason| ("reason".to_owned(), reason.to_string().into())));
                let lead = std::mem::replace(&mut separator, ",\n");
                write!(out, "{lead}{}", serde_json::Value::Object(object))
            } else {
                describe::<G>(candidate, reason, out)
            };
        });
        written?;
        if self.json {
            writeln!(out, "{}", if best.is_some() { "]" } else { "[]" })?;
        }
        out.flush()
    }
}

/// `S1 45 exact a forced win for south; line S1 N2 …`
fn describe<G: Game>(
    candidate: &Candidate<G::Move>,
    reason: Option<&Message>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Candidate { mv, value, exact, forced, line } = candidate;
    write!(out, "{mv} {value} {} ", if *exact { "exact" } else { "estimate" })?;
    match forced {
        None => {}
        Some(Outcome::Draw) => write!(out, "a forced draw; ")?,
        Some(Outcome::Win(side)) => write!(out, "a forced win for {}; ", G::KIND.side_name(*side))?,
    }
    match value {
        Value::Seeds(_) | Value::WinIn(_) | Value::LossIn(_) => {}
        Value::Lead { lead, .. } => write!(out, "lead {lead:+}; ")?,
        Value::Score { chance, .. } => write!(out, "chance {chance}; ")?,
        Value::HoldsDen(_) | Value::FacesDen(_) => write!(out, "a den; ")?,
    }
    write!(out, "line")?;
    line.iter().try_for_each(|mv| write!(out, " {mv}"))?;
    reason.iter().try_for_each(|reason| write!(out, " ({mv} {reason})"))?;
    writeln!(out)
}

pub(super) fn parse_level(text: &str) -> Result<Level, &'static str> {
    text.trim().parse().ok().and_then(Level::new).ok_or(Level::RANGE)
}
