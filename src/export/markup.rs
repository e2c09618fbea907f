//! Pieces of HTML that the pages share.

use crate::coach::Coach;
use crate::coach::puzzles::{Task, explain};
use crate::record::{Goal, PlayerNames, Record};
use crate::rules::wording::changed_rules;
use crate::rules::{Game, Side};
use crate::scene::Depict;
use crate::text::{Language, Message, is_command, msg};

/// A person's text with a space for each character that would command the browser, or turn the
/// words around it back to front. Its line breaks stay.
pub(super) fn harmless(text: &str) -> String {
    text.replace(|c| c != '\n' && is_command(c), " ")
}

pub(super) fn escape(text: &str) -> String {
    let text = harmless(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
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
    facts.extend(info.date.clone());
    facts.extend(record.rules_name().map(ToString::to_string));
    facts.extend(changed_rules(record.game()).iter().map(|rule| rule.in_language(language)));
    facts.retain(|fact| !harmless(fact).trim().is_empty());
    (facts.remove(0), facts)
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
