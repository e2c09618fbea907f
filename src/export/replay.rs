//! A page that steps through a game.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use super::markup::escape;
use super::page::{Page, heading};
use super::pictures::Pictures;
use super::{View, diagram};
use crate::record::{NodeId, Record};
use crate::rules::{Game, Outcome};
use crate::scene::Depict;
use crate::text::{Language, Message, msg};

/// Stands for the side that moved, in a node that is not a move.
const NOBODY: usize = 2;

/// The page opens at `node`, except that a whole game is replayed from its start.
pub(super) fn page<G: Depict>(record: &Record<G>, node: NodeId, view: View) -> String {
    let language = view.language;
    let say = |message: Message| escape(&message.in_language(language));
    let opening = if node == record.last() { record.root() } else { node };
    // Where scripts do not run, one position and the moves show.
    let still = if opening == record.root() { record.last() } else { opening };
    let scene = diagram(record, still, view);
    let main = format!(
        include_str!("replay.html"),
        board = scene.board_svg(scene.whole()),
        status = say(status(record, still)),
        plain_moves = plain_moves(record, language),
        moves = say(msg!("page-moves")),
        first = say(msg!("page-first")),
        previous = say(msg!("page-previous")),
        play = say(msg!("page-play")),
        next = say(msg!("page-next")),
        last = say(msg!("page-last")),
        choices = say(msg!("page-choices")),
        main_line = say(msg!("page-main-line")),
    );
    let mut pictures = Pictures::default();
    let data = tree(record, opening, view, &mut pictures);
    let (title, facts) = &heading(record, language);
    let (style, script) = (include_str!("replay.css"), include_str!("replay.js"));
    Page { language, title, facts, main, style, script, data, pictures }.into_html()
}

/// The nodes of a record, depth first.
fn tree<G: Depict>(
    record: &Record<G>,
    opening: NodeId,
    view: View,
    pictures: &mut Pictures,
) -> Value {
    let (language, mut style) = (view.language, super::style(record, view));
    let mut places = HashMap::new();
    let mut comments = BTreeMap::new();
    let mut nodes = Vec::new();
    for (place, node) in record.nodes().enumerate() {
        places.insert(node, place);
        let parent = record.parent(node);
        let before = record.position(parent.unwrap_or(node));
        // In the order that `replay.js` reads them.
        let facts = [
            parent.map_or(0, |parent| place - places[&parent]),
            record.move_into(node).map_or(NOBODY, |_| record.game().mover(before) as usize),
            G::round(before).unwrap_or(0) as usize,
            pictures.text(label(record, node, language)),
            pictures.text(status(record, node).in_language(language)),
        ];
        style.stopped = record.ending(node).is_some();
        let mut layer = record.game().layer(record.position(node), &record.events(node), &style);
        record.game().add_drawings(&mut layer, record.drawings(node), &style);
        nodes.push(pictures.pack(&facts, &layer));
        if !record.comment(node).is_empty() {
            comments.insert(place, record.comment(node));
        }
    }
    json!({
        "nodes": nodes.join(" "),
        "comments": comments,
        "opening": places.get(&opening).unwrap_or(&0),
        // The script fills in the numbers.
        "words": {
            "count": msg!("page-count", number = "{number}", last = "{last}").in_language(language),
            "start": msg!("page-start").in_language(language),
            "round": msg!("page-round", round = "{round}").in_language(language),
        },
    })
}

/// A node in a list of moves.
fn label<G: Game>(record: &Record<G>, node: NodeId, language: Language) -> String {
    let ending = record.ending(node).and_then(|_| record.ending_reason(node));
    record
        .marked_move(node)
        .or(ending.map(|reason| record.player_names(None).name(&reason).in_language(language)))
        .unwrap_or_default()
}

/// Whose move it is, or how the game ended.
fn status<G: Game>(record: &Record<G>, node: NodeId) -> Message {
    let who = |side| G::KIND.who(side);
    record.player_names(None).name(&match record.outcome(node).zip(record.ending_reason(node)) {
        None => msg!("page-to-move", side = who(record.game().mover(record.position(node)))),
        Some((Outcome::Win(side), reason)) => msg!("page-won", side = who(side), reason = reason),
        Some((Outcome::Draw, reason)) => msg!("page-drawn", reason = reason),
    })
}

/// The main line and its comments, as markup that needs no script.
fn plain_moves<G: Game>(record: &Record<G>, language: Language) -> String {
    let mut markup = String::new();
    for node in record.main_line() {
        if record.move_into(node).is_some() {
            markup += &format!("{}. ", record.move_number(node));
        }
        markup.extend([&escape(&label(record, node, language)), " "]);
        if !record.comment(node).is_empty() {
            markup.extend(["<blockquote>", &escape(record.comment(node)), "</blockquote>"]);
        }
    }
    markup
}
