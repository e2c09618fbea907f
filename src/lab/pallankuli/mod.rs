//! Solving and measuring Pallankuli.

mod book;
mod pupil;
mod puzzles;
mod solve;

pub use book::{measure_books, write_book};
pub use pupil::measure_course;
pub use puzzles::mine_puzzles;
pub use solve::write_solutions;

use crate::engine::pallankuli::round::Successor;
use crate::rules::pallankuli::{Hole, Position, SOUTH};
use crate::rules::{Pallankuli, Side};

/// The presets, with their English names.
pub const PRESETS: [(&str, Pallankuli); 6] = [
    ("Classic", Pallankuli::CLASSIC),
    ("Tamil Nadu", Pallankuli::TAMIL_NADU),
    ("Five seeds", Pallankuli::FIVE_SEEDS),
    ("Small Kasi", Pallankuli::SMALL_KASI),
    ("Olinda Keliya", Pallankuli::OLINDA),
    ("Kasi", Pallankuli::KASI),
];

/// The number of Kasis that `side` has claimed.
pub fn claims(position: &Position, side: Side) -> usize {
    position.kasis.0.iter().filter(|kasi| kasi.claims[side]).count()
}

/// The start of a round that South opens with `reserve` seeds.
pub fn deal(game: &Pallankuli, reserve: u8) -> Position {
    game.round_start(reserve, SOUTH, 1)
}

/// Each move and the position after it, as quickly as Pasu's own search gets them. The board is
/// empty once the round is over.
#[inline]
pub fn successors(
    game: &Pallankuli,
    position: &Position,
) -> impl Iterator<Item = (Hole, Position)> {
    position.moves().map(move |hole| (hole, after(game, position, hole)))
}

/// One of the [`successors`].
#[inline]
pub fn after(game: &Pallankuli, position: &Position, hole: Hole) -> Position {
    Successor::new(game, position, hole, |_| {}).next
}

/// The two rows, a byte to a hole.
#[inline]
pub fn rows(position: &Position) -> [u64; 2] {
    [position.board.row(SOUTH), position.board.row(!SOUTH)]
}
