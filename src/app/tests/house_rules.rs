//! Finding, naming and keeping house rules.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::access::{cut_texts, texts_in_view};
use super::driver::{Driver, game_file};
use crate::app::board::Speed;
use crate::rules::{Game, GameKind, Pallankuli, Side};
use crate::text::{Language, msg};

const FIND: &str = "Find my family’s rules";

fn on_table(driver: &Driver) -> (Pallankuli, Option<String>) {
    let record = driver.record();
    let record = record.of::<Pallankuli>().unwrap();
    (*record.game(), record.rules_name().map(ToString::to_string))
}

fn kept(driver: &Driver) -> Vec<String> {
    let named = driver.app().profile.settings.named_rules.get(&GameKind::Pallankuli);
    named.into_iter().flatten().map(|(name, _)| name.to_string()).collect()
}

/// In New Game, keeps the rules that are chosen with so many seeds to a hole.
fn keep_with_seeds(driver: &mut Driver, seeds: &str, name: &str) {
    driver.menu(&["House rules", seeds, "Apply", "Keep these rules…"]);
    driver.send(Event::Text(name.to_owned()));
    driver.press(Key::Enter);
    driver.settle();
}

fn retype(driver: &mut Driver, text: &str) {
    driver.press_with(Modifiers::COMMAND, Key::A);
    driver.send(Event::Text(text.to_owned()));
}

#[test]
fn a_family_finds_its_rules_by_keyboard_and_plays_them_under_their_name() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", FIND]);
    let answers = [
        "To the right",
        "7 or more",
        "9 seeds",
        "The hole opposite",
        "Back",
        "The hole beyond the",
        "I sow on",
        "Nobody",
        "Not sure",
        "I keep them",
        "Yes, it is a Kasi",
    ];
    for answer in answers {
        driver.tab_to(answer);
        driver.press(Key::Enter);
        driver.settle();
    }
    assert_eq!(driver.announcement().trim(), "Your family has a game of its own.");
    driver.expect("has no seeds (a guess)");
    driver.send(Event::Text(" பாட்டி  வீடு".to_owned()));
    driver.press(Key::Enter);
    driver.settle();
    driver.click("Start");
    let (game, name) = on_table(&driver);
    assert_eq!(name.as_deref(), Some("பாட்டி வீடு"));
    let rules = game.house_rules();
    let rules: Vec<_> = rules.iter().map(|(key, value)| format!("{key}={value}")).collect();
    assert_eq!(
        rules.join(" "),
        "rounds=3 seeds=9 capture=onward cow=none leftover=reserve kasi=yes round-end=row-empty direction=anticlockwise"
    );

    let mut driver = driver.restart();
    driver.menu(&["Game", "New game…", "Start"]);
    assert_eq!(on_table(&driver), (game, name));
}

#[test]
fn a_result_that_is_a_preset_says_so_and_escape_goes_back_to_new_game() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", FIND, "Not sure", "7 or more", "12 seeds"]);
    while driver.shows("Not sure") {
        driver.click("Not sure");
    }
    driver.expect("Your family’s game has a name: Kasi.");
    driver.menu(&["Use these rules", FIND, "To the left, clockwise"]);
    driver.press(Key::Escape);
    driver.settle();
    driver.click("Start");
    assert_eq!(on_table(&driver), (Pallankuli { rounds: Some(3), ..Pallankuli::KASI }, None));
    assert_eq!(kept(&driver), [""; 0]);
}

#[test]
fn the_pictures_move_only_if_motion_is_wanted_and_come_to_rest() {
    for (speed, reduced, moves) in
        [(Speed::Normal, false, true), (Speed::Normal, true, false), (Speed::Instant, false, false)]
    {
        let mut driver = Driver::new();
        driver.configure(|settings| {
            (settings.board.speed, settings.board.reduced_motion) = (speed, reduced)
        });
        driver.menu(&["Play Pallankuli", FIND]);
        assert_eq!(driver.shows("Stop the pictures"), moves);
        driver.wait_for("Play the pictures");
        driver.click("Play the pictures");
        driver.expect("Stop the pictures");
    }
}

#[test]
fn kept_rules_are_renamed_replaced_only_on_purpose_and_deleted() {
    let mut driver = Driver::new();
    driver.click("Play Pallankuli");
    keep_with_seeds(&mut driver, "7", "Amma");
    keep_with_seeds(&mut driver, "8", "Amma");
    driver.expect("You already have rules with this name.");
    driver.click("A name for these rules");
    retype(&mut driver, "Appa");
    driver.menu(&["Keep", "Amma", "Rename or delete…"]);
    retype(&mut driver, "Paatti");
    driver.menu(&["Keep", "Appa", "Rename or delete…", "Delete"]);
    assert_eq!(kept(&driver), ["Paatti"]);
    driver.menu(&["Paatti", "One round", "Start"]);
    let (game, name) = on_table(&driver);
    assert_eq!((game.seeds, game.rounds, name.as_deref()), (7, Some(1), Some("Paatti")));
}

#[test]
fn a_long_name_leaves_the_cards_of_the_rules_low() {
    let name = "Paatti Kamalam's rules from Tirunelveli";
    let mut driver = Driver::new();
    driver.resize(vec2(800.0, 560.0));
    driver.click("Play Pallankuli");
    keep_with_seeds(&mut driver, "7", name);
    let height = |title| driver.harness.get_by_label(title).rect().height();
    assert!(height(name) < 1.5 * height("Classic"));
    driver.click("Start");
    assert_eq!(on_table(&driver).1.as_deref(), Some(name));
}

#[test]
fn two_windows_both_keep_their_rules() {
    let mut first = Driver::new();
    let mut second = first.second_window();
    for (driver, seeds, name) in [(&mut first, "7", "Amma"), (&mut second, "8", "Appa")] {
        driver.click("Play Pallankuli");
        keep_with_seeds(driver, seeds, name);
    }
    assert_eq!(kept(&second), ["Amma", "Appa"]);
    drop(second);
    assert_eq!(kept(&first.restart()), ["Amma", "Appa"]);
}

#[test]
fn the_sample_settings_offer_only_rules_that_can_be_played_and_lose_none() {
    let mut driver = Driver::new().restart();
    driver.app_mut().close();
    let sample = include_str!("../../../tests/samples/version-1-settings-named-rules.json");
    let path = driver.write("profile/settings.json", sample);
    let mut driver = driver.second_window();
    driver.click("Play Pallankuli");
    assert!(!driver.shows("From a later Pasu"));
    driver.click("Start");
    assert_eq!(on_table(&driver).1.as_deref(), Some("Jaffna"));
    assert!(std::fs::read_to_string(path).unwrap().contains(r#""rows": "3""#));
}

fn received() -> Driver {
    let heading = r#""rules": { "seeds": 7 }, "ruleset": "Jaffna","#;
    Driver::with_file(&game_file("pallankuli", heading, &["S1"]))
}

#[test]
fn the_rules_of_someone_elses_game_can_be_kept() {
    let mut driver = received();
    driver.menu(&["Game", "Players and details…", "Keep these rules…", "Keep"]);
    assert!(!driver.shows("Keep these rules…"));
    driver.menu(&["Apply", "Game", "New game…", "Jaffna", "Start"]);
    let (game, name) = on_table(&driver);
    assert_eq!((game.seeds, name.as_deref()), (7, Some("Jaffna")));
}

#[test]
fn the_editor_keeps_a_name_only_while_it_is_true() {
    for (changed, name) in [(false, Some("Jaffna")), (true, None)] {
        let mut driver = received();
        driver.menu(&["Edit", "Set up a position…", "House rules…", "5 rounds", "House rules"]);
        driver.click_start("Direction:");
        driver.click("Anticlockwise");
        if !changed {
            driver.click("Clockwise");
        }
        driver.menu(&["Apply", "Apply", "Study it"]);
        let (game, found) = on_table(&driver);
        assert_eq!((game.anticlockwise, game.rounds, found.as_deref()), (changed, Some(5), name));
    }
}

#[test]
fn a_game_against_someone_far_away_has_its_sides_names_and_named_rules() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "Someone far away", "North"]);
    driver.type_into("Your name", "Anu");
    driver.type_into("Their name", "Ravi");
    keep_with_seeds(&mut driver, "7", "Jaffna");
    driver.click("Start");
    let record = driver.record();
    let record = record.of::<Pallankuli>().unwrap();
    assert_eq!(record.info().players.0, ["Ravi", "Anu"]);
    assert_eq!(record.far_side(), Some(Side::First));
    assert_eq!(on_table(&driver).1.as_deref(), Some("Jaffna"));
}

#[test]
fn every_question_and_every_rule_fits_the_smallest_window_in_every_language() {
    let mut driver = Driver::new();
    driver.resize(vec2(800.0, 560.0));
    let check = |driver: &mut Driver| {
        for language in Language::ALL.into_iter().rev() {
            driver.configure(|settings| settings.language = Some(language));
            driver.harness.check_accessibility();
            assert_eq!(cut_texts(driver), [""; 0], "{language:?}");
        }
    };
    driver.menu(&["Play Pallankuli", FIND, "Not sure", "5 or fewer", "5 seeds"]);
    while driver.shows("Not sure") {
        check(&mut driver);
        driver.click("Not sure");
    }
    check(&mut driver);
    driver.menu(&["Use these rules", "House rules"]);
    check(&mut driver);
    driver.click_start("Capture:");
    check(&mut driver);
    driver.menu(&["Cancel", "Deviyan Keliya"]);
    check(&mut driver);
    driver.click("House rules");
    check(&mut driver);
}

#[test]
fn new_game_shows_its_choices_whole_in_the_smallest_window_whatever_the_rules() {
    let mut driver = Driver::new();
    driver.click("Play Pallankuli");
    let mut hidden = Vec::new();
    let mut check = |driver: &mut Driver, rules: &str| {
        driver.resize(vec2(800.0, 560.0));
        for language in Language::ALL.into_iter().rev() {
            driver.configure(|settings| settings.language = Some(language));
            assert_eq!(cut_texts(driver), [""; 0], "{rules} in {language:?}");
            let seen = texts_in_view(driver);
            let lengths = [1, 3, 5].map(|rounds| msg!("length-rounds", rounds = rounds));
            let others = [msg!("length-unlimited"), msg!("preset-olinda"), msg!("finder")];
            let mut labels = lengths.into_iter().chain(others);
            if !labels.all(|label| seen.contains(&label.in_language(language))) {
                hidden.push(format!("{rules} in {language:?}"));
            }
        }
    };
    for preset in ["Classic", "Tamil Nadu", "Five seeds", "Kasi", "Small Kasi", "Olinda Keliya"] {
        driver.click(preset);
        check(&mut driver, preset);
    }
    driver.menu(&["House rules", "9", "Apply"]);
    check(&mut driver, "rules with no name");
    keep_with_seeds(&mut driver, "7", "Grandmother’s rules");
    check(&mut driver, "rules with a name");
    driver.menu(&["House rules", "9", "Apply"]);
    driver.menu(&["To the end", "House rules"]);
    for (rule, value) in
        [("Capture:", "The hole beyond, again"), ("Cows:", "Go to whoever is sowing")]
    {
        driver.click_start(rule);
        driver.click_start(value);
    }
    driver.click_start("Kasi:");
    driver.click_start("Yes");
    driver.click("Apply");
    check(&mut driver, "many changes and no limit");
    assert!(hidden.is_empty(), "{hidden:#?}");
}

#[test]
fn the_result_describes_a_preset_and_only_lists_other_rules() {
    for (answers, is_preset) in [(&[][..], true), (&["Not sure", "7 or more", "7 seeds"], false)] {
        let mut driver = Driver::new();
        driver.menu(&[&["Play Pallankuli", FIND], answers].concat());
        while driver.shows("Not sure") {
            driver.click("Not sure");
        }
        assert_eq!(driver.shows("Sow clockwise"), is_preset);
        assert!(!driver.shows("except:"));
    }
}
