//! Pieces of HTML that the pages share.

use crate::coach::Coach;
use crate::coach::puzzles::{Task, explain};
use crate::record::Record;
use crate::text::Language;

pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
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
