//! What holds in every position under every house rule.

mod deviyan;
mod pallankuli;
mod plain;
mod reasons;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{Game, State};

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any value of each house rule.
fn any_rules<G: Game>() -> impl Strategy<Value = G> {
    prop::collection::vec(any::<Index>(), G::HOUSE_RULES.len()).prop_map(|picks| {
        G::HOUSE_RULES.iter().zip(picks).fold(G::default(), |game, (rule, pick)| {
            let values: Vec<_> = rule.values().collect();
            game.with_rule(rule.key, pick.get(&values).as_str()).unwrap()
        })
    })
}

/// Each state of a game of up to `longest` random moves, with the move played in it.
pub(crate) fn any_game<G: Game>(longest: usize) -> impl Strategy<Value = Vec<(State<G>, G::Move)>> {
    (any_rules::<G>(), prop::collection::vec(any::<Index>(), 1..longest)).prop_map(
        |(game, picks)| {
            let mut state = State::new(game);
            let play = |pick: &Index| {
                let (before, moves) = (state.clone(), state.moves());
                assert_eq!(moves.is_empty(), state.outcome().is_some());
                assert_eq!(moves.is_empty(), game.ending(state.position()).is_some());
                let mv = *(!moves.is_empty()).then(|| pick.get(&moves))?;
                state.play(mv).unwrap();
                Some((before, mv))
            };
            picks.iter().map_while(play).collect()
        },
    )
}

fn after<G: Game>(state: &State<G>, mv: G::Move) -> (G::Position, Vec<G::Event>) {
    let mut state = state.clone();
    let events = state.play_for_events(mv).unwrap();
    (*state.position(), events)
}

fn check_notation<G: Game>(state: &State<G>, mv: G::Move) {
    let (game, text) = (state.game(), after(state, mv).0.to_string());
    for written in [text.clone(), text.to_lowercase(), format!("  {} ", text.to_uppercase())] {
        assert_eq!(game.parse_position(&written).unwrap().to_string(), text);
    }
    for written in [mv.to_string().to_lowercase(), format!(" {} ", mv.to_string().to_uppercase())] {
        assert_eq!(written.parse(), Ok(mv));
    }
    let rules = game.house_rules();
    assert_eq!(
        rules.iter().try_fold(G::default(), |game, (key, value)| game.with_rule(key, value)),
        Ok(*game)
    );
}

/// Of `candidates`, the rules accept exactly the listed moves, and a refusal changes nothing.
fn check_listed_moves<G: Game>(state: &State<G>, candidates: impl Iterator<Item = G::Move>) {
    let listed = state.moves();
    assert_eq!(state.game().perft(state.position(), 1), listed.len() as u64);
    for mv in candidates.chain(listed.iter().copied()) {
        let mut tried = state.clone();
        let accepted = tried.play(mv).is_ok();
        assert_eq!(
            usize::from(accepted),
            listed.iter().filter(|listed| **listed == mv).count(),
            "{mv} in {state:?}"
        );
        assert_eq!(accepted, tried != *state);
    }
}
