//! The positions that the network studies, and their file.

use std::collections::VecDeque;
use std::io;
use std::path::Path;

use rand::{Rng, RngExt};

use crate::rules::deviyan::{COWS, LEOPARDS, Points, Position, Setup};

/// A position, and what self-play found it to be worth.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) position: Position,
    /// The cows' chance of winning, less a little for each step that it takes them.
    pub(super) prospects: f32,
}

impl Example {
    fn to_words(self) -> [u64; 3] {
        let Position { leopards, cows, in_hand, mover, .. } = self.position;
        let counters = u64::from(in_hand) << 1 | u64::from(mover == COWS);
        [leopards.0, cows.0, counters << 32 | u64::from(self.prospects.to_bits())]
    }

    fn from_words([leopards, cows, rest]: [u64; 3]) -> Option<Self> {
        let setup = Setup {
            leopards: Points(leopards) & Points::ALL,
            cows: Points(cows) & Points::ALL,
            in_hand: (rest >> 33) as u8,
            mover: if rest >> 32 & 1 == 1 { COWS } else { LEOPARDS },
            steps: 0,
        };
        Some(Self { position: setup.validate().ok()?, prospects: f32::from_bits(rest as u32) })
    }
}

/// The latest examples, oldest first.
#[derive(Default)]
pub(super) struct Examples(VecDeque<Example>);

impl Examples {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let bytes = std::fs::read(path)?;
        let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let examples: Option<_> =
            words.as_chunks().0.iter().copied().map(Example::from_words).collect();
        examples.map(Self).ok_or_else(|| io::Error::other("not a file of training examples"))
    }

    pub(super) fn write(&self, path: &Path) -> io::Result<()> {
        let words = self.0.iter().flat_map(|example| example.to_words());
        std::fs::write(path, words.flat_map(u64::to_le_bytes).collect::<Vec<_>>())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes in `fresh` examples. The oldest came from the weakest play, so once there are enough,
    /// one goes for every two that come.
    pub(super) fn renew(&mut self, fresh: Vec<Example>, most: usize) {
        const ENOUGH: usize = 200_000;

        let keep = ENOUGH.max(self.len() + fresh.len() / 2).min(most);
        self.0.extend(fresh);
        self.0.drain(..self.len().saturating_sub(keep));
    }

    pub(super) fn pick(&self, rng: &mut impl Rng) -> Option<Example> {
        (self.len() > 0).then(|| self.0[rng.random_range(0..self.len())])
    }
}
