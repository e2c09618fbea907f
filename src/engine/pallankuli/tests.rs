use std::time::Duration;

use rand::RngExt;

use super::goal::Payoff;
use super::round::{Step, seen_twice};
use super::solution::{Solution, solve_start};
use super::solver::Solver;
use super::work::Meter;
use super::*;
use crate::engine::contest::{Match, at_level};
use crate::engine::review::{Summary, judge};
use crate::engine::{Coach, Severity, Stop, Value};
use crate::rules::pallankuli::{Event, NORTH, RoundEnd, SOUTH, Setup};
use crate::rules::{BySide, Game, Outcome, Side};

fn rules(rules: &str) -> Pallankuli {
    let rules = rules.split(' ').filter_map(|rule| rule.split_once('='));
    rules.fold(Pallankuli::default(), |game, (key, value)| game.with_rule(key, value).unwrap())
}

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn analysis(state: &State<Pallankuli>) -> Vec<Candidate<Hole>> {
    Pallankuli::analyze(state, &Limits::default())
}

/// A few seeds on a small board under random house rules, where play often goes round in circles.
fn small_game(rng: &mut Xoshiro256PlusPlus) -> Option<State<Pallankuli>> {
    let mut pick = |values: &[&'static str]| *values.choose(rng).unwrap();
    let game = rules(&format!(
        "capture={} cow={} round-end={}",
        pick(&["opposite", "beyond", "both"]),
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
    let setup = Setup { holes, reserves: BySide([38, 46 - seeds]), mover, opener };
    let mut state = State::from_position(game, setup.validate(&game).ok()?);
    // Moves that take nothing give the game a past.
    for _ in 0..rng.random_range(0..40) {
        let quiet =
            Step::all_in(&state).into_iter().filter(|step| step.next.reserves == state.position().reserves);
        let Some(step) = quiet.collect::<Vec<_>>().choose(rng).copied() else { break };
        state.play(step.hole).unwrap();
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
        let values: Option<Vec<_>> = next.moves().into_iter().map(|reply| self.after(&next, reply)).collect();
        if next.mover() == SOUTH { values?.into_iter().max() } else { values?.into_iter().min() }
    }
}

#[test]
fn the_solver_agrees_with_plain_minimax_under_real_repetition() {
    let payoffs: [fn(u8) -> i16; 2] = [i16::from, |south| i16::from(south) * 5 % 3];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut circling, mut with_a_past) = (0, 0);
    for state in (0..600).filter_map(|_| small_game(&mut rng)) {
        // One solver answers every question, so a wrongly stored value would show in a later one.
        let mut solver = Solver::new(&state, Meter::new(&Limits::default(), u64::MAX));
        for (worth, step) in
            payoffs.iter().flat_map(|worth| Step::all_in(&state).into_iter().map(move |step| (worth, step)))
        {
            let mut plain = Plain { worth, nodes_left: 3000, repetitions: 0 };
            let Some(expected) = plain.after(&state, step.hole) else { break };
            assert_eq!(
                solver.value(&step.next, &Payoff::new(84, worth)),
                Ok(expected),
                "{} in {state:?}",
                step.hole
            );
            circling += u32::from(plain.repetitions > 0);
            with_a_past += u32::from(!seen_twice(&state).is_empty());
        }
    }
    assert!(circling > 100 && with_a_past > 20, "{circling} cases with circles, {with_a_past} with a past");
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
        assert_eq!(judge(&state, hole("S1"), &limits), None);
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = Pallankuli::default();
    let state =
        State::from_position(game, game.parse_position("0,0,0,0,0,0,0/0,0,0,0,0,0,0 80-4 S S").unwrap());
    assert!(Level::all().all(|level| Pallankuli::choose(&state, level, 0, &Limits::default()).is_none()));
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
    let contest =
        Match { start: State::new(rules("rounds=1")), games: 60, seed: 1, opening_moves: 0, move_cap: 500 };
    for (high, low) in [(3, 1), (5, 3)] {
        let standing = contest.play(at_level(level(high)), at_level(level(low)), |_| {});
        assert!(
            standing.by_side.0.iter().all(|score| score.wins > score.losses),
            "{high} against {low}: {standing:?}"
        );
    }
}

#[test]
fn a_review_names_the_cost_of_a_move_and_the_best_one() {
    let state = State::new(Pallankuli::default());
    let verdicts = ["S1", "S3", "S4"].map(|mv| judge(&state, hole(mv), &Limits::default()).unwrap());
    let said = verdicts
        .each_ref()
        .map(|verdict| (verdict.loss.severity, verdict.advantage, verdict.loss.text.to_string()));
    assert_eq!(said[0], (Severity::None, 3.0, "S1 was best".to_owned()));
    assert_eq!(said[1], (Severity::Mistake, 0.0, "S3 cost 3 seeds; S1 was best".to_owned()));
    assert_eq!(said[2], (Severity::Blunder, -10.0, "S4 cost 13 seeds; S1 was best".to_owned()));
    assert_eq!(
        Summary::of(SOUTH, verdicts.iter()),
        Summary { moves: 3, best_moves: 1, slips: 0, mistakes: 1, blunders: 1 }
    );
    assert_eq!(Summary::of(NORTH, verdicts.iter()), Summary::default());
    assert_eq!(judge(&state, hole("N1"), &Limits::default()), None);
}

#[test]
fn a_hint_says_what_the_best_move_captures() {
    let state = State::new(Pallankuli::default());
    let reason = Pallankuli::reason(&state, &analysis(&state)).to_string();
    assert_eq!(reason, "captures 7 and leads to a reserve of 45 at the end of the round");
}

fn deal(game: Pallankuli, reserve: u8) -> State<Pallankuli> {
    State::from_position(game, game.round_start(reserve, SOUTH, 1))
}

/// Plays until the game ends or has had `rounds`.
fn play_out(mut state: State<Pallankuli>, levels: [u8; 2], rounds: u32) -> Option<Outcome> {
    while state.position().round <= rounds
        && let Some(mv) =
            Pallankuli::choose(&state, level(levels[state.mover() as usize]), 1, &Limits::default())
    {
        state.play(mv).unwrap();
    }
    state.outcome()
}

#[test]
fn samples_of_the_bundled_solution_are_what_a_search_finds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let choices = [
        ["seeds=6", "seeds=5"],
        ["cow=owner", "cow=sower"],
        ["round-end=board-empty", "round-end=row-empty"],
    ];
    for (capture, picks) in ["opposite", "beyond", "both"]
        .into_iter()
        .flat_map(|capture| (0..8).map(move |picks| (capture, picks)))
    {
        let others = [0, 1, 2].map(|rule| choices[rule][picks >> rule & 1]).join(" ");
        let unlimited = rules(&format!("capture={capture} {others}"));
        let solution = Solution::of(&unlimited).unwrap();
        for rounds in [None, None, Some(1), Some(2), Some(rng.random_range(3..9)), Some(98), Some(99)] {
            let game = Pallankuli { rounds, ..unlimited };
            let row = |fewer| solution.prospects(rounds.map(|rounds| u32::from(rounds) - fewer));
            // The starts with a full board take the longest.
            let poor = rng.random_range(game.seeds..=5 * game.seeds);
            for reserve in [poor, game.total_seeds() - poor] {
                assert_eq!(
                    solve_start(&game, reserve, row(1)),
                    Some(row(0).unwrap().of_opener(&game, reserve)),
                    "{game:?} at {reserve}"
                );
            }
        }
    }
}

#[test]
fn a_forced_win_ends_the_game_in_the_rounds_promised() {
    let game = Pallankuli::default();
    let prospects = Solution::of(&game).and_then(|solution| solution.prospects(None)).unwrap();
    for reserve in [6, 12, 13, 21, 24, 54, 58, 61, 75] {
        let rounds = prospects.of_opener(&game, reserve);
        for defender in [2, 6] {
            let (winner, levels) = if rounds > 0 { (SOUTH, [6, defender]) } else { (NORTH, [defender, 6]) };
            let outcome = play_out(deal(game, reserve), levels, rounds.unsigned_abs().into());
            assert_eq!(outcome, Some(Outcome::Win(winner)), "from {reserve} against level {defender}");
        }
    }
}

#[test]
fn level_six_holds_the_starts_that_lie_between_lost_ones() {
    for reserve in [22, 25] {
        assert_eq!(play_out(deal(Pallankuli::default(), reserve), [6, 6], 3), None, "from {reserve}");
    }
}

#[test]
fn in_a_game_of_fixed_length_the_last_opener_wins() {
    for (rounds, winner) in [(2, NORTH), (3, SOUTH)] {
        let start = State::new(rules(&format!("rounds={rounds}")));
        assert_eq!(analysis(&start)[0].forced, Some(Outcome::Win(winner)));
        assert_eq!(play_out(start, [6, 6], rounds), Some(Outcome::Win(winner)));
    }
}

#[test]
fn among_equal_moves_level_six_sets_the_most_traps() {
    let state = deal(Pallankuli::default(), 55);
    let traps = |mv| {
        let mut next = state.clone();
        next.play(mv).unwrap();
        let replies = analysis(&next);
        replies.iter().filter(|reply| reply.value != replies[0].value).count()
    };
    let ranked = analysis(&state);
    assert_eq!((ranked[0].value, ranked[0].forced), (ranked[1].value, ranked[1].forced));
    assert!(traps(ranked[0].mv) > traps(ranked[1].mv));
}
