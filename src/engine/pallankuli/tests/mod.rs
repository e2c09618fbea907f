mod books;
mod exactness;
mod family;
mod whole_game;

use std::time::Duration;

use super::*;
use crate::engine::contest::{Match, at_level};
use crate::engine::{Stop, Value};
use crate::rules::Game;
use crate::rules::pallankuli::{NORTH, SOUTH};

pub(crate) fn rules(rules: &str) -> Pallankuli {
    let rules = rules.split(' ').filter_map(|rule| rule.split_once('='));
    rules.fold(Pallankuli::default(), |game, (key, value)| game.with_rule(key, value).unwrap())
}

pub(crate) fn at(game: Pallankuli, position: &str) -> State<Pallankuli> {
    State::from_position(game, game.parse_position(position).unwrap())
}

pub(crate) fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub(crate) fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

pub(crate) fn analysis(state: &State<Pallankuli>) -> Vec<Candidate<Hole>> {
    Pallankuli::analyze(state, &Limits::default())
}

#[test]
fn the_opening_moves_have_their_known_values() {
    let mut ranked = analysis(&State::new(Pallankuli::default()));
    assert_eq!(ranked[0].mv, hole("S1"));
    assert!(ranked.iter().all(|candidate| candidate.exact));
    ranked.sort_by_key(|candidate| candidate.mv);
    let values: Vec<_> = ranked.iter().map(|candidate| candidate.value).collect();
    assert_eq!(values, [45, 35, 42, 32, 40, 40, 36].map(Value::Seeds));
}

#[test]
fn each_line_of_best_play_ends_with_the_value_of_its_move() {
    let start = State::new(rules("rounds=1"));
    for candidate in analysis(&start) {
        let mut state = start.clone();
        candidate.line.iter().for_each(|hole| state.play(*hole).unwrap());
        assert_eq!(Value::Seeds(state.position().reserve(SOUTH)), candidate.value);
        assert_eq!(state.outcome(), candidate.forced);
    }
}

#[test]
fn a_search_with_no_time_still_gives_a_move_and_calls_its_values_estimates() {
    let state = State::new(Pallankuli::default());
    let stop = Stop::default();
    stop.raise();
    for limits in [Limits::default().until(stop), Limits::default().within(Duration::ZERO)] {
        assert!(Level::all().all(|level| Pallankuli::choose(&state, level, 0, &limits).is_some()));
        let ranked = Pallankuli::analyze(&state, &limits);
        assert_eq!(ranked.len(), 7);
        assert!(ranked.iter().all(|candidate| !candidate.exact && candidate.forced.is_none()));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = Pallankuli::default();
    let state = State::from_position(
        game,
        game.parse_position("0,0,0,0,0,0,0/0,0,0,0,0,0,0 80-4 S S").unwrap(),
    );
    assert!(
        Level::all()
            .all(|level| Pallankuli::choose(&state, level, 0, &Limits::default()).is_none())
    );
    assert_eq!(analysis(&state), []);
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let state = State::new(Pallankuli::default());
    let moves = |threads: usize| -> Vec<_> {
        let limits = Limits::default().on_threads(threads.try_into().unwrap());
        (0..12).map(|seed| Pallankuli::choose(&state, Level::WEAKEST, seed, &limits)).collect()
    };
    assert_eq!(moves(1), moves(4));
    assert!(moves(1).iter().any(|mv| *mv != moves(1)[0]));
}

#[test]
fn a_higher_level_beats_a_lower_one_on_both_sides() {
    let contest = Match {
        start: State::new(rules("rounds=1")),
        games: 60,
        seed: 1,
        opening_moves: 0,
        move_cap: 500,
    };
    for (high, low) in [(3, 1), (5, 3)] {
        let watch = |_: &_, _: &_| Ok::<_, ()>(());
        let standing = contest.play(at_level(level(high)), at_level(level(low)), watch).unwrap();
        assert!(
            standing.by_side.0.iter().all(|score| score.wins > score.losses),
            "{high} against {low}: {standing:?}"
        );
    }
}
