//! People at one computer.

use egui::{Key, Modifiers};

use super::driver::{Driver, game_file, vector_game};
use crate::app::board::Speed;
use crate::record::AnyRecord;
use crate::rules::{Game, Pallankuli, State};

/// Undoes to the start, redoes, saves, and reopens in a new window.
fn undo_redo_save_and_reopen(mut driver: Driver, moves: usize, start: &str, verdict: &str) {
    driver.expect(verdict);
    let (end, record) = (driver.position(), driver.record());
    (0..moves).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Z));
    assert_eq!(driver.position(), start);
    (0..moves).for_each(|_| driver.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
    assert_eq!(driver.position(), end);

    let path = driver.path("game.pasu");
    driver.settle();
    assert_eq!(driver.kept(), [driver.record()]);
    driver.save_as(&path);
    assert_eq!(driver.title(), "game.pasu – Pasu");

    let mut reopened = Driver::new();
    reopened.open(&path);
    assert_eq!((reopened.position(), reopened.record()), (end, record));
    reopened.expect(&format!("Move {moves} of {moves}"));
    reopened.expect(verdict);
}

#[test]
fn a_game_of_pallankuli_is_played_by_clicks_undone_redone_saved_and_reopened() {
    let (mut driver, moves) = (Driver::new(), vector_game("one-round"));
    driver.start_friends("Pallankuli", &["One round"]);
    driver.play(&moves);
    driver.expect("North has more seeds, 50 to 34.");
    undo_redo_save_and_reopen(
        driver,
        moves.len(),
        "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S",
        "North wins!",
    );
}

#[test]
fn a_game_of_deviyan_keliya_is_played_by_clicks_undone_redone_saved_and_reopened() {
    let (mut driver, moves) =
        (Driver::new(), ["a3", "b4", "a5", "b5", "a5-a7", "b6", "a7-a5", "a7"]);
    driver.start_friends("Deviyan Keliya", &[]);
    driver.play(&moves);
    driver.play(&[
        "a3xc5", "b4", "c5xa3", "b4", "a3xc5", "b4", "c5xa3", "b4", "a3xc5", "b4", "c5xa3", "b4",
        "a3xc5", "b4", "c5xa3",
    ]);
    driver.expect("The leopards have taken 8 cows.");
    undo_redo_save_and_reopen(driver, 23, "-/- 24 L 0", "The leopards win!");
}

#[test]
fn a_round_ends_with_who_won_it_and_which_holes_close() {
    let start = r#""start": "0,0,0,0,0,0,0/0,0,0,0,0,1,0 22-61 N S","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", start, &[]));
    driver.play(&["N6"]);
    driver.expect("North wins round 1, 62 to 22");
    driver.expect("Sticks go into S5–S7, which are blind (closed).");
    driver.click("Next round");
    driver.expect("Blind holes: S5–S7");
    driver.click("Study");
    driver.expect("Round 2, started by North");
}

#[test]
fn refusals_passes_and_endings_say_why() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.play(&["N1"]);
    driver.expect("N1 is empty.");
    driver.play(&["S2"]);
    driver.expect("S2 is in the other row, and it is North’s move.");

    let start = r#""start": "0,0,0,0,0,0,0/0,0,1,0,1,0,0 39-43 N S","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", start, &[]));
    driver.play(&["N5"]);
    driver.expect("passes");
    driver.menu(&["Game", "Agree a draw"]);
    driver.expect("The players have agreed a draw.");

    let mut driver = Driver::with_file(&game_file("deviyan", "", &["e5", "c3", "g7"]));
    driver.play(&["c3"]);
    driver.expect("A cow may not move until all 24 are placed.");
    driver.menu(&["Game", "Give up…", "Give up"]);
    driver.expect("The cows have given up.");
}

#[test]
fn undo_save_and_new_are_safe_at_every_step_of_a_sowing() {
    let seeds = |driver: &Driver| -> u32 {
        driver
            .position()
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|number| number.parse::<u32>().ok())
            .sum()
    };
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.configure(|settings| settings.board.speed = Speed::Normal);
    let path = driver.path("game.pasu");
    driver.save_as(&path);
    for frames in (0..40).step_by(2) {
        let sow = |driver: &mut Driver| {
            driver.click_spot("S1");
            (0..frames).for_each(|_| driver.step());
        };
        sow(&mut driver);
        driver.press_with(Modifiers::COMMAND, Key::Z);
        driver.expect("S1, 6 seeds");
        assert_eq!((driver.move_number(), seeds(&driver)), (0, 84));

        sow(&mut driver);
        driver.press_with(Modifiers::COMMAND, Key::S);
        assert_eq!(AnyRecord::open(&path).unwrap(), driver.record());
        assert_eq!((driver.move_number(), seeds(&driver)), (1, 84));
        driver.press_with(Modifiers::COMMAND, Key::N);
        driver.settle();
        driver.click("Start");
        assert_eq!((driver.move_number(), seeds(&driver)), (0, 84));
        driver.choosing(&path, |driver| driver.press_with(Modifiers::COMMAND, Key::S));
    }
}

#[test]
fn the_history_offers_the_way_back_to_a_line_that_was_left() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]));
    let old_end = driver.position();
    driver.menu(&["Show the moves", "Start of the game"]);
    driver.play(&["S4"]);
    driver.click("1. S1");
    driver.click("Last move");
    assert_eq!(driver.position(), old_end);
}

#[test]
fn every_position_in_the_history_shows_the_board_of_a_replay() {
    let moves = vector_game("five-seeds");
    let mut driver = Driver::with_file(&game_file(
        "pallankuli",
        r#""rules": { "seeds": 5, "rounds": 3 },"#,
        &moves,
    ));
    let mut replay = State::new(
        Pallankuli::default().with_rule("seeds", "5").unwrap().with_rule("rounds", "3").unwrap(),
    );
    driver.press(Key::Home);
    for (mv, number) in moves.iter().zip(1..) {
        replay.play(mv.parse().unwrap()).unwrap();
        driver.press(Key::ArrowRight);
        let texts = driver.texts();
        assert!(texts.contains(&format!("{number}. {mv}")), "move {number} is out of view");
        for hole in crate::rules::pallankuli::Hole::all() {
            let label = texts.iter().find(|text| text.starts_with(&format!("{hole},"))).unwrap();
            let shown = label.split(' ').nth(1).and_then(|seeds| seeds.parse().ok()).unwrap_or(0);
            assert_eq!(
                shown,
                replay.position().seeds(hole).unwrap_or(0),
                "{label} after move {number}"
            );
        }
    }
}

#[test]
fn new_game_sets_names_length_and_house_rules() {
    let mut driver = Driver::new();
    driver.click("Play Pallankuli");
    driver.click("A friend");
    driver.type_into("South", "பாட்டி");
    driver.menu(&["To the end", "Tamil Nadu"]);
    driver.expect("It can take hours.");
    driver.click("Start");
    let record = driver.record();
    let record = record.of::<Pallankuli>().unwrap();
    assert_eq!(record.info().players.0, ["பாட்டி", ""]);
    let rules: Vec<_> = record
        .game()
        .house_rules()
        .into_iter()
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    assert_eq!(
        rules,
        ["capture=beyond", "leftover=reserve", "round-end=row-empty", "direction=anticlockwise"]
    );
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    let mut driver = Driver::new();
    let rests = |driver: &mut Driver| {
        driver.harness.remove_cursor();
        driver.wait_until(|driver| {
            driver
                .harness
                .output()
                .viewport_output
                .values()
                .all(|view| view.repaint_delay.as_secs() > 3600)
        });
        driver.step();
        assert!(
            !driver.harness.ctx.has_requested_repaint(),
            "{:?}",
            driver.harness.ctx.repaint_causes()
        );
    };
    rests(&mut driver);
    driver.configure(|settings| settings.board.speed = Speed::Fast);
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    rests(&mut driver);
    driver.click("Study");
    driver.wait_for("is best");
    driver.click("Comment");
    rests(&mut driver);
}

#[test]
fn the_move_shown_stays_in_view_when_the_window_shrinks() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &vector_game("one-round")));
    driver.click("Show the moves");
    driver.harness.set_size(egui::vec2(800.0, 560.0));
    driver.settle();
    driver.expect("30. N6");
}

#[test]
fn undo_in_the_middle_of_a_chain_takes_back_only_that_chain() {
    let rules = r#""rules": { "chains": "yes" },"#;
    let mut driver = Driver::with_file(&game_file("deviyan", rules, &["e3", "e4", "a5", "e6"]));
    driver.play(&["e3", "e5"]);
    driver.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.move_number(), 4);
    driver.expect("e3, leopard");
}

#[test]
fn giving_up_says_whether_undo_takes_the_loss_back() {
    for (north, said) in [("Ravi", "Undo can take that back"), ("Pasu level 1", "the loss stays")] {
        let players = format!(r#""players": {{ "north": "{north}" }},"#);
        let mut driver = Driver::with_file(&game_file("pallankuli", &players, &[]));
        driver.menu(&["Game", "Give up…"]);
        driver.expect(said);
    }
}

#[test]
fn a_leopard_that_must_jump_is_not_invited_to_step() {
    let keys = r#""rules": { "must-capture": "yes" }, "start": "a5,e5/e6,i3 22 L 0","#;
    let driver = Driver::with_file(&game_file("deviyan", keys, &[]));
    assert!(driver.shows("jump over a cow") && !driver.shows("step or jump"));
}

#[test]
fn a_game_from_a_newer_pasu_asks_only_for_an_update() {
    let newer = game_file("pallankuli", "", &["S1"]).replace(r#""version": 1"#, r#""version": 9"#);
    let mut driver = Driver::with_file(&newer);
    assert!(driver.shows("Update Pasu") && !driver.shows("ask them for it again"));
    driver.click("Close");
    driver.paste(&newer);
    assert!(driver.shows("Update Pasu") && !driver.shows("Check what you copied"));
}
