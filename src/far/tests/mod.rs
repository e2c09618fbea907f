//! Two players and the letters between them.

mod converging;
mod forks;
mod messages;
mod offers;
mod replies;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{FarStatus, Letter, News, Receipt};
use crate::record::tests::{open_as, reopen};
use crate::record::{AnyRecord, Info, Record, Seat};
use crate::rules::{BySide, Game, Pallankuli, Side};
use crate::text::Language;

/// The first side's record of a new game between two people.
pub(crate) fn invite<G: Game>(game: G, names: [&str; 2], hints: bool) -> Record<G> {
    let info = Info { players: BySide(names.map(String::from)), ..Info::default() };
    let mut record = Record::new(game).with_info(info);
    record.begin_far(Side::First, hints);
    record
}

pub(crate) fn play<G: Game>(record: &mut Record<G>, moves: &str) {
    for mv in moves.split_whitespace() {
        record.play_far(mv.parse().unwrap()).unwrap();
    }
}

/// Plays the moves, and returns the message that sends them.
pub(crate) fn turn<G: Game>(record: &mut Record<G>, moves: &str) -> String {
    play(record, moves);
    record.send();
    record.far_game().unwrap().message(Language::English).unwrap()
}

pub(crate) fn letter(message: &str) -> Letter {
    let [letter] = Letter::find(message).unwrap().try_into().unwrap();
    letter
}

pub(crate) fn join<G: Game>(message: &str, hints: bool) -> Record<G> {
    letter(message).accept(hints).unwrap().of().unwrap().clone()
}

pub(crate) fn paste<G: Game>(record: &mut Record<G>, message: &str) -> Receipt {
    record.receive(&letter(message)).unwrap()
}

/// Amma's and Thambi's records, once both have had these moves, a turn each. She has South.
pub(crate) fn under_way(moves: &str) -> [Record<Pallankuli>; 2] {
    let mut amma = invite(Pallankuli::default(), ["Amma", "Thambi"], false);
    let thambi = join(&turn(&mut amma, ""), false);
    let mut players = [amma, thambi];
    for (index, mv) in moves.split_whitespace().enumerate() {
        let message = turn(&mut players[index % 2], mv);
        assert_eq!(paste(&mut players[1 - index % 2], &message), moved(1));
    }
    players
}

fn moved(moves: usize) -> Receipt {
    Receipt::News(News { moves, ..News::default() })
}

fn line<G: Game>(record: &Record<G>) -> String {
    let moves = record.moves_to(record.far_tip());
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Plays one move at random, if it is this player's turn.
fn play_any<G: Game>(record: &mut Record<G>, random: &mut StdRng) -> bool {
    let moves = record.state(record.far_tip()).moves();
    moves.choose(random).is_some_and(|mv| record.play_far(*mv).is_ok())
}

#[test]
fn the_first_message_gives_the_reader_the_same_game_from_the_other_side() {
    let rules = Pallankuli::KASI.with_rule("rounds", "3").unwrap();
    let name = crate::record::RulesName::new("பாட்டியின் விதிகள்");
    let mut amma = invite(rules, ["அம்மா", "Thambi"], false).with_rules_name(name.clone());
    let thambi = join::<Pallankuli>(&turn(&mut amma, "S1"), false);

    assert_eq!((*thambi.game(), thambi.rules_name()), (rules, name.as_ref()));
    assert_eq!((thambi.info().player(Side::First), line(&thambi).as_str()), ("அம்மா", "S1"));
    assert_eq!(thambi.info().seats.0, [Seat::Far, Seat::Person]);
    assert_eq!(
        (amma.far_status(), thambi.far_status()),
        (Some(FarStatus::Waiting), Some(FarStatus::ToMove))
    );
}

#[test]
fn a_message_pasted_twice_an_old_one_or_ones_own_changes_nothing() {
    let [mut amma, mut thambi] = under_way("");
    let first = turn(&mut amma, "S7");
    paste(&mut thambi, &first);
    let own = turn(&mut thambi, "N4");
    paste(&mut amma, &own);
    let second = turn(&mut amma, "S1");
    paste(&mut thambi, &second);

    let revision = thambi.revision();
    let receipts = [&second, &first, &own].map(|message| paste(&mut thambi, message));
    assert_eq!(receipts, [Receipt::Duplicate, Receipt::Old, Receipt::Own]);
    assert_eq!((thambi.revision(), line(&thambi).as_str()), (revision, "S7 N4 S1"));
}

#[test]
fn a_message_that_was_skipped_does_no_harm() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    let skipped = turn(&mut amma, "S1");
    amma.propose(super::Proposal::Draw);
    paste(&mut thambi, &turn(&mut amma, ""));
    assert_eq!(paste(&mut thambi, &skipped), Receipt::Old);
    assert_eq!(
        (line(&thambi).as_str(), thambi.far_game().unwrap().their_offer()),
        ("S7 N4 S1", Some(super::Proposal::Draw))
    );
}

#[test]
fn a_move_can_be_undone_until_it_is_sent_and_is_in_no_letter_till_then() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    play(&mut amma, "S4");
    assert_eq!(
        thambi.receive(&amma.letter().unwrap()).map(|_| line(&thambi)),
        Ok("S7 N4".to_owned())
    );
    amma.undo_unsent();
    turn(&mut amma, "S1");
    amma.undo_unsent();
    assert_eq!((line(&amma).as_str(), amma.nodes().count()), ("S7 N4 S1", 4));
    assert!(amma.play_far("N3".parse().unwrap()).is_err());
}

#[test]
fn help_is_allowed_only_once_both_have_agreed_or_the_game_is_over() {
    for (hers, his) in [(true, true), (true, false), (false, true)] {
        let mut amma = invite(Pallankuli::default(), ["", ""], hers);
        let mut thambi = join::<Pallankuli>(&turn(&mut amma, "S7"), his);
        assert!(amma.forbids_help());
        paste(&mut amma, &turn(&mut thambi, "N4"));
        assert_eq!([amma.forbids_help(), thambi.forbids_help()], [!(hers && his); 2]);
        amma.resign_far();
        assert!(!amma.forbids_help());
    }
}

#[test]
fn the_other_players_file_says_what_their_message_would() {
    let [mut amma, mut thambi] = under_way("S7 N4");
    let message = turn(&mut amma, "S1");
    assert_eq!(reopen(&amma), amma);
    assert_eq!(reopen(&amma).letter(), Some(letter(&message)));
    assert_eq!(thambi.receive(&reopen(&amma).letter().unwrap()), Ok(moved(1)));
}

#[test]
fn a_far_key_that_means_something_else_is_kept() {
    let file =
        r#"{"format": "pasu", "version": 1, "game": "pallankuli", "moves": [], "far": [1, 2]}"#;
    let mut record = open_as::<Pallankuli>(file);
    assert!(record.far().is_none());
    record.begin_far(Side::Second, false);
    assert!(record.to_json().contains(r#""far": [1, 2]"#));
    assert_eq!(reopen(&record).far_side(), Some(Side::First));
}

#[test]
fn as_text_it_is_a_game_between_two_people() {
    let [amma, _] = under_way("S7 N4");
    let copy = AnyRecord::from_bytes(amma.to_text().as_bytes()).unwrap();
    assert_eq!(copy.of::<Pallankuli>().unwrap().info().seats.0, [Seat::Person; 2]);
}
