//! The opening book, which `deviyan-lab book` writes. An entry's one figure is its score.

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::candidate::candidate;
use super::player::salt;
use super::root::Choice;
use super::score::Score;
use crate::engine::Candidate;
use crate::engine::book::{Book, BookMove};
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, Move};

static BOOK: LazyLock<Book<'_, Deviyan>> = LazyLock::new(|| {
    Book::read(Deviyan::default(), include_str!("../../../assets/books/deviyan.txt"))
});

/// A move is sound if its score is this near the best: about two points of chance.
const MARGIN: i16 = 6;

/// No limit on the cows' steps is near enough to matter in the opening. The other house rules do.
fn entries(state: &State<Deviyan>) -> Option<Vec<BookMove<Move>>> {
    let Deviyan { patience, count_from, .. } = Deviyan::default();
    let is_covered = Deviyan { patience, count_from, ..*state.game() } == Deviyan::default();
    is_covered.then(|| BOOK.entries(state.position()))?
}

/// Every move, best first, if the book has the position.
pub(super) fn ranked(state: &State<Deviyan>) -> Option<Vec<Candidate<Move>>> {
    let (game, position) = (state.game(), state.position());
    let read = |BookMove { line, figures: [score, ..] }: BookMove<Move>| {
        let (mv, next) = (line[0], game.try_play(position, line[0]).ok()?);
        let choice = Choice { mv, next, score: Score::from(score), bias: 0 };
        Some(candidate(game, position, &choice, &line[1..]))
    };
    entries(state)?.into_iter().map(read).collect()
}

/// The moves that the book calls sound. There are none outside it.
pub(super) fn sound_moves(state: &State<Deviyan>) -> Vec<Move> {
    let entries = entries(state).unwrap_or_default();
    let is_sound = |entry: &&BookMove<Move>| entry.figures[0] >= entries[0].figures[0] - MARGIN;
    entries.iter().filter(is_sound).map(|entry| entry.line[0]).collect()
}

/// One of the sound moves, so that games differ.
pub(super) fn choose(state: &State<Deviyan>, seed: u64) -> Option<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ salt(state.position()));
    sound_moves(state).choose(&mut rng).copied()
}
