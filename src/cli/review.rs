//! The `review` command.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::Failure;
use super::contest::progress_bar;
use crate::engine::review::{Summary, Verdict, judge};
use crate::engine::{Engine, Limits, Severity};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{Game, Side};

/// A long game has more errors than are worth a second look.
const MOST_TURNING_POINTS: usize = 10;

#[derive(Args)]
pub(super) struct Review {
    /// A game file. Its main line is reviewed
    file: PathBuf,
}

impl Review {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_record!(&AnyRecord::open(&self.file)?, record => Ok(review(record, out)?))
    }
}

fn review<G: Engine>(record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
    let bar = progress_bar(record.move_number(record.last()) as u64);
    let mut state = record.state(record.root());
    let mut verdicts = Vec::new();
    bar.suspend(|| {
        writeln!(
            out,
            "{:>5}  {:<9}{:<9}{:>6}{:>6}  Verdict",
            "Move", "Side", "Played", "Value", "Loss"
        )
    })?;
    for mv in record.main_line().filter_map(|node| record.move_into(node)) {
        let verdict = judge(&state, mv, &Limits::default());
        let (Some(verdict), Ok(())) = (verdict, state.play(mv)) else { break };
        bar.suspend(|| write_move::<G>(verdicts.len() + 1, &verdict, out))?;
        bar.inc(1);
        verdicts.push(verdict);
    }
    bar.finish_and_clear();
    write_turning_points::<G>(&verdicts, out)?;
    writeln!(out, "\nSummary")?;
    for side in Side::BOTH {
        let Summary { moves, best_moves, slips, mistakes, blunders } =
            Summary::of(side, verdicts.iter());
        let counts =
            format!("best {best_moves}, slips {slips}, mistakes {mistakes}, blunders {blunders}");
        writeln!(out, "  {}: moves {moves}, {counts}", G::KIND.side_title(side))?;
    }
    Ok(())
}

fn write_move<G: Game>(
    number: usize,
    verdict: &Verdict<G::Move>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Verdict { mover, played, loss, .. } = verdict;
    let (side, mv) = (G::KIND.side_title(*mover), format!("{} ", played.mv));
    let kind = match loss.severity {
        Severity::None => "",
        Severity::Slip => "slip: ",
        Severity::Mistake => "mistake: ",
        Severity::Blunder => "blunder: ",
    };
    writeln!(
        out,
        "{number:>5}  {side:<9}{mv:<9}{:>6}{:>6}  {kind}{}",
        played.value, loss.amount, loss.text
    )
}

/// The worst of the mistakes and blunders, in the order they were played.
fn write_turning_points<G: Game>(
    verdicts: &[Verdict<G::Move>],
    out: &mut impl Write,
) -> io::Result<()> {
    let mut points: Vec<_> = (1..)
        .zip(verdicts)
        .filter(|(_, verdict)| verdict.loss.severity >= Severity::Mistake)
        .collect();
    points.sort_by_key(|(_, verdict)| {
        Reverse((verdict.best.forced != verdict.played.forced, verdict.loss.amount))
    });
    points.truncate(MOST_TURNING_POINTS);
    points.sort_by_key(|(number, _): &(usize, _)| *number);
    writeln!(out, "\nTurning points{}", if points.is_empty() { ": none" } else { "" })?;
    points.into_iter().try_for_each(|(number, verdict)| {
        writeln!(
            out,
            "  Move {number}, {}: {}",
            G::KIND.side_title(verdict.mover),
            verdict.loss.text
        )
    })
}
