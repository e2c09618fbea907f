//! One self-contained web page that steps through a game. It holds pictures, not rules.

use serde_json::json;

use super::frames::{frames, label, status};
use super::markup::{escape, solution};
use super::{View, diagram};
use crate::engine::Engine;
use crate::puzzles;
use crate::record::{Edit, NodeId, Record};
use crate::rules::{Game, Side};
use crate::scene::Depict;
use crate::text::{Language, Message, msg};

/// The page opens at `node`, except that a whole game is replayed from its start, and so is a
/// puzzle.
pub(super) fn page<G: Depict + Engine>(record: &Record<G>, node: NodeId, view: View) -> String {
    let language = view.language;
    let is_puzzle = record.info().puzzle.is_some();
    let mut record = record.clone();
    if is_puzzle {
        // They could give the answer away.
        record.apply(Edit::draw(record.root(), Vec::new())).ok();
    }
    let record = &record;
    let opening = if is_puzzle || node == record.last() { record.root() } else { node };
    let say = |message: Message| escape(&message.in_language(language));
    let data = json!({
        "game": frames(record, opening, view),
        "puzzle": is_puzzle,
        // The script fills in the numbers.
        "words": {
            "count": msg!("page-count", number = "{number}", last = "{last}").in_language(language),
            "start": msg!("page-start").in_language(language),
            "round": msg!("page-round", round = "{round}").in_language(language),
        },
    });
    // Where scripts do not run, as in a phone's preview of an attachment, one position and the
    // moves show.
    let still = if opening == record.root() && !is_puzzle { record.last() } else { opening };
    let scene = diagram(record, still, view);
    let layer = r#"<g id="layer">"#;
    let filled_layer = layer.to_owned() + &scene.layer.svg_parts().concat();
    let board = scene.board_svg().replacen(layer, &filled_layer, 1);
    let (title, facts) = heading(record, language);
    let details: String = facts.iter().map(|fact| format!("<li>{}</li>", escape(fact))).collect();
    format!(
        include_str!("page.html"),
        language = language.code(),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        // With no `<` in it, nothing in a name or a comment can end the script element.
        data = data.to_string().replace('<', r"\u003c"),
        title = escape(&title),
        details = details,
        board = board,
        status = say(status(record, still)),
        plain_moves = plain_moves(record, language),
        plain_open = if is_puzzle { "" } else { "open" },
        moves = say(msg!("page-moves")),
        first = say(msg!("page-first")),
        previous = say(msg!("page-previous")),
        play = say(msg!("page-play")),
        next = say(msg!("page-next")),
        last = say(msg!("page-last")),
        choices = say(msg!("page-choices")),
        main_line = say(msg!("page-main-line")),
        puzzle = if is_puzzle { puzzle(record, language) } else { String::new() },
        credit = say(msg!("page-credit")),
    )
}

/// What is to be found, and the solution folded away.
fn puzzle<G: Engine>(record: &Record<G>, language: Language) -> String {
    let task = puzzles::task(record);
    format!(
        r#"<p id="goal">{}</p><details id="solution"><summary>{}</summary>{}</details>"#,
        escape(&G::brief(&task).in_language(language)),
        escape(&msg!("puzzle-show-solution").in_language(language)),
        solution(record, &task, language),
    )
}

/// The page's title, and the facts that go under it.
fn heading<G: Game>(record: &Record<G>, language: Language) -> (String, Vec<String>) {
    let info = record.info();
    let named = Side::BOTH.into_iter().filter(|side| !info.player(*side).trim().is_empty());
    let players = named
        .map(|side| msg!("page-player", side = G::KIND.side_title(side), name = info.player(side)));
    let rules: Vec<_> =
        record.game().house_rules().iter().map(|(key, value)| format!("{key}={value}")).collect();
    let rules = (!rules.is_empty()).then(|| msg!("page-rules", rules = rules.join(", ")));

    let mut facts = vec![info.title.clone(), G::KIND.title().in_language(language)];
    facts.extend(players.map(|player| player.in_language(language)));
    facts.extend(info.date.clone());
    facts.extend(record.rules_name().map(ToString::to_string));
    facts.extend(rules.map(|rules| rules.in_language(language)));
    facts.retain(|fact| !fact.trim().is_empty());
    (facts.remove(0), facts)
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
