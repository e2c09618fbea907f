//! What each of Deviyan Keliya's lessons is worth to a simple player, who sees only the position
//! that its own move leaves.

use super::arena::Bout;
use super::{Contender, Entrant, share};
use crate::coach::Idea;
use crate::engine::Level;
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::doors::{CROWDED, is_open, nearest, steps_into};
use crate::engine::deviyan::terrain::{Threats, room, spread, steps_between};
use crate::lab::pupil::{SEED, choose};
use crate::rules::deviyan::{COWS, LEOPARDS, Move, Points, Position, Triangle};
use crate::rules::{Deviyan, Game, Outcome, Side, State};

const GAME: Deviyan = Deviyan::BRISK;
const GAMES: u32 = 2000;
/// Level 4 thinks longer, and its games are seldom close.
const GAMES_AGAINST_LEVEL_4: u32 = 500;
const GAMES_BETWEEN_PUPILS: u32 = 20_000;

/// The weights of the rules, with a cow as the yardstick.
const COW: i32 = 300;
const DEN: i32 = 5000;
const WIN: i32 = 100_000;

/// Prints how often the pupil wins with each side after each of that side's lessons.
pub fn measure_course() {
    let level = |number| Entrant::level(Level::new(number).expect("there is such a level"));
    for (side, rival) in [(COWS, 2), (LEOPARDS, 3)] {
        let is_for_side = |idea: &Idea| idea.side().is_none_or(|one| one == side);
        let ideas: Vec<_> = Idea::of(Deviyan::KIND).iter().copied().filter(is_for_side).collect();
        println!("{}", Deviyan::KIND.side_title(side));
        for learnt in 0..=ideas.len() {
            let known = &ideas[..learnt];
            println!("after {}", known.last().map_or("the rules", |idea| idea.name()));
            println!("  against level {rival}: {}", wins(known, side, &mut level(rival), GAMES));
        }
        let last = wins(&ideas, side, &mut level(4), GAMES_AGAINST_LEVEL_4);
        println!("  against level 4: {last}");
    }
    measure_dens();
}

/// Dens seldom come up against the levels, so this sets pupils who seek one against pupils who trap.
fn measure_dens() {
    const WARY: &[Idea] = &[Idea::SafePoints, Idea::Wall, Idea::Trap, Idea::Dens];
    let (unwary, seeking) = (&WARY[..3], &WARY[3..]);
    for (cows, leopards) in [(unwary, &[][..]), (unwary, seeking), (WARY, seeking)] {
        let won = wins(cows, COWS, &mut Pupil(leopards), GAMES_BETWEEN_PUPILS);
        println!("cows who know {cows:?}, against leopards who know {leopards:?}: {won}");
    }
}

fn wins(known: &[Idea], side: Side, rival: &mut dyn Contender, games: u32) -> String {
    let is_won = |seed: &u64| {
        let (start, pupil) = (State::new(GAME), &mut Pupil(known));
        match side {
            COWS => Bout::play(start, *seed, rival, pupil).cows_won(),
            LEOPARDS => !Bout::play(start, *seed, pupil, rival).cows_won(),
        }
    };
    share((SEED..SEED + u64::from(games)).filter(is_won).count() as u32, games)
}

/// It knows these ideas. Even with none, it takes a cow or a win that is there to take.
struct Pupil<'a>(&'a [Idea]);

impl Contender for Pupil<'_> {
    fn reply(&mut self, state: &State<Deviyan>, seed: u64) -> Option<Move> {
        let (position, me) = (state.position(), state.mover());
        let salt =
            position.cows.0 ^ position.leopards.0.rotate_left(15) ^ u64::from(position.steps);
        choose(state, seed ^ salt, |mv| {
            let next = GAME.try_play(position, *mv).expect("the move is legal");
            let rules: i32 = self.0.iter().map(|idea| merit(*idea, &next, me)).sum();
            let wins = GAME.outcome(&next) == Some(Outcome::Win(me));
            rules + COW * i32::from(mv.is_jump()) + WIN * i32::from(wins)
        })
    }

    fn holds_dens(&self) -> bool {
        self.0.contains(&Idea::Dens)
    }
}

/// How well the position that a move of `side` leaves follows one rule.
fn merit(idea: Idea, position: &Position, side: Side) -> i32 {
    let Position { leopards, cows, .. } = *position;
    let threatened = || count(Threats::in_position(position).cows);
    let ways_out = || count(spread(leopards) & position.free());
    let away = |points: Points, goal| -> i32 {
        points.into_iter().map(|point| i32::from(steps_between(point, goal))).sum()
    };
    match (idea, side) {
        (Idea::SafePoints, COWS) => -COW * threatened(),
        (Idea::Wall, COWS) => cows.into_iter().map(|cow| 3 * count(cow.neighbours() & cows)).sum(),
        (Idea::Trap, COWS) => -5 * count(room(position)) - 4 * ways_out() - away(cows, leopards),
        (Idea::Dens, COWS) => denial(position),
        (Idea::Hunt, LEOPARDS) => [0, 10, 70][threatened().min(2) as usize],
        (Idea::KeepRoom, LEOPARDS) => {
            let first: Points = leopards.into_iter().take(1).collect();
            4 * ways_out() - 4 * away(leopards, first)
        }
        (Idea::Dens, LEOPARDS) => shelter(position),
        _ => 0,
    }
}

/// Leopards make for an open door once half of the cows are placed, and go in for the last two.
fn shelter(position: &Position) -> i32 {
    const OUT_OF_REACH: u8 = 12;
    if Den::held(&GAME, position).is_some() {
        return DEN;
    }
    let steps_to = |goal: fn(Triangle) -> Points| {
        let open = Triangle::ALL.into_iter().filter(|triangle| is_open(&GAME, position, *triangle));
        let steps = |goal| position.leopards.into_iter().map(|it| steps_between(it, goal)).sum();
        i32::from(open.map(goal).map(steps).min().unwrap_or(OUT_OF_REACH))
    };
    match position.in_hand {
        0..=2 => -100 * steps_to(|triangle| triangle.inside()),
        3..=12 => -10 * steps_to(|triangle| Points::NONE.with(triangle.door())),
        _ => 0,
    }
}

/// With their last few, cows shut and crowd a triangle that the leopards are close to.
fn denial(position: &Position) -> i32 {
    const FEW_COWS: u8 = 4;
    const CLOSE: u8 = 4;
    if Den::held(&GAME, position).is_some() {
        return -DEN;
    }
    let triangle = nearest(position);
    let steps = steps_into(position, triangle);
    let crowd = (triangle.inside() & position.cows).len().min(CROWDED);
    let is_shut = steps > 0 && position.cows.contains(triangle.door());
    let is_at_stake = position.in_hand <= FEW_COWS && steps <= CLOSE;
    if is_at_stake { 60 * (i32::from(crowd) + i32::from(is_shut)) } else { 0 }
}

fn count(points: Points) -> i32 {
    points.len().into()
}
