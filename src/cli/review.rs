//! The `review` command.

use std::cmp::Reverse;
use std::io::{self, Write};

use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::contest::progress_bar;
use super::json::candidate;
use super::{Failure, GameFile};
use crate::coach::moments::{Moment, Oversight, moments, pupils};
use crate::coach::review::{Appraisal, JudgedMove, Summary};
use crate::coach::{Coach, Explanation, Story, repeat_longer_thinks};
use crate::engine::Limits;
use crate::record::{Record, Severity, with_record};
use crate::rules::{Game, Side};
use crate::text::{Language, msg, printable};

/// A long game has more errors than are worth a second look.
const MOST_TURNING_POINTS: usize = 10;

#[derive(Args)]
pub(super) struct ReviewCommand {
    #[command(flatten)]
    file: GameFile,

    /// Print a JSON object with the moves, the turning points, the lessons and a summary
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        with_record!(&self.file.open()?, record => Ok(self.write(record, out)?))
    }

    fn write<G: Coach>(&self, record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
        let (start, moves) = (record.state(record.root()), record.moves_to(record.last()));
        let (bar, limits) = (progress_bar(moves.len() as u64), Limits::default());
        repeat_longer_thinks(record, &limits);
        let turns = JudgedMove::all(start, &moves, &Side::BOTH, &limits, || bar.inc(1));
        let moments = moments(&turns, &pupils(record), &limits);
        bar.finish_and_clear();
        let lessons: Vec<_> =
            moments.iter().filter_map(|it| ReviewedMoment::of(record, it)).collect();
        let appraisals: Vec<_> = turns.into_iter().map(|turn| turn.appraisal).collect();
        if self.json {
            writeln!(out, "{}", as_json::<G>(&appraisals, &lessons))
        } else {
            write_table::<G>(&appraisals, &lessons, out)
        }
    }
}

/// A mistake that the window would go over.
#[derive(Serialize)]
struct ReviewedMoment {
    number: usize,
    side: &'static str,
    better: String,
    line: Vec<String>,
    better_line: Vec<String>,
    text: String,
}

impl ReviewedMoment {
    fn of<G: Coach>(record: &Record<G>, moment: &Moment<G>) -> Option<Self> {
        let Oversight { explanation, turning_point, .. } = moment.oversight()?;
        let Explanation { headline, played, better, .. } = explanation;
        let notation =
            |story: &Story<G::Move>| story.moves.iter().map(ToString::to_string).collect();
        let instead = msg!("moment-better", better = better.first_move().to_string());
        let sentences = [headline].into_iter().chain(turning_point).chain(played.in_full());
        let sentences = sentences.chain([&instead]).chain(better.in_full());
        let names = record.names_on_screen();
        let worded = |it| printable(&names.name(it).as_sentence(Language::English)).to_string();
        Some(Self {
            number: moment.number,
            side: G::KIND.side_name(moment.before.mover()),
            better: better.first_move().to_string(),
            line: notation(played),
            better_line: notation(better),
            text: sentences.map(worded).collect::<Vec<_>>().join(" "),
        })
    }
}

fn as_json<G: Game>(appraisals: &[Appraisal<G::Move>], lessons: &[ReviewedMoment]) -> Value {
    let describe = |(number, appraisal): (usize, &Appraisal<G::Move>)| {
        json!({
            "number": number,
            "side": G::KIND.side_name(appraisal.mover),
            "played": candidate::<G>(&appraisal.played),
            "best": candidate::<G>(&appraisal.best),
            "loss": appraisal.loss.amount,
            "effort": appraisal.effort,
            "severity": appraisal.loss.severity.name(),
            "verdict": appraisal.loss.text.to_string(),
        })
    };
    let summarise = |side| {
        let Summary { moves, good_moves, slips, mistakes, blunders } = summary(side, appraisals);
        let counts = json!({
            "moves": moves,
            "best": best_moves(side, appraisals),
            "good": good_moves,
            "slips": slips,
            "mistakes": mistakes,
            "blunders": blunders,
        });
        (G::KIND.side_name(side), counts)
    };
    json!({
        "game": G::KIND.to_string(),
        "moves": (1..).zip(appraisals).map(describe).collect::<Value>(),
        "turning_points": turning_points(appraisals).iter().map(|(number, _)| *number).collect::<Value>(),
        "lessons": lessons,
        "summary": Side::BOTH.map(summarise).into_iter().collect::<Value>(),
    })
}

fn write_table<G: Game>(
    appraisals: &[Appraisal<G::Move>],
    lessons: &[ReviewedMoment],
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(
        out,
        "{:>5}  {:<9}{:<9}{:>6}{:>6}  Verdict",
        "Move", "Side", "Played", "Value", "Loss"
    )?;
    for (number, appraisal) in (1..).zip(appraisals) {
        write_move::<G>(number, appraisal, out)?;
    }
    let points = turning_points(appraisals);
    writeln!(out, "\nTurning points{}", if points.is_empty() { ": none" } else { "" })?;
    for (number, Appraisal { mover, loss, .. }) in points {
        writeln!(out, "  Move {number}, {}: {}", G::KIND.side_title(*mover), loss.text)?;
    }
    writeln!(out, "\nLessons{}", if lessons.is_empty() { ": none" } else { "" })?;
    for ReviewedMoment { number, text, .. } in lessons {
        writeln!(out, "  At move {number}: {text}")?;
    }
    writeln!(out, "\nSummary")?;
    for side in Side::BOTH {
        let Summary { moves, good_moves, slips, mistakes, blunders } = summary(side, appraisals);
        let counts = format!("slips {slips}, mistakes {mistakes}, blunders {blunders}");
        let (title, best) = (G::KIND.side_title(side), best_moves(side, appraisals));
        writeln!(out, "  {title}: moves {moves}, best {best}, {counts}, good {good_moves}")?;
    }
    Ok(())
}

fn write_move<G: Game>(
    number: usize,
    appraisal: &Appraisal<G::Move>,
    out: &mut impl Write,
) -> io::Result<()> {
    let Appraisal { mover, played, loss, .. } = appraisal;
    let (side, mv) = (G::KIND.side_title(*mover), format!("{} ", played.mv));
    // A move can throw the game away and still take more seeds in this round.
    let costs_only_the_game = loss.amount == 0 && loss.severity > Severity::None;
    let amount = if costs_only_the_game { "game".to_owned() } else { loss.amount.to_string() };
    let kind = loss.severity.name().map(|name| format!("{name}: ")).unwrap_or_default();
    writeln!(
        out,
        "{number:>5}  {side:<9}{mv:<9}{:>6}{:>6}  {kind}{}",
        played.value, amount, loss.text
    )
}

fn summary<M>(side: Side, appraisals: &[Appraisal<M>]) -> Summary {
    let mut summary = Summary::default();
    for appraisal in appraisals.iter().filter(|appraisal| appraisal.mover == side) {
        summary.count(appraisal.loss.severity);
    }
    summary
}

fn best_moves<M: Copy + PartialEq + ToString>(side: Side, appraisals: &[Appraisal<M>]) -> usize {
    appraisals.iter().filter(|appraisal| appraisal.mover == side && appraisal.is_best()).count()
}

/// The worst of the mistakes and blunders, with their numbers, in the order they were played.
fn turning_points<M>(appraisals: &[Appraisal<M>]) -> Vec<(usize, &Appraisal<M>)> {
    let mut points: Vec<_> = (1..)
        .zip(appraisals)
        .filter(|(_, appraisal)| appraisal.loss.severity >= Severity::Mistake)
        .collect();
    points.sort_by_key(|(_, appraisal)| {
        Reverse((appraisal.best.forced != appraisal.played.forced, appraisal.loss.amount))
    });
    points.truncate(MOST_TURNING_POINTS);
    points.sort_by_key(|(number, _)| *number);
    points
}
