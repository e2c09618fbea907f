//! The solver against a search that is too simple to be wrong.

use rand::RngExt;

use super::*;
use crate::engine::pallankuli::budget::Budget;
use crate::engine::pallankuli::round::{Successor, seen_twice};
use crate::engine::pallankuli::solver::Solver;
use crate::engine::pallankuli::target::Payoff;
use crate::rules::pallankuli::{Event, RoundEnd, Setup};
use crate::rules::{BySide, Side};

/// A few seeds on a small board under random house rules, where play often goes round in circles.
fn small_game(rng: &mut Xoshiro256PlusPlus) -> Option<State<Pallankuli>> {
    let mut pick = |values: &[&'static str]| *values.choose(rng).unwrap();
    let game = rules(&format!(
        "seeds={} cow-size={} capture={} cow={} round-end={}",
        pick(&["3", "6", "12"]),
        pick(&["3", "4"]),
        pick(&["opposite", "beyond", "both", "onward", "run"]),
        pick(&["owner", "sower", "none"]),
        pick(&["board-empty", "board-empty", "row-empty"]),
    ));
    let open = BySide([rng.random_range(1..=7), rng.random_range(1..=7)]);
    let mut holes = [None; Hole::COUNT];
    let in_play: Vec<_> = Hole::all().filter(|hole| hole.number() <= open[hole.owner()]).collect();
    in_play.iter().for_each(|hole| holes[hole.index()] = Some(0));
    let seeds = rng.random_range(2..=7);
    for _ in 0..seeds {
        *holes[in_play.choose(rng)?.index()].as_mut()? += 1;
    }
    let [mover, opener] = [(); 2].map(|()| *Side::BOTH.choose(rng).unwrap());
    let south = game.total_seeds() - 20;
    let setup = Setup {
        holes,
        claims: BySide::default(),
        reserves: BySide([south, game.total_seeds() - south - seeds]),
        mover,
        opener,
    };
    let mut state = State::from_position(game, setup.validate(&game).ok()?);
    // Moves that take nothing give the game a past.
    for _ in 0..rng.random_range(0..40) {
        let quiet = Successor::all_in(&state)
            .into_iter()
            .filter(|successor| successor.next.reserves == state.position().reserves);
        let Some(successor) = quiet.collect::<Vec<_>>().choose(rng).copied() else { break };
        state.play(successor.hole).unwrap();
    }
    (state.position().round == 1 && state.outcome().is_none()).then_some(state)
}

/// Minimax through the real rules, with no table and no pruning.
struct Plain<F> {
    worth: F,
    nodes_left: u32,
    repetitions: u32,
}

impl<F: Fn(u8) -> i16> Plain<F> {
    fn after(&mut self, state: &State<Pallankuli>, hole: Hole) -> Option<i16> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| state.earlier().len() < 100)?;
        let (mut next, mut end) = (state.clone(), None);
        let watch = |event| {
            if let Event::RoundEnd { why, reserves, .. } = event {
                end = Some((why, reserves[SOUTH]));
            }
        };
        next.play_observed(hole, watch).unwrap();
        if let Some((why, south)) = end {
            self.repetitions += u32::from(why == RoundEnd::Repetition);
            return Some((self.worth)(south));
        }
        let values: Option<Vec<_>> =
            next.moves().into_iter().map(|reply| self.after(&next, reply)).collect();
        if next.mover() == SOUTH { values?.into_iter().max() } else { values?.into_iter().min() }
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_under_real_repetition() {
    // Only reserves below 128 can have gaps between the good ones.
    let payoffs: [fn(u8) -> i16; 2] = [i16::from, |south| i16::from(south.min(127)) * 5 % 3];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut circling, mut with_a_past) = (0, 0);
    for state in (0..600).filter_map(|_| small_game(&mut rng)) {
        // One solver answers every question, so a wrongly stored value would show in a later one.
        let mut solver = Solver::new(&state, Budget::new(&Limits::default(), u64::MAX));
        for (worth, successor) in payoffs.iter().flat_map(|worth| {
            Successor::all_in(&state).into_iter().map(move |successor| (worth, successor))
        }) {
            let mut plain = Plain { worth, nodes_left: 3000, repetitions: 0 };
            let Some(expected) = plain.after(&state, successor.hole) else { break };
            assert_eq!(
                solver.value(&successor.next, &Payoff::new(state.game().total_seeds(), worth)),
                Ok(expected),
                "{} in {state:?}",
                successor.hole
            );
            circling += u32::from(plain.repetitions > 0);
            with_a_past += u32::from(!seen_twice(&state).is_empty());
        }
    }
    assert!(
        circling > 100 && with_a_past > 20,
        "{circling} cases with circles, {with_a_past} with a past"
    );
}
