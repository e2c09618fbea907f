//! Help.

use egui::Key;

use super::driver::{Driver, game_file};
use crate::app::action::{Action, ActivityKind, DialogKind, Origin};
use crate::play::Mode;
use crate::record::{Record, RulesName};
use crate::rules::Pallankuli;

#[test]
fn f1_shows_the_rules_of_the_game_on_the_table_with_its_house_rules() {
    let mut driver = Driver::with_file(&game_file(
        "deviyan",
        r#""rules": { "kills": 12, "chains": "yes" },"#,
        &[],
    ));
    driver.press(Key::F1);
    driver.settle();
    driver.expect("when they have taken 12 cows");
    driver.expect("may go on jumping");
    driver.expect("took the cow on f7");
    driver.click("Pallankuli");
    driver.expect(" and captured 9 seeds.");
    driver.click("History");
    driver.expect("Ancient Ceylon");
    driver.click("Keyboard");
    driver.expect("Sow that hole of your row");
    driver.expect("F11");
    driver.press(Key::Escape);
    assert!(!driver.shows("F11"));
}

#[test]
fn help_names_the_rules_in_force() {
    let mut driver = Driver::new();
    let name = RulesName::new("Jaffna");
    for (name, title) in [(None, "Rules: Kasi"), (name, "Rules: Jaffna")] {
        let record = Record::new(Pallankuli::KASI).with_rules_name(name);
        driver.act(Action::start(record, Mode::Play, Origin::Fresh));
        for page in [Action::Continue, Action::Begin(ActivityKind::Drill)] {
            driver.act(page);
            driver.act(Action::Show(DialogKind::Help));
            driver.expect(title);
            driver.press(Key::Escape);
        }
    }
}

#[test]
fn help_in_a_lesson_is_about_the_lessons_game() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &[]));
    driver.menu(&["Learn", "Lessons and puzzles…", "Deviyan Keliya", "Start the lesson"]);
    driver.menu(&["Learn", "Rules and help…"]);
    driver.expect("Two leopards play against 24 cows.");
}

#[test]
fn help_says_what_each_mark_means() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &[]));
    driver.menu(&["Learn", "Rules and help…", "Marks"]);
    for meaning in ["!! Brilliant move", "?! Small mistake", "?? Big mistake", "★ marks the best"]
    {
        driver.expect(meaning);
    }
}
