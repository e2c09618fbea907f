//! Default Pallankuli the obvious way: an array of holes, and one seed dropped at a time.

use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct Position {
    holes: [u8; 14],
    blind: [bool; 14],
    reserves: [u8; 2],
    mover: usize,
}

impl Position {
    pub fn parse(text: &str) -> Self {
        let fields: Vec<_> = text.split([',', '/', ' ', '-']).collect();
        let number = |field: usize| fields[field].parse().unwrap_or(0);
        Self {
            holes: std::array::from_fn(number),
            blind: std::array::from_fn(|hole| fields[hole] == "x"),
            reserves: [number(14), number(15)],
            mover: usize::from(fields[16] == "N"),
        }
    }

    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        for hole in (self.mover * 7..self.mover * 7 + 7).filter(|hole| self.holes[*hole] > 0) {
            let mut next = *self;
            next.sow(hole);
            let other = 1 - self.mover;
            if next.holes[other * 7..other * 7 + 7].iter().any(|seeds| *seeds > 0) {
                next.mover = other;
            }
            if depth == 1 {
                black_box(&next);
                count += 1;
            } else {
                count += next.perft(depth - 1);
            }
        }
        count
    }

    fn sow(&mut self, mut hole: usize) {
        let mut since_cow = (self.holes, hole);
        for _ in 0..1000 {
            let reserves = self.reserves;
            for _ in 0..std::mem::take(&mut self.holes[hole]) {
                hole = self.next_open(hole);
                self.holes[hole] += 1;
                if self.holes[hole] == 4 {
                    self.reserves[hole / 7] += std::mem::take(&mut self.holes[hole]);
                }
            }
            hole = self.next_open(hole);
            if self.holes[hole] == 0 {
                self.reserves[self.mover] += std::mem::take(&mut self.holes[13 - hole]);
                return;
            }
            if self.reserves != reserves {
                since_cow = (self.holes, hole);
            } else if since_cow == (self.holes, hole) {
                return;
            }
        }
    }

    fn next_open(&self, mut hole: usize) -> usize {
        loop {
            hole = if hole == 13 { 0 } else { hole + 1 };
            if !self.blind[hole] {
                return hole;
            }
        }
    }
}
