//! Writing an opening book, the likeliest positions first. `engine/book.rs` describes the file.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use crate::engine::book::{Book, BookMove, LETTERS, LONGEST_LINE};
use crate::rules::{Game, State};

/// Where a book goes, and how large it is to be.
#[derive(Args)]
pub struct BookOrder {
    /// The book's file. What it has already is kept, so a run that was stopped can go on.
    pub(super) file: PathBuf,
    /// The positions that it is to have.
    #[arg(long)]
    positions: usize,
}

/// A position of a book.
pub(super) struct BookPage<G: Game> {
    pub(super) path: Vec<G::Move>,
    pub(super) state: State<G>,
    /// The best first, and one of each set of moves that are turns or mirrors of each other.
    pub(super) entries: Vec<BookMove<G::Move>>,
}

impl BookOrder {
    /// Adds what `study` finds to the file, a position at a time, and returns the pages, each after
    /// the one that led to it. `study` gives `None` for a position that needs no book.
    ///
    /// The best move of a position is taken to be played once in `spread` times, the next once in
    /// `spread` + 1, and so on. So a small `spread` makes a deep book, and a large one a wide book.
    pub(super) fn write<G: Game>(
        &self,
        game: G,
        spread: u64,
        mut study: impl FnMut(&State<G>) -> Option<Vec<BookMove<G::Move>>>,
    ) -> io::Result<Vec<BookPage<G>>> {
        let mut file = OpenOptions::new().create(true).append(true).open(&self.file)?;
        let text = std::fs::read_to_string(&self.file)?;
        let (written, mut pages, mut seen) = (Book::read(game, &text), Vec::new(), HashSet::new());
        let mut waiting = BTreeMap::from([((1, 0, 0), (Vec::new(), State::new(game)))]);
        while pages.len() < self.positions
            && let Some(((rarity, ..), (path, state))) = waiting.pop_first()
        {
            if state.outcome().is_some() || !is_new::<G>(&mut seen, state.position()) {
                continue;
            }
            let known = written.entries(state.position());
            let is_written = known.is_some();
            let Some(mut entries) = known.or_else(|| study(&state)) else { continue };
            let distinct = distinct_moves(&state);
            entries.retain(|entry| distinct.contains(&entry.line[0]));
            for (rank, entry) in (0..).zip(&entries) {
                let (mv, mut next) = (entry.line[0], state.clone());
                next.play(mv).map_err(io::Error::other)?;
                let turn = (rarity * (spread + rank), pages.len(), rank);
                waiting.insert(turn, ([&path[..], &[mv]].concat(), next));
            }
            let page = BookPage { path, state, entries };
            if !is_written {
                file.write_all(page.text().as_bytes())?;
            }
            pages.push(page);
        }
        Ok(pages)
    }
}

impl<G: Game> BookPage<G> {
    /// Its line of the file.
    pub(super) fn text(&self) -> String {
        let entry = |BookMove { line, figures }: &BookMove<G::Move>| {
            let figures = figures.map(|figure| figure.to_string()).join(",");
            let line = spell(self.state.clone(), &line[..line.len().min(LONGEST_LINE)]);
            format!(" {line}{}", figures.trim_end_matches(",0"))
        };
        let path = spell(State::new(*self.state.game()), &self.path);
        format!("{path}:{}\n", self.entries.iter().map(entry).collect::<String>())
    }

    /// Puts the entries in the order of their first figures.
    pub(super) fn sort(&mut self) {
        self.entries.sort_by_key(|entry| Reverse(entry.figures[0]));
    }
}

/// The first of each set of moves that are turns or mirrors of each other.
pub(super) fn distinct_moves<G: Game>(state: &State<G>) -> Vec<G::Move> {
    let (mut moves, mut seen) = (state.moves(), HashSet::new());
    let images = G::images(state.position());
    let symmetries = || (0..images.len()).filter(|image| images[*image] == images[0]);
    moves.retain(|mv| {
        let is_first = !seen.contains(mv);
        seen.extend(symmetries().map(|image| G::move_from_image(*mv, image)));
        is_first
    });
    moves
}

fn is_new<G: Game>(seen: &mut HashSet<G::Position>, position: &G::Position) -> bool {
    G::images(position).iter().all(|image| !seen.contains(image)) && seen.insert(*position)
}

fn spell<G: Game>(mut state: State<G>, moves: &[G::Move]) -> String {
    let letter = |mv: &G::Move| {
        let place = state.moves().iter().position(|legal| legal == mv)?;
        state.play(*mv).ok().and(LETTERS.chars().nth(place))
    };
    moves.iter().map_while(letter).collect()
}
