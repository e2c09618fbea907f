//! The solved openings of the presets whose first moves take too long to prove in a game.

use std::sync::LazyLock;

use super::round::seen_twice;
use super::solution::sowing_rules;
use crate::engine::book::{Book, BookMove};
use crate::rules::pallankuli::Hole;
use crate::rules::{Pallankuli, State};

/// `pallankuli-lab book` writes these files.
static BOOKS: [(Pallankuli, LazyLock<Book<'_, Pallankuli>>); 3] = {
    macro_rules! book {
        ($game:expr, $name:literal) => {{
            const TEXT: &str = include_str!(concat!("../../../assets/books/", $name, ".txt"));
            ($game, LazyLock::new(|| Book::read($game, TEXT)))
        }};
    }
    [
        book!(Pallankuli::SMALL_KASI, "small-kasi"),
        book!(Pallankuli::KASI, "kasi"),
        book!(Pallankuli::OLINDA, "olinda"),
    ]
};

/// The figures of an entry are the mover's lead and reserve at the end of the round, the traps that
/// the move sets, and 1 or -1 if the mover or the other player can end the game in this round.
pub(crate) fn entries(state: &State<Pallankuli>) -> Option<Vec<BookMove<Hole>>> {
    let rules = sowing_rules(state.game());
    let (_, book) = BOOKS.iter().find(|(game, _)| sowing_rules(game) == rules)?;
    book.entries(state.position()).filter(|_| seen_twice(state).is_empty())
}
