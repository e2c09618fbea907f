//! Every position of a game, packed small for the page's script to unpack.
//!
//! A picture is a list of parts, such as one hole's seeds, and a part is a list of fragments of
//! markup. Both recur all through a game, so each is stored once.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use serde_json::{Value, json};

use super::View;
use crate::record::{NodeId, Record};
use crate::rules::{Game, Outcome};
use crate::scene::Depict;
use crate::text::{Language, Message, msg};

/// Stands for the side that moved, in a node that is not a move.
const NOBODY: usize = 2;

/// The nodes of a record, depth first, opening at `opening`.
pub(super) fn frames<G: Depict>(record: &Record<G>, opening: NodeId, view: View) -> Value {
    let language = view.language;
    let (mut texts, mut parts) = (Interner::default(), Interner::default());
    let mut style = super::style(record, view);
    let mut places = HashMap::new();
    let mut comments = BTreeMap::new();
    let mut nodes = Vec::new();
    for (place, node) in record.nodes().enumerate() {
        places.insert(node, place);
        let parent = record.parent(node);
        let before = record.position(parent.unwrap_or(node));
        // In the order that `page.js` reads them.
        let facts = [
            parent.map_or(0, |parent| place - places[&parent]),
            record.move_into(node).map_or(NOBODY, |_| record.game().mover(before) as usize),
            G::round(before).unwrap_or(0) as usize,
            texts.number(label(record, node, language)),
            texts.number(status(record, node).in_language(language)),
        ];
        style.stopped = record.ending(node).is_some();
        let mut layer = record.game().layer(record.position(node), &record.events(node), &style);
        record.game().add_drawings(&mut layer, record.drawings(node), &style);
        let picture = layer.svg_parts().into_iter().map(|part| parts.number(part));
        nodes.push(pack(facts.into_iter().chain(picture)));
        if !record.comment(node).is_empty() {
            comments.insert(place, record.comment(node));
        }
    }
    let (parts, mut fragments) = (parts.into_list(), Interner::default());
    let parts: Vec<_> = parts
        .iter()
        .map(|part| pack(part.split_inclusive('>').map(|fragment| fragments.number(fragment))))
        .collect();
    json!({
        "nodes": nodes.join(" "),
        "parts": parts.join(" "),
        "fragments": fragments.into_list(),
        "texts": texts.into_list(),
        "comments": comments,
        "opening": places.get(&opening).unwrap_or(&0),
    })
}

/// A node in a list of moves.
pub(super) fn label<G: Game>(record: &Record<G>, node: NodeId, language: Language) -> String {
    let ending = record.ending(node).and_then(|_| record.ending_reason(node));
    record
        .marked_move(node)
        .or(ending.map(|reason| record.player_names(None).name(&reason).in_language(language)))
        .unwrap_or_default()
}

/// Whose move it is, or how the game ended.
pub(super) fn status<G: Game>(record: &Record<G>, node: NodeId) -> Message {
    let who = |side| G::KIND.who(side);
    record.player_names(None).name(&match record.outcome(node).zip(record.ending_reason(node)) {
        None => msg!("page-to-move", side = who(record.game().mover(record.position(node)))),
        Some((Outcome::Win(side), reason)) => msg!("page-won", side = who(side), reason = reason),
        Some((Outcome::Draw, reason)) => msg!("page-drawn", reason = reason),
    })
}

/// Distinct values, numbered as they come.
#[derive(Default)]
struct Interner<T>(HashMap<T, usize>);

impl<T: Eq + Hash> Interner<T> {
    fn number(&mut self, value: T) -> usize {
        let next = self.0.len();
        *self.0.entry(value).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut entries: Vec<_> = self.0.into_iter().collect();
        entries.sort_unstable_by_key(|(_, place)| *place);
        entries.into_iter().map(|(value, _)| value).collect()
    }
}

/// Numbers in base 32, lowest digit first. A number's last digit is from the alphabet's first half.
fn pack(numbers: impl Iterator<Item = usize>) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut packed = String::new();
    for mut number in numbers {
        while number >= 32 {
            packed.push(DIGITS[32 + number % 32].into());
            number /= 32;
        }
        packed.push(DIGITS[number].into());
    }
    packed
}
