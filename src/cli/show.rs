//! The `show` command.

use std::io::{self, BufWriter, Write};

use clap::Args;
use serde_json::{Map, Value, json};

use super::json::escaped;
use super::{Failure, GameFile};
use crate::record::{NodeId, NumberedLine, Record, RulesName, result_name, with_record};
use crate::rules::{Game, Outcome, Side};
use crate::text::printable;

/// Moves are wrapped at this column.
const WIDTH: usize = 78;

#[derive(Args)]
pub(super) struct Show {
    #[command(flatten)]
    file: GameFile,

    /// Print an object with the game, the moves of its main line, the last position and the result
    #[arg(long)]
    json: bool,
}

impl Show {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut out = BufWriter::new(out);
        with_record!(&self.file.open()?, record => if self.json {
            writeln!(out, "{}", escaped(&summary(record)))?;
        } else {
            write_heading(record, &mut out)?;
            write_lines(record, &mut out)?;
            write_result(record, &mut out)?;
        });
        Ok(out.flush()?)
    }
}

fn summary<G: Game>(record: &Record<G>) -> Value {
    let (info, last) = (record.info(), record.last());
    let moves = record.main_line().filter_map(|node| record.move_into(node));
    let rules = record.game().house_rules().into_iter().map(|(key, value)| {
        (key.to_owned(), value.parse::<u16>().map_or_else(|_| value.into(), Value::from))
    });
    let players =
        Side::BOTH.map(|side| (G::KIND.side_name(side).to_owned(), info.player(side).into()));
    json!({
        "game": G::KIND,
        "title": info.title,
        "date": info.date,
        "players": Map::from_iter(players),
        "tags": info.tags,
        "rules": Map::from_iter(rules),
        "ruleset": record.rules_name(),
        "start": record.start().map_or_else(|| record.position(record.root()).to_string(), str::to_owned),
        "moves": moves.map(|mv| mv.to_string()).collect::<Value>(),
        "ending": record.ending(last).map(|ending| ending.name(G::KIND)),
        "position": record.position(last).to_string(),
        "result": result_name(G::KIND, record.outcome(last)),
    })
}

fn write_heading<G: Game>(record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
    let info = record.info();
    let rules: Vec<_> =
        record.game().house_rules().iter().map(|(key, value)| format!("{key}={value}")).collect();
    write_fact(out, "Game", &G::KIND.title().to_string())?;
    write_fact(out, "Title", &info.title)?;
    write_fact(out, "Date", info.date.as_deref().unwrap_or_default())?;
    for side in Side::BOTH {
        write_fact(out, &G::KIND.side_title(side).to_string(), info.player(side))?;
    }
    for (name, value) in &info.tags {
        write_fact(out, name, value)?;
    }
    write_fact(out, "Rules", &rules.join(" "))?;
    write_fact(out, "Ruleset", record.rules_name().map_or("", RulesName::as_str))?;
    write_fact(out, "Start", record.start().unwrap_or_default())?;
    match info.puzzle.map(|puzzle| puzzle.grade) {
        None => Ok(()),
        Some(0) => write_fact(out, "Puzzle", "ungraded"),
        Some(grade) => write_fact(out, "Puzzle", &format!("grade {grade}")),
    }
}

fn write_result<G: Game>(record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
    let last = record.last();
    let result = match record.outcome(last).zip(record.ending_reason(last)) {
        None => {
            format!(
                "ongoing, {} to move",
                G::KIND.side_title(record.game().mover(record.position(last)))
            )
        }
        Some((Outcome::Draw, reason)) => format!("a draw: {reason}"),
        Some((Outcome::Win(side), reason)) => format!("{} won: {reason}", G::KIND.side_title(side)),
    };
    writeln!(out)?;
    write_fact(out, "Moves", &record.move_number(last).to_string())?;
    write_fact(out, "Position", &record.position(last).to_string())?;
    write_fact(out, "Result", &result)
}

fn write_fact(out: &mut impl Write, label: &str, value: &str) -> io::Result<()> {
    if value.is_empty() { Ok(()) } else { writeln!(out, "{label:<8}  {}", printable(value)) }
}

/// The main line, and then each variation, numbered as in the file.
fn write_lines<G: Game>(record: &Record<G>, out: &mut impl Write) -> io::Result<()> {
    for NumberedLine { id, from, first } in record.numbered_lines() {
        if let Some(fork) = record.parent(first) {
            let line =
                if from == 0 { "the main line".to_owned() } else { format!("variation {from}") };
            writeln!(out, "\nVariation {id}, after move {} of {line}", record.move_number(fork))?;
        }
        write_line(record, first, out)?;
    }
    Ok(())
}

fn write_line<G: Game>(record: &Record<G>, first: NodeId, out: &mut impl Write) -> io::Result<()> {
    let mut row = String::new();
    let mut round = None;
    for node in record.line_from(first) {
        let word = record.step_text(node).unwrap_or_default();
        // The main line is set out by rounds, and a move belongs to the round in which it began.
        let began = record.parent(node).map(|parent| G::round(record.position(parent)));
        if first == record.root() && began.is_some() && began != round {
            round = began;
            end_row(&mut row, out)?;
            writeln!(out)?;
            began.flatten().map_or(Ok(()), |round| writeln!(out, "Round {round}"))?;
        } else if row.len() + word.len() + 2 > WIDTH {
            end_row(&mut row, out)?;
        }
        let (before, comment) = match record.placed_comment(node) {
            placed if record.starts_variation(node) => (placed.before, placed.on),
            _ => ("", record.comment(node)),
        };
        write_comment(before, out)?;
        if !word.is_empty() {
            row.extend(["  ", &word]);
        }
        if !comment.is_empty() {
            end_row(&mut row, out)?;
            if node == record.root() {
                writeln!(out)?;
            }
            write_comment(comment, out)?;
        }
    }
    end_row(&mut row, out)
}

fn write_comment(comment: &str, out: &mut impl Write) -> io::Result<()> {
    comment.lines().try_for_each(|line| writeln!(out, "      {}", printable(line)))
}

fn end_row(row: &mut String, out: &mut impl Write) -> io::Result<()> {
    if row.is_empty() { Ok(()) } else { writeln!(out, "{}", std::mem::take(row)) }
}
