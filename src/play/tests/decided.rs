//! Games that are decided before their end.

use super::*;
use crate::coach::decided::Ground;
use crate::engine::Valuer;
use crate::play::{Offer, WayBack};
use crate::record::AnyRecord;
use crate::rules::deviyan::{COWS, LEOPARDS};

/// The last cow encloses the leopards from g9. Anywhere outside the triangle, it gives them a den.
const LAST_COW: &str =
    "c9,e9/c5,c6,c7,d4,d5,d6,d7,d8,e4,e5,e6,e7,e8,f4,f5,f6,f7,g4,g5,g6,g7,h5,h6 1 C 0";
/// The leopards are to move, in an empty triangle.
const DEN: &str = "c9,g9/c3,c4,c5,d3,d4,d5,d6,e3,e4,e5,e6,e7,f3,f4,f5,f6,g3,g4,g5,g6 0 L 0";

const MASTER: Seat = Seat::Computer(Level::STRONGEST);

/// A person with the cows has wasted the last one, and the leopards have replied.
fn facing_a_den(leopards: Seat) -> Table<Deviyan> {
    let mut record = Record::from_start(Deviyan::default(), LAST_COW).unwrap();
    for mv in ["a3", "e9-g9"] {
        record.play(mv.parse().unwrap()).unwrap();
    }
    seated(record, [leopards, Seat::Person], Mode::Play)
}

fn way_back(table: &mut Table<Deviyan>) -> WayBack {
    run_until(table, |table| table.offer().unwrap().way_back != WayBack::Seeking);
    table.offer().unwrap().way_back
}

fn keep_the_den(table: &mut Table<Deviyan>) {
    let (game, state) = (*table.record().game(), table.record().state(table.cursor()));
    let keeps = |mv: &_| game.den_holder(&game.try_play(state.position(), *mv).unwrap()).is_some();
    play(table, &state.moves().into_iter().find(keeps).unwrap().to_string());
    run_until(table, |table| !table.is_due());
}

#[test]
fn the_computers_cows_resign_once_a_den_has_been_held_for_three_moves() {
    for game in [Deviyan::default(), Deviyan { patience: None, ..Deviyan::default() }] {
        let mut table = playing_from(game, DEN, DUEL);
        for left in [3, 2, 1] {
            assert_eq!((table.moves_to_hold(), table.offer()), (Some(left), None));
            keep_the_den(&mut table);
        }
        assert_eq!(table.record().ending(table.cursor()), Some(Ending::Resigned(COWS)));
        let won = Happening::Finished(Outcome::Win(LEOPARDS));
        assert!(table.take_happenings().contains(&won));
    }
}

#[test]
fn the_computer_resigns_to_a_level_that_knows_dens_and_to_no_other() {
    let mut table = playing_from(Deviyan::default(), DEN, [MASTER, COMPUTER]);
    run_until(&mut table, |table| table.outcome().is_some());
    assert_eq!(table.record().ending(table.cursor()), Some(Ending::Resigned(COWS)));
    assert_eq!(playing_from(Deviyan::default(), DEN, [COMPUTER, MASTER]).moves_to_hold(), None);
}

#[test]
fn leopards_that_must_capture_have_no_den() {
    let table = playing_from(Deviyan { must_capture: true, ..Deviyan::default() }, DEN, DUEL);
    assert_eq!((table.den_holder(table.cursor()), table.moves_to_hold()), (None, None));
}

#[test]
fn a_person_who_faces_a_den_can_go_back_and_is_shown_the_better_move() {
    let mut table = facing_a_den(MASTER);
    let seeking = Offer { to: COWS, ground: Ground::Den, way_back: WayBack::Seeking };
    assert_eq!(table.offer(), Some(seeking));
    assert_eq!(way_back(&mut table), WayBack::ToMove(1));
    table.apply(Command::GoToLastChance);
    assert_eq!((table.index(), table.hint().unwrap().0.to_string()), (0, "g9".into()));
    play(&mut table, "g9");
    assert_eq!(table.outcome(), Some(Outcome::Win(COWS)));
}

#[test]
fn the_way_back_passes_over_turns_that_were_lost_before_the_den_was_held() {
    let sample = include_bytes!("../../../assets/samples/deviyan.pasu");
    let mut record = AnyRecord::from_bytes(sample).unwrap().of::<Deviyan>().unwrap().clone();
    let den =
        record.nodes().find(|node| record.game().den_holder(record.position(*node)).is_some());
    record.go_to(den.unwrap());
    let mut table = seated(record, FRIENDS, Mode::Play);
    play(&mut table, "a3-b4");
    assert_eq!(way_back(&mut table), WayBack::ToMove(44));
    table.apply(Command::GoToLastChance);
    assert_eq!(table.record().mark(table.line().nodes()[44]), Some(Mark::Blunder));
    assert!(["a7", "b4", "b6"].contains(&table.hint().unwrap().0.to_string().as_str()));
}

#[test]
fn a_game_that_began_in_a_den_has_no_way_back_but_can_be_ended() {
    let mut table = playing_from(Deviyan::default(), DEN, FRIENDS);
    play(&mut table, "c9-e9");
    assert_eq!(way_back(&mut table), WayBack::Closed);
    assert!(!table.allows(&Command::GoToLastChance));
    table.apply(Command::End(Ending::Resigned(COWS)));
    assert_eq!((table.outcome(), table.offer()), (Some(Outcome::Win(LEOPARDS)), None));
}

#[test]
fn an_offer_that_is_declined_or_played_through_stays_away_until_it_is_asked_for() {
    for declining in [vec![Command::PlayOn, Command::play("a3-a5")], vec![Command::play("a3-a5")]] {
        let mut table = facing_a_den(Seat::Person);
        declining.into_iter().for_each(|command| table.apply(command));
        play(&mut table, "g9-e9");
        assert_eq!(table.offer(), None);
        table.apply(Command::Reconsider);
        assert_eq!(way_back(&mut table), WayBack::ToMove(1));
    }
}

#[test]
fn the_offer_is_made_only_at_the_end_of_a_game_in_play() {
    let mut table = facing_a_den(MASTER);
    assert!(table.offer().is_some());
    table.apply(Command::SetMode(Mode::Study));
    assert_eq!(table.offer(), None);
    play(&mut table, "a3-a5");
    table.apply(Command::Step(Direction::Back));
    table.apply(Command::SetMode(Mode::Play));
    assert_eq!(table.offer(), None);
}

/// The number of the cows' first turn with an offer, while both sides step to and fro.
fn first_offer(start: &str, steps: [&str; 4], leopards: Seat) -> Option<(usize, Ground)> {
    let mut record = Record::from_start(Deviyan::default(), start).unwrap();
    steps.chunks(2).cycle().zip(1..=12).find_map(|(moves, turn)| {
        record.play(moves[0].parse().unwrap()).unwrap();
        let offer = seated(record.clone(), [leopards, Seat::Person], Mode::Play).offer();
        record.play(moves[1].parse().unwrap()).unwrap();
        Some((turn, offer?.ground))
    })
}

#[test]
fn leopards_that_may_leave_their_den_must_stay_ahead_for_longer() {
    let steps = ["c9-e9", "c5-b5", "e9-c9", "b5-c5"];
    assert_eq!(first_offer(DEN, steps, MASTER), Some((1, Ground::Den)));
    assert_eq!(first_offer(DEN, steps, COMPUTER), Some((11, Ground::Hopeless)));
}

#[test]
fn a_herd_that_is_too_small_has_lost_with_no_den_and_a_whole_one_has_not() {
    let steps = ["g5-g6", "a3-a5", "g6-g5", "a5-a3"];
    let game = "g5,g7/a3,b4,b5,b6,c1,c3,c4,c5,c6,c7,d2,d3,e1,e2,e3,f2,g1 0 L 0";
    assert_eq!(first_offer(game, steps, MASTER), Some((6, Ground::Hopeless)));

    let mut table = table::<Deviyan>(FRIENDS, Mode::Play);
    play(&mut table, "e5 a3 c3 a5 e5-e6 a7 e6-e5 i3 e5-e6 i5 e6-e5 i7 e5-e6 c9 e6-e5");
    assert_eq!(table.offer(), None);
}

/// South is to move, and North holds `north` seeds.
fn behind(north: u8, rounds: &str, seats: [Seat; 2]) -> Table<Pallankuli> {
    let start = format!("2,2,2,0,0,0,0/0,0,2,2,0,0,0 {}-{north} S S", 74 - north);
    playing_from(Pallankuli::default().with_rule("rounds", rounds).unwrap(), &start, seats)
}

#[test]
fn pallankuli_is_decided_by_over_half_the_seeds_in_the_last_round_only() {
    let ground = |north, rounds| behind(north, rounds, FRIENDS).offer().map(|offer| offer.ground);
    assert_eq!(
        [ground(43, "1"), ground(42, "1"), ground(43, "2")],
        [Some(Ground::Certain), None, None]
    );
    // The solver knows that the opener wins.
    let mut table =
        seated(Record::new(*behind(0, "1", FRIENDS).record().game()), FRIENDS, Mode::Play);
    play(&mut table, "S1");
    assert_eq!(table.offer(), None);
}

#[test]
fn a_person_can_finish_a_game_that_the_computer_has_resigned() {
    let mut table = behind(43, "1", [COMPUTER, Seat::Person]);
    run_until(&mut table, |table| table.outcome().is_some());
    assert_eq!(table.ground_for_resigning(), Some(Ground::Certain));
    table.apply(Command::PlayOn);
    while table.outcome().is_none() {
        run_until(&mut table, |table| !table.is_due());
        if let Some(mv) = table.record().state(table.cursor()).moves().first() {
            play(&mut table, &mv.to_string());
        }
    }
    assert_eq!(table.record().ending(table.cursor()), None);
    assert_eq!(table.record().last(), table.cursor());
}
