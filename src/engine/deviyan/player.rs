//! The six levels, and how a player of each picks a move.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::judge::Judge;
use super::meter::Meter;
use super::root::{self, Choice, DEEPEST};
use super::score::Score;
use super::search::{Breadth, Search};
use super::table::Table;
use crate::engine::{Level, Limits};
use crate::rules::State;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point, Points, Position};

/// What a side that should be getting on dislikes about each earlier visit to a position.
const STALENESS: Score = 12;

/// A search of fewer nodes is over too soon to gain from more threads.
const SHARED_NODES: u64 = 100_000;

/// A budget of work and a taste for error.
#[derive(Clone)]
pub(crate) struct Player {
    pub(crate) judge: Judge,
    pub(crate) breadth: Breadth,
    pub(crate) nodes: u64,
    /// The most plies that it looks ahead.
    pub(crate) depth: i32,
    /// The share of jumps, for or against it, that it fails to notice on any one move. With the
    /// leopards it as often looks one ply less far, and so walks into traps.
    pub(crate) oversight_percent: u32,
    /// How far its liking for a move may stray from the move's merit.
    pub(crate) whim: Score,
}

impl Player {
    pub(crate) fn at(level: Level) -> Self {
        let (judge, breadth, nodes, depth, oversight_percent, whim) = match level.number() {
            1 => (Judge::Prowler, Breadth::Full, 4_000, 2, 75, 12),
            2 => (Judge::Thumb, Breadth::Full, 4_000, 2, 25, 10),
            3 => (Judge::Thumb, Breadth::Selective, 4_000, 4, 8, 6),
            4 => (Judge::learnt(), Breadth::Selective, 800, DEEPEST, 0, 8),
            5 => (Judge::learnt(), Breadth::Selective, 15_000, DEEPEST, 0, 2),
            _ => (Judge::learnt(), Breadth::Selective, 1_500_000, DEEPEST, 0, 0),
        };
        Self { judge, breadth, nodes, depth, oversight_percent, whim }
    }

    /// Its move, and what it thinks the move is worth. `None` if the game is over.
    pub(crate) fn choose(
        &self,
        state: &State<Deviyan>,
        seed: u64,
        limits: &Limits,
    ) -> Option<(Move, Score)> {
        let (game, position) = (*state.game(), state.position());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ salt(position));
        let blind_spots: Points =
            Point::all().filter(|_| rng.random_ratio(self.oversight_percent, 100)).collect();
        let mut choices = root::choices(&game, position);
        let noticed =
            |choice: &Choice| !(choice.mv.is_jump() && blind_spots.contains(choice.mv.to()));
        if choices.iter().any(noticed) {
            choices.retain(noticed);
        }
        choices.shuffle(&mut rng);
        let judge = self.judge.suited_to(position);
        let must_get_on = position.mover == COWS || judge.clone().score(position) > 0;
        for choice in &mut choices {
            let staleness = if must_get_on { STALENESS * visits(state, &choice.next) } else { 0 };
            choice.bias = rng.random_range(-self.whim..=self.whim) - staleness;
        }

        let table = Table::for_nodes(self.nodes);
        let unwary = position.mover == LEOPARDS && rng.random_ratio(self.oversight_percent, 100);
        let depth = if choices.len() > 1 { self.depth - i32::from(unwary) } else { 1 };
        let think = |mut choices: Vec<Choice>, limits: &Limits| {
            let meter = Meter::new(self.nodes, limits);
            let mut search = Search::new(game, judge.clone(), self.breadth, &table, meter);
            search.blind_spots = blind_spots;
            search.find_best(position, &mut choices, depth);
            choices.first().map(|best| (best.mv, best.score))
        };
        if choices.len() < 2 || self.nodes < SHARED_NODES {
            return think(choices, limits);
        }
        let help = |_, limits: &Limits| _ = think(choices.clone(), limits);
        root::with_helpers(limits, help, || think(choices.clone(), limits))
    }
}

/// Makes one seed give fresh errors in each position of a game.
fn salt(position: &Position) -> u64 {
    position.cows.0
        ^ position.leopards.0.rotate_left(15)
        ^ u64::from(position.steps).rotate_right(12)
}

/// How often the game has lately been at `next`, the count of steps apart.
fn visits(state: &State<Deviyan>, next: &Position) -> Score {
    const MEMORY: usize = 400;
    let same = |earlier: &&Position| Position { steps: next.steps, ..**earlier } == *next;
    state.earlier().iter().rev().take(MEMORY).filter(same).count() as Score
}
