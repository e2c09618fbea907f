mod decided;
mod far;
mod forced;
mod paste;
mod puzzles;
mod results;
mod timing;
mod variations;

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::{Audience, Command, Direction, GameResult, Happening, Mode, Seat, Table};
use crate::coach::Coach;
use crate::engine::Level;
use crate::job::Waker;
use crate::record::{Edit, Ending, Info, Mark, Puzzle, Record};
use crate::rules::{Deviyan, Game, Outcome, Pallankuli, Side};

const COMPUTER: Seat = Seat::Computer(Level::WEAKEST);
const FRIENDS: [Seat; 2] = [Seat::Person; 2];
pub(super) const DUEL: [Seat; 2] = [Seat::Person, COMPUTER];

fn seated<G: Coach>(mut record: Record<G>, seats: [Seat; 2], mode: Mode) -> Table<G> {
    let mut info = record.info().clone();
    for (side, seat) in Side::BOTH.into_iter().zip(seats) {
        info.set_seat(side, seat, "");
    }
    record.apply(Edit::Info(info)).unwrap();
    open(record, mode)
}

fn open<G: Coach>(record: Record<G>, mode: Mode) -> Table<G> {
    Table::new(record, mode, Waker::new(|| {}))
}

fn playing_from<G: Coach>(game: G, start: &str, seats: [Seat; 2]) -> Table<G> {
    seated(Record::from_start(game, start).unwrap(), seats, Mode::Play)
}

pub(super) fn table<G: Coach>(seats: [Seat; 2], mode: Mode) -> Table<G> {
    seated(Record::new(G::default()), seats, mode)
}

pub(super) fn play<G: Coach>(table: &mut Table<G>, moves: &str) {
    for mv in moves.split(' ') {
        let number = table.index();
        table.apply(Command::play(mv));
        assert_eq!(table.index(), number + 1, "{mv}: {:?}", table.take_happenings());
    }
}

/// Lets a second pass on the table's clock.
fn tick<G: Coach>(table: &mut Table<G>) {
    thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    NOW.set(NOW.get() + Duration::from_secs(1));
    table.tick(NOW.get(), Audience::Ready);
    std::thread::sleep(Duration::from_millis(1));
}

pub(super) fn run_until<G: Coach>(table: &mut Table<G>, done: impl Fn(&Table<G>) -> bool) {
    let start = Instant::now();
    while !done(table) {
        assert!(start.elapsed() < Duration::from_secs(120), "the table is stuck");
        tick(table);
    }
}

/// Lets everything that is due happen, going on to each next round, and then a while longer for
/// anything that should not.
fn settle<G: Coach>(table: &mut Table<G>) {
    while table.is_due() || table.is_between_rounds() {
        table.apply(Command::NextRound);
        run_until(table, |table| !table.is_due());
    }
    (0..20).for_each(|_| tick(table));
}

fn moves<G: Coach>(table: &Table<G>) -> String {
    let names = table.line().nodes().iter().filter_map(|node| table.record().move_into(*node));
    names.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_reply_to_a_position_that_was_left_is_never_played() {
    for leave in [
        Command::Undo,
        Command::Step(Direction::Back),
        Command::Skip(Direction::Back),
        Command::SetMode(Mode::Study),
    ] {
        let mut table = table::<Pallankuli>(DUEL, Mode::Play);
        play(&mut table, "S1");
        table.tick(Duration::ZERO, Audience::Following);
        assert!(table.is_thinking());
        // Long enough for the reply to be waiting.
        std::thread::sleep(Duration::from_millis(50));
        table.apply(leave.clone());
        settle(&mut table);
        assert_eq!(table.record().nodes().count(), 2, "{leave:?}");
    }
}

#[test]
fn after_undo_and_another_move_the_computer_replies_exactly_once() {
    let mut table = table::<Deviyan>(DUEL, Mode::Play);
    play(&mut table, "e5");
    table.tick(Duration::ZERO, Audience::Following);
    table.apply(Command::Undo);
    play(&mut table, "c3");
    settle(&mut table);
    assert_eq!((table.index(), table.record().nodes().count()), (2, 4));
}

#[test]
fn browsing_never_starts_the_computer_but_move_now_does() {
    let mut table = table::<Pallankuli>(DUEL, Mode::Play);
    play(&mut table, "S1");
    table.apply(Command::Skip(Direction::Back));
    table.apply(Command::Skip(Direction::Forward));
    settle(&mut table);
    assert!(table.is_computers_turn() && !table.is_thinking());
    table.apply(Command::MoveNow);
    settle(&mut table);
    assert_eq!(table.index(), 2);
}

#[test]
fn redo_gives_the_computer_back_the_turn_that_undo_took() {
    let mut table = table::<Pallankuli>(DUEL, Mode::Play);
    play(&mut table, "S1");
    table.apply(Command::Undo);
    table.apply(Command::Redo);
    settle(&mut table);
    assert_eq!(table.index(), 2);
}

#[test]
fn undo_goes_back_to_the_persons_last_decision_across_passes_and_rounds() {
    // South must pass while North walks its last seed home, and then North opens the next round.
    let record =
        Record::from_start(Pallankuli::default(), "0,0,0,0,0,0,1/0,0,0,0,0,0,0 41-42 S S").unwrap();
    let mut table = seated(record, DUEL, Mode::Play);
    play(&mut table, "S7");
    settle(&mut table);
    let end = table.cursor();
    assert_eq!(table.record().position(end).round(), 2);
    assert!(table.index() > 3, "{}", moves(&table));

    table.apply(Command::Undo);
    assert_eq!(table.index(), 0);
    table.apply(Command::Redo);
    assert_eq!(table.cursor(), end);
}

#[test]
fn the_computers_opening_move_cannot_be_undone_by_itself() {
    let mut table = table::<Deviyan>([COMPUTER, Seat::Person], Mode::Play);
    settle(&mut table);
    assert_eq!(table.index(), 1);
    assert!(!table.allows(&Command::Undo));
}

#[test]
fn a_person_cannot_move_for_the_computer_and_is_told_so() {
    let mut table = table::<Deviyan>([COMPUTER, Seat::Person], Mode::Play);
    table.apply(Command::play("e5"));
    assert!(matches!(table.take_happenings()[..], [Happening::Refused(_)]));
    assert_eq!(table.index(), 0);
}

#[test]
fn two_computers_play_a_game_to_its_end() {
    let record = Record::new(Pallankuli::default().with_rule("rounds", "1").unwrap());
    let mut table = seated(record, [COMPUTER; 2], Mode::Play);
    settle(&mut table);
    let outcome = table.outcome().unwrap();
    assert_eq!(table.take_happenings().last(), Some(&Happening::Finished(outcome)));
}

#[test]
fn two_computers_can_be_paused() {
    let mut table = table::<Deviyan>([COMPUTER; 2], Mode::Play);
    run_until(&mut table, |table| table.index() == 3);
    table.apply(Command::Pause);
    settle(&mut table);
    assert_eq!(table.index(), 3);
}

#[test]
fn in_study_the_computer_never_moves() {
    let mut table = table::<Pallankuli>([COMPUTER; 2], Mode::Study);
    play(&mut table, "S1 N2");
    settle(&mut table);
    assert_eq!(moves(&table), "S1 N2");
}

#[test]
fn a_new_move_keeps_the_old_line_and_is_the_main_one_only_in_play() {
    for (mode, is_main) in [(Mode::Play, true), (Mode::Study, false)] {
        let mut table = table::<Pallankuli>(FRIENDS, mode);
        play(&mut table, "S1 N2");
        table.apply(Command::Skip(Direction::Back));
        play(&mut table, "S4");
        assert_eq!(table.is_on_main_line(), is_main);
        assert_eq!(table.record().last() == table.cursor(), is_main);
        table.apply(Command::SwitchVariation(if is_main {
            Direction::Forward
        } else {
            Direction::Back
        }));
        assert_eq!(moves(&table), "S1 N2");
    }
}

#[test]
fn undoing_and_replaying_a_move_is_not_a_repetition() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Play);
    for _ in 0..4 {
        play(&mut table, "S4");
        assert_eq!(table.record().position(table.cursor()).round(), 1);
        table.apply(Command::Undo);
    }
}

#[test]
fn every_edit_in_study_can_be_undone_and_redone() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Play);
    play(&mut table, "S1 N2");
    table.apply(Command::Skip(Direction::Back));
    play(&mut table, "S4");
    table.apply(Command::SetMode(Mode::Study));
    table.apply(Command::SwitchVariation(Direction::Forward));

    let mut versions = vec![table.record().clone()];
    for edit in [
        Command::Mark(Some(Mark::Good)),
        Command::Comment("Best.".into()),
        Command::MakeMainLine,
        Command::DeleteFromHere,
    ] {
        table.apply(edit);
        assert_ne!(Some(table.record()), versions.last());
        versions.push(table.record().clone());
    }
    assert_eq!(moves(&table), "S4");
    for version in versions.iter().rev().skip(1) {
        table.apply(Command::Undo);
        assert_eq!(table.record(), version);
    }
    for version in &versions[1..] {
        table.apply(Command::Redo);
        assert_eq!(table.record(), version);
    }
}

#[test]
fn typing_a_comment_is_one_change() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    for text in ["a", "ab", "abc"] {
        table.apply(Command::Comment(text.into()));
    }
    table.apply(Command::Undo);
    assert_eq!(table.record().comment(table.cursor()), "");
}

#[test]
fn a_resignation_is_undone_like_a_move_and_only_friends_at_pallankuli_can_draw() {
    let mut friends = table::<Pallankuli>(FRIENDS, Mode::Play);
    friends.apply(Command::End(Ending::Resigned(Side::First)));
    assert_eq!(friends.outcome(), Some(Outcome::Win(Side::Second)));
    friends.apply(Command::Undo);
    assert_eq!(friends.outcome(), None);

    let draw = Command::End(Ending::DrawAgreed);
    assert!(friends.allows(&draw));
    play(&mut friends, "S1");
    friends.apply(Command::Step(Direction::Back));
    assert!(!friends.allows(&draw), "not while browsing");
    assert!(!table::<Pallankuli>(DUEL, Mode::Play).allows(&draw));
    assert!(!table::<Deviyan>(FRIENDS, Mode::Play).allows(&draw));
}

#[test]
fn deleting_a_reviewed_line_drops_its_review() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    play(&mut table, "S4");
    table.apply(Command::StartReview);
    run_until(&mut table, |table| !table.allows(&Command::CancelReview));
    assert_eq!(table.review().unwrap().mistakes(), [0]);
    table.apply(Command::DeleteFromHere);
    assert!(table.review().is_none());
}

#[test]
fn undo_in_study_does_not_reach_back_past_moves_made_in_play() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    table.apply(Command::Comment("Kept.".into()));
    table.apply(Command::SetMode(Mode::Play));
    table.apply(Command::SetInfo(Info { title: "Kept".into(), ..Info::default() }));
    play(&mut table, "S1 N2");
    table.apply(Command::SetMode(Mode::Study));
    let record = table.record().clone();
    table.apply(Command::Undo);
    assert_eq!((table.index(), table.record()), (1, &record));
}

#[test]
fn trying_again_in_a_game_between_friends_seats_no_computer_and_hides_the_answer() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    play(&mut table, "S4");
    table.apply(Command::TryAgain);
    assert_eq!((table.index(), table.seats().0, table.is_analysing()), (0, FRIENDS, false));
}

#[test]
fn a_puzzle_with_no_answer_says_so_when_a_move_is_tried() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    table.apply(Command::SetInfo(Info { puzzle: Some(Puzzle::default()), ..Info::default() }));
    table.apply(Command::SetMode(Mode::Puzzle));
    table.apply(Command::play("S1"));
    assert!(matches!(table.take_happenings().last(), Some(Happening::Refused(_))));
    table.apply(Command::SetInfo(Info::default()));
    assert_eq!(table.mode(), Mode::Study);
}
