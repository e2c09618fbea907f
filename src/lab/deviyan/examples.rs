//! The positions that the network studies, and their file.

use std::collections::VecDeque;
use std::io;
use std::path::Path;

use rand::{Rng, RngExt};

use crate::rules::deviyan::{COWS, LEOPARDS, Point, Points, Position, Setup, Symmetry};

/// A position, and what self-play found it to be worth.
#[derive(Clone, Copy)]
pub(super) struct TrainingExample {
    pub(super) position: Position,
    /// The cows' chance of winning, less a little for each step that it takes them.
    pub(super) prospects: f32,
    /// Where the best move starts and ends. A placement starts where it ends.
    pub(super) best: [Point; 2],
}

impl TrainingExample {
    pub(super) fn turned(self, turn: Symmetry) -> Self {
        let Self { position, prospects, best } = self;
        let (leopards, cows) = (turn.points(position.leopards), turn.points(position.cows));
        let best = best.map(|point| turn.point(point));
        Self { position: Position { leopards, cows, ..position }, prospects, best }
    }

    fn to_words(self) -> [u64; 3] {
        let Position { leopards, cows, in_hand, mover, .. } = self.position;
        let [from, to] = self.best.map(|point| point.index() as u8);
        let [a, b, c, d] = self.prospects.to_le_bytes();
        let rest = [a, b, c, d, in_hand, u8::from(mover == COWS), from, to];
        [leopards.0, cows.0, u64::from_le_bytes(rest)]
    }

    fn from_words([leopards, cows, rest]: [u64; 3]) -> Option<Self> {
        let [prospects @ .., in_hand, cows_move, from, to] = rest.to_le_bytes();
        let point = |index: u8| Point::all().nth(index.into());
        let setup = Setup {
            leopards: Points(leopards) & Points::ALL,
            cows: Points(cows) & Points::ALL,
            in_hand,
            mover: if cows_move == 1 { COWS } else { LEOPARDS },
            steps: 0,
        };
        Some(Self {
            position: setup.validate().ok()?,
            prospects: f32::from_le_bytes(prospects),
            best: [point(from)?, point(to)?],
        })
    }
}

/// The latest examples, oldest first.
#[derive(Default)]
pub(super) struct Examples(VecDeque<TrainingExample>);

impl Examples {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let bytes = std::fs::read(path)?;
        let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let examples: Option<_> =
            words.as_chunks().0.iter().copied().map(TrainingExample::from_words).collect();
        examples.map(Self).ok_or_else(|| io::Error::other("not a file of training examples"))
    }

    pub(super) fn write(&self, path: &Path) -> io::Result<()> {
        let words = self.0.iter().flat_map(|example| example.to_words());
        std::fs::write(path, words.flat_map(u64::to_le_bytes).collect::<Vec<_>>())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes in `fresh` examples, and drops the oldest beyond `most`.
    pub(super) fn renew(&mut self, fresh: Vec<TrainingExample>, most: usize) {
        self.0.extend(fresh);
        self.0.drain(..self.len().saturating_sub(most));
    }

    pub(super) fn pick(&self, rng: &mut impl Rng) -> Option<TrainingExample> {
        (self.len() > 0).then(|| self.0[rng.random_range(0..self.len())])
    }
}
