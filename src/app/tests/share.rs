//! Share, for the game on the table and for those that are listed.

use std::fs;

use egui::{Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::app::action::{Action, LibraryAction, Request};
use crate::export::{Listed, MOST_GAMES_OF_A_PAGE};
use crate::formats::open_games;
use crate::library::Batch;
use crate::play::Command;
use crate::record::AnyRecord;
use crate::rules::Side;

fn finished() -> Driver {
    let keys = r#""players": { "south": "Meena", "north": "Ravi" }, "date": "2026-01-31","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", keys, &["S1"]));
    driver.menu(&["Game", "Give up…", "Give up"]);
    driver
}

#[test]
fn each_form_writes_its_kind_of_file() {
    let mut driver = finished();
    for (form, typed, name, start) in [
        ("Picture", "picture", "picture.png", &b"\x89PNG"[..]),
        ("Drawing (SVG)", "picture", "picture.svg", b"<svg"),
        ("Empty board", "board.svg", "board.svg", b"<svg"),
        ("Text", "game", "game.txt", b"[Game"),
        ("Game file", "game", "game.pasu", b"{"),
        ("Web page", "page", "page.html", b"<!"),
    ] {
        driver.share(form, &driver.path(typed));
        driver.expect(&format!("{name}."));
        assert!(fs::read(driver.path(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn the_next_thing_shared_is_offered_the_folder_of_the_last() {
    let mut driver = finished();
    let folder = driver.path("for grandmother");
    fs::create_dir(&folder).unwrap();
    driver.share("Text", &folder.join("game"));
    let (offer, offered) = std::sync::mpsc::channel();
    driver.app_mut().native_dialog = Box::new(move |wanted| {
        offer.send(wanted.folder.clone()).unwrap();
        Box::new(|| None)
    });
    driver.menu(&["Share", "Text", "Save…"]);
    assert_eq!(offered.try_recv(), Ok(Some(folder)));
}

#[test]
fn the_last_card_shares_the_picture_and_the_text_that_were_previewed() {
    let mut driver = finished();
    driver.click("Share");
    driver.wait_for("How it will look");
    driver.press(Key::Enter);
    driver.wait_for("The picture is copied.");
    assert!(driver.copied_picture.is_some());

    driver.menu(&["Share", "Text"]);
    driver.wait_for("[South \"Meena\"]");
    driver.click("Copy");
    assert!(driver.clipboard.contains("[South \"Meena\"]"));
}

#[test]
fn a_copy_or_a_browser_that_fails_is_reported() {
    let mut driver = finished();
    driver.app_mut().clipboard = Box::new(|_, _| Err("it is in use".to_owned()));
    driver.app_mut().browser = |_| false;
    for form in ["Picture", "Text"] {
        driver.menu(&["Share", form, "Copy"]);
        driver.wait_for("it is in use");
        driver.click("Close");
        assert!(!driver.shows("is copied") && !driver.shows("Copied."));
    }
    driver.share("Web page", &driver.path("page"));
    driver.click("Open");
    driver.wait_for("Start your web browser, and open");
}

#[test]
fn my_games_shares_what_is_listed_as_one_text_or_one_page() {
    let mut driver = Driver::new();
    for (game, mv) in [("Pallankuli", "S1"), ("Deviyan Keliya", "e5")] {
        driver.act(Action::Home);
        driver.start_friends(game, &[]);
        driver.play(&[mv]);
    }
    driver.press_with(Modifiers::COMMAND, Key::L);
    driver.menu(&["Share these games…", "Text"]);
    driver.wait_for("1. e5");
    driver.choosing(&driver.path("club"), |driver| driver.click("Save…"));
    driver.wait_for("Saved a copy as club.txt.");
    let games = open_games(&driver.path("club.txt")).unwrap();
    assert_eq!(games.map(Result::unwrap).count(), 2);

    driver.choosing(&driver.path("club"), |driver| driver.menu(&["Share these games…", "Save…"]));
    driver.wait_for("Saved a copy as club.html.");
    assert!(fs::read_to_string(driver.path("club.html")).unwrap().contains("<h1>2 games</h1>"));
}

#[test]
fn too_many_games_for_a_page_go_as_text_and_a_bad_one_is_named() {
    let mut driver = Driver::new();
    let sound = driver.write("sound.pasu", game_file("deviyan", "", &["e5"]));
    let mut files = vec![sound; MOST_GAMES_OF_A_PAGE];
    files.insert(1, driver.write("bad.pasu", game_file("deviyan", "", &["e5", "e5"])));
    let listed = files.into_iter().map(|file| Listed { address: file.into(), id: None });
    driver.act(LibraryAction::Share(listed.collect()));
    driver.expect("A page holds up to 50 games, and these are 51");
    assert!(!driver.shows("Save…"));
    driver.choosing(&driver.path("all"), |driver| driver.menu(&["Text", "Save…"]));
    driver.wait_for("Games left out: 1");
    driver.expect("bad.pasu");
    let games: Result<Vec<AnyRecord>, _> = open_games(&driver.path("all.txt")).unwrap().collect();
    assert_eq!(games.unwrap().len(), MOST_GAMES_OF_A_PAGE);
}

#[test]
fn a_text_that_was_shared_before_the_details_changed_is_no_second_game() {
    let mut driver = finished();
    let texts = driver.path("texts");
    fs::create_dir(&texts).unwrap();
    for (name, south) in [("first", "Meenakshi"), ("second", "Meenakshi S.")] {
        driver.share("Text", &texts.join(name));
        let mut info = driver.record().info().clone();
        info.players[Side::First] = south.to_owned();
        driver.act(Command::SetInfo(info));
    }
    driver.act(Request::Begin(Batch::Import(texts)));
    driver.wait_until(|driver| driver.app().session.librarian().running().is_none());
    assert_eq!(driver.kept().len(), 1);
}
