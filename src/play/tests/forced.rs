//! Forced moves, and finishing a round.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::coach::decided::{Decidable, has_no_choice_left};
use crate::engine::{Engine, Limits, Value};
use crate::rules::pallankuli::Position;
use crate::rules::{BySide, State};

/// One seed, which walks along South's row and then North's.
const LAST_SEED: &str = "1,0,0,0,0,0,0/0,0,0,0,0,0,0 43-40 S S";
/// South has one move and North then has several.
const ONE_MOVE: &str = "1,0,0,0,0,0,0/6,6,6,6,0,0,0 29-30 S S";

fn starting(position: &str, rules: Pallankuli, seats: [Seat; 2]) -> Table<Pallankuli> {
    let mut table = playing_from(rules, position, seats);
    tick(&mut table);
    table
}

fn rest(table: &mut Table<Pallankuli>) {
    run_until(table, |table| !table.is_due());
    (0..5).for_each(|_| tick(table));
}

#[test]
fn a_forced_move_is_played_only_when_asked_and_not_again_after_undo() {
    let mut table = starting(ONE_MOVE, Pallankuli::default(), FRIENDS);
    rest(&mut table);
    assert!(table.is_forced() && !table.allows(&Command::FinishRound));
    assert_eq!(table.index(), 0);

    table.set_plays_forced_moves(true);
    rest(&mut table);
    assert_eq!((moves(&table).as_str(), table.is_forced()), ("S1", false));
    table.apply(Command::Undo);
    rest(&mut table);
    assert_eq!(table.index(), 0);
}

#[test]
fn finishing_stops_at_the_end_of_the_round_and_undo_goes_back_to_the_offer() {
    for seats in [FRIENDS, DUEL] {
        let mut table = starting(LAST_SEED, Pallankuli::default(), seats);
        play(&mut table, "S1 S2");
        tick(&mut table);
        table.apply(Command::FinishRound);
        rest(&mut table);
        assert!(table.is_between_rounds() && !table.is_finishing() && table.index() > 3);
        assert!(table.counts());

        table.apply(Command::Undo);
        rest(&mut table);
        assert!(table.index() == 2 && table.allows(&Command::FinishRound));
        table.apply(Command::Undo);
        rest(&mut table);
        assert!(table.index() == 1 && table.allows(&Command::FinishRound));
        table.apply(Command::FinishRound);
        rest(&mut table);
        assert!(table.is_between_rounds());
    }
}

#[test]
fn the_stray_seeds_of_a_round_that_is_won_are_played_out_as_well_as_they_can_be() {
    const STRAYS: &str = "1,0,1,0,1,0,1/0,1,0,1,0,1,0";
    let open = starting(&format!("{STRAYS} 42-35 S S"), Pallankuli::default(), FRIENDS);
    assert!(!open.allows(&Command::FinishRound));

    let one_round = Pallankuli::default().with_rule("rounds", "1").unwrap();
    let mut table = starting(&format!("{STRAYS} 30-47 S S"), one_round, FRIENDS);
    let start = table.record().state(table.cursor());
    assert!(!has_no_choice_left(&start, BySide([true; 2])) && table.offer().is_none());
    table.apply(Command::FinishRound);
    rest(&mut table);
    let south = table.record().position(table.cursor()).reserve(Side::First);
    assert_eq!(Value::Seeds(south), Pallankuli::analyze(&start, &Limits::default())[0].value);
    table.apply(Command::Undo);
    assert_eq!(table.index(), 0);
}

#[test]
fn a_side_that_is_told_it_is_sure_to_lose_loses_however_the_game_goes_on() {
    let (mut rng, mut told) = (StdRng::seed_from_u64(5), 0);
    for game in [Pallankuli::CLASSIC, Pallankuli::KASI, Pallankuli::TAMIL_NADU] {
        let game = game.with_rule("rounds", "1").unwrap();
        for state in
            (0..15).flat_map(|_| play_out(State::new(game), &mut rng).0).collect::<Vec<_>>()
        {
            if game.lost([*state.position()].into_iter(), Seat::Person).is_some() {
                let (winner, end) = (!state.mover(), play_out(state, &mut rng).1);
                assert_eq!(game.outcome(&end), Some(Outcome::Win(winner)));
                told += 1;
            }
        }
    }
    assert!(told > 100);
}

#[test]
fn finishing_can_be_paused() {
    let mut table = starting(LAST_SEED, Pallankuli::default(), FRIENDS);
    table.apply(Command::FinishRound);
    tick(&mut table);
    table.apply(Command::Pause);
    rest(&mut table);
    assert!(table.index() == 1 && table.allows(&Command::FinishRound));
}

#[test]
fn nothing_is_played_for_anyone_in_study_or_in_a_game_by_message() {
    let mut studied = starting(LAST_SEED, Pallankuli::default(), FRIENDS);
    studied.apply(Command::SetMode(Mode::Study));
    let far = Side::BOTH.map(|here| {
        let mut record = Record::from_start(Pallankuli::default(), LAST_SEED).unwrap();
        record.begin_far(here, true);
        Table::new(record, Mode::Play, Waker::new(|| {}))
    });
    for mut table in far.into_iter().chain([studied]) {
        table.set_plays_forced_moves(true);
        tick(&mut table);
        table.apply(Command::FinishRound);
        rest(&mut table);
        assert_eq!(table.index(), 0);
    }
}

/// Plays the round out at random, and gives the position before each move and the last.
fn play_out(mut state: State<Pallankuli>, rng: &mut StdRng) -> (Vec<State<Pallankuli>>, Position) {
    let (round, mut earlier) = (state.position().round(), Vec::new());
    while state.outcome().is_none() && state.position().round() == round {
        earlier.push(state.clone());
        state.play(*state.moves().choose(rng).unwrap()).unwrap();
    }
    (earlier, *state.position())
}

#[test]
fn once_two_people_may_finish_every_way_of_playing_on_ends_the_round_alike() {
    let mut rng = StdRng::seed_from_u64(13);
    let beyond = Pallankuli::default().with_rule("capture", "beyond").unwrap();
    let mut with_a_choice = 0;
    for game in [Pallankuli::CLASSIC, Pallankuli::KASI, Pallankuli::TAMIL_NADU, beyond] {
        let game = game.with_rule("rounds", "1").unwrap();
        for _ in 0..40 {
            let (states, end) = play_out(State::new(game), &mut rng);
            let offered =
                states.iter().position(|state| has_no_choice_left(state, BySide([true; 2])));
            let Some(rest) = offered.map(|first| &states[first..]) else { continue };
            with_a_choice += usize::from(rest.iter().any(|state| state.moves().len() > 1));
            for _ in 0..12 {
                let (_, other) = play_out(rest[0].clone(), &mut rng);
                assert_eq!(other.reserves, end.reserves, "from {}", rest[0].position());
            }
        }
    }
    assert!(with_a_choice > 0, "it is offered only where every move is forced");
}

#[test]
fn a_choice_of_the_computers_does_not_hold_up_the_offer_but_a_persons_does() {
    let mut rng = StdRng::seed_from_u64(2);
    let rounds = (0..60).flat_map(|_| play_out(State::new(Pallankuli::default()), &mut rng).0);
    let against_computer = |state: &_| has_no_choice_left(state, BySide([true, false]));
    let only_then: Vec<_> = rounds
        .filter(|state| against_computer(state) && !has_no_choice_left(state, BySide([true; 2])))
        .collect();
    assert!(!only_then.is_empty());
    for start in only_then {
        let (states, end) = play_out(start, &mut rng);
        let chooses = |state: &&State<_>| state.mover() == Side::First && state.moves().len() > 1;
        for state in states.iter().filter(chooses) {
            assert_eq!(play_out(state.clone(), &mut rng).1.reserves, end.reserves);
        }
    }
}
