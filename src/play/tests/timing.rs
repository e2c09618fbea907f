//! When the game goes on by itself, on a clock that the test sets.

use super::*;

const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A puzzle's reply needs no thought, so only the clock decides when it comes.
fn puzzle() -> Table<Deviyan> {
    let mut record = crate::record::tests::game::<Deviyan>("e5 c3 g7");
    record.apply(Edit::Info(Info { puzzle: Some(Puzzle::default()), ..Info::default() })).unwrap();
    record.go_to(record.root());
    seated(record, FRIENDS, Mode::Puzzle)
}

#[test]
fn a_reply_comes_a_pause_after_the_move_has_been_seen() {
    let mut table = puzzle();
    play(&mut table, "e5");
    assert_eq!(table.tick(ms(5000), Audience::Following), None);
    assert_eq!(table.tick(ms(6000), Audience::Ready), Some(ms(350)));
    assert_eq!(table.tick(ms(6349), Audience::Ready), Some(ms(1)));
    assert_eq!(table.index(), 1);
    assert_eq!(table.tick(ms(6350), Audience::Ready), None);
    assert_eq!(table.index(), 2);
}

#[test]
fn a_reply_waits_for_an_absent_player_and_not_for_an_impatient_one() {
    let mut table = puzzle();
    play(&mut table, "e5");
    table.tick(ms(0), Audience::Away);
    table.tick(ms(9000), Audience::Away);
    assert_eq!(table.index(), 1);

    let mut table = puzzle();
    play(&mut table, "e5");
    table.tick(ms(0), Audience::Impatient);
    assert_eq!(table.index(), 2);
}

#[test]
fn a_refutation_stays_on_the_board_for_a_while_and_is_then_taken_back() {
    let mut table = super::puzzles::bundled_table::<Deviyan>("puzzles/deviyan/defend/01");
    table.apply(Command::play("a3"));
    while table.tick(ms(0), Audience::Ready).is_none() || table.attempt().unwrap().is_judging() {
        std::thread::sleep(ms(1));
    }
    assert_eq!(table.tick(ms(349), Audience::Ready), Some(ms(1)));
    table.tick(ms(350), Audience::Ready);
    assert_eq!(table.tick(ms(400), Audience::Impatient), Some(ms(2000)));
    assert_eq!(table.index(), 2);
    table.tick(ms(2400), Audience::Impatient);
    assert_eq!(table.index(), 0);
}

#[test]
fn the_computer_opens_a_round_only_once_the_person_has_asked_for_it() {
    let start = "0,0,0,0,0,0,0/0,0,0,0,0,1,0 41-42 N S";
    let record = Record::from_start(Pallankuli::default(), start).unwrap();
    let mut table = seated(record, DUEL, Mode::Play);
    run_until(&mut table, Table::is_between_rounds);
    let end_of_round = table.index();
    (0..50).for_each(|_| tick(&mut table));
    assert!(table.index() == end_of_round && table.is_computers_turn());
    table.apply(Command::NextRound);
    run_until(&mut table, |table| table.index() > end_of_round);
}

#[test]
fn a_game_between_two_levels_opens_paused_unless_it_is_new() {
    let begun = crate::record::tests::game::<Deviyan>("e5 c3");
    let mut table = seated(begun, [COMPUTER; 2], Mode::Play);
    assert!(!table.is_thinking());
    table.apply(Command::MoveNow);
    run_until(&mut table, |table| table.index() > 3);
    assert!(seated(Record::new(Deviyan::default()), [COMPUTER; 2], Mode::Play).is_thinking());
}
