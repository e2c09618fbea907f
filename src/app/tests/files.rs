//! Opening, saving and exporting.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::record::AnyRecord;
use crate::session::Request;

fn opened() -> Driver {
    Driver::with_file(&game_file("pallankuli", "", &["S1"]))
}

fn drop_file(driver: &mut Driver, path: &Path) {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    driver.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
    driver.settle();
}

#[test]
fn a_name_typed_without_its_extension_does_not_replace_a_file_unasked() {
    let mut driver = opened();
    let precious = driver.write("game.pasu", "precious");
    driver.save_as(&driver.path("game"));
    driver.expect("There is already a file named game.pasu.");
    driver.press(Key::Enter);
    assert_eq!(fs::read_to_string(&precious).unwrap(), "precious");

    driver.save_as(&driver.path("game"));
    driver.click("Replace");
    assert_eq!(AnyRecord::open(&precious).unwrap(), driver.record());
}

#[test]
fn a_file_changed_by_something_else_is_not_overwritten_unasked() {
    let mut driver = opened();
    driver.play(&["N2"]);
    let path = driver.write("opened.pasu", "someone else’s work");
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.wait_for("Something else has changed opened.pasu");
    assert_eq!(fs::read_to_string(&path).unwrap(), "someone else’s work");
    driver.click("Replace");
    assert_eq!(AnyRecord::open(&path).unwrap(), driver.record());
}

#[test]
fn unsaved_changes_are_never_discarded_unasked() {
    let mut driver = opened();
    driver.play(&["N2"]);
    let (record, path) = (driver.record(), driver.path("opened.pasu"));
    driver.menu(&["Game", "New game…", "Start"]);
    driver.expect("Your changes are not in opened.pasu yet.");
    driver.click("Cancel");
    assert_eq!(driver.record(), record);

    driver.menu(&["Game", "New game…", "Start", "Save"]);
    assert_eq!(AnyRecord::open(&path).unwrap(), record);
    assert_eq!(driver.move_number(), 0);
}

#[test]
fn a_failed_save_says_why_and_keeps_the_game_unsaved() {
    let mut driver = opened();
    driver.play(&["N2"]);
    driver.save_as(&driver.path("no such folder/game.pasu"));
    driver.expect("there is no such file or folder");
    assert_eq!(driver.title(), "• opened.pasu – Pasu");
}

#[test]
fn a_failed_open_names_the_cause_and_leaves_the_game_alone() {
    let mut driver = opened();
    let record = driver.record();
    let broken = driver.write("broken.pasu", "{\n \"format\": \"pasu\",\n oops");
    driver.open(&broken);
    driver.expect("broken.pasu: line 3");
    driver.click("Close");
    assert_eq!((driver.record(), driver.title().as_str()), (record, "opened.pasu – Pasu"));
}

#[test]
fn a_file_with_an_illegal_move_opens_up_to_it_as_a_copy_in_the_library() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1", "N1", "S2"]));
    driver.expect("move 2, “N1”: N1 is empty");
    driver.click("Open what can be read");
    assert_eq!((driver.move_number(), driver.title().as_str()), (1, "Pallankuli – Pasu"));
    assert_eq!(driver.kept(), [driver.record()]);
}

#[test]
fn a_file_from_notepad_opens() {
    let text = format!("\u{feff}{}\r\n", game_file("deviyan", "\r\n", &["e5"]));
    let mut driver = Driver::new();
    let path = driver
        .write("notes.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    driver.open(&path);
    assert_eq!(driver.position(), "e5/- 24 C 0");
}

#[test]
fn tamil_and_sinhala_paths_work_by_dialog_argument_drop_and_the_recent_list() {
    let mut driver = opened();
    let (tamil, sinhala) = (driver.path("பல்லாங்குழி.pasu"), driver.path("කෙළිය.pasu"));
    driver.save_as(&tamil);
    driver.play(&["N2"]);
    driver.save_as(&sinhala);

    drop_file(&mut driver, &tamil);
    assert_eq!((driver.move_number(), driver.title().as_str()), (1, "பல்லாங்குழி.pasu – Pasu"));
    driver.act(Request::Open(sinhala));
    assert_eq!(driver.move_number(), 2);
    let mut driver = driver.restart();
    driver.menu(&["Game", "Open recent", "பல்லாங்குழி.pasu"]);
    assert_eq!(driver.move_number(), 1);
}

#[test]
fn without_a_system_dialog_save_and_open_use_pasus_own() {
    let mut driver = opened();
    driver.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    driver.wait_for("File name");
    driver.send(Event::Text("mine".into()));
    driver.press(Key::Enter);
    assert_eq!(AnyRecord::open(&driver.path("mine.pasu")).unwrap(), driver.record());

    driver.press_with(Modifiers::COMMAND, Key::O);
    driver.wait_for("File name");
    driver.menu(&["opened.pasu", "Open"]);
    assert_eq!(driver.title(), "opened.pasu – Pasu");
}

#[test]
fn moves_undone_before_a_save_are_still_undone_when_the_file_is_opened_and_can_be_redone() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1", "N2", "S3"]));
    let end = driver.position();
    (0..2).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Z));
    driver.press_with(Modifiers::COMMAND, Key::S);

    let mut reopened = Driver::new();
    reopened.open(&driver.path("opened.pasu"));
    assert_eq!((reopened.move_number(), reopened.title().as_str()), (1, "opened.pasu – Pasu"));
    (0..2).for_each(|_| reopened.press_with(Modifiers::COMMAND, Key::Y));
    assert_eq!(reopened.position(), end);
}

const EVENING: &str = r#"[Game "pallankuli"] [Title "Opener"] 1. S7 *
[Game "pallankuli"] 1. S1 2. N1 *
[Game "deviyan"] [Title "Hunt"] 1. e5 2. d4 *"#;

#[test]
fn one_game_of_a_text_is_chosen_and_is_never_saved_over_the_others() {
    let mut driver = Driver::new();
    let path = driver.write("evening.pasu", EVENING);
    driver.open(&path);
    driver.expect("3 games in evening.pasu");
    driver.expect("N1 is empty");
    driver.click_start("Hunt");
    assert_eq!((driver.position().as_str(), driver.kept()), ("e5/d4 23 L 0", Vec::new()));

    driver.act(Request::SaveTo(path.clone(), crate::session::Replacing::Anything, None));
    driver.expect("that file has 3 games");
    assert_eq!(fs::read_to_string(&path).unwrap(), EVENING);
}

#[test]
fn all_the_games_of_a_text_can_be_added_at_once() {
    let mut driver = Driver::new();
    let path = driver.write("evening.txt", EVENING);
    driver.open(&path);
    driver.click("Add all to My games");
    driver.wait_for("Game 2: line 2");
    assert_eq!(driver.kept().len(), 2);
}
