//! Sentences that are both shown and told to a screen reader.

use super::Playable;
use crate::app::i18n::tr;
use crate::play::Table;
use crate::record::{Ending, NodeId, Record, Step};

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

pub(super) fn step_text<G: Playable>(record: &Record<G>, node: NodeId) -> String {
    match record.step(node) {
        None => tr!("history-start"),
        Some(Step::Move(_)) => record.marked_move(node).unwrap_or_default(),
        Some(Step::End(Ending::Resigned(_))) => tr!("history-resigned"),
        Some(Step::End(_)) => tr!("history-draw"),
    }
}

/// "12. S4?".
pub(super) fn numbered_step<G: Playable>(record: &Record<G>, node: NodeId) -> String {
    let text = step_text(record, node);
    match record.move_into(node) {
        Some(_) => format!("{}. {text}", record.move_number(node)),
        None => text,
    }
}
