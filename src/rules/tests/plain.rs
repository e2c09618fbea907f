//! Pallankuli as the rules are worded: one seed at a time, remembering every lift and position. It
//! shares no code with the real rules.

use crate::rules::pallankuli::{Capture, CowGoesTo, Setup};
use crate::rules::{BySide, Pallankuli, Side};

pub(super) struct Plain {
    game: Pallankuli,
    pub(super) table: Setup,
    round: u32,
    seen: Vec<([Option<u8>; 14], Side)>,
}

fn owner(hole: usize) -> Side {
    Side::BOTH[hole / 7]
}

impl Plain {
    pub(super) fn new(game: Pallankuli, table: Setup, round: u32) -> Self {
        Self { game, table, round, seen: vec![(table.holes, table.mover)] }
    }

    pub(super) fn play(&mut self, hole: usize) {
        self.sow(hole);
        let (mover, opener) = (self.table.mover, self.table.opener);
        let left = self.row(mover) + self.row(!mover);
        let next = if self.row(!mover) > 0 { !mover } else { mover };
        self.seen.push((self.table.holes, next));
        if left == 0 || next == mover && self.game.empty_row_ends_round {
            self.table.reserves[mover] += left;
        } else if self.seen.iter().filter(|seen| **seen == (self.table.holes, next)).count() == 3 {
            self.table.reserves[opener] += left / 2;
            self.table.reserves[!opener] += left - left / 2;
        } else {
            self.table.mover = next;
            return;
        }
        self.end_round();
    }

    fn is_kasi(&self, hole: usize) -> bool {
        self.game.kasi && hole % 7 == 3
    }

    fn row(&self, side: Side) -> u8 {
        let holes = (0..14).filter(|hole| owner(*hole) == side && !self.is_kasi(*hole));
        holes.filter_map(|hole| self.table.holes[hole]).sum()
    }

    fn after(&self, hole: usize) -> usize {
        (1..).map(|step| (hole + step) % 14).find(|hole| self.table.holes[*hole].is_some()).unwrap()
    }

    fn take(&mut self, hole: usize) -> u8 {
        assert!(!self.is_kasi(hole));
        self.table.holes[hole].as_mut().map_or(0, std::mem::take)
    }

    fn sow(&mut self, mut at: usize) {
        let mut lifts = Vec::new();
        while lifts.len() < 1000 && !lifts.contains(&(self.table.holes, at)) {
            lifts.push((self.table.holes, at));
            for _ in 0..self.take(at) {
                at = self.after(at);
                self.drop_seed(at);
            }
            at = self.after(at);
            if self.table.holes[at] == Some(0) {
                let Some(onward) = self.capture(at) else { return };
                at = onward;
            }
            if self.is_kasi(at) {
                return;
            }
        }
    }

    fn drop_seed(&mut self, hole: usize) {
        let seeds = self.table.holes[hole].unwrap() + 1;
        self.table.holes[hole] = Some(seeds);
        let taker = match self.game.cow {
            CowGoesTo::Owner => owner(hole),
            CowGoesTo::Sower => self.table.mover,
            CowGoesTo::Nobody => return,
        };
        if seeds == self.game.cow_size && !self.is_kasi(hole) {
            self.table.reserves[taker] += self.take(hole);
        }
    }

    /// Returns the hole to sow on from.
    fn capture(&mut self, empty: usize) -> Option<usize> {
        let (mover, beyond) = (self.table.mover, self.after(empty));
        if self.is_kasi(beyond) {
            self.table.claims[owner(beyond)][mover] = true;
            return None;
        }
        let took = match self.game.capture {
            Capture::Opposite => self.take(13 - empty),
            Capture::Both => self.take(beyond) + self.take(13 - beyond),
            Capture::Beyond | Capture::Onward | Capture::Run => self.take(beyond),
        };
        self.table.reserves[mover] += took;
        let next = self.after(beyond);
        match (self.game.capture, took > 0, self.table.holes[next] == Some(0)) {
            (Capture::Onward, true, false) => Some(next),
            (Capture::Run, true, true) => self.capture(next),
            _ => None,
        }
    }

    fn end_round(&mut self) {
        for hole in 0..14 {
            if !self.is_kasi(hole) {
                self.take(hole);
                continue;
            }
            let claims = std::mem::take(&mut self.table.claims[owner(hole)]);
            let claimants: Vec<_> = Side::BOTH.into_iter().filter(|side| claims[*side]).collect();
            let seeds = self.table.holes[hole].as_mut().unwrap();
            let spare = *seeds - 1;
            for side in &claimants {
                *seeds -= spare / claimants.len() as u8;
                self.table.reserves[*side] += spare / claimants.len() as u8;
            }
        }
        let BySide([south, north]) = self.table.reserves;
        if south.min(north) >= self.game.seeds
            && self.game.rounds.map(u32::from) != Some(self.round)
        {
            self.refill();
        }
    }

    fn refill(&mut self) {
        let (game, mut left) = (self.game, self.table.reserves);
        for hole in 0..14 {
            let side = owner(hole);
            let seeds = match left[side] {
                _ if self.is_kasi(hole) => continue,
                enough if enough >= game.seeds => game.seeds,
                _ if game.keeps_leftover => 0,
                last => last,
            };
            left[side] -= seeds;
            let is_cow = game.cow != CowGoesTo::Nobody && seeds == game.cow_size;
            let stays = if is_cow && seeds != game.seeds { 0 } else { seeds };
            self.table.holes[hole] = (seeds > 0).then_some(stays);
            self.table.reserves[side] -= stays;
        }
        let opener = !self.table.opener;
        *self = Self::new(game, Setup { mover: opener, opener, ..self.table }, self.round + 1);
    }
}
