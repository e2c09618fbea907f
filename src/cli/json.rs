//! What the commands that print JSON share.

use serde_json::{Map, Value as Json};

use crate::engine::{Candidate, Value};
use crate::rules::{Game, Outcome};
use crate::text::is_command;

/// A move and what it is worth. Seeds and scores are numbers, and `"W5"` and `"L3"` strings.
pub(super) fn candidate<G: Game>(candidate: &Candidate<G::Move>) -> Map<String, Json> {
    let text = candidate.value.to_string();
    let value = text.parse::<i32>().map_or(text.into(), Json::from);
    let forced = candidate.forced.map(|outcome| match outcome {
        Outcome::Win(side) => G::KIND.side_name(side),
        Outcome::Draw => "draw",
    });
    let mut fields = vec![
        ("move", candidate.mv.to_string().into()),
        ("value", value),
        ("exact", candidate.exact.into()),
        ("forced", forced.into()),
        ("line", candidate.line.iter().map(ToString::to_string).collect()),
    ];
    if let Value::Lead { lead, .. } = candidate.value {
        fields.push(("lead", lead.into()));
    }
    if let Some(chance) = candidate.value.chance() {
        let is_den = candidate.value.is_den();
        fields.extend([("chance", chance.percent().into()), ("den", is_den.into())]);
    }
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// JSON in which what would command a terminal is an escape, which a reader turns back.
pub(super) fn escaped(json: &Json) -> String {
    let mut text = String::new();
    for c in json.to_string().chars() {
        if is_command(c) {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}
