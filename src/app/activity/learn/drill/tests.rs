use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::question::{Ask, DrillQuestion};
use crate::rules::pallankuli::{Event, Hole, SOUTH};
use crate::rules::{Game, Pallankuli, State};

fn question(game: Pallankuli, streak: u32, seed: u64) -> DrillQuestion {
    DrillQuestion::new(game, streak, &mut Xoshiro256PlusPlus::seed_from_u64(seed))
}

fn check(game: Pallankuli, question: &DrillQuestion) {
    let play = |hole| {
        let (mut state, mut last) = (State::from_position(game, question.position), None);
        let observe = |event| {
            if let Event::Drop { hole } = event {
                last = Some(hole);
            }
        };
        state.play_observed(hole, observe).unwrap();
        (last.unwrap(), state.position().reserve(SOUTH) - question.position.reserve(SOUTH))
    };
    match question.ask {
        Ask::End { sown } => assert_eq!(question.answers, [play(sown).0]),
        Ask::Most { seeds } => {
            let moves = game.moves(&question.position);
            let (best, worse): (Vec<Hole>, Vec<Hole>) =
                moves.iter().partition(|hole| play(**hole).1 >= seeds);
            assert!(!worse.is_empty() && best.iter().all(|hole| play(*hole).1 == seeds));
            assert_eq!(question.answers, best);
        }
    }
}

#[test]
fn the_answers_are_what_the_rules_give_under_any_house_rules() {
    let presets = [Pallankuli::CLASSIC, Pallankuli::KASI, Pallankuli::OLINDA];
    for (seed, game) in (0..).zip(presets.into_iter().chain(Pallankuli::assorted(8))) {
        [0, 2, 7, 11, 500]
            .into_iter()
            .for_each(|streak| check(game, &question(game, streak, seed)));
    }
}

#[test]
fn holes_that_tie_for_the_most_are_all_right() {
    let game = Pallankuli::default();
    let tied = (0..200)
        .map(|seed| question(game, 8, seed))
        .find(|question| question.answers.len() > 1)
        .unwrap();
    check(game, &tied);
    assert_eq!(tied.proof(tied.answers[1]), tied.answers[1]);
}

#[test]
fn questions_start_easy_and_get_harder() {
    let efforts = [0, 3, 6, 12, 24].map(|streak| question(Pallankuli::default(), streak, 1).effort);
    assert!(
        efforts[0] <= 3 && efforts.is_sorted_by(|easier, harder| easier < harder),
        "{efforts:?}"
    );
}

#[test]
fn the_seed_decides_the_question() {
    let ask = |seed| question(Pallankuli::default(), 4, seed);
    assert_eq!(ask(1), ask(1));
    assert_ne!(ask(1), ask(2));
}

#[test]
fn even_the_first_question_varies() {
    let answers: BTreeSet<_> =
        (0..30).map(|seed| question(Pallankuli::default(), 0, seed).answers).collect();
    assert!(answers.len() >= 6, "{answers:?}");
}
