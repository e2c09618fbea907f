//! The opening book.

use std::collections::HashSet;

use super::*;
use crate::engine::Valuer;
use crate::engine::deviyan::book;
use crate::rules::Rules;

#[test]
fn master_opens_in_many_sound_ways() {
    let mut openings = HashSet::new();
    for seed in 0..20 {
        let mut state = State::new(Deviyan::BRISK);
        for _ in 0..2 {
            let mv = Deviyan::choose(&state, Level::STRONGEST, seed, &Limits::default()).unwrap();
            assert!(Deviyan::book_moves(&state).contains(&mv));
            state.play(mv).unwrap();
        }
        openings.insert(Deviyan::images(state.position()).iter().map(Position::to_string).min());
    }
    assert!(openings.len() >= 15, "{}", openings.len());
}

#[test]
fn turned_and_mirrored_positions_have_the_same_values_for_every_move() {
    let game = Deviyan::default();
    for first in game.moves(&game.start()) {
        let position = game.try_play(&game.start(), first).unwrap();
        let values = |image: &Position| {
            let state = State::from_position(game, *image);
            let ranked = book::ranked(&state).unwrap();
            assert_eq!(ranked.len(), state.moves().len());
            ranked.iter().map(|candidate| candidate.value).collect::<Vec<_>>()
        };
        let expected = values(&position);
        assert!(Deviyan::images(&position).iter().all(|image| values(image) == expected));
    }
}

#[test]
fn the_book_is_not_used_under_rules_that_change_the_opening() {
    assert!(book::ranked(&State::new(rules(&[("must-capture", "yes")]))).is_none());
}
