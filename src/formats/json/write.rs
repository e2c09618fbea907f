//! Writing a file, laid out for a person to read and to edit.

use std::collections::VecDeque;
use std::fmt::Display;

use super::value::quoted;
use super::{FORMAT, Field, VERSION};
use crate::record::{NodeId, Record, Seat, result_name};
use crate::rules::{Game, Side};

/// Ten moves to a row make it easy to find a move by its number.
const MOVES_IN_A_ROW: usize = 10;
/// An object whose keys and values are no longer than this goes on one row.
const SHORT: usize = 80;

impl<G: Game> Record<G> {
    /// The text of the game's file.
    pub fn to_json(&self) -> String {
        let main: Vec<_> = self.main_line().collect();
        let mut fields = self.heading();
        fields.extend(self.line_fields(&main, &self.unknown.top, 1));
        let variations = self.variations();
        if !variations.is_empty() {
            fields.push(field("variations", block('[', variations, ']', 1)));
        }
        let resume = self.resume_value().filter(|_| !self.has_unknown_key("resume"));
        fields.extend(present([("resume", resume)]));
        let far = self.written_far().and_then(|far| serde_json::to_string_pretty(&far).ok());
        let far = far.map(|far| far.replace('\n', "\n  "));
        fields.extend(present([(&free_name("far", &self.unknown.top), far)]));
        fields.extend_from_slice(&self.unknown.top);
        block('{', fields.iter().map(row), '}', 0) + "\n"
    }

    fn heading(&self) -> Vec<Field> {
        let (info, unknown) = (self.info(), &self.unknown);
        let named = Side::BOTH.into_iter().filter(|side| !info.player(*side).is_empty());
        let players = named.map(|side| field(G::KIND.side_name(side), quoted(info.player(side))));
        let rules =
            self.game.house_rules().into_iter().map(|(key, value)| match value.parse::<u16>() {
                Ok(number) => field(key, number),
                Err(_) => field(key, quoted(&value)),
            });
        let puzzle = info.puzzle.map(|puzzle| {
            let grade = (puzzle.grade > 0).then(|| field("grade", puzzle.grade));
            let goal = puzzle.goal.map(|goal| field("goal", quoted(goal.name())));
            object(grade.into_iter().chain(goal).chain(unknown.puzzle.clone()), 1)
                .unwrap_or_else(|| true.to_string())
        });
        let outcome = self.outcome(self.last());
        present([
            ("format", Some(quoted(FORMAT))),
            ("version", Some(VERSION.to_string())),
            ("game", Some(quoted(&G::KIND.to_string()))),
            ("title", (!info.title.is_empty()).then(|| quoted(&info.title))),
            ("date", info.date.as_deref().map(quoted)),
            ("players", object(players.chain(unknown.players.clone()), 1)),
            ("seats", self.seats_value().filter(|_| !self.has_unknown_key("seats"))),
            ("result", outcome.map(|_| quoted(result_name(G::KIND, outcome)))),
            ("puzzle", puzzle),
            ("rules", object(rules, 1)),
            (
                &free_name("ruleset", &unknown.top),
                self.rules_name().map(|name| quoted(name.as_str())),
            ),
            ("start", self.start().map(quoted)),
        ])
    }

    /// Two people need no `seats`, unless one has the computer's name. The `far` key seats its own.
    fn seats_value(&self) -> Option<String> {
        let info = self.info();
        let is_plain = |side: &Side| {
            info.seats[*side] == Seat::Person
                && Seat::implied_by(info.player(*side)) == Seat::Person
        };
        if Side::BOTH.iter().all(is_plain) || self.far().is_some() {
            return None;
        }
        let seat = |side| match info.seats[side] {
            Seat::Person | Seat::Far => quoted("person"),
            Seat::Computer(level) => format!("{{ \"computer\": {} }}", level.number()),
        };
        object(Side::BOTH.into_iter().map(|side| field(G::KIND.side_name(side), seat(side))), 1)
    }

    fn resume_value(&self) -> Option<String> {
        let bookmark = self.written_bookmark()?;
        let place = [field("line", bookmark.line), field("after", bookmark.after)];
        let counts = bookmark.counts.map(|counts| field("counts", counts));
        object(place.into_iter().chain(counts), 1)
    }

    fn has_unknown_key(&self, key: &str) -> bool {
        let key = quoted(key);
        self.unknown.top.iter().any(|(name, _)| *name == key)
    }

    /// The moves, ending and notes of a run of nodes, which go beside the keys `unknown`.
    fn line_fields(&self, line: &[NodeId], unknown: &[Field], depth: usize) -> Vec<Field> {
        let moves: Vec<_> = line.iter().filter_map(|node| self.move_into(*node)).collect();
        let rows = moves.chunks(MOVES_IN_A_ROW).map(|row| {
            let names: Vec<_> = row.iter().map(|mv| format!("\"{mv}\"")).collect();
            names.join(", ")
        });
        let moves = match moves.len() {
            ..=MOVES_IN_A_ROW => format!("[{}]", rows.collect::<String>()),
            _ => block('[', rows, ']', depth),
        };
        let at = |node: NodeId, value: String| match self.ending(node) {
            Some(_) => field("ending", value),
            None => field(&self.move_number(node).to_string(), value),
        };
        let note = |node, text: &str| at(node, quoted(text));
        let drawings = line.iter().filter_map(|node| {
            let drawings = self.drawings(*node).iter().map(|drawing| format!("\"{drawing}\""));
            let list = drawings.collect::<Vec<_>>().join(", ");
            (!list.is_empty()).then(|| at(*node, format!("[{list}]")))
        });
        let review = line.iter().filter_map(|node| Some(at(*node, self.written_verdict(*node)?)));
        let commented = line.iter().filter(|node| !self.comment(**node).is_empty());
        let marks =
            line.iter().filter_map(|node| Some(note(*node, &self.mark(*node)?.to_string())));
        let ending = line.last().and_then(|node| self.ending(*node));
        present([
            ("moves", Some(moves)),
            ("ending", ending.map(|ending| quoted(&ending.name(G::KIND)))),
            ("marks", object(marks, depth)),
            ("comments", object(commented.map(|node| note(*node, self.comment(*node))), depth)),
            (&free_name("drawings", unknown), object(drawings, depth)),
            (&free_name("review", unknown), object(review, depth)),
        ])
    }

    /// Each variation as an object, after the one that it branches from.
    fn variations(&self) -> Vec<String> {
        let (mut written, mut absorbed) = (Vec::new(), Vec::new());
        for NumberedLine { id, from, first } in self.numbered_lines() {
            let line: Vec<_> = self.line_from(first).collect();
            let keys_at = |node: &NodeId| {
                let after = self.move_number(*node);
                let lists = self.unknown.variations.get(node).into_iter().flatten();
                lists.map(move |keys| (after, keys))
            };
            let mut unknown = line.iter().flat_map(keys_at);
            if let Some(fork) = self.parent(first) {
                let place =
                    [field("id", id), field("from", from), field("after", self.move_number(fork))];
                let own = unknown.next().map(|(_, keys)| keys.clone()).unwrap_or_default();
                let fields = place.into_iter().chain(self.line_fields(&line, &own, 3)).chain(own);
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

    /// The main line and then each variation, as a file lists them.
    pub(crate) fn numbered_lines(&self) -> impl Iterator<Item = NumberedLine> {
        let mut pending = VecDeque::from([(0, self.root())]);
        (0..).map_while(move |id| {
            let (from, first) = pending.pop_front()?;
            let branches = self.line_from(first).flat_map(|node| self.children(node).skip(1));
            pending.extend(branches.map(|branch| (id, branch)));
            Some(NumberedLine { id, from, first })
        })
    }
}

/// A line of play and the number that a file gives it, which is 0 for the main line.
pub(crate) struct NumberedLine {
    pub(crate) id: usize,
    /// The number of the line that it branches from.
    pub(crate) from: usize,
    pub(crate) first: NodeId,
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
