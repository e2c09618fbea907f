//! What levels, seats and the library's players are called.

use super::i18n::{say, tr};
use crate::engine::Level;
use crate::library::{Entry, Participant};
use crate::play::Seat;
use crate::rules::Side;

pub(crate) fn level_title(level: Level) -> String {
    tr!("level-title", number = level.number(), name = level.character().title())
}

pub(crate) fn participant_title(player: &Participant) -> String {
    match player {
        Participant::You => tr!("you"),
        Participant::Named(_) => player.name().unwrap_or_default().to_owned(),
        Participant::Computer(level) => {
            tr!("library-computer", name = level.character().title(), level = level.number())
        }
        Participant::Unknown => tr!("library-unnamed"),
    }
}

/// One who gave no name goes by their side.
pub(crate) fn player_title(entry: &Entry, side: Side) -> String {
    match &entry.summary.players[side] {
        Participant::Unknown => say(&entry.summary.kind.side_title(side)),
        player => participant_title(player),
    }
}

pub(crate) fn seat_title(seat: Seat) -> String {
    seat.level().map_or_else(
        || tr!("seat-person"),
        |level| tr!("seat-computer", level = level_title(level)),
    )
}
