//! Two windows with homes of their own, and a folder between them. Nobody tells either to look.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use super::driver::Driver;
use crate::app::action::{Action, FolderUse, LibraryAction, Origin};
use crate::far::folder::letter_in;
use crate::far::{Proposal, Receipt};
use crate::play::{FarCommand, Mode};
use crate::record::Record;
use crate::rules::{Deviyan, Side};

/// Anu has the leopards and has played e5. She has yet to send it.
fn begin(driver: &mut Driver) {
    let mut record = Record::new(Deviyan::default());
    let mut info = record.info().clone();
    info.players.0 = ["Anu", "Ravi"].map(str::to_owned);
    record.apply(crate::record::Edit::Info(info)).unwrap();
    record.begin_far(Side::First, false);
    driver.act(Action::start(record, Mode::Play, Origin::Fresh));
    driver.play(&["e5"]);
}

fn share(driver: &mut Driver, folder: &Path) -> PathBuf {
    driver.choosing(folder, |driver| driver.click("Use a shared folder…"));
    driver.wait_for("Waiting for Ravi");
    driver.wait_until(|_| !turns(folder).is_empty());
    turns(folder).remove(0)
}

fn turns(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| matches!(letter_in(path), Ok(Some(_)))).collect()
}

fn accept(driver: &mut Driver) {
    driver.expect("Anu invites you to play");
    driver.press(egui::Key::Enter);
    driver.wait_for("Turns are sent for you");
    reach(driver, 1);
}

fn pair() -> (Driver, Driver, TempDir) {
    let (mut anu, mut ravi, folder) = (Driver::new(), Driver::new(), tempdir().unwrap());
    begin(&mut anu);
    let turn = share(&mut anu, folder.path());
    anu.expect(turn.file_name().unwrap().to_str().unwrap());
    ravi.open(&turn);
    accept(&mut ravi);
    (anu, ravi, folder)
}

#[track_caller]
fn reach(driver: &mut Driver, moves: usize) {
    driver.wait_until(|driver| driver.move_number() == moves);
}

#[test]
fn turns_and_a_resignation_pass_by_themselves() {
    let (mut anu, mut ravi, folder) = pair();
    ravi.play(&["a3"]);
    reach(&mut anu, 2);
    anu.play(&["c3"]);
    reach(&mut ravi, 3);
    assert_eq!(anu.position(), ravi.position());
    ravi.menu(&["Game", "Give up…", "Give up"]);
    anu.wait_for("Ravi gave up");
    for driver in [&mut anu, &mut ravi] {
        driver.wait_until(|driver| !driver.shows("Turns are sent for you"));
        assert_eq!(driver.kept().len(), 1);
    }
    assert_eq!(turns(folder.path()).len(), 2);
}

#[test]
fn both_are_told_of_requests_to_take_back_that_crossed() {
    let (mut anu, mut ravi, _folder) = pair();
    ravi.play(&["a3"]);
    reach(&mut anu, 2);
    // Under a dialog, a window does not take in what arrives.
    anu.press(egui::Key::F1);
    ravi.menu(&["More", "Ask to take my turn back"]);
    anu.act(FarCommand::Propose(Proposal::TakeBack(0)));
    anu.press(egui::Key::Escape);
    for driver in [&mut anu, &mut ravi] {
        reach(driver, 0);
        driver.wait_until(|driver| !driver.shows("Send this turn"));
    }
    // Each has granted the other's request and said so, which is no news to the other.
    let letters = [&ravi, &anu].map(|driver| driver.record().letter().unwrap());
    for (driver, letter) in [&mut anu, &mut ravi].into_iter().zip(letters) {
        driver.wait_until(|driver| {
            let mut record = driver.record().of::<Deviyan>().unwrap().clone();
            record.receive(&letter).unwrap() == Receipt::Duplicate
        });
        driver.expect("The game went back to before move 1.");
    }
}

#[test]
fn after_a_restart_the_start_screen_says_whose_turn_it_is_and_the_game_catches_up() {
    let (anu, mut ravi, _folder) = pair();
    let mut anu = anu.restart();
    anu.expect("Waiting for Ravi");
    ravi.play(&["a3"]);
    anu.wait_for("Your turn");
    anu.click("Continue Deviyan Keliya");
    reach(&mut anu, 2);
    anu.play(&["c3"]);
    reach(&mut ravi, 3);
}

#[test]
fn a_game_that_has_ended_unseen_stays_on_the_start_screen() {
    let (mut anu, mut ravi, _folder) = pair();
    anu.act(Action::Home);
    ravi.menu(&["Game", "Give up…", "Give up"]);
    anu.wait_for("A turn has arrived");
}

#[test]
fn a_folder_that_goes_away_and_comes_back_still_carries_turns() {
    let (mut anu, mut ravi, folder) = pair();
    let away = ravi.path("away");
    fs::rename(folder.path(), &away).unwrap();
    ravi.play(&["a3"]);
    ravi.wait_for("the shared folder is not there");
    anu.settle();
    fs::rename(&away, folder.path()).unwrap();
    reach(&mut anu, 2);
    ravi.wait_for("Turns are sent for you");
}

#[test]
fn the_shared_folder_can_be_the_library_of_both() {
    let (mut anu, mut ravi, folder) = (Driver::new(), Driver::new(), tempdir().unwrap());
    for driver in [&mut anu, &mut ravi] {
        let choose = LibraryAction::ChooseFolder(FolderUse::Library);
        driver.choosing(folder.path(), |driver| driver.act(choose));
        driver.wait_until(|driver| driver.app().session.librarian().running().is_none());
    }
    begin(&mut anu);
    share(&mut anu, folder.path());
    ravi.act(Action::Home);
    ravi.click_start("Anu – Ravi");
    accept(&mut ravi);
    ravi.play(&["a3"]);
    reach(&mut anu, 2);

    let mut ravi = ravi.restart();
    anu.play(&["c3"]);
    ravi.wait_for("Your turn");
    ravi.click("Continue Deviyan Keliya");
    reach(&mut ravi, 3);
    for driver in [&anu, &ravi] {
        assert_eq!(driver.kept(), [driver.record()]);
        assert_eq!(driver.app().session.librarian().catalog().damaged(), []);
    }
}

#[test]
fn a_game_that_is_saved_in_the_folder_is_played_there() {
    let (mut anu, mut ravi, folder) = (Driver::new(), Driver::new(), tempdir().unwrap());
    let saved = folder.path().join("ours.pasu");
    begin(&mut anu);
    anu.save_as(&saved);
    anu.click("Use this folder");
    anu.wait_until(|_| !turns(folder.path()).is_empty());
    ravi.open(&saved);
    ravi.press(egui::Key::Enter);
    ravi.wait_for("Turns are sent for you");
    reach(&mut ravi, 1);
    ravi.play(&["a3"]);
    reach(&mut anu, 2);
}

#[test]
fn two_windows_of_one_player_keep_one_game() {
    let (mut anu, mut ravi, _folder) = pair();
    let mut other = anu.second_window();
    other.click("Continue Deviyan Keliya");
    ravi.play(&["a3"]);
    reach(&mut anu, 2);
    anu.play(&["c3"]);
    reach(&mut ravi, 3);
    ravi.play(&["a7"]);
    reach(&mut other, 4);
    assert_eq!(other.kept(), [other.record()]);
    anu.wait_until(|anu| anu.move_number() == 4);
    assert_eq!(anu.kept(), [other.record()]);
}

#[test]
fn a_player_who_stops_using_the_folder_goes_on_by_message() {
    let (mut anu, mut ravi, _folder) = pair();
    ravi.menu(&["More", "Stop using the folder"]);
    ravi.play(&["a3"]);
    ravi.click_start("Copy");
    assert_eq!(anu.move_number(), 1);
    anu.act(Action::Paste(ravi.clipboard.clone()));
    reach(&mut anu, 2);
}
