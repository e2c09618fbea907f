//! The moves at the start of a short reply.

use super::notation::move_of;
use super::scan::Scanner;
use crate::rules::GameKind;

/// The moves of the game `kind` that a text starts with, and the rest of it. With `row`, a digit is
/// that row's hole, unless it may be the start of some talk after the moves.
pub(crate) fn leading_moves(text: &str, kind: GameKind, row: Option<char>) -> (Vec<String>, &str) {
    let (mut scanner, mut moves) = (Scanner { rest: text }, Vec::new());
    let mut row = row;
    loop {
        let gap = scanner.take_while(|c| !c.is_alphanumeric());
        scanner.take_any_word(&["then", "and"]);
        scanner.skip_spaces();
        row = row.filter(|_| moves.is_empty() || !gap.contains('\n'));
        let hole = |scanner: &mut Scanner<'_>| {
            let hole = format!("{}{}", row?, scanner.take_if(|c| c.is_ascii_digit())?);
            // With a stop and more after it, it is a move's number.
            let mut ahead = *scanner;
            let is_number = ahead.take_if(|c| matches!(c, '.' | ':' | ')')).is_some()
                && ahead
                    .rest
                    .lines()
                    .next()
                    .is_some_and(|rest| rest.contains(char::is_alphanumeric));
            (scanner.is_at_boundary() && !is_number).then_some(hole)
        };
        if let Some(mv) = scanner.attempt(hole) {
            moves.push(mv);
        } else if let Some(mv) = scanner.attempt(|scanner| move_of(kind, scanner)) {
            moves.push(mv);
            row = None;
        } else {
            return (moves, scanner.rest);
        }
    }
}
