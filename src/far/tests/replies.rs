//! A player who has only a phone.

use super::{invite, line, moved, paste, play, reopen, turn, under_way};
use crate::far::{Proposal, Receipt, Reply, Reported};
use crate::record::{Ending, Record};
use crate::rules::{Deviyan, Game, Pallankuli, Side};
use crate::text::Explain;

fn after_s7() -> Record<Pallankuli> {
    let mut amma = invite(Pallankuli::default(), ["Amma", "Thambi"], false);
    turn(&mut amma, "S7");
    amma
}

fn hear<G: Game>(record: &mut Record<G>, text: &str) -> Result<Receipt, String> {
    let reply = Reply::find(text)
        .or_else(|| record.far_game().unwrap().bare_reply(text))
        .ok_or("no reply")?;
    record.receive_reply(&reply).map_err(|fault| fault.explain().to_string())
}

#[test]
fn a_bare_reply_is_the_far_players_move() {
    let forms = [
        "4",
        "n4",
        " N 4.\n",
        "௪",
        "*4* 😀",
        "[10:15] Thambi: 4",
        "2. N4",
        "4\n\nOn Friday Amma wrote:\n> Amma played 1. S7",
    ];
    for text in forms {
        let mut amma = after_s7();
        assert_eq!(
            (hear(&mut amma, text), line(&amma).as_str()),
            (Ok(moved(1)), "S7 N4"),
            "{text}"
        );
    }
    let mut cows = Record::from_start(Deviyan::default(), "c5,e5/d4,f7 22 L 0").unwrap();
    cows.begin_far(Side::Second, false);
    assert_eq!((hear(&mut cows, "e5 to e6"), line(&cows).as_str()), (Ok(moved(1)), "e5-e6"));
}

#[test]
fn talk_is_not_taken_for_a_move() {
    for text in ["4 more minutes", "see you at 4", "10:15", "44", "4\n5 is better"] {
        assert_eq!(hear(&mut after_s7(), text), Err("no reply".to_owned()), "{text}");
    }
}

#[test]
fn a_reply_line_is_harmless_when_doubled_or_stale() {
    let mut amma = after_s7();
    let prefix = amma.far_game().unwrap().reply_prefix();
    let reply = format!("Here you go!\n> {} n4\n5 minutes late, sorry", prefix.to_lowercase());
    assert_eq!(hear(&mut amma, &reply), Ok(moved(1)));
    assert_eq!(
        [hear(&mut amma, &reply), hear(&mut amma, "4")],
        [Ok(Receipt::Duplicate), Ok(Receipt::Duplicate)]
    );
    turn(&mut amma, "S1");
    assert_eq!(hear(&mut amma, &reply), Ok(Receipt::Old));
    assert_eq!(
        hear(&mut amma, &format!("{prefix} N5")),
        Err("move 2 has been played already, and was N4. Press “Copy message”, and send it to them again".to_owned())
    );
    assert_eq!(line(&amma), "S7 N4 S1");
}

#[test]
fn a_reply_from_before_a_take_back_is_old() {
    let mut amma = after_s7();
    let stale = format!("{} N4", amma.far_game().unwrap().reply_prefix());
    amma.propose(Proposal::TakeBack(0));
    amma.report(Reported::Agrees);
    turn(&mut amma, "S7");
    assert_eq!(hear(&mut amma, &stale), Ok(Receipt::Old));
    let fresh = format!("{} N4", amma.far_game().unwrap().reply_prefix());
    assert!(fresh.ends_with(" 2b. N4"));
    assert_eq!(hear(&mut amma, &fresh), Ok(moved(1)));
}

#[test]
fn after_a_take_back_the_same_page_gives_another_move_but_not_the_old_one_again() {
    let mut amma = after_s7();
    let prefix = amma.far_game().unwrap().reply_prefix();
    hear(&mut amma, &format!("{prefix} N4")).unwrap();
    amma.report(Reported::TakesBack);
    let mut amma = reopen(&amma);
    let receipts = ["N4", "N5", "N5"].map(|mv| hear(&mut amma, &format!("{prefix} {mv}")).unwrap());
    assert_eq!(receipts, [Receipt::Old, moved(1), Receipt::Duplicate]);
    assert_eq!(line(&amma), "S7 N5");
}

#[test]
fn a_reply_entered_by_mistake_for_someone_with_pasu_is_taken_out_without_a_fork() {
    let [mut amma, mut thambi] = under_way("S7 N4 S1");
    assert_eq!(amma.far_game().unwrap().reportable(), []);
    hear(&mut amma, "7").unwrap();
    amma.report(Reported::TakesBack);
    assert_eq!(paste(&mut amma, &turn(&mut thambi, "N3")), moved(1));
    assert_eq!(
        (line(&amma).as_str(), amma.far_game().unwrap().reportable()),
        ("S7 N4 S1 N3", vec![])
    );
}

#[test]
fn a_reply_that_cannot_be_played_says_why_and_changes_nothing() {
    let mut amma = after_s7();
    let revision = amma.revision();
    for (text, cause) in [
        ("S1", "cannot be played"),
        ("N4 S1", "after N4 it is your turn. Enter only N4"),
        ("9", "N9"),
    ] {
        let refusal = hear(&mut amma, text).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(amma.revision(), revision);
}

#[test]
fn a_move_pasted_on_ones_own_turn_is_refused_with_what_to_do() {
    let mut amma = invite(Deviyan::default(), ["Amma", "Thambi"], false);
    assert_eq!(
        hear(&mut amma, "e5").unwrap_err(),
        "it is your turn, so e5 cannot be a move from Thambi. Make your own move on the board"
    );
}

#[test]
fn a_turn_of_several_moves_comes_whole_or_in_parts() {
    for parts in [&["1 5"][..], &["N1", "5"]] {
        let start = "0,0,0,0,0,0,0/1,0,0,0,1,0,0 41-41 N N";
        let mut amma = Record::from_start(Pallankuli::default(), start).unwrap();
        amma.begin_far(Side::First, false);
        parts.iter().for_each(|part| assert!(hear(&mut amma, part).is_ok(), "{part}"));
        assert_eq!(line(&amma), "N1 N5");
    }
}

#[test]
fn a_reply_shows_that_the_turn_has_arrived_and_turns_an_offer_down() {
    let mut amma = invite(Pallankuli::default(), ["", ""], false);
    amma.propose(Proposal::Draw);
    play(&mut amma, "S7");
    let Ok(Receipt::News(news)) = hear(&mut amma, "4") else { panic!() };
    assert_eq!((news.declined, amma.far().unwrap().has_news()), (Some(Proposal::Draw), false));
}

#[test]
fn what_they_say_in_words_is_reported_unless_they_have_pasu() {
    let mut amma = after_s7();
    hear(&mut amma, "4").unwrap();
    amma.report(Reported::TakesBack);
    assert_eq!(line(&amma), "S7");
    amma.report(Reported::Resigns);
    assert_eq!(amma.ending(amma.far_tip()), Some(Ending::Resigned(Side::Second)));

    let [mut amma, _] = under_way("S7 N4");
    assert_eq!(amma.report(Reported::Resigns), None);
}
