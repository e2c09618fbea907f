//! A game as a picture. That of a finished game says who won, by how much, and when.

use super::markup::{date, list, paragraph};
use super::view::{View, diagram};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Outcome, Side};
use crate::scene::{Handheld, Poster, Scene};
use crate::text::{excerpt, msg};

/// The position at `node`, trays and all.
pub(super) fn of_position<G: Handheld>(record: &Record<G>, node: NodeId, view: View) -> Scene {
    let diagram = diagram(record, node, &view.style(record));
    match result(record, node, view) {
        Some(poster) => poster.around(&diagram, diagram.whole()),
        None => diagram,
    }
}

/// The position at the cursor or, if the game is over there, its finest moment from close by.
pub(super) fn to_send<G: Handheld>(record: &Record<G>, view: View) -> Scene {
    let (end, style) = (record.cursor(), view.on_a_phone(record));
    let Some(mut poster) = result(record, end, view) else { return of_position(record, end, view) };
    let moment = finest_moment(record, end);
    if let Some(node) = moment {
        let told =
            paragraph(&G::summary(&record.events(node)), &record.player_names(None), view.language);
        let caption = msg!("picture-moment", number = record.move_number(node), told = told);
        // The score says why a game that was played out is over.
        poster.news.retain(|_| record.ending(end).is_some());
        poster.news.push(caption.in_language(view.language));
    }
    // The trays of an earlier moment would belie the score.
    poster.around(
        &diagram(record, moment.unwrap_or(end), &style),
        record.game().without_trays(&style),
    )
}

/// The winner's best haul, for a game that empties its board. `None` where the last position is
/// worth seeing.
fn finest_moment<G: Handheld>(record: &Record<G>, end: NodeId) -> Option<NodeId> {
    if !record.drawings(end).is_empty() {
        return None;
    }
    let is_losers =
        |node| record.outcome(end) == record.mover_into(node).map(|it| Outcome::Win(!it));
    let moves = record.ancestry(end).filter(|node| !is_losers(*node));
    let hauls = moves.filter_map(|node| Some((G::haul(&record.events(node))?, node)));
    // Of equal ones this is the earliest, when the board is fullest.
    hauls.max_by_key(|(haul, _)| *haul).map(|(_, node)| node)
}

/// `None` unless the game is over at `node`.
fn result<G: Handheld>(record: &Record<G>, node: NodeId, view: View) -> Option<Poster> {
    let (names, language) = (record.player_names(None), view.language);
    let (heading, first) = match record.outcome(node)? {
        Outcome::Win(side) => (msg!("far-says-won", name = names.who(side)), side),
        Outcome::Draw => (msg!("far-says-drawn"), Side::First),
    };
    let mut style = view.style(record);
    // The number in "Pasu level 1" would run into the score.
    style.names = BySide::from_fn(|side| {
        let name = Some(names.who(side)).filter(|who| *who != G::KIND.who(side));
        name.map(|who| who.title().in_language(language)).unwrap_or_default()
    });
    let score = record.game().score(record.position(node), first, &style);
    let mut facts = vec![excerpt(&record.info().title), G::KIND.title().in_language(language)];
    facts.extend(date(record, language).as_deref().map(excerpt));
    facts.retain(|fact| !fact.is_empty());
    Some(Poster {
        heading: heading.as_sentence(language),
        score: score.iter().map(|line| list(line, language)).collect(),
        subheading: facts.join(" · "),
        news: vec![paragraph(&[record.ending_reason(node)?], &names, language)],
        request: None,
    })
}
