//! Letters that cannot be of the same game.

use super::{letter, line, moved, paste, play, reopen, turn, under_way};
use crate::far::{FarStatus, ForkCause, Proposal, Receipt, Reply};
use crate::record::{AnyRecord, Record};
use crate::rules::{Pallankuli, Side};

fn lines(record: &Record<Pallankuli>) -> Vec<String> {
    let ends = record.nodes().filter(|node| record.children(*node).next().is_none());
    ends.map(|end| record.moves_text(end)).collect()
}

/// Amma has sent S1, and then S4 from an older copy of her file, which is the record returned.
fn forked() -> [Record<Pallankuli>; 2] {
    let [mut amma, mut thambi] = under_way("S7 N4");
    paste(&mut thambi, &turn(&mut amma.clone(), "S1"));
    let changed = turn(&mut amma, "S4");
    assert_eq!(paste(&mut thambi, &changed), Receipt::Fork(ForkCause::Move(3)));
    assert_eq!(paste(&mut thambi, &changed), Receipt::Duplicate);
    [amma, reopen(&thambi)]
}

#[test]
fn a_changed_move_stops_play_and_keeps_both_lines() {
    let [_, mut thambi] = forked();
    assert_eq!(thambi.far_status(), Some(FarStatus::Forked));
    assert!(thambi.play_far("N3".parse().unwrap()).is_err());
    assert_eq!(lines(&thambi), ["1. S7 2. N4 3. S1", "1. S7 2. N4 3. S4"]);
}

#[test]
fn play_goes_on_in_their_line_if_that_is_taken() {
    let [mut amma, mut thambi] = forked();
    thambi.settle_fork(Side::First);
    assert_eq!(lines(&thambi), ["1. S7 2. N4 3. S4", "1. S7 2. N4 3. S1"]);
    assert_eq!(paste(&mut amma, &turn(&mut thambi, "N5")), moved(1));
}

#[test]
fn play_goes_on_in_ones_own_line_once_the_other_takes_it() {
    let [mut amma, mut thambi] = forked();
    let overruled = turn(&mut amma, "");
    thambi.settle_fork(Side::Second);
    assert_eq!(paste(&mut thambi, &overruled), Receipt::Old);
    assert_eq!(paste(&mut amma, &turn(&mut thambi, "N3")), Receipt::Fork(ForkCause::Move(3)));
    amma.settle_fork(Side::Second);
    let next = amma.state(amma.far_tip()).moves()[0].to_string();
    assert_eq!(paste(&mut thambi, &turn(&mut amma, &next)), moved(1));
    assert_eq!(line(&amma), line(&thambi));
}

#[test]
fn a_move_for_the_wrong_side_stops_play_and_keeps_both_lines() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    play(&mut amma, "S1");
    amma.change_far(|far| far.unsent.push("N3".parse().unwrap()));
    assert_eq!(paste(&mut thambi, &turn(&mut amma, "")), Receipt::Fork(ForkCause::WrongSide(4)));
    assert_eq!(
        (line(&thambi).as_str(), thambi.far_status()),
        ("S7 N4", Some(FarStatus::ToConfirm))
    );
    assert_eq!(lines(&thambi), ["1. S7 2. N4 3. S1 4. N3"]);
}

/// Thambi has answered N4 in the chat, and has then pasted Amma's next message into his Pasu.
fn answered_in_the_chat() -> [Record<Pallankuli>; 2] {
    let [mut amma, mut thambi] = under_way("S7");
    let prefix = amma.far_game().unwrap().reply_prefix();
    amma.receive_reply(&Reply::find(&format!("{prefix} N4")).unwrap()).unwrap();
    paste(&mut thambi, &turn(&mut amma, "S1"));
    [amma, reopen(&thambi)]
}

#[test]
fn a_move_that_was_sent_in_the_chat_is_confirmed_and_play_goes_on() {
    let [mut amma, mut thambi] = answered_in_the_chat();
    let far = thambi.far_game().unwrap();
    assert_eq!(far.status(), FarStatus::ToConfirm);
    assert_eq!(far.moves_to_confirm(), ["N4".parse().unwrap()]);
    thambi.settle_fork(Side::First);
    assert_eq!(paste(&mut amma, &turn(&mut thambi, "N3")), moved(1));
    assert_eq!(lines(&thambi), ["1. S7 2. N4 3. S1 4. N3"]);
}

#[test]
fn a_move_that_is_denied_is_not_played_and_the_sender_is_told_of_the_true_one() {
    let [mut amma, mut thambi] = answered_in_the_chat();
    thambi.settle_fork(Side::Second);
    assert_eq!((line(&thambi).as_str(), thambi.far_status()), ("S7", Some(FarStatus::ToMove)));
    assert_eq!(paste(&mut amma, &turn(&mut thambi, "N5")), Receipt::Fork(ForkCause::Move(2)));
}

#[test]
fn changed_rules_stop_play_and_keep_both_games() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    let mut changed = letter(&turn(&mut amma, "S1"));
    changed.rules = "rounds=1".to_owned();
    assert_eq!(thambi.receive(&changed), Ok(Receipt::Fork(ForkCause::Rules)));

    let theirs = reopen(&thambi).far_game().unwrap().their_game().unwrap();
    let theirs = theirs.of::<Pallankuli>().unwrap();
    assert_eq!((theirs.game().rounds, line(theirs).as_str()), (Some(1), "S7 N4 S1"));
    assert_eq!((thambi.game().rounds, line(&thambi).as_str()), (None, "S7 N4"));
    assert!(thambi.far_game().unwrap().their_line().is_none());
}

#[test]
fn a_draw_or_a_take_back_that_was_not_offered_stops_play() {
    for proposal in [Proposal::Draw, Proposal::TakeBack(1)] {
        let [mut amma, mut thambi] = under_way("S7 N4");
        amma.change_far(|far| far.grant(proposal));
        assert_eq!(
            paste(&mut thambi, &turn(&mut amma, "")),
            Receipt::Fork(ForkCause::Unagreed(proposal))
        );
        assert_eq!((line(&thambi).as_str(), thambi.outcome(thambi.far_tip())), ("S7 N4", None));
    }
}

#[test]
fn moves_that_are_left_out_must_be_the_same_too() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    paste(&mut thambi, &turn(&mut amma.clone(), "S1"));
    turn(&mut amma, "S4");
    assert_eq!(
        thambi.receive(&amma.far_game().unwrap().letter_omitting(3).unwrap()),
        Ok(Receipt::Fork(ForkCause::EarlierMoves))
    );
}

#[test]
fn the_sample_of_a_fork_can_still_be_settled() {
    let sample = include_bytes!("../../../tests/samples/version-1-far-fork.pasu");
    let mut thambi = AnyRecord::from_bytes(sample).unwrap().of::<Pallankuli>().cloned().unwrap();
    assert_eq!(thambi.far_status(), Some(FarStatus::Forked));
    thambi.settle_fork(Side::First);
    assert_eq!(line(&thambi), "S7 N4 S4");
    assert!(thambi.play_far("N5".parse().unwrap()).is_ok());
}
