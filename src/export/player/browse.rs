//! Controls with which the reader steps through a game and its variations.

use std::collections::HashMap;

use serde_json::json;

use super::{Controls, Cover, PagePlayer, StepId};
use crate::export::markup::{escape, heading, status};
use crate::export::view::{View, diagram, layer};
use crate::export::watch::Watch;
use crate::record::{NodeId, NumberedLine, Record};
use crate::scene::Handheld;
use crate::text::msg;

/// Enough for every seed of a game of three rounds.
const MOST_STILLS: usize = 8000;
/// Shared among more moves, they still show each handful of most sowings.
const FEWEST_STILLS_OF_A_MOVE: usize = 12;

/// A page that is made at `node` opens there, except that a whole game is replayed from its start.
pub(in crate::export) fn opening<G: Handheld>(record: &Record<G>, node: NodeId) -> NodeId {
    if node == record.last() { record.root() } else { node }
}

/// `None` if it is stopped.
pub(in crate::export) fn page<G: Handheld>(
    record: &Record<G>,
    node: NodeId,
    view: View,
    watch: &Watch<'_>,
) -> Option<String> {
    let (style, names) = (view.on_a_phone(record), record.player_names(None));
    let mut player = PagePlayer::new(*record.game(), style, names, MOST_STILLS);
    let (steps, nodes) = add_nodes(&mut player, record, watch)?;
    let opening = opening(record, node);
    // Where scripts do not run, one position and the moves show.
    let still = if opening == record.root() { record.last() } else { opening };
    let markup = format!(
        include_str!("browse.html"),
        status = player.say(status(record, still)),
        plain_moves = plain_moves(&player, record),
        rules = player.rules(),
        credit = player.say(msg!("page-credit")),
        first = player.say(msg!("page-first")),
        previous = player.say(msg!("page-previous")),
        play = player.say(msg!("page-play")),
        next = player.say(msg!("page-next")),
        last = player.say(msg!("page-last")),
        aside = player.say(msg!("page-aside")),
        back = player.say(msg!("page-back")),
    );
    let data = json!({
        "nodes": nodes.join(" "),
        "opening": steps[&opening],
        // The script fills in the numbers.
        "words": {
            "count": player.word(msg!("page-count", number = "{number}", last = "{last}")),
            "start": player.word(msg!("page-start")),
            "round": player.word(msg!("page-round", round = "{round}")),
        },
    });
    let (title, facts) = &heading(record, view.language);
    let (scene, position) = (diagram(record, still, &player.style), record.position(still));
    let (style, script) = (include_str!("browse.css"), include_str!("browse.js"));
    let cover = Cover { title, facts, scene, position, step: steps[&still] };
    Some(player.into_page(cover, Controls { markup, style, script, data }))
}

/// Adds a step for each node, depth first. Returns those, and what the list of moves says of each.
fn add_nodes<G: Handheld>(
    player: &mut PagePlayer<G>,
    record: &Record<G>,
    watch: &Watch<'_>,
) -> Option<(HashMap<NodeId, StepId>, Vec<String>)> {
    let count = record.nodes().count();
    let stills = (MOST_STILLS / count).max(FEWEST_STILLS_OF_A_MOVE);
    let (mut steps, mut nodes) = (HashMap::new(), Vec::new());
    for node in record.nodes() {
        watch.reach(nodes.len(), count)?;
        let (parent, events) = (record.parent(node).unwrap_or(node), record.events(node));
        let before = record.position(parent);
        let step = player.add(record.position(node), &events, &layer(record, node, &player.style));
        player.film(step, before, &events, stills);
        steps.insert(node, step);
        let (label, status) = (label(player, record, node), player.word(status(record, node)));
        let comment = record.placed_comment(node);
        // In the order that `browse.js` reads them.
        let numbers = [
            step.0 - steps[&parent].0,
            usize::from(record.move_into(node).is_some()),
            G::round(before).unwrap_or(0) as usize,
        ];
        let texts = [&label, &status, comment.before, comment.on, comment.after];
        let texts = texts.map(|text| player.pictures.text(text));
        nodes.push(super::pictures::pack(numbers.into_iter().chain(texts)));
    }
    Some((steps, nodes))
}

/// A node in a list of moves.
fn label<G: Handheld>(player: &PagePlayer<G>, record: &Record<G>, node: NodeId) -> String {
    let ending = record.ending(node).and_then(|_| record.ending_reason(node));
    record.marked_move(node).or(ending.map(|reason| player.word(reason))).unwrap_or_default()
}

/// The game and then each variation, with their comments, as markup that needs no script.
fn plain_moves<G: Handheld>(player: &PagePlayer<G>, record: &Record<G>) -> String {
    let quoted = |words: &str| match words {
        "" => String::new(),
        words => format!(r#"<blockquote dir="auto">{}</blockquote>"#, escape(words)),
    };
    let mut markup = String::new();
    for NumberedLine { id, from, first } in record.numbered_lines() {
        let number = record.parent(first).map_or(0, |fork| record.move_number(fork) + 1);
        let title = match (id, from) {
            (0, _) => msg!("page-moves"),
            (_, 0) => msg!("page-variation", id = id, number = number),
            _ => msg!("page-inner-variation", id = id, number = number, from = from),
        };
        markup += &format!("<h2>{}</h2>", player.say(title));
        for node in record.line_from(first) {
            let comment = record.placed_comment(node);
            markup += &quoted(comment.before);
            if record.move_into(node).is_some() {
                markup += &format!("{}.&nbsp;", record.move_number(node));
            }
            markup.extend([&escape(&label(player, record, node)), " "]);
            markup.extend([comment.on, comment.after].map(quoted));
        }
    }
    markup
}
