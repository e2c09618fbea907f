//! Sentences that are both shown and told to a screen reader.

use super::Playable;
use crate::app::i18n::tr;
use crate::play::Table;

pub(super) fn hint_text<G: Playable>(table: &Table<G>) -> Option<String> {
    Some(match table.hint()? {
        (mv, Some(reason)) => tr!("hint-because", step = mv.to_string(), reason = reason.clone()),
        (mv, None) => tr!("hint-plain", step = mv.to_string()),
    })
}

/// "Move 12 of 40".
pub(super) fn place_text<G: Playable>(table: &Table<G>) -> String {
    let total = table.visible_line().last().map_or(0, |end| table.record().move_number(*end));
    tr!("move-of", number = table.record().move_number(table.cursor()), total = total)
}
