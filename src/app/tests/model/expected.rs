//! What a person should find, in the simplest terms.

use std::collections::BTreeMap;
use std::path::Path;

use crate::app::tests::driver::Driver;
use crate::record::{AnyRecord, NodeId, Record};
use crate::rules::{Pallankuli, State};

/// The moves from the start to a position.
pub(super) type Moves = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Game {
    /// Every position that has been reached, with its comment.
    pub(super) comments: BTreeMap<Moves, String>,
    pub(super) shown: Moves,
}

impl Game {
    pub(super) fn of_moves(moves: &[&str]) -> Self {
        let mut game = Self { comments: BTreeMap::from([Default::default()]), shown: Vec::new() };
        moves.iter().for_each(|mv| game.play(mv));
        game
    }

    /// The game in a record, shown at its cursor.
    pub(super) fn of_record(record: &Record<Pallankuli>) -> Self {
        let moves_to = |node: NodeId| {
            let moves = record.ancestry(node).filter_map(|node| record.move_into(node));
            let mut moves: Moves = moves.map(|mv| mv.to_string()).collect();
            moves.reverse();
            moves
        };
        let comments = record.nodes().map(|node| (moves_to(node), record.comment(node).to_owned()));
        Self { comments: comments.collect(), shown: moves_to(record.cursor()) }
    }

    /// The game in a file, shown where it will open.
    pub(super) fn in_file(path: &Path) -> Self {
        let mut record: Record<Pallankuli> = AnyRecord::open(path).unwrap().of().unwrap().clone();
        if let Some(bookmark) = record.take_bookmark() {
            record.go_to(bookmark.node);
        }
        Self::of_record(&record)
    }

    pub(super) fn in_window(driver: &Driver) -> Option<Self> {
        driver.app().session.game()?;
        Some(Self::of_record(driver.record().of()?))
    }

    pub(super) fn legal_moves(&self) -> Moves {
        let mut state = State::new(Pallankuli::default());
        self.shown.iter().for_each(|mv| state.play(mv.parse().unwrap()).unwrap());
        state.moves().iter().map(ToString::to_string).collect()
    }

    pub(super) fn play(&mut self, mv: &str) {
        self.shown.push(mv.to_owned());
        self.comments.entry(self.shown.clone()).or_default();
    }

    pub(super) fn delete_from_here(&mut self) {
        if !self.shown.is_empty() {
            self.comments.retain(|moves, _| !moves.starts_with(&self.shown));
            self.shown.pop();
        }
    }
}

/// A game file.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct File {
    pub(super) name: &'static str,
    pub(super) game: Game,
    pub(super) bytes: Vec<u8>,
}

/// A game in a window.
#[derive(Clone, Debug)]
pub(super) struct OpenGame {
    pub(super) game: Game,
    /// Its file, as it was when last opened or saved.
    pub(super) file: Option<File>,
    /// Whether it may have been changed since, even by something that has been undone.
    pub(super) touched: bool,
}

impl OpenGame {
    pub(super) fn from_file(file: &File) -> Self {
        Self { game: file.game.clone(), file: Some(file.clone()), touched: false }
    }

    pub(super) fn untitled(moves: &[&str]) -> Self {
        Self { game: Game::of_moves(moves), file: None, touched: false }
    }

    pub(super) fn file_name(&self) -> Option<&'static str> {
        self.file.as_ref().map(|file| file.name)
    }

    pub(super) fn is_ahead_of_file(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.game.comments != self.game.comments)
    }
}
