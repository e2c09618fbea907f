//! Leaving a game, for another or by quitting.

use std::fs;

use egui::{Event, Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::app::action::{Action, Output};
use crate::play::Command;
use crate::record::AnyRecord;

fn opened() -> Driver {
    Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]))
}

fn delete_a_move_and_quit_without_saving(mut driver: Driver, meanwhile: impl FnOnce()) -> Driver {
    driver.click("Study");
    driver.act(Command::DeleteFromHere);
    driver.menu(&["Game", "Quit"]);
    meanwhile();
    driver.click("Don’t save");
    assert!(driver.app().quitting);
    driver.restart()
}

#[test]
fn what_was_discarded_on_quitting_stays_discarded() {
    let driver = opened();
    let (saved, path) = (driver.record(), driver.path("opened.pasu"));
    let mut driver = delete_a_move_and_quit_without_saving(driver, || ());
    assert_eq!(driver.kept(), []);
    driver.open(&path);
    assert!(!driver.app().is_modal());
    assert_eq!(
        (driver.title().as_str(), AnyRecord::open(&path).unwrap()),
        ("opened.pasu – Pasu", saved)
    );
}

#[test]
fn discarding_takes_the_librarys_copy_back_to_what_was_saved() {
    let mut driver = opened();
    driver.play(&["S3"]);
    driver.act(Action::Write(Output::GAME));
    let saved = driver.record();
    assert_eq!(delete_a_move_and_quit_without_saving(driver, || ()).kept(), [saved]);
}

#[test]
fn a_discarded_game_whose_file_is_gone_does_not_come_back() {
    let driver = opened();
    let path = driver.path("opened.pasu");
    let driver = delete_a_move_and_quit_without_saving(driver, || fs::remove_file(path).unwrap());
    assert_eq!(driver.kept(), []);
}

#[test]
fn a_game_whose_file_was_deleted_is_kept_when_it_is_left() {
    let mut driver = opened();
    let record = driver.record();
    fs::remove_file(driver.path("opened.pasu")).unwrap();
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
        driver.act(Action::Write(Output::GAME));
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
        driver.app_mut().apply(Action::Overwrite(Output::Png, path.clone()));
        assert!(driver.app().asks_before_quitting());
        driver.app_mut().apply(Action::Quit);
        assert_eq!((path.exists(), driver.app().quitting), (succeeds, succeeds));
        driver.settle();
        assert_eq!(driver.shows("The export failed"), !succeeds);
    }
}
