//! The `review` command.

use std::cmp::Reverse;
use std::io::{self, Write};

use clap::Args;
use serde_json::{Value, json};

use super::contest::progress_bar;
use super::json::candidate;
use super::{Failure, GameFile};
use crate::coach::Coach;
use crate::coach::review::{Appraisal, Summary, review};
use crate::engine::Limits;
use crate::record::{Record, Severity, with_record};
use crate::rules::{Game, Side};

/// A long game has more errors than are worth a second look.
const MOST_TURNING_POINTS: usize = 10;

#[derive(Args)]
pub(super) struct ReviewCommand {
    #[command(flatten)]
    file: GameFile,

    /// Print a JSON object with the moves, the turning points and a summary
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_record!(&self.file.open()?, record => Ok(self.write(record, out)?))
    }

    fn write<G: Coach>(&self, record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
        let moves: Vec<_> = record.main_line().filter_map(|node| record.move_into(node)).collect();
        let bar = progress_bar(moves.len() as u64);
        let verdicts =
            review(record.state(record.root()), &moves, &Limits::default(), || bar.inc(1));
        bar.finish_and_clear();
        if self.json {
            writeln!(out, "{}", as_json::<G>(&verdicts))
        } else {
            write_table::<G>(&verdicts, out)
        }
    }
}

fn as_json<G: Game>(verdicts: &[Appraisal<G::Move>]) -> Value {
    let describe = |(number, verdict): (usize, &Appraisal<G::Move>)| {
        json!({
            "number": number,
            "side": G::KIND.side_name(verdict.mover),
            "played": candidate::<G>(&verdict.played),
            "best": candidate::<G>(&verdict.best),
            "loss": verdict.loss.amount,
            "severity": verdict.loss.severity.name(),
            "verdict": verdict.loss.text.to_string(),
        })
    };
    let summarise = |side| {
        let Summary { moves, best_moves, slips, mistakes, blunders } = summary(side, verdicts);
        let counts = json!({
            "moves": moves,
            "best": best_moves,
            "slips": slips,
            "mistakes": mistakes,
            "blunders": blunders,
        });
        (G::KIND.side_name(side), counts)
    };
    json!({
        "game": G::KIND.to_string(),
        "moves": (1..).zip(verdicts).map(describe).collect::<Value>(),
        "turning_points": turning_points(verdicts).iter().map(|(number, _)| *number).collect::<Value>(),
        "summary": Side::BOTH.map(summarise).into_iter().collect::<Value>(),
    })
}

fn write_table<G: Game>(verdicts: &[Appraisal<G::Move>], out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{:>5}  {:<9}{:<9}{:>6}{:>6}  Verdict",
        "Move", "Side", "Played", "Value", "Loss"
    )?;
    for (number, verdict) in (1..).zip(verdicts) {
        write_move::<G>(number, verdict, out)?;
    }
    let points = turning_points(verdicts);
    writeln!(out, "\nTurning points{}", if points.is_empty() { ": none" } else { "" })?;
    for (number, Appraisal { mover, loss, .. }) in points {
        writeln!(out, "  Move {number}, {}: {}", G::KIND.side_title(*mover), loss.text)?;
    }
    writeln!(out, "\nSummary")?;
    for side in Side::BOTH {
        let Summary { moves, best_moves, slips, mistakes, blunders } = summary(side, verdicts);
        let counts =
            format!("best {best_moves}, slips {slips}, mistakes {mistakes}, blunders {blunders}");
        writeln!(out, "  {}: moves {moves}, {counts}", G::KIND.side_title(side))?;
    }
    Ok(())
}

fn write_move<G: Game>(
    number: usize,
    verdict: &Appraisal<G::Move>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Appraisal { mover, played, loss, .. } = verdict;
    let (side, mv) = (G::KIND.side_title(*mover), format!("{} ", played.mv));
    let kind = loss.severity.name().map(|name| format!("{name}: ")).unwrap_or_default();
    writeln!(
        out,
        "{number:>5}  {side:<9}{mv:<9}{:>6}{:>6}  {kind}{}",
        played.value, loss.amount, loss.text
    )
}

fn summary<M>(side: Side, appraisals: &[Appraisal<M>]) -> Summary {
    let mut summary = Summary::default();
    for appraisal in appraisals.iter().filter(|appraisal| appraisal.mover == side) {
        summary.count(appraisal.loss.severity);
    }
    summary
}

/// The worst of the mistakes and blunders, with their numbers, in the order they were played.
fn turning_points<M>(verdicts: &[Appraisal<M>]) -> Vec<(usize, &Appraisal<M>)> {
    let mut points: Vec<_> = (1..)
        .zip(verdicts)
        .filter(|(_, verdict)| verdict.loss.severity >= Severity::Mistake)
        .collect();
    points.sort_by_key(|(_, verdict)| {
        Reverse((verdict.best.forced != verdict.played.forced, verdict.loss.amount))
    });
    points.truncate(MOST_TURNING_POINTS);
    points.sort_by_key(|(number, _)| *number);
    points
}
