//! Resigning, draws and take-backs, and what happens when they cross.

use super::{line, moved, paste, turn, under_way};
use crate::far::{FarStatus, News, Proposal, Receipt};
use crate::record::{Ending, Record};
use crate::rules::{Pallankuli, Side};

fn ending(record: &Record<Pallankuli>) -> Option<Ending> {
    record.ending(record.far_tip())
}

/// Each writes before the other's message has come.
fn cross([amma, thambi]: &mut [Record<Pallankuli>; 2]) {
    let (hers, his) = (turn(amma, ""), turn(thambi, ""));
    paste(amma, &his);
    paste(thambi, &hers);
}

#[test]
fn a_take_back_names_its_position_and_stands_when_the_longer_game_comes_after_it() {
    let [mut amma, mut thambi] = under_way("S7 N4 S1");
    amma.propose(Proposal::TakeBack(2));
    let request = turn(&mut amma, "");
    assert!(request.contains("Amma asks to go back to before move 3."), "{request}");
    let longer = turn(&mut thambi, "N3");
    paste(&mut thambi, &request);
    assert_eq!(thambi.far_status(), Some(FarStatus::ToAnswer(Proposal::TakeBack(2))));
    thambi.answer(true);

    let granted = turn(&mut thambi, "");
    assert!(granted.contains("Pallankuli\nThe game went back to before move 3.\nTo"), "{granted}");
    assert_eq!(
        paste(&mut amma, &granted),
        Receipt::News(News { took_back: Some(2), ..News::default() })
    );
    assert_eq!(paste(&mut amma, &longer), Receipt::Old);
    assert_eq!(paste(&mut thambi, &request), Receipt::Duplicate);
    let again = turn(&mut amma, "S4");
    assert!(again.contains("before move 3.\nAmma played 3. S4"), "{again}");
    assert_eq!(paste(&mut thambi, &again), moved(1));
    assert_eq!([line(&amma), line(&thambi)], ["S7 N4 S4"; 2]);
}

#[test]
fn an_offer_is_turned_down_by_saying_so_or_by_moving() {
    for reply in ["", "N3"] {
        let [mut amma, mut thambi] = under_way("S7 N4 S1");
        amma.propose(Proposal::Draw);
        paste(&mut thambi, &turn(&mut amma, ""));
        if reply.is_empty() {
            thambi.answer(false);
        }
        let Receipt::News(news) = paste(&mut amma, &turn(&mut thambi, reply)) else { panic!() };
        assert_eq!(
            (
                news.declined,
                amma.far_game().unwrap().my_offer(),
                thambi.far_game().unwrap().their_offer()
            ),
            (Some(Proposal::Draw), None, None)
        );
    }
}

#[test]
fn an_offer_that_is_withdrawn_before_it_is_sent_leaves_nothing_to_send() {
    let [mut amma, _] = under_way("S7 N4 S1");
    amma.propose(Proposal::TakeBack(2));
    amma.withdraw();
    assert_eq!(
        (amma.far_game().unwrap().my_offer(), amma.far_status()),
        (None, Some(FarStatus::Waiting))
    );

    let [mut amma, _] = under_way("S7 N4");
    super::play(&mut amma, "S1");
    amma.propose(Proposal::Draw);
    amma.withdraw();
    assert_eq!(amma.far_status(), Some(FarStatus::ToSend), "the move has yet to go");
}

#[test]
fn an_offer_that_was_sent_is_withdrawn_unless_it_is_accepted_first() {
    for is_accepted in [false, true] {
        let mut players = under_way("S7 N4 S1");
        let [amma, thambi] = &mut players;
        amma.propose(Proposal::Draw);
        paste(thambi, &turn(amma, ""));
        amma.withdraw();
        assert_eq!(amma.far_status(), Some(FarStatus::ToSend));
        if is_accepted {
            thambi.answer(true);
        } else {
            let news = News { withdrawn: Some(Proposal::Draw), ..News::default() };
            assert_eq!(paste(thambi, &turn(amma, "")), Receipt::News(news));
        }
        cross(&mut players);
        assert_eq!(players.each_ref().map(ending), [is_accepted.then_some(Ending::DrawAgreed); 2]);
        assert_eq!(players[1].far_game().unwrap().their_offer(), None);
    }
}

#[test]
fn an_accepted_draw_ends_both_games() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    amma.propose(Proposal::Draw);
    paste(&mut thambi, &turn(&mut amma, "S1"));
    thambi.answer(true);
    assert_eq!(thambi.far_status(), Some(FarStatus::ToSend));
    paste(&mut amma, &turn(&mut thambi, ""));
    assert_eq!([ending(&amma), ending(&thambi)], [Some(Ending::DrawAgreed); 2]);
    assert_eq!([amma.far_status(), thambi.far_status()], [Some(FarStatus::Over); 2]);
}

#[test]
fn two_offers_of_a_draw_that_cross_are_a_draw() {
    let mut players = under_way("S7 N4");
    players.iter_mut().for_each(|player| player.propose(Proposal::Draw));
    cross(&mut players);
    assert_eq!(players.each_ref().map(ending), [Some(Ending::DrawAgreed); 2]);
}

#[test]
fn two_requests_to_take_back_that_cross_are_both_granted() {
    let mut players = under_way("S7 N4 S1");
    players[0].propose(Proposal::TakeBack(2));
    players[1].propose(Proposal::TakeBack(1));
    cross(&mut players);
    assert_eq!(players.each_ref().map(line), ["S7"; 2]);
    cross(&mut players);
    assert_eq!(
        players.map(|player| player.far_status()),
        [Some(FarStatus::Waiting), Some(FarStatus::ToMove)]
    );
}

#[test]
fn a_resignation_that_crosses_with_a_move_or_with_another_gives_one_result() {
    let mut players = under_way("S7 N4");
    super::play(&mut players[0], "S1");
    players[1].resign_far();
    cross(&mut players);
    assert_eq!(players.each_ref().map(line), ["S7 N4 S1"; 2]);
    assert_eq!(players.each_ref().map(ending), [Some(Ending::Resigned(Side::Second)); 2]);

    let mut players = under_way("S7 N4");
    players.iter_mut().for_each(Record::resign_far);
    cross(&mut players);
    assert_eq!(players.each_ref().map(ending), [Some(Ending::Resigned(Side::First)); 2]);
}
