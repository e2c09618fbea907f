//! Opening books: what a long search found for every move of the early positions.
//!
//! A book has a line for each position: the moves that reach it, a colon, and an entry for each of
//! its moves, the best first. An entry is the play expected and then its figures, as in `bcaf-14,59`.
//! A move is a letter, which is its place among the legal moves. Of positions or moves that are
//! turns or mirrors of each other, only one is written.

use std::collections::HashMap;

use crate::rules::{Game, State};

/// Enough for every placement on an empty board.
pub(crate) const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// More of a line than this is not worth its room.
#[cfg(feature = "lab")]
pub(crate) const LONGEST_LINE: usize = 8;

/// What each figure means is up to the game. Zeros at the end are not written.
pub(crate) type Figures = [i16; 4];

/// What a book says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BookMove<Move> {
    /// The play expected, starting with the move.
    pub(crate) line: Vec<Move>,
    pub(crate) figures: Figures,
}

/// The entries of a position are read only when they are asked for.
pub(crate) struct Book<'a, G: Game> {
    game: G,
    pages: HashMap<G::Position, &'a str>,
}

impl<'a, G: Game> Book<'a, G> {
    /// The book in `text`, which was written for `game`. Lines of any other form are passed over.
    pub(crate) fn read(game: G, text: &'a str) -> Self {
        let page = |line: &'a str| {
            let (path, entries) = line.split_once(':')?;
            Some((follow(State::new(game), path)?.1, entries))
        };
        Self { game, pages: text.lines().filter_map(page).collect() }
    }

    /// An entry for every legal move, the best first, if the book has the position.
    pub(crate) fn entries(&self, position: &G::Position) -> Option<Vec<BookMove<G::Move>>> {
        let images = G::images(position);
        let (written, page) = images.iter().find_map(|image| self.pages.get_key_value(image))?;
        let mut entries: Vec<BookMove<G::Move>> = Vec::new();
        for text in page.split_whitespace() {
            let BookMove { line, figures } = self.entry(written, text)?;
            for image in (0..images.len()).filter(|image| images[*image] == *written) {
                let line: Vec<_> = line.iter().map(|mv| G::move_from_image(*mv, image)).collect();
                if entries.iter().all(|entry| entry.line[0] != line[0]) {
                    entries.push(BookMove { line, figures });
                }
            }
        }
        Some(entries)
    }

    fn entry(&self, position: &G::Position, text: &str) -> Option<BookMove<G::Move>> {
        let (letters, numbers) = text.split_at(text.find(|it| !LETTERS.contains(it))?);
        let (line, _) = follow(State::from_position(self.game, *position), letters)?;
        let mut figures = Figures::default();
        for (figure, number) in figures.iter_mut().zip(numbers.split(',')) {
            *figure = number.parse().ok()?;
        }
        (!line.is_empty()).then_some(BookMove { line, figures })
    }
}

/// The moves that `letters` spell, and the position that they reach.
fn follow<G: Game>(mut state: State<G>, letters: &str) -> Option<(Vec<G::Move>, G::Position)> {
    let play = |letter| {
        let mv = *state.moves().get(LETTERS.find(letter)?)?;
        state.play(mv).ok().map(|()| mv)
    };
    Some((letters.chars().map(play).collect::<Option<_>>()?, *state.position()))
}
