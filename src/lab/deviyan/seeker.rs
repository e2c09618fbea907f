//! The den-seeker: plain leopards that stay near a door and walk in as the cows' hand runs out.
//!
//! It shares no search and no opinion with the engine, so that it can find the engine's blind spots.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::judge::for_mover;
use crate::engine::deviyan::terrain::{room, spread};
use crate::rules::deviyan::{COWS, Deviyan, Move, Point, Points, Position, Triangle};

const PLIES: u8 = 6;
const WON: i32 = 1_000_000;
/// What a goal that a leopard cannot walk to counts as, in steps.
const OUT_OF_REACH: i32 = 12;

/// The move that plain alpha-beta likes best. The seed settles ties.
pub(super) fn choose(game: &Deviyan, position: &Position, seed: u64) -> Option<Move> {
    let mut moves = Vec::new();
    game.for_each_move(position, |mv, next| moves.push((mv, next)));
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed ^ position.cows.0));
    let mut seeker = Seeker { game: *game, refutations: [[0; Point::COUNT]; PLIES as usize] };
    // The shallower searches only put the moves in order.
    for plies in (2..=PLIES).step_by(2) {
        let mut best = -2 * WON;
        for index in 0..moves.len() {
            let score = -seeker.search(&moves[index].1, plies - 1, -2 * WON, -best);
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
    }
    moves.first().map(|(mv, _)| *mv)
}

struct Seeker {
    game: Deviyan,
    /// How often a move to each point has cut the search short, by the plies left.
    refutations: [[u32; Point::COUNT]; PLIES as usize],
}

impl Seeker {
    fn search(&mut self, position: &Position, plies: u8, mut alpha: i32, beta: i32) -> i32 {
        let won = WON + i32::from(plies);
        if let Some(ending) = self.game.judge(position) {
            return for_mover(position, if ending.winner() == COWS { won } else { -won });
        }
        if Den::held(&self.game, position).is_some() {
            return for_mover(position, -won);
        }
        if plies == 0 {
            return for_mover(position, -liking(position));
        }
        let mut children = Vec::with_capacity(64);
        self.game.for_each_move(position, |mv, next| children.push((mv.to(), next)));
        let refutations = &self.refutations[usize::from(plies)];
        children.sort_by_key(|(to, next)| std::cmp::Reverse((next.taken, refutations[to.index()])));
        for (to, next) in children {
            alpha = alpha.max(-self.search(&next, plies - 1, -beta, -alpha));
            if alpha >= beta {
                self.refutations[usize::from(plies)][to.index()] += 1;
                break;
            }
        }
        alpha
    }
}

/// What the position is worth to the leopards.
fn liking(position: &Position) -> i32 {
    let free_steps = |from: Point| i32::from((from.neighbours() & position.free()).len());
    let steps: i32 = position.leopards.into_iter().map(free_steps).sum();
    let walking_in = position.in_hand <= 2;
    let walk = |triangle: Triangle| -> i32 {
        let goal = if walking_in { triangle.inside() } else { Points::NONE.with(triangle.door()) };
        position.leopards.into_iter().map(|from| steps_to(goal, from, position.cows)).sum()
    };
    let dens = Triangle::ALL.into_iter().filter(|den| (den.inside() & position.cows).len() <= 2);
    let nearest = dens.map(walk).min().unwrap_or(2 * OUT_OF_REACH);
    200 * i32::from(position.taken) + 6 * i32::from(room(position).len()) + 2 * steps
        - nearest * if walking_in { 60 } else { 3 }
}

/// The steps from a point to any of `goal`, round the cows.
fn steps_to(goal: Points, from: Point, cows: Points) -> i32 {
    let (mut reached, mut steps) = (Points::NONE.with(from), 0);
    while (reached & goal).is_empty() {
        let wider = spread(reached) & !cows;
        if wider == reached {
            return OUT_OF_REACH;
        }
        (reached, steps) = (wider, steps + 1);
    }
    steps
}
