//! Study: analysis, review and notes.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, game_file, vector_game};
use crate::engine::Effort;
use crate::engine::deviyan::tests::dens::EAST_DEN;
use crate::record::{Mark, with_record};

fn studying(moves: &[&str]) -> Driver {
    let mut driver =
        Driver::with_file(&game_file("pallankuli", r#""rules": { "rounds": 1 },"#, moves));
    driver.click("Study");
    driver
}

#[test]
fn live_analysis_gives_each_moves_exact_value() {
    let mut driver = studying(&[]);
    driver.wait_for("45 seeds, wins the game");
    driver.expect("S1 is best");
    driver.expect("42 seeds, draws the game");
    driver.click("Show best moves");
    assert!(!driver.shows("S1 is best"));
}

#[test]
fn a_review_leads_to_each_mistake_and_offers_another_try() {
    let heading = r#""rules": { "rounds": 1 }, "players": { "north": "Pasu level 1" },"#;
    let mut driver =
        Driver::with_file(&game_file("pallankuli", heading, &vector_game("one-round")));
    driver.menu(&["Study", "Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.menu(&["First move", "Next mistake"]);
    driver.expect("S7 cost 9 seeds");
    assert_eq!(driver.move_number(), 0, "the better move is drawn before the mistake");
    assert_eq!(
        ["S7", "S1"].map(|hole| driver.remarks(hole)),
        ["The move that was played", "Suggested move"]
    );
    driver.click("Next mistake");
    assert!(driver.move_number() > 0 && !driver.shows("S7 cost 9 seeds"));

    driver.harness.get_by_role_and_label(Role::Image, "Who was ahead after each move").click();
    driver.settle();
    assert_eq!(driver.move_number(), 12);
    driver.click("Summary");
    driver.expect("Good moves");

    driver.menu(&["First move", "Next mistake", "Try again from here"]);
    driver.play(&["S1"]);
    driver.wait_until(|driver| driver.move_number() == 2);
    assert_eq!(with_record!(driver.record(), record => record.move_number(record.last())), 30);
}

#[test]
fn an_older_engines_review_says_so_and_can_be_made_again() {
    let sample = include_str!("../../../tests/samples/version-1-drawings-and-review.pasu");
    let mut driver = Driver::with_file(sample);
    driver.menu(&["Study", "Review"]);
    driver.expect("An older version of Pasu made this review.");
    driver.click("Review again");
    driver.wait_for("Summary");
    driver.expect("S7 cost 9 seeds");
    assert!(!driver.shows("An older version") && !driver.shows("Review again"));
}

#[test]
fn a_longer_think_is_kept_and_saved_with_the_verdict() {
    // A den that wins nothing is no exact value, and is seen at once however long the think.
    let keys = format!(r#""rules": {{ "patience": "unlimited" }}, "start": "{EAST_DEN}","#);
    let mut driver = Driver::with_file(&game_file("deviyan", &keys, &["f5-g5"]));
    driver.menu(&["Study", "Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.menu(&["First move", "Best moves"]);
    driver.wait_for("is best");
    driver.click("Think longer");
    let effort = |driver: &Driver| with_record!(driver.record(), record => record.verdict(record.last()).unwrap().effort);
    driver.wait_until(|driver| effort(driver) == Effort::LONG);
    driver.menu(&["Next move", "First move"]);
    driver.wait_for("is best");
    driver.click("Think longer");
    driver.wait_until(|driver| Some(effort(driver)) == Effort::LONG.longer());

    driver.press_with(Modifiers::COMMAND, Key::S);
    let mut reopened = Driver::new();
    reopened.open(&driver.path("opened.pasu"));
    assert_eq!(Some(effort(&reopened)), Effort::LONG.longer());
}

#[test]
fn a_review_can_be_cancelled() {
    let mut driver = Driver::with_file(&game_file("deviyan", "", &vector_game("eight-kills")));
    driver.press_with(Modifiers::COMMAND, Key::R);
    driver.settle();
    driver.expect("moves reviewed");
    driver.click("Cancel");
    assert!(!driver.shows("moves reviewed") && !driver.shows("No mistakes"));
    driver.expect("Stopped after");
}

#[test]
fn comments_and_marks_are_saved_whatever_they_hold_and_can_be_undone() {
    let comment = "“Quotes” \"too\", [brackets] {and} \\ back\nபல்லாங்குழி ශ්‍රී h m f";
    let mut driver = studying(&["S4"]);
    driver.type_into("Comment", comment);
    driver.click("Big mistake");
    driver.press_with(Modifiers::COMMAND, Key::S);
    let notes = |driver: &Driver| with_record!(driver.record(), record => (record.comment(record.cursor()).to_owned(), record.mark(record.cursor())));

    let mut reopened = Driver::new();
    reopened.open(&driver.path("opened.pasu"));
    assert_eq!(notes(&reopened), (comment.to_owned(), Some(Mark::Blunder)));
    reopened.click("Show the moves");
    reopened.expect("1. S4??");

    driver.menu(&["Undo", "Undo"]);
    assert_eq!(notes(&driver), (String::new(), None));
}

#[test]
fn a_comment_past_the_limit_is_refused_with_the_reason() {
    let mut driver = studying(&[]);
    driver.type_into("Comment", &"word ".repeat(14_000));
    driver.expect("A comment can hold at most 64 KiB of text, so this one must be made shorter.");
}

#[test]
fn a_variation_is_made_the_main_line_and_deleted() {
    let mut driver = studying(&["S1"]);
    let before = driver.main_line();
    driver.click("First move");
    driver.play(&["S4"]);
    assert_eq!(driver.main_line(), before);
    driver.menu(&["More for this move…", "Make this the real game"]);
    assert!(driver.main_line().contains("S4"));
    driver.menu(&["More for this move…", "Delete from this move on"]);
    assert_eq!(driver.main_line(), before);
}

#[test]
fn autoplay_plays_the_game_through_and_stops() {
    let mut driver = studying(&["S1", "N2", "S3"]);
    driver.click("Watch the moves");
    assert!(driver.move_number() < 3);
    driver.wait_until(|driver| !driver.shows("Stop watching"));
    assert_eq!(driver.move_number(), 3);
}

#[test]
fn turning_the_board_round_swaps_the_rows() {
    let mut driver = studying(&[]);
    let south_is_below = |driver: &Driver| {
        let top = |hole| driver.harness.get_by_label_contains(hole).rect().top();
        top("S1,") > top("N1,")
    };
    driver.click("Show best moves");
    assert!(south_is_below(&driver));
    driver.click("Turn the board round");
    assert!(!south_is_below(&driver));
}
