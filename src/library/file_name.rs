//! Names for game files that a person can read, and that every system takes.

use std::path::Path;

use chrono::NaiveDate;

use crate::record::{AnyRecord, GameDate, GameId};
use crate::text::is_command;

/// In bytes, so that the whole name stays well inside what any disk allows.
const LONGEST_PLAYER: usize = 48;

/// Such as `2026-01-31 Pallankuli Anu - Ravi (9f3c2a71).pasu`. The piece of the id keeps two
/// windows or two computers from choosing the same name.
pub(crate) fn file_name(record: &AnyRecord, id: GameId, undated: NaiveDate) -> String {
    format!("{} ({id:.8}).pasu", file_stem(record, undated))
}

/// Tells the files that were given a name for this game, whatever has been added to it since.
pub(super) fn is_named_for(id: GameId) -> impl Fn(&Path) -> bool {
    let piece = format!("({id:.8})");
    move |path| path.file_name().is_some_and(|name| name.to_string_lossy().contains(&piece))
}

/// The date, the game and the players.
pub(crate) fn file_stem(record: &AnyRecord, undated: NaiveDate) -> String {
    let info = record.info();
    let date = info.date.as_deref().and_then(GameDate::read).unwrap_or(undated.into());
    // A name that starts with a dot would be hidden.
    let day = harmless(date.to_string().trim_start_matches(|c: char| !c.is_alphanumeric()));
    let mut players: Vec<_> = info.players.0.iter().map(|name| harmless(name)).collect();
    players.retain(|name| !name.is_empty());
    let stem = format!("{day} {} {}", record.kind().title(), players.join(" - "));
    stem.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn harmless(name: &str) -> String {
    let is_reserved = |c: char| is_command(c) || r#"/\:*?"<>|"#.contains(c);
    let name = &name[..name.floor_char_boundary(LONGEST_PLAYER)];
    name.replace(is_reserved, " ").trim().to_owned()
}
