//! What every page with a board has. It is one file that needs no network, and it holds pictures,
//! not rules.

use serde_json::{Value, json};

use super::markup::escape;
use super::pictures::Pictures;
use crate::record::Record;
use crate::rules::{Game, Side};
use crate::text::{Language, msg};

pub(super) struct Page<'a> {
    pub(super) language: Language,
    pub(super) title: &'a str,
    /// Under the title.
    pub(super) facts: &'a [String],
    /// As markup. It is all that shows where scripts do not run, as in a preview of an attachment.
    pub(super) main: String,
    pub(super) style: &'static str,
    pub(super) script: &'static str,
    /// For the script.
    pub(super) data: Value,
    pub(super) pictures: Pictures,
}

impl Page<'_> {
    pub(super) fn into_html(self) -> String {
        let facts = self.facts.iter().map(|fact| format!("<li>{}</li>", escape(fact)));
        let data = json!({ "data": self.data, "pictures": self.pictures.into_json() });
        format!(
            include_str!("page.html"),
            language = self.language.code(),
            style = [include_str!("page.css"), self.style].concat(),
            script = [include_str!("page.js"), self.script].concat(),
            // With no `<` in it, nothing in a name or a comment can end the script element.
            data = data.to_string().replace('<', r"\u003c"),
            title = escape(self.title),
            facts = facts.collect::<String>(),
            main = self.main,
            credit = escape(&msg!("page-credit").in_language(self.language)),
        )
    }
}

/// The page's title, and the facts that go under it.
pub(super) fn heading<G: Game>(record: &Record<G>, language: Language) -> (String, Vec<String>) {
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
