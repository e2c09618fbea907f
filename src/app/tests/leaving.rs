//! Leaving a game, for another or by quitting.

use std::fs;

use egui::{Event, Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::app::action::Action;
use crate::export::Form;
use crate::play::Command;
use crate::record::AnyRecord;
use crate::session::{Replacing, Request};

fn opened() -> Driver {
    Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]))
}

#[test]
fn not_saving_leaves_the_file_alone_and_the_changed_game_is_one_more_in_the_library() {
    let mut driver = opened();
    let (saved, path) = (driver.record(), driver.path("opened.pasu"));
    driver.click("Study");
    driver.act(Command::DeleteFromHere);
    let changed = driver.record();
    driver.menu(&["Game", "Quit", "Don’t save"]);
    assert!(driver.is_closing());

    let mut driver = driver.restart();
    assert_eq!((driver.kept(), AnyRecord::open(&path).unwrap()), (vec![changed], saved));
    driver.click("Continue Pallankuli");
    assert_eq!(driver.title(), "Pallankuli – Pasu");
}

#[test]
fn after_a_restart_save_goes_to_the_games_own_file_whose_path_is_not_in_the_library() {
    let mut driver = opened();
    driver.play(&["S3"]);
    let mut driver = driver.restart();
    driver.click("Continue Pallankuli");
    driver.press_with(Modifiers::COMMAND, Key::S);
    assert_eq!(AnyRecord::open(&driver.path("opened.pasu")).unwrap(), driver.record());
    driver.settle();
    for file in driver.path("profile/library").read_dir().unwrap() {
        assert!(!fs::read_to_string(file.unwrap().path()).unwrap().contains("opened"));
    }
}

#[test]
fn a_game_whose_file_was_deleted_is_kept_when_it_is_left() {
    let mut driver = opened();
    let record = driver.record();
    fs::remove_file(driver.path("opened.pasu")).unwrap();
    driver.send(Event::WindowFocused(true));
    driver.menu(&["Game", "New game…", "Start"]);
    assert_eq!((driver.kept(), driver.move_number()), (vec![record], 0));
    driver.click("Start screen");
    driver.click_start("South – North");
    driver.expect("opened.pasu has been deleted or moved");
}

#[test]
fn a_change_to_the_file_is_noticed_at_the_next_start_and_on_coming_back_to_the_window() {
    let come_back: fn(Driver) -> Driver = |mut driver| {
        driver.send(Event::WindowFocused(true));
        driver
    };
    let restart: fn(Driver) -> Driver = |driver| {
        let mut driver = driver.restart();
        driver.click("Continue Pallankuli");
        driver
    };
    for go_on in [come_back, restart] {
        let mut driver = opened();
        driver.play(&["S3"]);
        driver.act(Request::Save(None));
        let path = driver.write("opened.pasu", game_file("pallankuli", "", &["S4"]));
        let mut driver = go_on(driver);
        driver.expect("Something else has changed opened.pasu");
        assert_eq!((driver.move_number(), driver.title().as_str()), (3, "• opened.pasu – Pasu"));
        driver.open(&path);
        assert_eq!((driver.move_number(), driver.title().as_str()), (1, "opened.pasu – Pasu"));
    }
}

#[test]
fn a_file_that_changes_while_it_waits_to_be_opened_is_not_overwritten_unasked() {
    let mut driver = opened();
    driver.play(&["S3"]);
    driver.open(&driver.write("other.pasu", game_file("deviyan", "", &[])));
    driver.write("other.pasu", game_file("deviyan", "", &["e5"]));
    driver.click("Don’t save");
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.wait_for("The file has changed");
}

#[test]
fn quitting_waits_for_an_export_and_stays_to_say_if_it_failed() {
    for (name, succeeds) in [("board.png", true), ("no such folder/board.png", false)] {
        let mut driver = opened();
        let path = driver.path(name);
        let output = driver.output(Form::Picture);
        driver.app_mut().apply(Action::ExportTo(output, path.clone(), Replacing::File));
        assert!(driver.app().asks_before_quitting());
        driver.app_mut().apply(Action::Quit);
        driver.wait_until(|driver| driver.app().exports.is_empty());
        assert_eq!((path.exists(), driver.is_closing()), (succeeds, succeeds));
        assert_eq!(driver.shows("The copy was not saved"), !succeeds);
    }
}
