//! The words and the pieces of HTML that the pages share.

use serde_json::Value;

use crate::coach::Coach;
use crate::coach::puzzles::{Task, explain, task};
use crate::record::{GameDate, Goal, NodeId, PlayerNames, Record};
use crate::rules::wording::changed_rules;
use crate::rules::{Game, Outcome, Side};
use crate::scene::Depict;
use crate::text::{Language, Message, excerpt, is_command, msg};

/// A person's text with a space for each character that would command the browser, or turn the
/// words around it back to front. Its line breaks stay.
pub(super) fn harmless(text: &str) -> String {
    text.replace(|c| c != '\n' && is_command(c), " ")
}

pub(super) fn escape(text: &str) -> String {
    let text = harmless(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// For a script element. With no `<` in it, nothing in a name or a comment can end that.
pub(super) fn script_data(data: &Value) -> String {
    data.to_string().replace('<', r"\u003c")
}

/// Whole sentences as one paragraph.
pub(super) fn paragraph(sentences: &[Message], names: &PlayerNames, language: Language) -> String {
    let sentences = sentences.iter().map(|sentence| names.name(sentence).as_sentence(language));
    Vec::from_iter(sentences).join(" ")
}

/// Facts as one line.
pub(super) fn list(facts: &[Message], language: Language) -> String {
    // A line breaks only between them.
    let facts = facts.iter().map(|fact| fact.in_language(language).replace(' ', "\u{a0}"));
    Vec::from_iter(facts).join("\u{a0}· ")
}

/// A page's title, and the facts that go under it.
pub(super) fn heading<G: Game>(record: &Record<G>, language: Language) -> (String, Vec<String>) {
    let info = record.info();
    let named = Side::BOTH.into_iter().filter(|side| !info.player(*side).trim().is_empty());
    let players = named
        .map(|side| msg!("page-player", side = G::KIND.side_title(side), name = info.player(side)));
    let mut facts = vec![info.title.clone(), G::KIND.title().in_language(language)];
    facts.extend(players.map(|player| player.in_language(language)));
    facts.extend(date(record, language));
    facts.extend(record.rules_name().map(ToString::to_string));
    facts.extend(changed_rules(record.game()).iter().map(|rule| rule.in_language(language)));
    facts.retain(|fact| !harmless(fact).trim().is_empty());
    (facts.remove(0), facts)
}

pub(super) fn date<G: Game>(record: &Record<G>, language: Language) -> Option<String> {
    Some(GameDate::read(record.info().date.as_deref()?)?.in_language(language))
}

/// A game in a list: its title, or else its players, or else which game it is.
pub(super) fn name<G: Game>(record: &Record<G>, language: Language) -> String {
    let info = record.info();
    let players = Side::BOTH.map(|side| excerpt(info.player(side).trim()));
    let players = Vec::from_iter(players.into_iter().filter(|name| !name.is_empty())).join(" – ");
    let mut names = [excerpt(info.title.trim()), players].into_iter();
    names.find(|name| !name.is_empty()).unwrap_or_else(|| G::KIND.title().in_language(language))
}

/// Whose move it is, or how the game ended.
pub(super) fn status<G: Game>(record: &Record<G>, node: NodeId) -> Message {
    let who = |side| G::KIND.who(side);
    match record.outcome(node).zip(record.ending_reason(node)) {
        None => msg!("page-to-move", side = who(record.game().mover(record.position(node)))),
        Some((Outcome::Win(side), reason)) => msg!("page-won", side = who(side), reason = reason),
        Some((Outcome::Draw, reason)) => msg!("page-drawn", reason = reason),
    }
}

/// What a puzzle asks, or how a game stands at `node`.
pub(super) fn task_or_status<G: Coach>(
    record: &Record<G>,
    node: NodeId,
    language: Language,
) -> String {
    match record.info().puzzle {
        Some(_) => G::brief(&task(record)).in_language(language),
        None => record.player_names(None).name(&status(record, node)).in_language(language),
    }
}

/// How to play, as the house rules make it.
pub(super) fn rules<G: Depict>(game: &G, language: Language) -> String {
    let paragraph = |sentences: Vec<Message>| {
        let sentences = sentences.iter().map(|sentence| escape(&sentence.in_language(language)));
        format!("<p>{}</p>", Vec::from_iter(sentences).join(" "))
    };
    game.rules_in_brief().into_iter().map(paragraph).collect()
}

/// What a den is, for a puzzle that asks for one or against one.
pub(super) fn term_of(goal: Goal, language: Language) -> String {
    let is_of_den = matches!(goal, Goal::ReachDen | Goal::DenyDen);
    if is_of_den { escape(&msg!("page-den").in_language(language)) } else { String::new() }
}

/// A paragraph to each move of a puzzle's answer: what it does, and the author's comment on it.
pub(super) fn solution<G: Coach>(record: &Record<G>, task: &Task<G>, language: Language) -> String {
    let mut comments = record.main_line().skip(1).map(|node| record.comment(node));
    let mut markup = String::new();
    for step in explain(task, &task.answer) {
        let side = escape(&G::KIND.side_title(step.mover).in_language(language));
        let words = escape(&step.in_language(language));
        let comment = escape(comments.next().unwrap_or_default());
        markup += &format!("<p><b>{}</b> ({side}) {words} <i>{comment}</i></p>", step.mv);
    }
    markup
}
