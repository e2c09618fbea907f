//! Disks that are away, full, slow or broken, as the window shows them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, game_file};
use crate::app::action::{Action, Request};
use crate::export::Form;
use crate::play::Command;
use crate::session::Replacing;
use crate::store::disk::DiskStep;
use crate::store::disk::meddling::Meddler;

/// A game of one move, in a library on a drive of its own.
fn on_a_drive() -> (Driver, PathBuf) {
    let mut driver = Driver::new();
    let drive = driver.path("drive");
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    driver.act(Request::MoveLibrary(drive.clone()));
    driver.wait_until(|driver| {
        let librarian = driver.app().session.librarian();
        librarian.running().is_none() && librarian.obstacle().is_none()
    });
    (driver, drive)
}

fn holds(folder: &Path, text: &str) -> bool {
    let mut files = folder.read_dir().into_iter().flatten().flatten();
    files.any(|file| fs::read_to_string(file.path()).is_ok_and(|all| all.contains(text)))
}

/// Runs `meanwhile` while every step of the disk in a folder hangs.
fn while_stalled(folder: &Path, meanwhile: impl FnOnce()) {
    let barrier = Arc::new(RwLock::new(()));
    let (held, waiter) = (barrier.write(), barrier.clone());
    let _stall = Meddler::new(folder, move |_, _| {
        drop(waiter.read());
        Ok(())
    });
    meanwhile();
    drop(held);
}

/// Draws frames, and waits for no disk.
fn frames_until(driver: &mut Driver, done: impl Fn(&Driver) -> bool) {
    for _ in 0..10_000 {
        if done(driver) {
            return;
        }
        driver.harness.step();
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("still waiting; the window shows {:#?}", driver.texts());
}

#[test]
fn moves_made_while_the_drive_is_away_outlast_a_restart_and_go_in_when_it_is_back() {
    for leaves_a_bare_folder in [false, true] {
        let (mut driver, drive) = on_a_drive();
        let unplugged = driver.path("unplugged");
        fs::rename(&drive, &unplugged).unwrap();
        if leaves_a_bare_folder {
            fs::create_dir(&drive).unwrap();
        }
        driver.play(&["N2"]);
        driver.expect("Games folder is missing");

        let mut driver = driver.restart();
        driver.click("My games");
        assert!(driver.shows("is missing or empty") && !driver.shows("No games yet"));
        driver.click_start("South – North");
        driver.play(&["S3"]);
        assert_eq!(fs::remove_dir(&drive).is_ok(), leaves_a_bare_folder);
        fs::rename(&unplugged, &drive).unwrap();
        driver.wait_until(|driver| !driver.shows("Games folder is missing"));
        assert!(holds(&drive, r#""S1", "N2", "S3""#));
        assert_eq!(driver.kept(), [driver.record()]);
    }
}

#[test]
fn choosing_another_folder_while_the_drive_is_away_says_that_its_games_stay_there() {
    let (mut driver, drive) = on_a_drive();
    fs::rename(&drive, driver.path("unplugged")).unwrap();
    driver.act(Request::MoveLibrary(driver.path("elsewhere")));
    driver.wait_for("the games there have not been moved");
}

#[test]
fn a_library_that_cannot_be_written_shows_its_trouble_until_it_has_caught_up_by_itself() {
    let (mut driver, drive) = on_a_drive();
    let read_only = Meddler::failing(&drive, DiskStep::Change, ErrorKind::ReadOnlyFilesystem);
    driver.play(&["N2"]);
    driver.click("Trouble with My games");
    driver.expect("nothing can be saved on this disk");
    assert!(!driver.app().asks_before_quitting());
    assert_eq!(driver.kept()[0], driver.record());
    drop(read_only);
    driver.wait_until(|driver| !driver.shows("Trouble with My games"));
    assert!(holds(&drive, "N2"));
}

#[test]
fn a_game_that_cannot_be_written_anywhere_says_so_once_asks_before_leaving_and_catches_up() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    let full =
        Meddler::failing(&driver.path("profile/waiting"), DiskStep::Change, ErrorKind::StorageFull);
    driver.play(&["S1"]);
    driver.expect("the disk is full");
    driver.click("Close");
    driver.play(&["N2"]);
    assert!(!driver.app().is_modal() && driver.shows("Game not kept"));
    driver.menu(&["Game", "New game…", "Start"]);
    driver.expect("it will be lost unless you save it");
    driver.click("Cancel");

    drop(full);
    driver.wait_until(|driver| !driver.shows("Game not kept"));
    assert_eq!(driver.kept(), [driver.record()]);
}

#[test]
fn a_library_that_hangs_holds_up_neither_the_window_nor_the_keeping_of_moves() {
    let (mut driver, drive) = on_a_drive();
    let waiting = driver.path("profile/waiting");
    while_stalled(&drive, || {
        driver.harness.event(Event::WindowFocused(true));
        for mv in ["N2", "S3"] {
            driver.app_mut().apply(Command::play(mv).into());
            frames_until(&mut driver, |_| holds(&waiting, mv));
        }
        frames_until(&mut driver, |driver| driver.shows("My games is slow"));
    });
    driver.wait_until(|driver| !driver.shows("My games is slow"));
    assert!(holds(&drive, "S3"));
}

#[test]
fn waiting_for_a_file_that_hangs_can_be_given_up() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    let slow = driver.write("slow.pasu", game_file("deviyan", "", &[]));
    while_stalled(&slow, || {
        driver.app_mut().apply(Request::Open(slow.clone()).into());
        frames_until(&mut driver, |driver| driver.shows("Waiting for the disk"));
        driver.harness.key_press(Key::Escape);
        frames_until(&mut driver, |driver| !driver.app().is_modal());
    });
    driver.settle();
    assert_eq!(driver.title(), "opened.pasu – Pasu");
}

#[test]
fn closing_during_an_export_that_hangs_leaves_the_window_alive_and_can_be_forced() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    let path = driver.path("game.txt");
    while_stalled(&path, || {
        let output = driver.output(Form::Text);
        driver.app_mut().apply(Action::ExportTo(output, path.clone(), Replacing::Nothing));
        driver.close_window();
        driver.wait_for("Finishing before closing");
        assert!(!driver.is_closing());
        driver.harness.get_by_label("Close anyway").click();
        frames_until(&mut driver, Driver::is_closing);
    });
}

#[test]
fn an_export_that_takes_long_shows_its_progress_and_can_be_stopped() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    let (path, output) = (driver.path("game.html"), driver.output(Form::Page));
    while_stalled(&path, || {
        driver.app_mut().apply(Action::ExportTo(output, path.clone(), Replacing::Nothing));
        driver.wait_for("Getting it ready");
        driver.click("Stop");
        assert!(!driver.app().is_modal() && !driver.app().asks_before_quitting());
    });
}

#[test]
fn a_thread_that_dies_is_reported_and_starts_again() {
    let (mut driver, drive) = on_a_drive();
    let bug = Meddler::new(&drive, |_, _| panic!("a bug"));
    driver.app_mut().apply(Command::play("N2").into());
    frames_until(&mut driver, |driver| driver.shows("Trouble with My games"));
    drop(bug);
    driver.press_with(Modifiers::COMMAND, Key::L);
    driver.wait_until(|driver| !driver.shows("Trouble with My games"));
    assert!(holds(&drive, "N2"));
}

#[test]
fn a_file_that_cannot_be_read_now_is_not_said_to_have_changed() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.play(&["N2"]);
    let _held = Meddler::new(&driver.path("opened.pasu"), |step, _| match step {
        DiskStep::Read => Err(ErrorKind::ResourceBusy.into()),
        _ => Ok(()),
    });
    driver.press_with(egui::Modifiers::COMMAND, egui::Key::S);
    driver.wait_for("The game was not saved");
    assert!(!driver.shows("Something else has changed"));
}
