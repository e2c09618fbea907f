//! Several games on one page, with a list of contents. Each opens in a frame as the page that it
//! would be alone, so a lesson can mix both games, and puzzles with them.

use serde_json::json;

use super::markup::{date, escape, name, script_data, task_or_status};
use super::player::{Interner, PAGE_SCRIPT, PAGE_STYLE};
use super::watch::Watch;
use crate::coach::Coach;
use crate::record::{AnyRecord, Record, with_record};
use crate::text::{Language, Message, excerpt, msg};

/// A page of so many is some megabytes, which a mail can still carry.
pub(crate) const MOST_GAMES_OF_A_PAGE: usize = 50;

/// `None` if it is stopped.
pub(super) fn page(
    games: &[AnyRecord],
    page_of: impl Fn(&AnyRecord, &Watch<'_>) -> Option<String>,
    language: Language,
    watch: &Watch<'_>,
) -> Option<String> {
    let (mut contents, mut pages) = (String::new(), Vec::new());
    // The pages have their boards and their scripts in common, and those are stored once.
    let mut fragments = Interner::<String>::default();
    for (index, game) in games.iter().enumerate() {
        let page = watch.part(index, games.len(), |watch| page_of(game, watch))?;
        let page = page.split_inclusive('>').map(|fragment| fragments.number(fragment.to_owned()));
        pages.push(Vec::from_iter(page));
        contents += &with_record!(game, record => entry(record, language));
    }
    let say = |message: Message| escape(&message.in_language(language));
    Some(format!(
        concat!(include_str!("../head.html"), include_str!("collection.html")),
        language = language.code(),
        title = say(msg!("library-count", count = games.len())),
        style = [PAGE_STYLE, include_str!("collection.css")].concat(),
        script = [PAGE_SCRIPT, include_str!("collection.js")].concat(),
        data = script_data(&json!({ "pages": pages, "fragments": fragments.values })),
        contents = contents,
        credit = say(msg!("page-credit")),
        all = say(msg!("page-all-games")),
        earlier = say(msg!("page-previous-game")),
        later = say(msg!("page-next-game")),
    ))
}

/// A line of the contents. Where scripts do not run, it unfolds to the moves.
fn entry<G: Coach>(record: &Record<G>, language: Language) -> String {
    let name = name(record, language);
    let mut facts = vec![G::KIND.title().in_language(language)];
    facts.retain(|game| *game != name);
    facts.extend(date(record, language).as_deref().map(excerpt));
    facts.push(task_or_status(record, record.last(), language));
    format!(
        "<li><details><summary><b>{}</b><small>{}</small></summary><p>{}</p></details></li>",
        escape(&name),
        escape(&facts.join(" · ")),
        escape(&record.moves_text(record.last())),
    )
}
