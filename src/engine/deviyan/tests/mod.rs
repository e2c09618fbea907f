mod book;
pub(crate) mod dens;

use std::num::NonZeroUsize;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::analysis;
use super::candidate::merit;
use super::judge::Judge;
use super::levels::Alertness::{self, Sharp, Slack};
use super::meter::Meter;
use super::network::{Forecaster, Network};
use super::player::Player;
use super::rows::Instructions;
use super::score::{Score, WIN, is_decided, plies};
use super::search::{Breadth, Dens, ScoreWindow, Search};
use super::transpositions::Transpositions;
use crate::engine::{Candidate, Engine, Level, Limits, Stop, Value};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Position};
use crate::rules::{BySide, Game, Outcome, State};

/// A leopard in the middle of cows on every other point: thousands of chains.
const LATTICE: &str = "a3,e5/c4,c6,d3,d4,d5,d6,d7,e4,e6,f3,f4,f5,f7,g4,g6 9 L 0";

fn rules(house: &[(&str, &str)]) -> Deviyan {
    house.iter().fold(Deviyan::default(), |game, (key, value)| game.with_rule(key, value).unwrap())
}

fn assorted_rules() -> [Deviyan; 5] {
    [
        Deviyan::default(),
        rules(&[("must-capture", "yes")]),
        rules(&[("chains", "yes"), ("kills", "12")]),
        rules(&[("patience", "20"), ("kills", "24"), ("count-from", "placement")]),
        rules(&[("chains", "yes"), ("must-capture", "yes"), ("patience", "20")]),
    ]
}

pub(crate) fn state(game: Deviyan, position: &str) -> State<Deviyan> {
    State::from_position(game, game.parse_position(position).unwrap())
}

fn leopards(level: u8, alertness: Alertness) -> Player {
    Player::at(Level::new(level).unwrap(), LEOPARDS, alertness)
}

fn cows(level: u8, alertness: Alertness) -> Player {
    Player::at(Level::new(level).unwrap(), COWS, alertness)
}

/// Every legal move with its value, after that many nodes.
pub(crate) fn analyze(game: Deviyan, position: &Position, nodes: u64) -> Vec<Candidate<Move>> {
    let mut all = Vec::new();
    let shortlist = analysis::shortlist(game, position, nodes, &Limits::default());
    analysis::for_each_candidate(&game, position, &shortlist, |candidate| {
        all.push(candidate.clone())
    });
    all
}

/// Level 6 with little time to think.
pub(crate) fn hasty(nodes: u64) -> Player {
    Player { nodes, ..Player::master() }
}

/// The positions of a game, to its end or to 600 plies, and its outcome.
fn play(
    mut state: State<Deviyan>,
    players: [&Player; 2],
    seed: u64,
) -> (Vec<Position>, Option<Outcome>) {
    let mut positions = vec![*state.position()];
    while positions.len() < 600
        && let Some((mv, _)) =
            BySide(players)[state.mover()].choose(&state, seed, &Limits::default())
    {
        state.play(mv).unwrap();
        positions.push(*state.position());
    }
    (positions, state.outcome())
}

/// Positions from the last plies of games that end in every way.
fn endings() -> &'static [(Deviyan, Position)] {
    static ENDINGS: std::sync::OnceLock<Vec<(Deviyan, Position)>> = std::sync::OnceLock::new();
    ENDINGS.get_or_init(play_endings)
}

fn play_endings() -> Vec<(Deviyan, Position)> {
    let mut endings = Vec::new();
    for (game, seed) in assorted_rules().into_iter().zip(0..) {
        for players in [[&leopards(3, Slack), &hasty(300)], [&hasty(300), &cows(1, Slack)]] {
            let (positions, _) = play(State::new(game), players, seed);
            endings
                .extend(positions.iter().rev().skip(1).take(6).map(|&position| (game, position)));
        }
    }
    endings
}

fn negamax(game: &Deviyan, judge: &mut Judge, position: &Position, ply: i32, depth: i32) -> Score {
    match game.outcome(position) {
        Some(outcome) if outcome == Outcome::Win(position.mover) => WIN - ply,
        Some(_) => ply - WIN,
        None if ply == depth => judge.score(position),
        None => {
            let mut best = Score::MIN;
            game.for_each_move(position, |_, next| {
                best = best.max(-negamax(game, judge, &next, ply + 1, depth))
            });
            best
        }
    }
}

fn assert_lists_every_move(state: &State<Deviyan>, ranked: &[Candidate<Move>]) {
    let listed: std::collections::HashSet<_> =
        ranked.iter().map(|candidate| candidate.mv).collect();
    assert_eq!(ranked.len(), listed.len());
    assert_eq!(listed, state.moves().into_iter().collect());
}

#[test]
fn the_pruned_search_scores_as_plain_negamax_does() {
    let (middle, _) =
        play(State::new(Deviyan::default()), [&leopards(3, Slack), &cows(3, Slack)], 1);
    let middle =
        middle.into_iter().step_by(23).take(6).map(|position| (Deviyan::default(), position));
    for (game, position) in middle.chain(endings().iter().copied().step_by(3)) {
        let table = Transpositions::for_nodes(20_000);
        let meter = Meter::new(u64::MAX, &Limits::default());
        let mut search = Search::new(game, Judge::Thumb, Breadth::Full, &table, meter);
        for depth in 1..=if position.mover == LEOPARDS && position.in_hand == 0 { 4 } else { 3 } {
            game.for_each_move(&position, |mv, next| {
                let plain = -negamax(&game, &mut Judge::Thumb, &next, 1, depth);
                assert_eq!(
                    search.after(&position, &next, depth - 1, ScoreWindow::OPEN),
                    plain,
                    "{mv} in {position}"
                );
            });
        }
    }
}

#[test]
fn an_exact_value_is_the_one_that_plain_negamax_finds() {
    let mut proofs = 0;
    for (game, position) in endings().iter().copied() {
        for candidate in analyze(game, &position, 8_000) {
            let next = game.try_play(&position, candidate.mv).unwrap();
            let depth = match candidate.value {
                Value::WinIn(moves @ ..=3) => 2 * moves - 1,
                Value::LossIn(moves @ ..=2) => 2 * moves,
                _ => 3,
            };
            let plain = -negamax(&game, &mut Judge::Blind, &next, 1, depth.into());
            if is_decided(plain)
                || matches!(candidate.value, Value::WinIn(..=3) | Value::LossIn(..=2))
            {
                let moves = (plies(plain) as u16).div_ceil(2);
                let value = if plain > 0 { Value::WinIn(moves) } else { Value::LossIn(moves) };
                assert_eq!(candidate.value, value, "{} in {position} under {game:?}", candidate.mv);
                proofs += 1;
            }
            assert_eq!(
                candidate.exact,
                !matches!(
                    candidate.value,
                    Value::Score { .. } | Value::HoldsDen(None) | Value::FacesDen(None)
                )
            );
            assert_eq!(candidate.exact, candidate.forced.is_some());
        }
    }
    assert!(proofs > 100, "only {proofs} values were checked");
}

#[test]
fn analysis_lists_every_move_best_first_with_a_legal_line() {
    for (game, position) in endings()
        .iter()
        .copied()
        .step_by(5)
        .chain([(Deviyan::default(), Deviyan::default().start())])
    {
        let ranked = analyze(game, &position, 5_000);
        assert_lists_every_move(&State::from_position(game, position), &ranked);
        assert!(ranked.is_sorted_by(|better, worse| merit(better) >= merit(worse)));
        for candidate in ranked {
            assert_eq!(candidate.line[0], candidate.mv);
            candidate
                .line
                .iter()
                .try_fold(position, |position, &mv| game.try_play(&position, mv))
                .unwrap();
        }
    }
}

#[test]
fn a_finished_game_has_no_move_and_no_analysis() {
    let over = state(Deviyan::default(), "c5,e5/d4 0 C 0");
    assert!(
        Level::all().all(|level| Deviyan::choose(&over, level, 0, &Limits::default()).is_none())
    );
    assert!(Deviyan::analyze(&over, &Limits::default()).is_empty());
}

#[test]
fn a_search_stopped_at_once_still_answers_even_among_countless_chains() {
    let stop = Stop::default();
    stop.raise();
    let chains =
        state(rules(&[("chains", "yes"), ("kills", "24"), ("must-capture", "yes")]), LATTICE);
    assert!(chains.moves().len() > 3_000);
    for state in [State::new(Deviyan::default()), chains] {
        for limits in
            [Limits::default().until(stop.clone()), Limits::default().within(Duration::ZERO)]
        {
            for level in [Level::WEAKEST, Level::STRONGEST] {
                assert!(
                    state.moves().contains(&Deviyan::choose(&state, level, 0, &limits).unwrap())
                );
            }
            assert_lists_every_move(&state, &Deviyan::analyze(&state, &limits));
        }
    }
}

#[test]
fn a_seed_gives_the_same_move_on_any_number_of_threads() {
    let state = state(Deviyan::default(), "c5,e5/c3,d3,g7 21 C 0");
    let on = |threads| Limits::default().on_threads(NonZeroUsize::new(threads).unwrap());
    for player in (1..=5).map(|level| cows(level, Sharp)).chain([hasty(100_000)]) {
        assert_eq!(player.choose(&state, 7, &on(1)), player.choose(&state, 7, &on(4)));
    }
}

#[test]
fn different_seeds_give_different_moves() {
    for player in [cows(1, Slack), cows(2, Sharp), hasty(1_000)] {
        let first_move = |seed| {
            player.choose(&state(Deviyan::default(), "e5/- 24 C 0"), seed, &Limits::default())
        };
        assert!((1..8).any(|seed| first_move(seed) != first_move(0)));
    }
}

#[test]
fn the_weaker_levels_finish_a_game_under_every_house_rule() {
    for (game, seed) in assorted_rules().into_iter().zip(0..) {
        for players in
            [[&leopards(3, Slack), &cows(1, Slack)], [&leopards(1, Slack), &cows(3, Slack)]]
        {
            assert!(play(State::new(game), players, seed).1.is_some(), "{game:?}");
        }
    }
}

#[test]
fn level_1_overlooks_a_winning_jump_that_level_4_never_does() {
    let state = state(Deviyan::default(), "c5,e5/e6,i3 15 L 0");
    let jumps = |player: Player| {
        (0..40)
            .filter(|&seed| player.choose(&state, seed, &Limits::default()).unwrap().0.is_jump())
            .count()
    };
    assert!((1..20).contains(&jumps(leopards(1, Slack))));
    assert_eq!([Sharp, Slack].map(|alertness| jumps(leopards(4, alertness))), [40, 40]);
}

#[test]
fn a_level_is_sharp_or_slack_for_a_stretch_and_each_as_often() {
    let start = *state(Deviyan::default(), "c5,e5/d4 0 C 0").position();
    let mut sharp = 0;
    for seed in 0..100 {
        let alertness = |steps| Alertness::of_mover(&Position { steps, ..start }, seed);
        let all: Vec<_> = (0..200).map(alertness).collect();
        let stretches: Vec<_> = all.chunk_by(Alertness::eq).collect();
        let mut whole = stretches.iter().skip(1).rev().skip(1);
        assert!(whole.all(|stretch| stretch.len() >= 24), "seed {seed}");
        sharp += all.iter().filter(|alertness| **alertness == Sharp).count();
    }
    assert!((9_000..11_000).contains(&sharp), "{sharp} of 20,000");
}

#[test]
fn cows_that_are_winning_enclose_the_leopards_without_shuffling() {
    let game = rules(&[("patience", "unlimited")]);
    let plain = Player {
        breadth: Breadth::Full,
        dens: Dens::Ignored,
        judge: Judge::Thumb,
        depth: 4,
        ..hasty(100_000)
    };
    for seed in 0..2 {
        let (positions, outcome) = play(State::new(game), [&plain, &hasty(3_000)], seed);
        assert_eq!(outcome, Some(Outcome::Win(COWS)));
        assert!(positions.iter().all(|position| position.steps < 100), "seed {seed}");
    }
}

#[test]
fn a_whole_herd_closes_a_pen_in_the_square() {
    let pen =
        "d5,f4/a3,b4,c3,c4,c5,c6,c7,d2,d3,d4,e2,e3,e6,e7,f3,f6,f7,f8,g3,g4,g5,g7,h5,h6 0 C 125";
    let plain = Player { judge: Judge::Thumb, ..hasty(2_000) };
    let (_, outcome) = play(state(Deviyan::default(), pen), [&plain, &hasty(3_000)], 0);
    assert_eq!(outcome, Some(Outcome::Win(COWS)));
}

#[test]
fn leopards_that_are_winning_go_on_to_take_every_cow() {
    let game = rules(&[("patience", "unlimited"), ("kills", "24")]);
    let start = state(game, "c5,e5/a3,c9,e1,e2,g3,g7,h5,i3,i5,i7 0 L 0");
    assert_eq!(play(start, [&hasty(2_000), &cows(3, Slack)], 0).1, Some(Outcome::Win(LEOPARDS)));
}

#[test]
fn a_forecast_does_not_depend_on_the_positions_before_it() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let (mut state, mut used) = (State::new(Deviyan::default()), Judge::learnt());
    while let Some(&mv) = state.moves().choose(&mut rng) {
        state.play(mv).unwrap();
        assert_eq!(used.score(state.position()), Judge::learnt().score(state.position()));
    }
}

#[test]
fn the_network_says_the_same_with_any_instructions() {
    let (positions, _) =
        play(State::new(Deviyan::default()), [&leopards(3, Slack), &cows(3, Slack)], 1);
    let forecaster = || Forecaster::new(Network::built_in());
    for position in positions {
        assert_eq!(
            forecaster().forecast(&position),
            forecaster().forecast_with(Instructions::PLAIN, &position)
        );
        assert_eq!(
            forecaster().lures(&position).0,
            forecaster().lures_with(Instructions::PLAIN, &position).0
        );
    }
}

#[test]
fn level_1_leopards_are_not_enclosed_by_the_first_dozen_cows() {
    for seed in 0..12 {
        let (mut state, players) =
            (State::new(Deviyan::default()), BySide([leopards(1, Slack), hasty(1_000)]));
        while state.position().in_hand > 12 {
            let choice = players[state.mover()].choose(&state, seed, &Limits::default());
            state
                .play(choice.unwrap_or_else(|| panic!("seed {seed}: {}", state.position())).0)
                .unwrap();
        }
    }
}

#[test]
fn countless_chains_are_shortlisted_and_the_rest_follow_in_order() {
    let game = rules(&[("chains", "yes"), ("kills", "24")]);
    let millions = state(
        game,
        "e3,i3/b5,c6,d2,d3,d4,d5,d6,d7,d8,e1,e2,e4,e6,e9,f2,f3,f4,f5,f6,f7,f8,g4,g6,h5 0 L 0",
    );
    let shortlist = analysis::shortlist(game, millions.position(), 5_000, &Limits::default());
    assert!(!shortlist.complete && shortlist.ranked.len() < 5_000);

    let thousands = state(game, LATTICE);
    let all = analyze(game, thousands.position(), 5_000);
    assert_lists_every_move(&thousands, &all);
    assert!(all.is_sorted_by(|better, worse| merit(better) >= merit(worse)));
}
