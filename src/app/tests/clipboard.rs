//! Copying and pasting, and a game as text.

use std::fs;

use egui::{Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::play::Command;
use crate::record::{AnyRecord, with_record};
use crate::rules::Game;

fn is_flipped(driver: &Driver) -> bool {
    driver.app().game().unwrap().screen.is_flipped()
}

#[test]
fn a_game_its_moves_and_its_position_come_back_under_their_own_rules() {
    let heading = r#""rules": {"chains": "yes"}, "start": "c5,e5/d4,e6,f7 21 L 0",
        "players": {"cows": "Amma"}, "comments": {"1": "Both at once"},"#;
    let mut driver = Driver::with_file(&game_file("deviyan", heading, &["e5xe7xg7", "a3"]));
    let rules =
        |driver: &Driver| with_record!(driver.record(), record => record.game().house_rules());
    for (item, moves) in [("Copy game", 2), ("Copy moves", 2), ("Copy position", 0)] {
        driver.menu(&["Edit", item]);
        let mut other = Driver::new();
        other.paste(&driver.clipboard);
        assert_eq!((other.position(), other.move_number()), (driver.position(), moves), "{item}");
        assert_eq!(rules(&other), rules(&driver), "{item}");
        assert_eq!(other.record() == driver.record(), item == "Copy game");
    }
    driver.paste("hello");
    driver.expect("That cannot be pasted");
}

#[test]
fn pasted_moves_that_go_on_from_the_position_stay_in_the_same_file() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.paste("2. n2 3. s2");
    assert_eq!((driver.move_number(), driver.title().as_str()), (3, "• opened.pasu – Pasu"));
}

#[test]
fn a_pasted_move_keeps_the_undo_the_review_and_the_turned_board() {
    let mut driver =
        Driver::with_file(&game_file("pallankuli", r#""rules": {"rounds": 1},"#, &["S7", "N4"]));
    driver.menu(&["Study", "Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.press(Key::F);
    driver.act(Command::Comment("A note".into()));

    driver.paste("S1");
    assert_eq!(driver.main_line(), "1. S7 2. N4 3. S1");
    assert!(is_flipped(&driver));
    driver.expect("Summary");
    (0..2).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Z));
    let comment =
        with_record!(driver.record(), record => record.comment(record.cursor()).to_owned());
    assert_eq!((driver.move_number(), comment.as_str()), (2, ""));
}

#[test]
fn a_pasted_move_that_is_not_legal_is_refused_like_any_other() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S7"]));
    driver.paste("S1");
    driver.expect("S1 is in the other row");
    assert_eq!(driver.main_line(), "1. S7");
}

#[test]
fn the_computer_answers_a_pasted_first_move() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "Start"]);
    driver.paste("S1");
    driver.wait_until(|driver| driver.move_number() == 2);
    assert!(driver.main_line().starts_with("1. S1 2. N"));
    assert!(driver.app().game().unwrap().screen.counts());
}

#[test]
fn in_study_a_line_that_shares_the_first_moves_becomes_a_variation() {
    let notes = r#""comments": {"3": "Mine"},"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", notes, &["S7", "N4", "S1", "N3"]));
    driver.click("Study");
    let before = driver.record();
    driver.paste("S7 N4 S4 N5");
    let both = AnyRecord::from_bytes(b"1. S7 2. N4 3. S1 {Mine} (3. S4 4. N5) 4. N3").unwrap();
    assert_eq!((driver.record(), driver.move_number()), (both, 4));
    driver.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.record(), before);
}

#[test]
fn a_game_from_the_usual_start_opens_over_a_puzzle() {
    let puzzle = r#""puzzle": true, "start": "c5,e5/d4,e6,f6 21 L 0","#;
    let mut driver = Driver::with_file(&game_file("deviyan", puzzle, &["e5xe7"]));
    driver.paste("e5 c3 e7 c7");
    assert_eq!(driver.position(), "e5,e7/c3,c7 22 L 0");
}

#[test]
fn another_game_with_a_slip_is_played_on_only_when_the_person_says_so() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]));
    driver.paste("S7 N3 S1 N5 S4");
    driver.expect("move 5, “S4”: S4 is empty");
    driver.expect("This game goes on, from move 3");
    driver.press(Key::Enter);
    assert!(!driver.shows("What should this paste do?"));
    assert_eq!(driver.main_line(), "1. S1 2. N2");

    driver.paste("S7 N3 S1 N5 S4");
    driver.click("Play these moves");
    assert_eq!(driver.move_number(), 7);
}

#[test]
fn moves_that_fit_the_start_and_the_board_alike_do_what_is_chosen() {
    for (answer, moves) in
        [("Open as another game", "1. S1 2. N3"), ("Play these moves", "1. S7 2. N4 3. S1 4. N3")]
    {
        let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S7", "N4"]));
        driver.paste("S1 N3");
        driver.click(answer);
        assert_eq!(driver.main_line(), moves);
    }
}

#[test]
fn a_game_is_exported_as_text_and_a_mail_that_is_opened_is_never_saved_over() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S7", "N4"]));
    driver.share("Text", &driver.path("game"));
    driver.wait_for("Saved a copy as game.txt.");
    let mail =
        format!("Hi,\n\n{}\nYour move!\n", fs::read_to_string(driver.path("game.txt")).unwrap());

    let mut other = Driver::new();
    let path = other.write("mail.txt", &mail);
    other.open(&path);
    assert_eq!(other.record(), driver.record());
    other.play(&["S1"]);
    other.choosing(&other.path("mine.pasu"), |other| other.press_with(Modifiers::COMMAND, Key::S));
    assert_eq!(fs::read_to_string(path).unwrap(), mail);
}

#[test]
fn an_exported_picture_has_the_board_the_way_round_that_the_screen_has() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S7"]));
    for name in ["usual.svg", "turned.svg"] {
        driver.share("Drawing (SVG)", &driver.path(name));
        driver.wait_for(&format!("Saved a copy as {name}."));
        let view = crate::export::View { flipped: name == "turned.svg", ..Default::default() };
        let expected = driver.path("expected.svg");
        with_record!(driver.record(), record => crate::export::write(&record, record.cursor(), &expected, view, &Default::default())).unwrap();
        assert!(fs::read(driver.path(name)).unwrap() == fs::read(expected).unwrap(), "{name}");
        driver.press(Key::F);
    }
    assert!(
        fs::read(driver.path("usual.svg")).unwrap() != fs::read(driver.path("turned.svg")).unwrap()
    );
}

#[test]
fn a_pasted_text_without_its_end_opens_with_a_warning() {
    let mut driver = Driver::with_file(&game_file("deviyan", "", &[]));
    driver.paste("[Game \"pallankuli\"]\n\n1. S7 2. N4");
    driver.settle();
    driver.expect("last moves may be missing");
}
