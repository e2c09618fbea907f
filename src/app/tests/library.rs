//! The library in the window: the start screen, My games, People, and the moves beside a position.

use std::fs;
use std::path::PathBuf;

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, game_file, vector_game};
use crate::app::action::{Action, LibraryAction};
use crate::play::{Command, Mode};
use crate::record::{AnyRecord, Ending, with_record};
use crate::rules::Side;

const NAMES: [&str; 3] = ["Ravi", "Meena", "Kumar"];

/// Thirty games of Anu's, a day apart. Only the 18th, against Kumar, goes S7 N4.
pub(super) fn with_thirty_games() -> Driver {
    let mut driver = Driver::new();
    for day in 1..=30 {
        let (opponent, loser) =
            (NAMES[(day - 1) % 3], if day % 4 == 0 { "south" } else { "north" });
        let ending =
            if day > 28 { String::new() } else { format!(r#""ending": "{loser}-resigned","#) };
        let comment =
            if day == 5 { r#""comments": { "1": "Grandmother’s trick" },"# } else { "" };
        let keys = format!(
            r#""date": "2026-03-{day:02}", "players": {{ "south": "Anu", "north": "{opponent}" }}, {ending} {comment}"#
        );
        let moves = if day == 18 { &["S7", "N4", "S1"][..] } else { &["S1", "N2"] };
        let path = add(&driver, &format!("{day:02}.pasu"), &game_file("pallankuli", &keys, moves));
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(day as u64);
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
    driver.send(Event::WindowFocused(true));
    driver
}

fn add(driver: &Driver, name: &str, text: &str) -> PathBuf {
    fs::create_dir_all(driver.path("profile/library")).unwrap();
    driver.write(&format!("profile/library/{name}"), text)
}

#[test]
fn new_game_asks_nothing_and_each_game_under_way_is_on_the_start_screen() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    let first = driver.record();
    driver.menu(&["Game", "New game…", "Deviyan Keliya", "A friend", "Start"]);
    assert!(!driver.app().is_modal());
    driver.play(&["e5"]);

    let mut driver = driver.restart();
    driver.expect("Leopards – Cows, Deviyan Keliya, Cows to move");
    driver.click_start("South – North, Pallankuli, North to move");
    assert_eq!((driver.record(), driver.title().as_str()), (first, "Pallankuli – Pasu"));
    driver.play(&["N2"]);
    assert_eq!(driver.kept().len(), 2);
}

#[test]
fn a_finished_game_is_pictured_as_it_ended() {
    let text = game_file("pallankuli", r#""rules": { "rounds": 1 },"#, &vector_game("one-round"));
    let mut driver = Driver::with_file(&text);
    add(&driver, "over.pasu", &text);
    driver.send(Event::WindowFocused(true));
    let kept = driver.app().session.librarian().catalog().games().next().unwrap();
    assert_eq!(kept.summary.position, driver.position());
}

#[test]
fn an_empty_game_and_a_file_that_is_only_looked_at_are_not_kept() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]));
    driver.press(Key::ArrowLeft);
    driver.open(&driver.write("mail.txt", "1. S4 2. N1 *"));
    driver.menu(&["Game", "New game…", "Start"]);
    assert_eq!(driver.restart().kept(), []);
}

#[test]
fn work_on_one_file_makes_one_game_and_saving_a_copy_asks_nothing_later() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    let path = driver.path("copy.pasu");
    driver.save_as(&path);
    driver.open(&path);
    driver.play(&["N2"]);
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.settle();
    assert_eq!(driver.kept(), [AnyRecord::open(&path).unwrap()]);
    assert!(!fs::read_to_string(&path).unwrap().contains("copy.pasu"));
}

#[test]
fn a_game_is_found_among_thirty_by_opponent_words_and_position() {
    let mut driver = with_thirty_games();
    driver.menu(&["My games", "Opponent", "Kumar"]);
    driver.expect("Found: 10 of 30");
    driver.click("Clear the search");
    driver.type_into("Search", "grandmother");
    driver.expect("Found: 1 of 30");
    driver.expect("Anu – Meena, Pallankuli, Anu won, 5 Mar 2026");

    driver.act(Action::Paste("S7 N4".into()));
    driver.press_with(Modifiers::COMMAND, Key::F);
    driver.menu(&["Clear the search", "Position on the board"]);
    driver.expect("Found: 2 of 31");
    driver.click_start("Anu – Kumar, Pallankuli, Anu won, 18 Mar 2026");
    driver.expect("Move 2 of 3");
}

#[test]
fn a_heading_sorts_the_list() {
    let mut driver = with_thirty_games();
    driver.click("My games");
    let first_row = |driver: &Driver| {
        driver.texts().into_iter().find(|text| text.contains(", Pallankuli, ")).unwrap()
    };
    assert!(first_row(&driver).ends_with(", 30 Mar 2026"));
    driver.click("Sort by: Date");
    assert!(first_row(&driver).ends_with(", 1 Mar 2026"));
}

#[test]
fn after_a_restart_continue_leads_to_the_finished_game_that_was_being_studied() {
    let mut driver = with_thirty_games();
    driver.start_friends("Deviyan Keliya", &[]);
    driver.play(&["e5"]);
    driver.act(Command::End(Ending::Resigned(Side::Second)));
    driver.act(Command::SetMode(Mode::Study));
    driver.act(Command::Comment("Too soon".to_owned()));
    let studied = driver.record();

    let mut driver = driver.restart();
    driver.click("Continue Deviyan Keliya");
    assert_eq!(driver.record(), studied);
}

#[test]
fn the_second_half_of_a_double_click_on_a_row_makes_no_move() {
    let mut driver = Driver::new();
    for number in 0..10 {
        let title = format!(r#""title": "{number}","#);
        add(&driver, &format!("{number}.pasu"), &game_file("pallankuli", &title, &["S1", "N2"]));
    }
    driver.send(Event::WindowFocused(true));
    driver.click("Continue Pallankuli");
    let pos = driver.harness.get_by_label_contains("S3,").rect().center();
    driver.click("My games");
    let mut click = || {
        driver.click_quickly(pos);
        driver.move_number()
    };
    assert_eq!([click(), click()], [2, 2]);
    assert!((0..3).any(|_| click() == 3), "a later click sows");
}

#[test]
fn the_game_on_the_table_is_renamed_deleted_and_brought_back() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    driver.menu(&["My games", "More for South – North", "Rename…"]);
    driver.send(Event::Text("Pongal final".into()));
    driver.menu(&["Apply", "Back to the game"]);
    driver.play(&["N2"]);
    driver.expect("Pongal final");
    let record = driver.record();

    driver.menu(&["My games", "More for Pongal final", "Delete"]);
    driver.expect("No games yet");
    driver.press_with(Modifiers::COMMAND, Key::Z);
    driver.settle();
    assert_eq!(driver.kept(), std::slice::from_ref(&record));
    driver.menu(&["More for Pongal final", "Delete"]);
    let mut driver = driver.restart();
    assert_eq!(driver.kept(), []);
    assert_eq!(driver.path("profile/library").read_dir().unwrap().count(), 0);

    driver.menu(&["My games", "Deleted", "Bring back"]);
    assert_eq!(driver.kept(), [record]);
    driver.menu(&[
        "My games",
        "More for Pongal final",
        "Delete",
        "Deleted",
        "Remove all for good…",
        "Remove for good",
    ]);
    driver.expect("No deleted games");
    assert_eq!(driver.path("profile/deleted").read_dir().unwrap().count(), 0);
}

#[test]
fn the_games_listed_are_exported_and_a_folder_is_imported() {
    let mut driver = with_thirty_games();
    let folder = driver.path("for Kumar");
    driver.menu(&["My games", "Player", "Kumar"]);
    driver.choosing(&folder, |driver| driver.menu(&["Files", "Save copies of these games…"]));
    driver.wait_for("Saved copies of 10 games.");
    fs::write(folder.join("torn.pasu"), "{").unwrap();

    let mut other = Driver::new();
    other.click("My games");
    other.choosing(&folder, |driver| driver.menu(&["Files", "Add games from a folder…"]));
    other.wait_for("One file was left out");
    other.expect("torn.pasu");
    other.click("Close");
    other.expect("Added 10 games.");
    assert_eq!(other.kept().len(), 10);
}

#[test]
fn the_library_moves_to_another_folder_and_a_second_window_follows() {
    let mut first = Driver::new();
    let mut second = first.second_window();
    second.start_friends("Pallankuli", &[]);
    second.play(&["S1"]);
    let folder = first.path("synced");
    first.click("My games");
    first.choosing(&folder, |driver| driver.menu(&["Files", "Move to another folder…"]));
    first.wait_for("Moved one game.");
    second.send(Event::WindowFocused(true));
    second.play(&["N2"]);
    assert_eq!(
        (
            folder
                .read_dir()
                .unwrap()
                .filter(|file| file.as_ref().unwrap().path().extension().is_some())
                .count(),
            first.path("profile/library").read_dir().unwrap().count()
        ),
        (1, 0)
    );
    assert_eq!(first.restart().kept(), [second.record()]);
}

#[test]
fn the_list_follows_the_folder_unasked() {
    let mut driver = with_thirty_games();
    driver.click("My games");
    let game = |title: &str| game_file("pallankuli", &format!(r#""title": "{title}","#), &["S1"]);
    let path = add(&driver, "new.pasu", &game("Pongal"));
    driver.wait_for("Pongal");
    fs::rename(add(&driver, ".syncing.tmp", &game("Deepavali")), &path).unwrap();
    driver.wait_for("Deepavali");

    let (outside, inside) = (driver.path("club"), driver.path("profile/library/club"));
    fs::create_dir(&outside).unwrap();
    driver.write("club/final.pasu", game("Vesak"));
    fs::rename(&outside, &inside).unwrap();
    driver.wait_for("Vesak");
    fs::rename(&inside, &outside).unwrap();
    fs::remove_file(path).unwrap();
    driver.wait_for("30 games");
}

#[test]
fn a_damaged_file_is_listed_and_opens_as_far_as_it_can() {
    let mut driver = Driver::new();
    let text = game_file("pallankuli", "", &["S1", "N1"]);
    let path = add(&driver, "torn.pasu", &text);
    driver.click("My games");
    driver.click_start("Damaged: torn.pasu");
    driver.click("Open what can be read");
    assert_eq!((driver.move_number(), fs::read_to_string(path).unwrap()), (1, text));
}

#[test]
fn people_have_results_that_lead_to_their_games_and_new_game_offers_their_names() {
    let mut driver = with_thirty_games();
    driver.harness.set_size(egui::vec2(1366.0, 900.0));
    driver.settle();
    driver.menu(&["People", "Anu"]);
    driver.expect("South: won 21, drawn 0, lost 7");
    driver.expect("A graph of the last 28 games");
    driver.click("Anu 7, Ravi 3");
    driver.expect("Found: 10 of 30");

    driver.press_with(Modifiers::COMMAND, Key::N);
    driver.settle();
    driver.type_into("Your name", "me");
    driver.menu(&["Meena", "Start"]);
    assert!(driver.shows("Meena") && driver.move_number() == 0);
}

#[test]
fn two_people_are_merged_by_giving_one_the_others_name() {
    let mut driver = with_thirty_games();
    driver.menu(&["People", "Kumar", "Change the name…", "Ravi"]);
    driver.expect("Ravi is here already");
    driver.click("Make them one person");
    driver.wait_for("Changed the name in 10 games.");
    driver.wait_for("Ravi 5, Anu 14");
    assert!(!driver.shows("Kumar"));
}

#[test]
fn a_game_that_is_copied_and_pasted_is_one_game_and_a_replay_of_it_is_another() {
    let mut driver = Driver::new();
    let play = |driver: &mut Driver| {
        driver.menu(&["Game", "New game…", "A friend", "Start"]);
        driver.play(&["S1", "N2"]);
        driver.act(Command::End(Ending::Resigned(Side::Second)));
    };
    play(&mut driver);
    let text = with_record!(driver.record(), record => record.to_text());
    let mut driver = driver.restart();
    driver.wait_until(|driver| !driver.app().session.librarian().catalog().is_empty());
    driver.act(Action::Paste(text));
    play(&mut driver);
    driver.act(LibraryAction::ShowGames);
    driver.wait_for("2 games");
    assert_eq!(driver.app().session.librarian().catalog().files().count(), 2);
    assert!(!driver.shows("2 versions"));
}

#[test]
fn a_pasted_copy_with_a_new_comment_is_kept_as_a_version() {
    let mut driver = Driver::new();
    driver.menu(&["Game", "New game…", "A friend", "Start"]);
    driver.play(&["S1", "N2"]);
    driver.act(Command::End(Ending::Resigned(Side::Second)));
    let text = with_record!(driver.record(), record => record.to_text());
    let mut driver = driver.restart();
    driver.wait_until(|driver| !driver.app().session.librarian().catalog().is_empty());
    driver.act(Action::Paste(text.replace("S1", "S1 {Bold.}")));
    driver.act(LibraryAction::ShowGames);
    driver.wait_for("2 versions");
    driver.expect("1 game");
}

#[test]
fn each_version_of_a_game_opens_from_its_row_and_delete_takes_them_all() {
    let mut driver = Driver::new();
    let id = r#""library": { "id": "00112233aabbccdd" },"#;
    add(&driver, "final.pasu", &game_file("pallankuli", id, &["S1", "N2"]));
    add(&driver, "final (conflicted copy).pasu", &game_file("pallankuli", id, &["S4"]));
    driver.menu(&["My games", "2 versions"]);
    driver.expect("1 game");
    driver.click_start("final (conflicted copy).pasu, Changed");
    assert_eq!(driver.move_number(), 1);
    driver.act(LibraryAction::ShowGames);
    driver.menu(&["More for South – North", "Delete"]);
    driver.wait_for("No games yet");
}

#[test]
fn details_says_how_a_date_is_read_and_the_list_shows_an_unclear_one_as_typed() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    driver.menu(&["Game", "Players and details…"]);
    for (typed, said) in
        [("14/01/2026", "Listed under 14 Jan 2026."), ("03/04/2020", "2020-03-04 or 2020-04-03")]
    {
        driver.type_into("Date", "");
        driver.press_with(Modifiers::COMMAND, Key::A);
        driver.send(Event::Text(typed.into()));
        driver.expect(said);
    }
    driver.click("Apply");
    driver.act(LibraryAction::ShowGames);
    driver.wait_for("03/04/2020, Either number could be the month");
}

#[test]
fn a_question_mark_is_not_a_player_at_the_board() {
    let keys = r#""players": { "south": "Anu", "north": "?" }, "ending": "north-resigned","#;
    Driver::with_file(&game_file("pallankuli", keys, &["S1"])).expect("North has given up");
}

#[test]
fn a_persons_games_are_reviewed_for_the_graph() {
    let mut driver = Driver::new();
    let keys = r#""rules": { "rounds": 1 }, "players": { "south": "Anu", "north": "Ravi" },"#;
    add(&driver, "one.pasu", &game_file("pallankuli", keys, &vector_game("one-round")));
    // In a smaller window the button has to be scrolled to.
    driver.harness.set_size(egui::vec2(1366.0, 768.0));
    driver.settle();
    driver.menu(&["People", "Review one game"]);
    driver.wait_for("Reviewed one game.");
    assert!(!driver.shows("Review one game"));
    driver.act(LibraryAction::ShowGames);
    driver.expect("South · move score");
}

#[test]
fn study_lists_the_moves_played_from_a_position_and_plays_one() {
    let mut driver = with_thirty_games();
    driver.start_friends("Pallankuli", &[]);
    driver.act(Command::SetMode(Mode::Study));
    driver.click("In my games");
    driver.expect("S1: 29 games, won 20, drawn 0, lost 7");
    driver.click("S7: 1 game, won 1, drawn 0, lost 0");
    driver.expect("N4: 1 game, won 0, drawn 0, lost 1");
}

#[test]
fn a_deleted_file_leaves_open_recent() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &[]));
    driver.open(&driver.write("other.pasu", game_file("deviyan", "", &[])));
    fs::remove_file(driver.path("opened.pasu")).unwrap();
    driver.menu(&["Game", "Open recent"]);
    assert!(driver.shows("other.pasu") && !driver.shows("opened.pasu"));
}
