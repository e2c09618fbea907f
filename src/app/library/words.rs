//! What a game of the library and its players are called.

use chrono::Timelike;

use crate::app::dialogs::rules_title;
use crate::app::game::far_status_title;
use crate::app::i18n::{date, say, tr};
use crate::app::titles::player_title;
use crate::app::widgets;
use crate::far::FarStatus;
use crate::library::{ChangedRules, Entry, GameSummary, Participant};
use crate::record::Doubt;
use crate::rules::{GameKind, Outcome, Side, with_game};
use crate::session::file_name;
use crate::text::{Who, excerpt, printable};

pub(super) fn players(entry: &Entry) -> String {
    Side::BOTH.map(|side| player(entry, side)).join(" – ")
}

fn player(entry: &Entry, side: Side) -> String {
    match entry.summary.players[side] {
        Participant::Computer(level) => say(&level.character().title()),
        _ => player_title(entry, side),
    }
}

/// The game's title or, if it has none, who played.
pub(super) fn name(entry: &Entry) -> String {
    let title = printable(widgets::clipped(entry.summary.title.trim()));
    if title.is_empty() { players(entry) } else { title }
}

/// What the name leaves unsaid, which may be nothing.
pub(super) fn subtitle(entry: &Entry) -> String {
    let players = (!entry.summary.title.trim().is_empty()).then(|| players(entry));
    let level = entry.summary.seats.duel().map(|(_, it)| tr!("library-level", level = it.number()));
    players.into_iter().chain(level).collect::<Vec<_>>().join(" · ")
}

/// Who won, or whose turn it is.
pub(super) fn result(entry: &Entry) -> String {
    let summary = &entry.summary;
    let is_you = |side| entry.summary.players[side] == Participant::You;
    let name = |side| player(entry, side);
    if entry.unread == Some(FarStatus::Over) {
        return tr!("shared-unread");
    }
    let far = summary.far.map(|(id, status)| (id, entry.unread.unwrap_or(status)));
    let far = far.zip(summary.seats.far_side());
    if let Some(((_, status), there)) = far.filter(|((_, status), _)| *status != FarStatus::Over) {
        let name = entry.summary.players[there].name().map(|name| Who::Person(name.to_owned()));
        return far_status_title(status, name.unwrap_or(summary.kind.who(there)));
    }
    match summary.outcome() {
        _ if summary.is_puzzle => tr!("mode-puzzle"),
        Some(Outcome::Draw) => tr!("outcome-draw"),
        Some(Outcome::Win(side)) if is_you(side) => tr!("library-you-won"),
        Some(Outcome::Win(side)) => tr!("library-won", name = name(side)),
        None if is_you(summary.mover) => tr!("library-your-turn"),
        None => tr!("library-turn", name = name(summary.mover)),
    }
}

pub(super) fn help(entry: &Entry) -> Option<String> {
    entry.summary.is_coached.then(|| tr!("coach-helped"))
}

pub(super) fn rules(kind: GameKind, rules: &ChangedRules) -> String {
    with_game!(kind, G => rules_title(&rules.game::<G>(), None))
}

/// The rules of one game, which may have a name of their own.
pub(super) fn rules_of(summary: &GameSummary) -> String {
    with_game!(summary.kind, G => rules_title(&summary.rules.game::<G>(), summary.rules_name.as_ref()))
}

/// What is wrong with its date, in a word or two. It may be nothing.
pub(super) fn doubt(entry: &Entry) -> String {
    match entry.date.doubt() {
        None => String::new(),
        Some(Doubt::Ambiguous(_)) => tr!("date-which-month"),
        Some(Doubt::NoFullYear) => tr!("date-which-year"),
        Some(Doubt::NotInCalendar) => tr!("date-no-such-day"),
        Some(Doubt::NotUnderstood) => tr!("date-unclear"),
    }
}

/// What tells one version of a game from the others: when it was changed, and its file's name.
pub(super) fn version(entry: &Entry) -> (String, String) {
    let changed = entry.last_changed();
    let time = format!("{}:{:02}", changed.hour(), changed.minute());
    let mut title = tr!("library-changed-on", date = date(&changed.date().into()), time = time);
    if let Some(comment) = &entry.summary.first_comment {
        title += &format!(" · “{}”", excerpt(comment));
    }
    let name = file_name(&entry.path);
    match entry.number {
        Some(number) => (title, tr!("several-place", number = number.to_string(), name = name)),
        None => (title, name),
    }
}

/// All of it, for a screen reader.
pub(super) fn description(entry: &Entry) -> String {
    let game = say(&entry.summary.kind.title());
    let mut parts = vec![name(entry), subtitle(entry), game, result(entry), date(&entry.date)];
    parts.extend(entry.date.doubt().map(|doubt| say(&doubt.explain())));
    parts.extend(help(entry));
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}
