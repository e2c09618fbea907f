//! Sentences that are both shown and told to a screen reader.

use super::{Playable, players};
use crate::app::facts::RoundSummary;
use crate::app::i18n::{say, sentence, tr};
use crate::play::{Attempt, Feedback, PuzzleHint, Table};
use crate::record::{Ending, NodeId, Record, Step};
use crate::rules::Side;
use crate::text::{Message, msg};

/// A sentence about the game, with the players called by their names.
pub(super) fn told<G: Playable>(table: &Table<G>, message: &Message) -> String {
    sentence(&table.player_names().name(message))
}

pub(super) fn all_told<'a, G: Playable>(
    table: &Table<G>,
    messages: impl IntoIterator<Item = &'a Message>,
) -> String {
    messages.into_iter().map(|it| told(table, it)).collect::<Vec<_>>().join(" ")
}

/// All that a round's card says.
pub(super) fn round_in_full<G: Playable>(table: &Table<G>, round: &RoundSummary) -> Vec<String> {
    let mut sentences = vec![round.title.clone()];
    sentences.extend_from_slice(&round.details);
    for side in Side::BOTH {
        let name = players::name_or_side(table, side);
        sentences.push(msg!("refill-heading", name = name, seeds = round.seeds[side]));
        sentences.extend_from_slice(&round.refills[side]);
    }
    sentences.iter().map(|it| told(table, it)).collect()
}

pub(super) fn hint_text<G: Playable>(table: &Table<G>) -> Option<String> {
    // A puzzle's hints are in its sidebar.
    Some(match table.hint().filter(|_| table.attempt().is_none())? {
        (mv, Some(reason)) => {
            let hint = msg!("hint-because", step = mv.to_string(), reason = reason.clone());
            all_told(table, [&hint].into_iter().chain(table.hint_warning()))
        }
        (mv, None) => tr!("hint-plain", step = mv.to_string()),
    })
}

/// "Move 12 of 40".
pub(super) fn place_text<G: Playable>(table: &Table<G>) -> String {
    let total = table.record().move_number(table.line().end());
    tr!("move-of", number = table.record().move_number(table.cursor()), total = total)
}

pub(super) fn step_text<G: Playable>(record: &Record<G>, node: NodeId) -> String {
    match record.step(node) {
        None => tr!("history-start"),
        Some(Step::Move(_)) => record.marked_move(node).unwrap_or_default(),
        Some(Step::End(Ending::Resigned(_))) => tr!("history-resigned"),
        Some(Step::End(Ending::Awarded(_))) => tr!("history-awarded"),
        Some(Step::End(Ending::DrawAgreed)) => tr!("history-draw"),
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

pub(super) fn puzzle_hint<G: Playable>(hint: &PuzzleHint<G>) -> String {
    match hint {
        PuzzleHint::Idea(words) | PuzzleHint::Pointer(words, _) => say(words),
        PuzzleHint::Move(mv) => tr!("hint-plain", step = mv.to_string()),
    }
}

/// The word on a move that was tried, and then any reasons.
pub(super) fn feedback(feedback: &Feedback) -> (String, Vec<String>) {
    match feedback {
        Feedback::Right => (tr!("puzzle-right"), Vec::new()),
        Feedback::AlsoRight => (tr!("puzzle-also-right"), Vec::new()),
        Feedback::Wrong { why, comments } => {
            (tr!("puzzle-wrong"), comments.iter().cloned().chain([say(why)]).collect())
        }
    }
}

/// The latest thing that a puzzle has had to say.
pub(super) fn advice<G: Playable>(attempt: &Attempt<G>) -> Option<String> {
    match attempt.feedback.as_ref().map(feedback) {
        Some((word, reasons)) => Some([vec![word], reasons].concat().join(" ")),
        None => attempt.hints.last().map(puzzle_hint),
    }
}
