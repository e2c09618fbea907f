//! Coach during a game, and going over a game afterwards.

use egui_kittest::kittest::Queryable;

use super::driver::{Driver, game_file, vector_game};
use crate::app::action::{Achievement, Action};
use crate::app::profile::settings::CoachSetting;
use crate::play::{Command, Topic};
use crate::record::{Ending, with_record};
use crate::rules::{GameKind, Side};

const FAULT: &str = "S6 lets the Hare have 4 cows.";
const CAUTION: &str = "S3 lets the Hare capture 5 seeds in S1.";

pub(super) fn duel(moves: &[&str]) -> Driver {
    let heading = r#""rules": { "rounds": 1 }, "players": { "north": "Pasu level 1" },"#;
    Driver::with_file(&game_file("pallankuli", heading, moves))
}

/// After a move that leaves a heap in plain sight.
pub(super) fn cautioned() -> Driver {
    let heading = r#""start": "5,0,2,1,0,0,0/0,0,3,1,0,2,0 35-35 S S",
        "rules": { "rounds": 1 }, "players": { "north": "Pasu level 1" },"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &[]));
    driver.click("Coach");
    driver.play(&["S3"]);
    driver.wait_for(CAUTION);
    driver
}

/// At the first moment of a game that was given up.
pub(super) fn going_over() -> Driver {
    let mut driver = duel(&["S6", "N4"]);
    driver.act(Command::End(Ending::Resigned(Side::First)));
    driver.click("See what to learn");
    driver.wait_for(FAULT);
    driver
}

fn is_coached(driver: &Driver) -> bool {
    driver.record().info().is_coached()
}

#[test]
fn coach_holds_the_computer_back_and_offers_a_mistake_back_once() {
    let mut driver = cautioned();
    (0..20).for_each(|_| driver.step());
    assert_eq!((driver.move_number(), driver.announcement().contains(CAUTION)), (1, true));
    driver.expect("This leaves a heap of 5 in S1.");
    driver.click("Take it back");
    assert_eq!(driver.move_number(), 0);

    driver.play(&["S3"]);
    driver.wait_until(|driver| driver.move_number() == 2);
    assert!(is_coached(&driver) && !driver.shows(CAUTION));
}

#[test]
fn a_player_can_play_on_from_a_caution() {
    let mut driver = cautioned();
    driver.click_spot("S1");
    driver.expect("First choose");
    driver.click("Play on");
    driver.wait_until(|driver| driver.move_number() == 2);
    assert!(!driver.shows(CAUTION));
}

#[test]
fn coach_says_nothing_of_sowings_too_long_to_foresee() {
    let mut driver = duel(&[]);
    driver.click("Coach");
    driver.play(&["S6"]);
    driver.wait_until(|driver| driver.move_number() == 2);
    assert!(is_coached(&driver));
}

#[test]
fn without_coach_a_mistake_passes_in_silence_and_the_game_is_not_marked() {
    let mut driver = duel(&[]);
    driver.play(&["S6"]);
    driver.wait_until(|driver| driver.move_number() == 2);
    assert!(!is_coached(&driver));
}

#[test]
fn coach_comes_on_for_three_games_after_a_lesson_unless_it_was_turned_off() {
    let lesson = Action::Achieve(Achievement::Lesson(Topic::Basics(GameKind::Pallankuli)));
    let mut driver = duel(&["S6", "N4"]);
    driver.act(lesson.clone());
    for _ in 0..3 {
        driver.expect("Untick it");
        driver.act(Command::End(Ending::Resigned(Side::First)));
        driver.act(Command::Undo);
    }
    assert!(!driver.shows("Untick it"));

    driver.act(lesson.clone());
    driver.click("Coach");
    driver.act(lesson);
    assert_eq!(driver.app().profile.settings.coach, CoachSetting::Off);
}

#[test]
fn a_mistake_is_played_out_and_tried_again_before_the_better_move_is_named() {
    let mut driver = going_over();
    driver.expect("The Hare captures the 13 seeds in S2.");
    driver.click("Next");
    driver.expect("find a better move than S6");
    assert!(!driver.shows("S1 was") && driver.remarks("S1").is_empty());

    driver.click_spot("S6");
    driver.expect("That is the move from the game.");
    driver.click("Try again");
    driver.click_spot("S1");
    driver.expect("That is the best move.");
    driver.menu(&["Back", "Next", "Show me"]);
    driver.expect("S1 was the move to play.");

    driver.click("Next");
    driver.expect("This lesson will help most");
    driver.click("Back to the game");
    assert_eq!(with_record!(driver.record(), record => record.nodes().count()), 4);
}

#[test]
fn a_whole_game_ends_with_something_done_well() {
    let mut driver = duel(&vector_game("one-round"));
    driver.click("See what to learn");
    driver.wait_for("1 of 3");
    (0..2).for_each(|_| driver.menu(&["Next", "Show me", "Next"]));
    driver.expect("was well played!");
}

#[test]
fn study_gives_the_coachs_reason_and_says_who_can_force_the_game() {
    let mut driver = duel(&["S6", "N4"]);
    driver.menu(&["Study", "Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.menu(&["First move", "Next mistake"]);
    driver.expect(FAULT);
    driver.expect("You: can force a win");
}

#[test]
fn the_review_after_going_over_a_game_opens_on_the_first_mistake() {
    let mut driver = going_over();
    driver.menu(&["Next", "Show me", "Next", "Review the game"]);
    assert_eq!(driver.move_number(), 1);
}

#[test]
fn a_double_click_on_take_it_back_does_not_redo_the_mistake() {
    let mut driver = cautioned();
    let button = driver.harness.get_by_label("Take it back").rect();
    driver.click("Take it back");
    let both = button.intersect(driver.harness.get_by_label("Redo").rect());
    assert!(both.is_positive(), "Redo takes the button's place");

    let mut driver = cautioned();
    (0..2).for_each(|_| driver.click_quickly(both.center()));
    driver.settle();
    assert_eq!(driver.move_number(), 0);
}
