//! The players: what they are called.

use super::Playable;
use crate::app::i18n::{say, tr};
use crate::play::Table;
use crate::record::is_placeholder;
use crate::rules::{Outcome, Side};
use crate::text::excerpt;

/// What a player is called, other than by their side.
pub(super) fn name<G: Playable>(table: &Table<G>, side: Side) -> Option<String> {
    match (table.player_names().who(side), table.seats()[side].level()) {
        (who, _) if who != G::KIND.who(side) => Some(say(&who.title())),
        (_, Some(_)) => None,
        // Two people of one name keep it on their cards.
        (_, None) => {
            Some(excerpt(table.record().info().player(side))).filter(|it| !is_placeholder(it))
        }
    }
}

pub(super) fn name_or_side<G: Playable>(table: &Table<G>, side: Side) -> String {
    name(table, side).unwrap_or_else(|| say(&G::KIND.side_title(side)))
}

/// Who won, as a headline.
pub(super) fn outcome_text<G: Playable>(table: &Table<G>, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else { return tr!("outcome-draw") };
    let player_names = table.player_names();
    match table.reader() {
        // No cheering at the loser.
        Some(reader) if reader != winner => tr!("outcome-loss", winner = player_names.who(winner)),
        _ => tr!("outcome-win", winner = player_names.who(winner)),
    }
}
