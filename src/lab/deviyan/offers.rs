//! How soon the offer to end a lost hunt comes, and how often it is wrong.

use std::fmt;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::{brisk, share};
use crate::coach::decided::ground;
use crate::engine::deviyan::glance::prospect;
use crate::engine::{Engine, Level, Limits};
use crate::record::Seats;
use crate::rules::deviyan::{Deviyan, Position};
use crate::rules::{BySide, Outcome, Side, State};

/// A hunt was decided where the long search first gave the loser less than this for good.
const NO_CHANCE: f32 = 0.02;
/// In moves of both sides. A hunt that goes on for longer once it is decided has dragged.
const SOON: usize = 20;

/// What came of the offers in a series of hunts that were all played to the end.
#[derive(Default)]
pub struct Offers {
    dragged: u32,
    /// Of the hunts that dragged, those in which the offer came soon.
    timely: u32,
    /// Sides that were told that they had lost.
    told: u32,
    /// Those of them that went on to win.
    wrong: u32,
    /// The longest that one position took to judge.
    slowest: Duration,
}

impl Offers {
    /// Plays a hunt for each seed, and looks back on it with that many `nodes` for each turn. Each
    /// of levels 1 to 5 meets its neighbours, and itself twice as often.
    pub fn measure(seeds: Range<u64>, nodes: u64) -> Self {
        let levels = || Level::all().filter(|level| *level < Level::STRONGEST);
        let pairings = levels().flat_map(|leopards| {
            let near = levels().filter(move |cows| cows.number().abs_diff(leopards.number()) <= 1);
            near.chain([leopards]).map(move |cows| BySide([leopards, cows]))
        });
        let (pairings, mut offers) = (Vec::from_iter(pairings), Self::default());
        for (seed, levels) in seeds.zip(pairings.into_iter().cycle()) {
            offers.add(seed, levels, nodes);
        }
        offers
    }

    fn add(&mut self, seed: u64, levels: BySide<Level>, nodes: u64) {
        let (mut state, mut positions) = (State::new(brisk()), Vec::new());
        let mut offered_at = BySide::<Option<usize>>::default();
        while let Some(mv) =
            Deviyan::choose(&state, levels[state.mover()], seed, &Limits::default())
        {
            let (side, started) = (state.mover(), Instant::now());
            positions.push(*state.position());
            let (line, seats) =
                (positions.iter().rev().copied(), Seats::against(levels[!side], side));
            if offered_at[side].is_none() && ground(&brisk(), &line, seats).is_some() {
                offered_at[side] = Some(positions.len() - 1);
            }
            self.slowest = self.slowest.max(started.elapsed());
            state.play(mv).expect("a level plays legal moves");
        }
        let Some(Outcome::Win(winner)) = state.outcome() else { return };
        self.told += offered_at.0.iter().flatten().count() as u32;
        self.wrong += u32::from(offered_at[winner].is_some());
        let decided_at = decided_at(&positions, !winner, nodes);
        if positions.len() - decided_at > SOON {
            self.dragged += 1;
            self.timely += u32::from(offered_at[!winner].is_some_and(|at| at <= decided_at + SOON));
        }
    }
}

/// The first of the loser's turns from which it never had a chance.
fn decided_at(positions: &[Position], loser: Side, nodes: u64) -> usize {
    let is_lost = |turn| prospect(brisk(), turn, nodes).is_some_and(|it| it.chance < NO_CHANCE);
    let turns = positions.iter().enumerate().rev().filter(|(_, turn)| turn.mover == loser);
    turns.take_while(|(_, turn)| is_lost(turn)).last().map_or(positions.len(), |(index, _)| index)
}

impl fmt::Display for Offers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (timely, wrong) = (share(self.timely, self.dragged), share(self.wrong, self.told));
        writeln!(f, "of the hunts that dragged, offered within {SOON} moves: {timely}")?;
        writeln!(f, "of the sides that were told, went on to win: {wrong}")?;
        write!(f, "the slowest position took {:.0?} to judge", self.slowest)
    }
}
