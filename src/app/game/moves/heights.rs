//! Where each paragraph lies. A height is a guess until the paragraph comes near the view.

pub(super) struct Heights {
    heights: Vec<f32>,
    measured: Vec<bool>,
    /// Where each paragraph ends.
    bottoms: Vec<f32>,
}

impl Heights {
    /// There must be at least one.
    pub(super) fn guessed(guesses: impl Iterator<Item = f32>) -> Self {
        let heights: Vec<_> = guesses.collect();
        let mut new = Self { measured: vec![false; heights.len()], heights, bottoms: Vec::new() };
        new.add_up();
        new
    }

    pub(super) fn top(&self, index: usize) -> f32 {
        self.bottoms[index] - self.heights[index]
    }

    pub(super) fn total(&self) -> f32 {
        self.bottoms.last().copied().unwrap_or_default()
    }

    /// The paragraph that lies at `y`, or the nearest.
    pub(super) fn at(&self, y: f32) -> usize {
        self.bottoms.partition_point(|bottom| *bottom <= y).min(self.bottoms.len() - 1)
    }

    /// Measures a paragraph, and those within `reach` above and below it.
    pub(super) fn measure_round(
        &mut self,
        index: usize,
        reach: f32,
        measure: impl Fn(usize) -> f32,
    ) {
        let mut changed = false;
        let count = self.heights.len();
        let mut height = |index: usize| {
            if !std::mem::replace(&mut self.measured[index], true) {
                (self.heights[index], changed) = (measure(index), true);
            }
            self.heights[index]
        };
        height(index);
        let sides: [&mut dyn Iterator<Item = usize>; 2] =
            [&mut (0..index).rev(), &mut (index + 1..count)];
        for side in sides {
            let mut covered = 0.0;
            while covered < reach
                && let Some(next) = side.next()
            {
                covered += height(next);
            }
        }
        if changed {
            self.add_up();
        }
    }

    /// Says whether the paragraph's height was another.
    pub(super) fn correct(&mut self, index: usize, height: f32) -> bool {
        let differs = std::mem::replace(&mut self.heights[index], height) != height;
        if differs {
            self.add_up();
        }
        differs
    }

    fn add_up(&mut self) {
        let mut bottom = 0.0;
        self.bottoms.clear();
        self.bottoms.extend(self.heights.iter().map(|height| {
            bottom += height;
            bottom
        }));
    }
}
