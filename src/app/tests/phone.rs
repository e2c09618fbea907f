//! A window against someone who has only a phone.

use std::fs;

use egui::{Event, Key};

use super::driver::Driver;
use crate::app::action::{Action, FarAction, Origin, Output};
use crate::export::tests::phone::Phone;
use crate::play::{Command, FarCommand, Mode};
use crate::record::Record;
use crate::rules::{Deviyan, Pallankuli, Side};
use crate::session::Replacing;
use crate::text::Language;

/// A window in which South has played S1, and has yet to send it.
fn after_first_move() -> Driver {
    let (mut driver, mut record) = (Driver::new(), Record::new(Pallankuli::default()));
    record.begin_far(Side::First, false);
    driver.act(Action::start(record, Mode::Play, Origin::Fresh));
    driver.play(&["S1"]);
    driver
}

fn save(driver: &mut Driver, item: &str, name: &str) -> Vec<u8> {
    driver.choosing(&driver.path("turn"), |driver| driver.menu(&["To a phone", item]));
    driver.wait_for(&format!("Saved a copy as {name}."));
    fs::read(driver.path(name)).unwrap()
}

#[test]
fn a_turn_whose_picture_is_copied_or_saved_can_no_longer_be_undone() {
    let mut driver = after_first_move();
    driver.menu(&["To a phone", "Save the picture…"]);
    driver.press(Key::Escape);
    driver.act(Command::Undo);
    assert_eq!(driver.move_number(), 0);

    driver.play(&["S2"]);
    driver.menu(&["To a phone", "Copy the picture"]);
    driver.wait_for("The picture is copied.");
    driver.wait_until(|driver| driver.copied_picture.is_some());
    driver.act(Command::Undo);
    assert_eq!(driver.move_number(), 1);

    let png = save(&mut driver, "Save the picture…", "turn.png");
    let saved = resvg::tiny_skia::Pixmap::decode_png(&png).unwrap();
    assert!(driver.copied_picture.unwrap().as_raw() == saved.data());
}

#[test]
#[ignore = "needs a browser"]
fn the_page_is_in_the_readers_language_and_its_line_is_played_when_pasted() {
    let mut driver = after_first_move();
    driver.act(FarCommand::SetLanguage(Language::French));
    let page =
        String::from_utf8(save(&mut driver, "Save a page to play on…", "turn.html")).unwrap();
    assert!(page.contains("<h1>À vous de jouer</h1>"));

    let mut phone = Phone::start();
    phone.open(&page);
    for button in ["Passer", "N3", "Passer", "Copier"] {
        phone.press(button);
    }
    driver.act(Action::Home);
    driver.send(Event::Paste(phone.clipboard()));
    driver.wait_until(|driver| driver.move_number() == 2);
    driver.expect("sowed N3");
}

#[test]
fn a_turn_that_fails_to_leave_can_still_be_undone() {
    let ways_to_fail = [
        FarAction::CopyMessage.into(),
        FarAction::CopyPicture.into(),
        Action::ExportTo(Output::TurnPage, "no such folder/turn.html".into(), Replacing::File),
    ];
    for action in ways_to_fail {
        let mut driver = Driver::new();
        let mut record = Record::new(Deviyan::default());
        record.begin_far(Side::First, false);
        driver.act(Action::start(record, Mode::Play, Origin::Fresh));
        driver.play(&["e5"]);
        driver.app_mut().clipboard = Box::new(|_, _| Err("it is in use".to_owned()));
        driver.act(action);
        driver.wait_until(|driver| driver.app().dialogs.is_open());
        driver.click("Close");
        assert!(!driver.shows("copied"));
        driver.act(Command::Undo);
        assert_eq!(driver.move_number(), 0);
    }
}
