//! How a player picks a move.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::den::{Den, leopards_hold};
use super::doors;
use super::judge::Judge;
use super::manners;
use super::meter::Meter;
use super::network::{ONE, SCALE};
use super::pens::StalePens;
use super::root::{self, Choice};
use super::score::{Score, is_decided, is_den};
use super::search::{Breadth, Dens, Search};
use super::terrain::Threats;
use super::transpositions::Transpositions;
use crate::engine::Limits;
use crate::rules::State;
use crate::rules::deviyan::{COWS, Deviyan, HERD, LEOPARDS, Move, Point, Points, Position};

/// What a side that should be getting on dislikes about each earlier visit to a position.
const STALENESS: Score = 8;

/// What leopards that know nothing of dens dislike about being in a triangle, and as much again for
/// each move that they have sat in a den. Without it they drift into one, and win by staying.
const CONFINEMENT: Score = 20;

/// A search of fewer nodes is over too soon to gain from more threads.
const SHARED_NODES: u64 = 100_000;

/// Until this many cows are placed every level has at least this whim, so that games differ.
const VARIED_COWS: u8 = 2;
const VARIETY: Score = 6;

/// Cows whose best score is below this have lost, for all that their search can tell.
const HOPELESS: Score = -4 * SCALE;
/// The most nodes that are spent on a move in a game that is decided.
const LEISURE_NODES: u64 = 20_000;

/// A budget of work and a taste for error.
#[derive(Clone)]
pub(crate) struct Player {
    pub(crate) judge: Judge,
    pub(crate) breadth: Breadth,
    pub(crate) dens: Dens,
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
    /// A search from `root` with this player's means.
    pub(super) fn search<'a>(
        &self,
        game: Deviyan,
        root: &Position,
        table: &'a Transpositions,
        limits: &Limits,
    ) -> Search<'a> {
        let (judge, meter) = (self.judge.suited_to(root).clone(), Meter::new(self.nodes, limits));
        let mut search = Search::new(game, judge, self.breadth, table, meter);
        search.dens = self.dens;
        search
    }

    /// Its move, and what it thinks the move is worth. `None` if the game is over.
    pub(crate) fn choose(
        &self,
        state: &State<Deviyan>,
        seed: u64,
        limits: &Limits,
    ) -> Option<(Move, Score)> {
        let (game, position) = (state.game(), state.position());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ salt(position));
        let lapses = self.lapses(position, &mut rng);
        let choices = self.choices(state, lapses, &mut rng);
        // With no count to run out a den wins nothing, and a small herd is no danger.
        let herd_is_broken = game.patience.is_none() && position.taken >= Deviyan::default().kills;
        let dens =
            if herd_is_broken && position.mover == LEOPARDS { Dens::Ignored } else { self.dens };
        let best = Self { dens, ..self.clone() }.think(state, choices.clone(), lapses, limits)?;

        let mv = self.bring_to_an_end(state, &best, choices, lapses, limits).unwrap_or(best.mv);
        Some((mv, best.score))
    }

    /// In a game that is as good as over, a move that ends it sooner than `best` might.
    fn bring_to_an_end(
        &self,
        state: &State<Deviyan>,
        best: &Choice,
        mut choices: Vec<Choice>,
        lapses: Lapses,
        limits: &Limits,
    ) -> Option<Move> {
        let (game, position) = (state.game(), state.position());
        let held = leopards_hold(game, position);
        let think = |dens, choices| {
            let at_leisure = Self { dens, nodes: self.nodes.min(LEISURE_NODES), ..self.clone() };
            at_leisure.think(state, choices, lapses, limits)
        };
        let offers_a_cow =
            !(Threats::in_position(&best.next).landings & !lapses.blind_spots).is_empty();
        match position.mover {
            COWS if held || (best.score < HOPELESS && offers_a_cow) => {
                manners::keep_graceful(game, &mut choices);
                Some(think(self.dens, choices)?.mv)
            }
            LEOPARDS if is_den(best.score) => {
                // With dens ignored, the search goes on to see any win that is near.
                let quick = think(Dens::Ignored, choices.clone())?;
                if is_decided(quick.score) && quick.score > 0 {
                    return Some(quick.mv);
                }
                manners::keep_holding(game, position, &mut choices);
                Some(think(Dens::Ignored, choices)?.mv)
            }
            _ => None,
        }
    }

    fn lapses(&self, position: &Position, rng: &mut impl Rng) -> Lapses {
        let mut lapse = || rng.random_ratio(self.oversight_percent, 100);
        let blind_spots = Point::all().filter(|_| lapse()).collect();
        // A game in which the leopards walk into the first few cows is no game.
        let unwary = position.mover == LEOPARDS && position.in_hand <= HERD / 2 && lapse();
        Lapses { blind_spots, unwary }
    }

    /// The moves that it notices, in no order, each with its liking for it.
    fn choices(&self, state: &State<Deviyan>, lapses: Lapses, rng: &mut impl Rng) -> Vec<Choice> {
        let position = state.position();
        let mut choices = root::choices(state.game(), position);
        let noticed =
            |choice: &Choice| !(choice.mv.is_jump() && lapses.blind_spots.contains(choice.mv.to()));
        if choices.iter().any(noticed) {
            choices.retain(noticed);
        }
        choices.shuffle(rng);
        let mut judge = self.judge.suited_to(position).clone();
        let must_get_on = position.mover == COWS || judge.score(position) > 0;
        let least_whim = if position.in_hand > HERD - VARIED_COWS { VARIETY } else { 0 };
        let whim = self.whim.max(least_whim);
        let lures = judge.lures(position);
        let roams = position.mover == LEOPARDS && self.dens == Dens::Ignored;
        let unrest = if roams { CONFINEMENT * (1 + moves_in_a_den(state)) } else { 0 };
        for choice in &mut choices {
            // Like a person, it errs towards moves that look good.
            let fancy =
                rng.random_range(-whim..=whim) + whim * lures.of_move(choice.mv) / (8 * ONE);
            let staleness = if must_get_on { STALENESS * visits(state, &choice.next) } else { 0 };
            choice.bias = fancy - staleness - unrest * confined(state.game(), &choice.next);
        }
        choices
    }

    /// The most appealing of `choices`.
    fn think(
        &self,
        state: &State<Deviyan>,
        choices: Vec<Choice>,
        lapses: Lapses,
        limits: &Limits,
    ) -> Option<Choice> {
        let table = Transpositions::for_nodes(self.nodes);
        let depth = if choices.len() > 1 { self.depth - i32::from(lapses.unwary) } else { 1 };
        let find_best = |mut choices: Vec<Choice>, limits: &Limits| {
            let mut search = self.search(*state.game(), state.position(), &table, limits);
            search.blind_spots = lapses.blind_spots;
            if state.mover() == COWS {
                search.stale_pens = StalePens::after(state.earlier());
            }
            search.find_best(state.position(), &mut choices, depth);
            choices.first().copied()
        };
        if choices.len() < 2 || self.nodes < SHARED_NODES {
            return find_best(choices, limits);
        }
        let help = |_, limits: &Limits| _ = find_best(choices.clone(), limits);
        root::with_helpers(limits, help, || find_best(choices.clone(), limits))
    }
}

/// What a weak player gets wrong on one move.
#[derive(Clone, Copy)]
struct Lapses {
    /// It sees no jump land on these.
    blind_spots: Points,
    /// It looks one ply less far.
    unwary: bool,
}

/// Makes one seed give fresh errors in each position of a game.
pub(super) fn salt(position: &Position) -> u64 {
    position.cows.0
        ^ position.leopards.0.rotate_left(15)
        ^ u64::from(position.steps).rotate_right(12)
}

/// The steps that would take the leopards out of the triangles, and one more for a den.
fn confined(game: &Deviyan, position: &Position) -> Score {
    let in_den = Den::held(game, position).is_some();
    Score::from(doors::steps_out(position)) + Score::from(in_den)
}

/// The moves for which the leopards have now held a den, up to a few.
fn moves_in_a_den(state: &State<Deviyan>) -> Score {
    const MOST: usize = 8;
    let latest = state.earlier().iter().rev().step_by(2).take(MOST);
    latest.take_while(|earlier| Den::held(state.game(), earlier).is_some()).count() as Score
}

/// How often the game has lately been at `next`, the count of steps apart.
fn visits(state: &State<Deviyan>, next: &Position) -> Score {
    const MEMORY: usize = 400;
    let same = |earlier: &&Position| Position { steps: next.steps, ..**earlier } == *next;
    state.earlier().iter().rev().take(MEMORY).filter(same).count() as Score
}
