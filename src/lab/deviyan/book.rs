//! Analysing the openings.

use std::io;

use crate::engine::book::{Book, BookMove};
use crate::engine::deviyan::analysis::scores;
use crate::lab::BookOrder;
use crate::lab::book::{BookPage, distinct_moves};
use crate::rules::deviyan::Move;
use crate::rules::{Deviyan, State};

/// The most for each position.
const NODES: u64 = 8_000_000;
/// There are too many moves for a wide book, so it follows the best ones.
const SPREAD: u64 = 2;

/// Writes the opening book.
///
/// # Errors
/// If the file cannot be read or written.
pub fn write_book(order: &BookOrder) -> io::Result<()> {
    let mut pages = order.write(Deviyan::default(), SPREAD, |state| Some(study(state)))?;
    // The longest first, so that a move's score comes from the end of its line in the book.
    pages.sort_by_key(|page| page.path.len());
    let mut text = String::new();
    for page in pages.iter_mut().rev() {
        back_up(page, &Book::read(Deviyan::default(), &text));
        text.insert_str(0, &page.text());
    }
    std::fs::write(&order.file, text)
}

fn study(state: &State<Deviyan>) -> Vec<BookMove<Move>> {
    let scores = scores(*state.game(), state.position(), &distinct_moves(state), NODES);
    let entry = |(score, line)| BookMove { line, figures: [score as i16, 0, 0, 0] };
    scores.into_iter().map(entry).collect()
}

/// Gives each move that leads to a position of `later` the worth of the best reply there.
fn back_up(page: &mut BookPage<Deviyan>, later: &Book<'_, Deviyan>) {
    for entry in &mut page.entries {
        let next = page.state.game().try_play(page.state.position(), entry.line[0]);
        if let Some(replies) = next.ok().and_then(|next| later.entries(&next)) {
            entry.figures[0] = -replies[0].figures[0];
            entry.line.splice(1.., replies[0].line.iter().copied());
        }
    }
    page.sort();
}
