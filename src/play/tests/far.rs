//! The table in a game against someone far away.

use std::sync::Arc;

use super::{open, run_until, tick};
use crate::far::tests::{invite, join, letter, turn, under_way};
use crate::far::{FarStatus, Post, Proposal};
use crate::play::{Command, Direction, FarCommand, Happening, Mode, Table};
use crate::record::{AnyRecord, Ending, Record};
use crate::rules::{Pallankuli, Side};

fn seat(record: Record<Pallankuli>) -> Table<Pallankuli> {
    open(record, Mode::Play)
}

fn receive(table: &mut Table<Pallankuli>, message: &str) {
    table.apply(FarCommand::Receive(Arc::new(letter(message))).into());
}

fn is_refused(table: &mut Table<Pallankuli>, mv: &str) -> bool {
    table.apply(Command::play(mv));
    matches!(table.take_happenings().last(), Some(Happening::Refused(_)))
}

#[test]
fn only_ones_own_moves_are_played_and_only_unsent_ones_undone() {
    let [amma, _] = under_way("S7 N4");
    let mut table = seat(amma);
    assert!(!table.allows(&Command::Undo));
    assert!(!is_refused(&mut table, "S4") && is_refused(&mut table, "N5"));
    table.apply(Command::Undo);
    assert!(!is_refused(&mut table, "S1"));
    table.apply(FarCommand::Send.into());
    table.apply(Command::Undo);
    table.apply(Command::Skip(Direction::Back));
    assert!(is_refused(&mut table, "S2"));
    assert_eq!(table.record().moves_text(table.cursor()), "1. S7 2. N4 3. S1");
    assert_eq!(table.record().nodes().count(), 4);
}

#[test]
fn undo_withdraws_an_offer_that_has_not_been_sent() {
    let [amma, _] = under_way("S7 N4 S1");
    let mut table = seat(amma);
    let ask = Command::from(FarCommand::Propose(Proposal::TakeBack(2)));
    table.apply(ask.clone());
    table.apply(Command::Undo);
    assert_eq!(table.record().far_status(), Some(FarStatus::Waiting));
    table.apply(ask);
    table.apply(FarCommand::Send.into());
    assert!(!table.allows(&Command::Undo));
}

#[test]
fn a_turn_of_several_moves_is_sent_as_one_and_played_out_one_by_one() {
    let start = "1,0,0,0,1,0,0/0,0,0,0,0,0,0 41-41 S S";
    let mut amma = Record::from_start(Pallankuli::default(), start).unwrap();
    amma.begin_far(Side::First, false);
    let mut thambi = seat(join(&turn(&mut amma, ""), false));
    let mut amma = seat(amma);
    amma.apply(Command::play("S1"));
    assert_eq!(amma.record().far_status(), Some(FarStatus::ToMove));
    amma.apply(Command::play("S5"));

    receive(&mut thambi, &turn(&mut amma.record().clone(), ""));
    assert_eq!(thambi.index(), 0);
    run_until(&mut thambi, |table| !table.is_playing_out());
    let happenings = thambi.take_happenings();
    let played = happenings.iter().filter(|happening| matches!(happening, Happening::Played(_)));
    assert_eq!((played.count(), thambi.index()), (2, 2));
}

#[test]
fn the_engine_is_silent_until_the_end() {
    let [amma, _] = under_way("S7 N4");
    let mut table = seat(amma);
    let help = [Command::Hint, Command::StartReview, Command::ToggleAnalysis];
    for mode in [Mode::Play, Mode::Study] {
        table.apply(Command::SetMode(mode));
        tick(&mut table);
        assert!(help.iter().all(|command| !table.allows(command)) && table.analysis().is_none());
    }
    assert!(!table.allows(&Command::End(Ending::Resigned(Side::Second))));
    table.apply(Command::End(Ending::Resigned(Side::First)));
    assert!(table.allows(&Command::StartReview));
    table.apply(Command::SetMode(Mode::Study));
    assert!(table.is_analysing());
}

#[test]
fn the_engine_helps_if_both_agreed() {
    let mut amma = invite(Pallankuli::default(), ["", ""], true);
    assert!(seat(join(&turn(&mut amma, "S7"), true)).allows(&Command::Hint));
}

#[test]
fn moves_tried_in_study_are_not_sent_and_the_game_cannot_be_deleted_there() {
    let [amma, mut thambi] = under_way("S7 N4");
    let mut table = seat(amma);
    table.apply(Command::SetMode(Mode::Study));
    assert!(!table.allows(&Command::DeleteFromHere));
    super::play(&mut table, "S4 N5");
    assert!(!table.record().far().unwrap().has_news());
    for (mode, moves_listed) in [(Mode::Play, 2), (Mode::Study, 4)] {
        table.apply(Command::SetMode(mode));
        assert_eq!(table.line().nodes().len(), 1 + moves_listed);
    }
    assert!(!seat(table.record().clone()).allows(&Command::Step(Direction::Forward)));

    thambi.propose(Proposal::Draw);
    receive(&mut table, &turn(&mut thambi, ""));
    assert_eq!((table.mode(), table.index()), (Mode::Play, 2));
    assert!(!is_refused(&mut table, "S1"));
    assert_eq!(table.record().moves_text(table.record().last()), "1. S7 2. N4 3. S1");
}

#[test]
fn of_a_mail_that_quotes_others_the_latest_from_the_other_player_counts() {
    let [mut amma, mut thambi] = under_way("");
    let first = turn(&mut amma, "S7");
    thambi.receive(&letter(&first)).unwrap();
    let second = turn(&mut thambi, "N4");
    amma.receive(&letter(&second)).unwrap();
    let third = turn(&mut amma, "S1");
    let expected = FarCommand::Receive(Arc::new(letter(&third)));
    for mail in [format!("{third}\n> {second}\n> > {first}"), format!("{first}\n{second}\n{third}")]
    {
        assert_eq!(
            Post::read(&mail, None).unwrap().unwrap().incoming(Side::First).map(FarCommand::from),
            Some(expected.clone())
        );
    }
}

#[test]
fn the_words_of_a_damaged_message_are_not_taken_for_a_reply() {
    let [mut amma, thambi] = under_way("S7 N4");
    let message = turn(&mut amma, "S1");
    for end in [message.find("To move").unwrap(), message.len() - 1] {
        assert!(Post::read(&message[..end], Some(&AnyRecord::from(thambi.clone()))).is_err());
    }
}
