//! What each of Pallankuli's lessons is worth to a simple player.

use std::convert::Infallible;

use super::successors;
use crate::coach::Idea;
use crate::engine::Level;
use crate::engine::contest::{Contestant, Match, at_level};
use crate::engine::pallankuli::round::Successor;
use crate::engine::stats::Score;
use crate::lab::pupil::{SEED, choose};
use crate::rules::pallankuli::{Hole, Position, Takings};
use crate::rules::{Game, Pallankuli, Side, State};

const GAMES: u32 = 4000;
/// What a seed is worth, where a hole to sow is worth 1.
const SEED_WORTH: i32 = 2;

/// Prints each pupil's score against the one who has had a lesson less, and against each level.
pub fn measure_course() {
    let ideas = Idea::of(Pallankuli::KIND);
    for learnt in 0..=ideas.len() {
        let known = &ideas[..learnt];
        println!("after {}", known.last().map_or("the rules", |idea| idea.name()));
        if let Some((_, earlier)) = known.split_last() {
            println!("  against the pupil before: {}", score(known, pupil(earlier)));
        }
        for level in Level::all().take(4) {
            println!("  against level {}: {}", level.number(), score(known, at_level(level)));
        }
    }
}

fn score(known: &[Idea], rival: impl Contestant<Pallankuli>) -> Score {
    let start = State::new(Pallankuli { rounds: Some(3), ..Pallankuli::CLASSIC });
    let contest = Match { start, games: GAMES, seed: SEED, opening_moves: 2, move_cap: 2000 };
    let Ok(standing) = contest.play(pupil(known), rival, |_, _| Ok::<_, Infallible>(()));
    standing.overall
}

fn pupil(known: &[Idea]) -> impl Contestant<Pallankuli> {
    move |state: &State<Pallankuli>, seed| {
        choose(state, seed, |hole| known.iter().map(|idea| merit(*idea, state, *hole)).sum())
    }
}

/// How well a move follows one rule.
fn merit(idea: Idea, state: &State<Pallankuli>, hole: Hole) -> i32 {
    let (game, me, mut events) = (state.game(), state.mover(), Vec::new());
    let next = Successor::new(game, state.position(), hole, |event| events.push(event)).next;
    let takings = Takings::of(&events);
    let in_cows = |side| i32::from(takings.cows[side] * game.cow_size);
    let holes = |mover| Position { mover, ..next }.moves().count() as i32;
    let lead_in = |moves| lead(game, &next, me, moves);
    // If the other player must pass, there is no reply to guard against.
    let after_reply = || lead_in((next.mover != me).into());
    match idea {
        Idea::FeedCows => SEED_WORTH * (in_cows(me) - in_cows(!me)),
        Idea::Capture => SEED_WORTH * i32::from(takings.captured[me]),
        Idea::Guard => SEED_WORTH * (after_reply() - lead_in(0)),
        Idea::KeepMoves => holes(me) - holes(!me),
        Idea::PlanAhead => SEED_WORTH * (lead_in(2) - after_reply()),
        _ => 0,
    }
}

/// How many seeds `side` is ahead after so many moves, if both players take what they can.
fn lead(game: &Pallankuli, position: &Position, side: Side, moves: u8) -> i32 {
    let now = i32::from(position.reserve(side)) - i32::from(position.reserve(!side));
    if moves == 0 {
        return now;
    }
    let leads = successors(game, position).map(|(_, next)| lead(game, &next, side, moves - 1));
    if position.mover == side { leads.max() } else { leads.min() }.unwrap_or(now)
}
