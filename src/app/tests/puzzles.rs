//! Puzzles: choosing, solving, making and printing them.

use std::fs;

use egui::{Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::app::action::{Action, Origin};
use crate::coach::puzzles::{Bundled, bundled, task};
use crate::engine::{Engine, Limits};
use crate::play::Mode;
use crate::record::{AnyRecord, with_record};
use crate::rules::{GameKind, Pallankuli};

pub(super) fn start_puzzle(driver: &mut Driver, name: &str) {
    let mut all = GameKind::ALL.into_iter().flat_map(bundled);
    driver.act(Action::solve(name, &all.find(|puzzle| puzzle.name == name).unwrap().record));
}

fn answer(record: &AnyRecord) -> Vec<String> {
    with_record!(record, record => task(record).answer.iter().map(ToString::to_string).collect())
}

fn first_puzzle() -> &'static Bundled {
    &bundled(GameKind::Pallankuli)[0]
}

#[test]
fn a_teachers_puzzle_states_its_goal_refutes_a_wrong_move_and_explains_the_right_one() {
    let mut driver = Driver::with_file(&game_file("pallankuli", r#""puzzle": true,"#, &["S1"]));
    driver.expect("South to play. Find the move that does best");
    assert!(!driver.shows("1. S1"));
    driver.menu(&["Game", "Players and details…"]);
    assert!(!driver.shows("1. S1"));
    driver.press(Key::Escape);
    driver.play(&["S4"]);
    driver.wait_for("Not that one.");
    driver.expect("A better move gets 45.");
    driver.wait_for("South: choose a hole");
    driver.expect("S4, 6 seeds");
    driver.play(&["S1"]);
    driver.expect("Solved!");
    driver.expect("South captures the 7 seeds in");
    assert!(!driver.app().session.game().unwrap().is_kept());
}

#[test]
fn a_puzzles_page_is_in_the_language_chosen_for_its_reader() {
    let mut driver = Driver::new();
    start_puzzle(&mut driver, first_puzzle().name);
    driver.menu(&["Game", "Share…", "The reader’s language", "Français"]);
    driver.choosing(&driver.path("puzzle"), |driver| driver.click("Save…"));
    driver.wait_for("Saved a copy as puzzle.html.");
    let page = fs::read_to_string(driver.path("puzzle.html")).unwrap();
    assert!(page.contains(r#"<html lang="fr">"#) && page.contains("Touchez un trou"));
}

#[test]
fn another_move_that_wins_at_once_solves_the_puzzle() {
    let keys = r#""puzzle": true,
        "start": "c5,e5/a3,a7,c1,c9,e1,e4,e6,e9,g1,g7,g9,h4,h5,h6,i3,i5,i7 0 L 0","#;
    let mut driver = Driver::with_file(&game_file("deviyan", keys, &["e5xe7"]));
    driver.expect("Win by taking one more cow in one move.");
    driver.play(&["e5xe3"]);
    driver.wait_for("Solved!");
    driver.expect("Your move is as good as the puzzle’s own answer.");
}

#[test]
fn hints_are_shown_marked_and_spoken_by_degrees() {
    let mut driver = Driver::new();
    start_puzzle(&mut driver, "puzzles/deviyan/defend/01");
    driver.click("Hint");
    assert!(driver.announcement().contains("A cow is in danger") && !driver.shows("Try h4"));
    let unmarked = driver.remarks("h4");
    driver.press(Key::H);
    driver.expect("The point is in row 4.");
    assert_ne!(driver.remarks("h4"), unmarked);
    driver.click("Another hint");
    driver.expect("Try h4.");
    driver.click("Show the solution");
    driver.expect("the cows lose nobody");
    assert!(driver.app().profile.progress().puzzles.is_empty());
}

#[test]
fn a_solved_puzzle_is_remembered_and_leads_to_the_next() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "Lessons and puzzles…", "Puzzles: Feed your cows, 0 of 12 solved"]);
    driver.expect("Exactly four seeds in a hole");
    driver.click("Puzzle 1");
    driver.play(&[&answer(&first_puzzle().record)[0]]);
    driver.expect("At the first try");
    driver.press(Key::Enter);
    driver.settle();
    driver.expect("Puzzle 2 · Easy");

    let mut driver = driver.restart();
    driver.menu(&["Learn", "Lessons and puzzles…", "Puzzles: Feed your cows, 1 of 12 solved"]);
    driver.expect("Puzzle 1, solved");
    driver.menu(&["Lessons and puzzles", "Study a game with comments"]);
    let comments = with_record!(driver.record(), record => {
        record.nodes().filter(|node| !record.comment(*node).is_empty()).count()
    });
    assert!(comments > 0);
}

#[test]
fn the_releases_progress_stays_in_its_file_and_marks_no_new_puzzle() {
    let driver = Driver::new();
    let released = include_str!("../../../tests/samples/version-1-profile/progress.json");
    fs::create_dir_all(driver.path("profile")).unwrap();
    let path = driver.write("profile/progress.json", released);
    let mut driver = driver.restart();
    driver.menu(&["Learn", "Lessons and puzzles…", "Puzzles: Feed your cows, 0 of 12 solved"]);
    driver.click("Puzzle 1");
    driver.play(&[&answer(&first_puzzle().record)[0]]);
    let stored = fs::read_to_string(path).unwrap();
    assert!(stored.contains(r#""puzzles/pallankuli/01""#) && stored.contains(first_puzzle().name));
}

#[test]
fn the_mistakes_in_a_reviewed_game_become_each_players_puzzles() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "Lessons and puzzles…", "My mistakes"]);
    driver.wait_for("Review one of your games");
    driver.click("Close");
    let keys = r#""rules": { "rounds": 1 }, "players": { "south": "Meena", "north": "Ravi" },"#;
    let path = driver.write("game.pasu", game_file("pallankuli", keys, &["S4"]));
    let record = AnyRecord::open(&path).unwrap();
    let mut record = record.of::<Pallankuli>().unwrap().clone();
    let mut play_the_worst = |_| {
        let ranked = Pallankuli::analyze(&record.state(record.cursor()), &Limits::default());
        let [best, worst] = [0, ranked.len() - 1].map(|rank| ranked[rank].mv);
        record.play(worst).unwrap();
        [best, worst].map(|mv| mv.to_string())
    };
    let [_, [best, worst], ..] = [2, 3, 4, 5].map(&mut play_the_worst);
    driver.act(Action::start(record, Mode::Play, Origin::Unsaved));
    driver.press_with(Modifiers::COMMAND, Key::R);
    driver.wait_for("Summary");

    let mut driver = driver.restart();
    driver.menu(&["Learn", "Lessons and puzzles…", "My mistakes"]);
    driver.wait_for("against Ravi");
    driver.expect("against Meena");
    driver.menu(&["Whose mistakes", "Meena"]);
    assert!(!driver.shows("against Meena"));
    assert!(!driver.shows("Move 1"), "the start is no puzzle");
    driver.click("Move 3");
    driver.expect(&format!("In the game, {worst} was played here."));
    driver.play(&[&worst]);
    driver.wait_for("Not that one.");
    driver.wait_for("South: choose a hole");
    driver.play(&[&best]);
    driver.expect(&format!("{best} was best"));
    driver.expect(&format!("Best play: {best} N"));
    driver.click("Next puzzle");
    driver.expect("South to play.");
    assert!(!driver.shows("Solved!"));
    driver.click("My mistakes");
    driver.expect("Move 3, solved");
}

fn try_one_move_and_then_the_real_answer(keys: &str) -> Driver {
    let mut driver = Driver::with_file(&game_file("pallankuli", keys, &[]));
    driver.menu(&["Study", "Show best moves"]);
    driver.play(&["S4"]);
    driver.press(Key::ArrowLeft);
    driver.play(&["S1"]);
    driver
}

fn saved_answer(driver: &mut Driver) -> Vec<String> {
    let path = driver.path("made.pasu");
    driver.save_as(&path);
    answer(&AnyRecord::open(&path).unwrap())
}

#[test]
fn a_game_made_into_a_puzzle_takes_the_line_on_the_board_as_its_answer() {
    let mut driver = try_one_move_and_then_the_real_answer("");
    driver.menu(&["Game", "Players and details…", "Open this game as a puzzle"]);
    driver.expect("The moves on the board: 1. S1");
    driver.expect("The real game: 1. S4");
    driver.menu(&["South to play. Take 7 seeds in one move.", "Apply"]);
    driver.wait_for("The puzzle’s answer: 1. S1");
    assert_eq!(saved_answer(&mut driver), ["S1"]);
    driver.click("Puzzle");
    driver.expect("Take 7 seeds in one move.");
}

#[test]
fn an_author_sees_a_first_try_standing_as_the_answer_and_is_warned() {
    let mut driver = try_one_move_and_then_the_real_answer(r#""puzzle": true,"#);
    driver.wait_for("The computer disagrees at move 1: S4");
    driver.expect("The puzzle’s answer: 1. S4");
    driver.click("Make these moves the answer");
    driver.wait_for("The computer agrees.");
    assert_eq!(saved_answer(&mut driver), ["S1"]);
}

#[test]
fn a_worksheet_is_picked_from_puzzles_and_a_game_kept_over_a_restart_and_saved() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.menu(&["Learn", "Add this position to the worksheet"]);
    driver.expect("On the worksheet: 1");
    driver.menu(&["Learn", "Worksheet to print…", "Add puzzles…"]);
    driver.menu(&["Puzzle 1", "Puzzle 2", "Puzzle 3", "Puzzle 2", "Done"]);
    driver.type_into("Title", "Class 4");
    driver.menu(&["Put number 2 earlier", "Remove all", "Undo", "Remove 3"]);

    let mut driver = driver.restart();
    driver.menu(&["Learn", "Worksheet to print…"]);
    let path = driver.path("class.html");
    driver.choosing(&path, |driver| driver.click("Save to print…"));
    driver.wait_for("print it from your web browser");
    driver.click("Open");
    driver.wait_until(|driver| driver.path("class.opened").exists());
    let page = fs::read_to_string(path).unwrap();
    let place = |text| page.find(text).unwrap_or_else(|| panic!("no {text}"));
    assert!(place("Class 4") < place("Win a cow") && place("Win a cow") < place("North to play"));
    assert_eq!(page.matches("<svg").count(), 2);
}
