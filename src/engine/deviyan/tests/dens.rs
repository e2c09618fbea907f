use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::Alertness::{Sharp, Slack};
use super::{analyze, cows, hasty, leopards, negamax, play, rules, state};
use crate::engine::Value;
use crate::engine::deviyan::den::{Den, leopards_hold, leopards_hold_in_peace};
use crate::engine::deviyan::judge::{Judge, for_mover};
use crate::engine::deviyan::score::is_decided;
use crate::engine::deviyan::terrain::spread;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Points, Position, Setup, Symmetry, Triangle};
use crate::rules::{Game, Outcome};

/// The leopards on h5 and i5, and every cow in the square.
pub(crate) const EAST_DEN: &str =
    "h5,i5/c3,c4,c5,c6,c7,d3,d4,d5,d6,d7,e3,e4,e5,e6,e7,f3,f4,f5,f6,f7,g3,g4,g6,g7 0 C 0";

/// Each position, with the moves in which the cows enclose the leopards, or none for a den.
fn vectors() -> impl Iterator<Item = (Position, Option<u16>)> {
    include_str!("../../../../tests/vectors/deviyan-dens.tsv").lines().skip(1).map(|row| {
        let (position, truth) = row.split_once('\t').unwrap();
        let moves = truth.strip_prefix("enclosed-in-").map(|moves| moves.parse().unwrap());
        (Deviyan::default().parse_position(position).unwrap(), moves)
    })
}

/// Positions with the leopards in or near the triangles, and every number of cows round them.
fn fights(game: Deviyan, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let setups = std::iter::repeat_with(move || {
        let mut near = || spread(spread(Triangle::ALL.choose(&mut rng).unwrap().inside()));
        let (one, other) = (near(), near());
        let other = if rng.random_bool(0.7) { one } else { other };
        let mut pick = |area: Points| *Vec::from_iter(area).choose(&mut rng).unwrap();
        let leopards: Points = [pick(one), pick(other)].into_iter().collect();
        let in_hand = *[0, 0, 0, 1, 2, 3, 4].choose(&mut rng).unwrap();
        let herd = 24 - game.kills + *[1, 2, 3, game.kills].choose(&mut rng).unwrap();
        let mut free = Vec::from_iter(!leopards);
        free.shuffle(&mut rng);
        let cows = free.into_iter().take(herd.saturating_sub(in_hand).into()).collect();
        let mover = if rng.random() { COWS } else { LEOPARDS };
        Setup { leopards, cows, in_hand, mover, steps: 0 }
    });
    setups.filter_map(|setup| setup.validate().ok()).filter(move |at| game.judge(at).is_none())
}

fn house_rules() -> [Deviyan; 4] {
    [
        Deviyan::default(),
        rules(&[("must-capture", "yes")]),
        rules(&[("chains", "yes"), ("kills", "12")]),
        rules(&[("chains", "yes"), ("must-capture", "yes"), ("count-from", "placement")]),
    ]
}

#[test]
fn the_dens_of_the_vectors_are_held_in_every_triangle_and_the_near_misses_are_not() {
    let game = Deviyan::default();
    for (position, enclosed_in) in vectors() {
        for turn in Symmetry::all() {
            let (leopards, cows) = (turn.points(position.leopards), turn.points(position.cows));
            let turned = Position { leopards, cows, ..position };
            assert_eq!(Den::held(&game, &turned).is_some(), enclosed_in.is_none(), "{turned}");
            assert_eq!(leopards_hold(&game, &turned), enclosed_in.is_none(), "{turned}");
        }
    }
}

#[test]
fn analysis_gives_each_vector_its_exact_value() {
    for (position, enclosed_in) in vectors() {
        let best = &analyze(Deviyan::default(), &position, 60_000)[0];
        assert!(best.exact, "{position}");
        match enclosed_in {
            Some(moves) => assert_eq!(best.value, Value::WinIn(moves), "{position}"),
            None => assert_eq!(best.forced, Some(Outcome::Win(LEOPARDS)), "{position}"),
        }
    }
}

/// This is the whole of the proof, checked with the real rules: it follows that the leopards can
/// stay among held positions for ever, and none of those is an enclosure.
#[test]
fn from_a_held_position_no_cow_move_breaks_the_hold_and_some_leopard_move_keeps_it() {
    for (game, seed) in house_rules().into_iter().zip(0..) {
        let mut checked = 0;
        for position in fights(game, seed).take(40_000).filter(|at| leopards_hold(&game, at)) {
            let (mut all, mut any, mut any_in_peace) = (true, false, false);
            game.for_each_move(&position, |mv, next| {
                let safe = game.judge(&next).map_or_else(
                    || leopards_hold(&game, &next),
                    |ending| ending.winner() == LEOPARDS,
                );
                (all, any) = (all && safe, any || safe);
                any_in_peace |= !mv.is_jump() && leopards_hold_in_peace(&game, &next);
            });
            assert!(if position.mover == COWS { all } else { any }, "{position} under {game:?}");
            assert!(any_in_peace || !leopards_hold_in_peace(&game, &position), "{position}");
            checked += 1;
        }
        assert!(checked > 200, "only {checked} under {game:?}");
    }
}

#[test]
fn plain_search_finds_no_enclosure_of_leopards_that_are_called_safe() {
    for (game, seed) in house_rules().into_iter().zip(10..) {
        for position in fights(game, seed).filter(|at| leopards_hold(&game, at)).take(25) {
            let for_cows = for_mover(&position, negamax(&game, &mut Judge::Blind, &position, 0, 4));
            assert!(!is_decided(for_cows) || for_cows < 0, "{position} under {game:?}");
        }
    }
}

#[test]
fn two_leopards_inside_a_triangle_with_two_cows_or_fewer_always_hold() {
    let game = Deviyan::default();
    let mut seen = HashSet::new();
    for position in fights(game, 20).take(100_000).filter(|position| position.in_hand == 0) {
        let is_den = |triangle: &Triangle| {
            let inside = triangle.inside();
            (inside & position.leopards).len() == 2 && (inside & position.cows).len() <= 2
        };
        if let Some(triangle) = Triangle::ALL.into_iter().find(is_den) {
            let cows = triangle.inside() & position.cows;
            assert_eq!(Den::held(&game, &position), Some(Den { triangle, cows }), "{position}");
            seen.insert((position.leopards, cows));
        }
    }
    assert!(seen.len() > 500);
}

#[test]
fn there_is_no_den_when_the_leopards_must_capture() {
    let game = rules(&[("must-capture", "yes")]);
    assert!(vectors().all(|(position, _)| Den::held(&game, &position).is_none()));
}

#[test]
fn a_den_is_a_loss_by_the_count_and_with_no_count_only_no_win() {
    let value = |house: &[(&str, &str)]| {
        let best = analyze(rules(house), state(rules(house), EAST_DEN).position(), 2_000).remove(0);
        (best.value, best.exact)
    };
    assert_eq!(value(&[("count-from", "placement")]), (Value::FacesDen(Some(200)), true));
    assert!(matches!(value(&[]), (Value::FacesDen(Some(200..=1600)), true)));
    assert!(matches!(value(&[("patience", "unlimited")]), (Value::FacesDen(None), false)));
}

#[test]
fn against_a_den_no_level_gives_a_cow_away_and_the_count_runs_out() {
    let game = rules(&[("patience", "20")]);
    for herd in [cows(1, Slack), cows(2, Sharp), cows(4, Sharp), hasty(2_000)] {
        let (positions, outcome) = play(state(game, EAST_DEN), [&leopards(4, Slack), &herd], 0);
        assert_eq!((outcome, positions.len()), (Some(Outcome::Win(LEOPARDS)), 41));
        assert!(positions.iter().all(|position| position.mover == COWS || !position.can_jump()));
    }
}

#[test]
fn leopards_that_know_nothing_of_dens_walk_out_of_one() {
    let open_door = "h5,i5/b4,b6,c3,c4,c5,c6,c7,d2,d3,d4,d5,d6,d7,d8,e2,e3,e4,e6,e7,e8 0 L 0";
    let start = state(Deviyan::BRISK, open_door);
    assert!(Den::held(start.game(), start.position()).is_some());
    for (level, alertness) in (1..=3).flat_map(|level| [(level, Sharp), (level, Slack)]) {
        let (positions, _) = play(start.clone(), [&leopards(level, alertness), &cows(1, Slack)], 0);
        let in_den = positions.iter().take_while(|at| Den::held(start.game(), at).is_some());
        assert!(in_den.count() < 10, "level {level}, {alertness:?}");
    }
}
