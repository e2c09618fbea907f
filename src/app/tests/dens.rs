//! Deviyan Keliya in the window: dens, chances, brisk rules and countless chains.

use egui::{Key, Modifiers, vec2};

use super::driver::{Driver, game_file};
use crate::coach::Idea;
use crate::engine::deviyan::tests::state;
use crate::engine::{Engine, Limits};
use crate::play::Topic;
use crate::rules::{Deviyan, GameKind};
use crate::text::Language;

/// The last cow encloses the leopards from g9. Anywhere outside the triangle, it gives them a den.
const LAST_COW: &str =
    "c9,e9/c5,c6,c7,d4,d5,d6,d7,d8,e4,e5,e6,e7,e8,f4,f5,f6,f7,g4,g5,g6,g7,h5,h6 1 C 0";

/// `more` is further keys of the file.
fn game(start: &str, more: &str, moves: &[&str]) -> Driver {
    Driver::with_file(&game_file("deviyan", &format!(r#""start": "{start}", {more}"#), moves))
}

fn facing_a_den(more: &str) -> Driver {
    game(LAST_COW, more, &["a3", "e9-g9"])
}

fn rules(driver: &Driver) -> Deviyan {
    *driver.record().of().unwrap().game()
}

#[test]
fn a_den_is_shown_and_holding_it_makes_the_computer_resign() {
    // The cows are too far off to reach the triangle in time.
    let start = "c9,g9/a3,a5,b4,b5,c1,c3,c4,d2,d3,e1,e2,e3,f2,f3,g1,g3,h4,i3 0 L 0";
    let mut driver = game(start, r#""players": { "cows": "Pasu level 1" },"#, &[]);
    assert_eq!(["e9", "e6"].map(|point| driver.remarks(point)), ["In the leopards’ den", ""]);
    for (left, mv) in
        [("3 more moves", "c9-e9"), ("2 more moves", "e9-c9"), ("one more move", "c9-e9")]
    {
        driver.wait_for(left);
        driver.wait_for("Your move");
        driver.play(&[mv]);
    }
    driver.wait_for("You win!");
    driver.expect("The Hare has given up.");
    driver.expect("The cows cannot fill the north triangle");
}

#[test]
fn a_person_who_faces_a_den_goes_back_and_wins() {
    let mut driver = facing_a_den(r#""players": { "leopards": "Pasu level 6" },"#);
    driver.wait_for("Move 1 was the last good chance");
    assert!(!driver.shows("may still make a mistake"));
    driver.click("Go back to move 1");
    driver.expect("Try g9: it traps the leopards.");
    driver.play(&["g9"]);
    driver.expect("You win!");
}

#[test]
fn the_offer_can_be_declined_and_brought_back() {
    let mut driver = facing_a_den(r#""players": { "leopards": "Pasu level 4" },"#);
    driver.click("Play on");
    driver.expect("Your move");
    driver.menu(&["End the game or go back…", "Give up"]);
    driver.expect("The Monkey wins");
}

#[test]
fn two_people_are_told_of_a_den_and_can_end_the_game_there() {
    let mut driver = game(LAST_COW, r#""rules": { "patience": "unlimited" },"#, &[]);
    driver.play(&["a3"]);
    assert!(driver.announcement().contains("for ever"), "{}", driver.announcement());
    driver.play(&["e9-g9"]);
    driver.click_spot("a3");
    assert!(driver.remarks("a3").to_lowercase().contains("selected"));
    driver.click("Give up");
    driver.expect("The leopards win!");
    assert!(!driver.remarks("a3").to_lowercase().contains("selected"));
}

#[test]
fn the_offer_fits_the_smallest_window_in_every_language() {
    let mut driver = facing_a_den(r#""players": { "leopards": "Pasu level 4" },"#);
    driver.wait_for("was the last good chance");
    driver.harness.set_size(vec2(800.0, 560.0));
    for language in Language::ALL {
        driver.configure(|settings| settings.language = Some(language));
        driver.harness.check_accessibility();
        let used = driver.harness.ctx.globally_used_rect();
        assert!(used.min.x >= -1.0 && used.max.x <= 801.0 && used.max.y <= 561.0, "{language:?}");
    }
}

#[test]
fn study_speaks_of_dens_and_draws_the_better_move_before_the_mistake() {
    let mut driver = facing_a_den("");
    driver.click("Study");
    driver.wait_for("cannot break the den");
    driver.menu(&["Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.expect("Leopards: a den");
    driver.expect("Cows: 0% to win");
    for way in [&["Previous move", "Show the better move"], &["Last move", "Previous mistake"]] {
        driver.menu(way);
        assert_eq!(driver.position(), LAST_COW);
        driver.expect("lets the leopards make a den in the north triangle; g9 was best");
        let remarks = ["a3", "g9"].map(|point| driver.remarks(point));
        assert_eq!(remarks, ["The move that was played", "Suggested move"]);
    }
}

#[test]
fn a_review_ends_by_saying_where_the_game_was_lost() {
    let mut driver = facing_a_den("");
    driver.press_with(Modifiers::COMMAND, Key::R);
    driver.wait_for("The cows had their last chance at move 1: a3 lets the leopards make a den");
    driver.expect("From move 1 the leopards were sure of a den, a safe corner.");
    driver.expect("Cows: 0% to win");
    driver.click("Previous mistake");
    driver.expect("Cows: 100% to win");
}

#[test]
fn study_gives_an_estimate_as_a_chance() {
    let mut driver = Driver::with_file(&game_file("deviyan", "", &["e5", "c3"]));
    driver.click("Study");
    driver.wait_for("% chance of winning");
}

#[test]
fn the_graph_gives_the_chance_that_best_moves_does() {
    let moves = ["f4", "g7", "c5", "f7", "f4-g5", "e2", "g5-f4", "e7", "f4-g5", "e3"];
    let mut driver = Driver::with_file(&game_file("deviyan", "", &moves));
    driver.press_with(Modifiers::COMMAND, Key::R);
    driver.wait_for("Summary");
    driver.menu(&["Last move"]);
    let state = state(Deviyan::default(), &driver.position());
    let chance = Deviyan::analyze(&state, &Limits::default())[0].value.chance().unwrap().percent();
    driver.wait_for(&format!("Leopards: {chance}% to win"));
}

#[test]
fn countless_chains_are_shortlisted_and_any_of_them_can_be_played() {
    let start =
        "e3,i3/b5,c6,d2,d3,d4,d5,d6,d7,d8,e1,e2,e4,e6,e9,f2,f3,f4,f5,f6,f7,f8,g4,g6,h5 0 L 0";
    let mut driver = game(start, r#""rules": { "chains": "yes", "kills": 24 },"#, &[]);
    driver.click("Study");
    driver.wait_for("too many ways to jump");
    driver.play(&["e3xe5xe7", "e7"]);
    assert!(driver.position().starts_with("e7,i3/"), "{}", driver.position());
}

#[test]
fn new_game_offers_the_brisk_rules_until_others_are_chosen() {
    let mut driver = Driver::new();
    driver.start_friends("Deviyan Keliya", &[]);
    assert_eq!(rules(&driver), Deviyan::BRISK);

    let mut driver = Driver::new();
    driver.start_friends("Deviyan Keliya", &["Standard"]);
    let mut driver = driver.restart();
    driver.click("Play Deviyan Keliya");
    driver.expect("The cows have 200 steps");
}

#[test]
fn settings_of_version_1_keep_chosen_rules_and_lose_only_the_old_default() {
    for (stored, offered) in [
        ("{}", Deviyan::BRISK),
        (r#"{ "kills": "12" }"#, Deviyan { kills: 12, ..Deviyan::default() }),
    ] {
        let first = Driver::new();
        let settings =
            format!(r#"{{ "version": 1, "new_game": {{ "deviyan": {{ "rules": {stored} }} }} }}"#);
        first.write("profile/settings.json", settings);
        let mut driver = first.second_window();
        driver.start_friends("Deviyan Keliya", &[]);
        assert_eq!(rules(&driver), offered);
    }
}

#[test]
fn a_profile_with_the_lesson_on_dens_and_the_standard_rules_opens_whole() {
    let first = Driver::new();
    let settings = include_str!("../../../tests/samples/version-1-profile-with-dens/settings.json");
    let progress = include_str!("../../../tests/samples/version-1-profile-with-dens/progress.json");
    first.write("profile/settings.json", settings);
    first.write("profile/progress.json", progress);
    let mut driver = first.second_window();
    let lessons = Vec::from_iter(driver.app().profile.progress().lessons.iter().copied());
    assert_eq!(lessons, [Topic::Idea(Idea::Dens), Topic::Basics(GameKind::Deviyan)]);
    driver.start_friends("Deviyan Keliya", &[]);
    assert_eq!(rules(&driver), Deviyan::default());
}

#[test]
fn escape_declines_the_offer_unless_it_closes_a_dialog() {
    let mut driver = facing_a_den("");
    driver.press(Key::F1);
    driver.settle();
    driver.press(Key::Escape);
    driver.settle();
    driver.expect("Play on");
    driver.press(Key::Escape);
    driver.settle();
    assert!(!driver.shows("Play on") && driver.shows("End the game or go back"));
}

#[test]
fn analysis_does_not_speak_of_stopping_a_den_that_is_held() {
    let mut driver = facing_a_den("");
    driver.click("Study");
    driver.wait_for("cannot break the den");
    assert!(!driver.shows("cannot stop a den"));
}
