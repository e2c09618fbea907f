//! Writing a file, laid out for a person to read and to edit.

use std::fmt::{self, Display};

use super::bookmark::WrittenBookmark;
use super::far::WrittenFar;
use super::{FORMAT, VERSION};
use crate::record::unknown::Field;
use crate::record::unknown::quoted;
use crate::record::{NodeId, NumberedLine, Record, Seat, result_name};
use crate::rules::{Game, Side};

/// Ten moves to a row make it easy to find a move by its number.
const MOVES_IN_A_ROW: usize = 10;
/// An object whose keys and values are no longer than this goes on one row.
const SHORT: usize = 80;

impl<G: Game> Record<G> {
    /// The text of the game's file.
    pub fn to_json(&self) -> String {
        let main: Vec<_> = self.main_line().collect();
        let mut fields = heading(self);
        fields.extend(line_fields(self, &main, &self.unknown_keys().top, 1));
        let variations = variations(self);
        if !variations.is_empty() {
            fields.push(field("variations", block('[', variations, ']', 1)));
        }
        let resume = resume_value(self).filter(|_| !self.unknown_keys().has("resume"));
        fields.extend(present([("resume", resume)]));
        let far = WrittenFar::of(self).and_then(|far| serde_json::to_string_pretty(&far).ok());
        let far = far.map(|far| far.replace('\n', "\n  "));
        fields.extend(present([(&free_name("far", &self.unknown_keys().top), far)]));
        fields.extend_from_slice(&self.unknown_keys().top);
        block('{', fields.iter().map(row), '}', 0) + "\n"
    }
}

impl<G: Game> fmt::Debug for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}

fn heading<G: Game>(record: &Record<G>) -> Vec<Field> {
    let (info, unknown) = (record.info(), record.unknown_keys());
    let named = Side::BOTH.into_iter().filter(|side| !info.player(*side).is_empty());
    let players = named.map(|side| field(G::KIND.side_name(side), quoted(info.player(side))));
    let rules =
        record.game().house_rules().into_iter().map(|(key, value)| match value.parse::<u16>() {
            Ok(number) => field(key, number),
            Err(_) => field(key, quoted(&value)),
        });
    let puzzle = info.puzzle.map(|puzzle| {
        let grade = (puzzle.grade > 0).then(|| field("grade", puzzle.grade));
        let goal = puzzle.goal.map(|goal| field("goal", quoted(goal.name())));
        object(grade.into_iter().chain(goal).chain(unknown.puzzle.clone()), 1)
            .unwrap_or_else(|| true.to_string())
    });
    let tags = info.tags.iter().map(|(name, value)| field(name, quoted(value)));
    let outcome = record.outcome(record.last());
    present([
        ("format", Some(quoted(FORMAT))),
        ("version", Some(VERSION.to_string())),
        ("game", Some(quoted(&G::KIND.to_string()))),
        ("title", (!info.title.is_empty()).then(|| quoted(&info.title))),
        ("date", info.date.as_deref().map(quoted)),
        ("players", object(players.chain(unknown.players.clone()), 1)),
        ("seats", seats_value(record).filter(|_| !record.unknown_keys().has("seats"))),
        (&free_name("tags", &unknown.top), object(tags, 1)),
        ("result", outcome.map(|_| quoted(result_name(G::KIND, outcome)))),
        ("puzzle", puzzle),
        ("rules", object(rules, 1)),
        (
            &free_name("ruleset", &unknown.top),
            record.rules_name().map(|name| quoted(name.as_str())),
        ),
        ("start", record.start().map(quoted)),
    ])
}

/// Two people need no `seats`, unless one has the computer's name. The `far` key seats its own.
fn seats_value<G: Game>(record: &Record<G>) -> Option<String> {
    let info = record.info();
    let is_plain = |side: &Side| {
        info.seats[*side] == Seat::Person && Seat::implied_by(info.player(*side)) == Seat::Person
    };
    if Side::BOTH.iter().all(is_plain) || record.far().is_some() {
        return None;
    }
    let seat = |side| match info.seats[side] {
        Seat::Person | Seat::Far => quoted("person"),
        Seat::Computer(level) => format!("{{ \"computer\": {} }}", level.number()),
    };
    object(Side::BOTH.into_iter().map(|side| field(G::KIND.side_name(side), seat(side))), 1)
}

fn resume_value<G: Game>(record: &Record<G>) -> Option<String> {
    let bookmark = WrittenBookmark::of(record)?;
    let place = [field("line", bookmark.line), field("after", bookmark.after)];
    let counts = bookmark.counts.map(|counts| field("counts", counts));
    object(place.into_iter().chain(counts), 1)
}

/// The moves, ending and notes of a run of nodes, which go beside the keys `unknown`.
fn line_fields<G: Game>(
    record: &Record<G>,
    line: &[NodeId],
    unknown: &[Field],
    depth: usize,
) -> Vec<Field> {
    let moves: Vec<_> = line.iter().filter_map(|node| record.move_into(*node)).collect();
    let rows = moves.chunks(MOVES_IN_A_ROW).map(|row| {
        let names: Vec<_> = row.iter().map(|mv| format!("\"{mv}\"")).collect();
        names.join(", ")
    });
    let moves = match moves.len() {
        ..=MOVES_IN_A_ROW => format!("[{}]", rows.collect::<String>()),
        _ => block('[', rows, ']', depth),
    };
    let at = |node: NodeId, value: String| match record.ending(node) {
        Some(_) => field("ending", value),
        None => field(&record.move_number(node).to_string(), value),
    };
    let note = |node, text: &str| at(node, quoted(text));
    let drawings = line.iter().filter_map(|node| {
        let drawings = record.drawings(*node).iter().map(|drawing| format!("\"{drawing}\""));
        let list = drawings.collect::<Vec<_>>().join(", ");
        (!list.is_empty()).then(|| at(*node, format!("[{list}]")))
    });
    let review = line.iter().filter_map(|node| Some(at(*node, record.written_verdict(*node)?)));
    let placement = line
        .iter()
        .filter_map(|node| Some(at(*node, serde_json::to_string(&record.placement(*node)?).ok()?)));
    let commented = line.iter().filter(|node| !record.comment(**node).is_empty());
    let marks = line.iter().filter_map(|node| Some(note(*node, &record.mark(*node)?.to_string())));
    let ending = line.last().and_then(|node| record.ending(*node));
    present([
        ("moves", Some(moves)),
        ("ending", ending.map(|ending| quoted(&ending.name(G::KIND)))),
        ("marks", object(marks, depth)),
        ("comments", object(commented.map(|node| note(*node, record.comment(*node))), depth)),
        (&free_name("placement", unknown), object(placement, depth)),
        (&free_name("drawings", unknown), object(drawings, depth)),
        (&free_name("review", unknown), object(review, depth)),
    ])
}

/// Each variation as an object, after the one that it branches from.
fn variations<G: Game>(record: &Record<G>) -> Vec<String> {
    let (mut written, mut absorbed) = (Vec::new(), Vec::new());
    for NumberedLine { id, from, first } in record.numbered_lines() {
        let line: Vec<_> = record.line_from(first).collect();
        let keys_at = |node: &NodeId| {
            let after = record.move_number(*node);
            let lists = record.unknown_keys().variations.get(node).into_iter().flatten();
            lists.map(move |keys| (after, keys))
        };
        let mut unknown = line.iter().flat_map(keys_at);
        if let Some(fork) = record.parent(first) {
            let place =
                [field("id", id), field("from", from), field("after", record.move_number(fork))];
            let own = unknown.next().map(|(_, keys)| keys.clone()).unwrap_or_default();
            let fields = place.into_iter().chain(line_fields(record, &line, &own, 3)).chain(own);
            written.extend(object(fields, 2));
        }
        // The unknown keys of variations that have since become part of this line.
        absorbed.extend(unknown.filter_map(|(after, keys)| {
            let place = [field("from", id), field("after", after), field("moves", "[]")];
            object(place.into_iter().chain(keys.clone()), 2)
        }));
    }
    [written, absorbed].concat()
}

/// `key`, with underscores after it if the file uses that name for something else.
fn free_name(key: &str, unknown: &[Field]) -> String {
    let mut name = key.to_owned();
    while unknown.iter().any(|(taken, _)| *taken == quoted(&name)) {
        name.push('_');
    }
    name
}

fn field(key: &str, value: impl Display) -> Field {
    (quoted(key), value.to_string())
}

/// The fields that have a value.
fn present<const N: usize>(fields: [(&str, Option<String>); N]) -> Vec<Field> {
    fields.into_iter().filter_map(|(key, value)| Some((quoted(key), value?))).collect()
}

fn row((key, value): &Field) -> String {
    format!("{key}: {value}")
}

/// An object that starts `depth` levels in, unless it would be empty.
fn object(fields: impl Iterator<Item = Field>, depth: usize) -> Option<String> {
    let rows: Vec<_> = fields.map(|field| row(&field)).collect();
    match rows.iter().map(String::len).sum() {
        0 => None,
        ..=SHORT if !rows.iter().any(|row| row.contains('\n')) => {
            Some(format!("{{ {} }}", rows.join(", ")))
        }
        _ => Some(block('{', rows, '}', depth)),
    }
}

/// Rows between brackets, indented one level further than `depth`.
fn block(open: char, rows: impl IntoIterator<Item = String>, close: char, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    let mut text = String::from(open);
    for (index, row) in rows.into_iter().enumerate() {
        text.extend([if index == 0 { "\n" } else { ",\n" }, &indent, "  ", &row]);
    }
    text.extend(["\n", &indent]);
    text.push(close);
    text
}
