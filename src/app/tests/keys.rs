//! No key is lost, or taken for another.

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;

use super::driver::{Driver, game_file};
use crate::app::board::Speed;
use crate::record::with_record;

fn at_normal_speed(heading: &str) -> Driver {
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &[]));
    driver.configure(|settings| settings.board.speed = Speed::Normal);
    driver
}

fn moves(driver: &Driver) -> String {
    with_record!(driver.record(), record => record.moves_text(record.cursor()))
}

fn stroke(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}

#[test]
fn digits_typed_during_a_sowing_are_all_played() {
    let keys = [Key::Num1, Key::Num2, Key::Num3];
    let mut one_by_one = at_normal_speed("");
    keys.into_iter().for_each(|key| one_by_one.press(key));
    assert_eq!(moves(&one_by_one), "1. S1 2. N2 3. S3");

    let mut in_one_frame = at_normal_speed("");
    in_one_frame.configure(|settings| settings.board.speed = Speed::Instant);
    in_one_frame.harness.input_mut().events.extend(keys.into_iter().flat_map(stroke));
    in_one_frame.settle();
    assert_eq!(moves(&in_one_frame), "1. S1 2. N2 3. S3");
}

#[test]
fn a_digit_waits_for_the_computers_reply() {
    // North's one seed cannot reach South's row.
    let mut driver = at_normal_speed(
        r#""players": { "north": "Pasu level 1" }, "start": "1,0,0,0,0,1,0/1,0,0,0,0,0,0 41-40 S S","#,
    );
    driver.press(Key::Num1);
    driver.press(Key::Num6);
    driver.wait_until(|driver| driver.move_number() >= 3);
    assert!(moves(&driver).starts_with("1. S1 2. N1 3. S6"), "{}", moves(&driver));
}

#[test]
fn space_does_not_leave_a_puzzle_unless_the_player_chose_its_button() {
    let mut driver = Driver::new();
    super::puzzles::start_puzzle(&mut driver, "puzzles/pallankuli/capture/01");
    driver.configure(|settings| settings.board.speed = Speed::Normal);
    driver.click("Show the solution");
    (0..4).for_each(|_| driver.press(Key::Space));
    assert!(driver.shows("Puzzle 13 ·") && !driver.shows("Pause the sowing"));
    driver.press(Key::Tab);
    driver.press_with(Modifiers::SHIFT, Key::Tab);
    driver.press(Key::Space);
    driver.settle();
    assert!(!driver.shows("Puzzle 13 ·"));
}

#[test]
fn letters_that_come_with_the_click_into_a_comment_are_no_shortcuts() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.configure(|settings| settings.live_analysis = false);
    driver.click("Study");
    let pos = driver.harness.get_by_label("Comment").rect().center();
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let events = &mut driver.harness.input_mut().events;
    events.push(Event::PointerMoved(pos));
    events.extend([true, false].map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }));
    events.extend([Key::A, Key::D].into_iter().flat_map(stroke));
    events.push(Event::Text("ad".into()));
    driver.settle();
    assert!(driver.move_number() == 1 && !driver.shows("Stop drawing"));
    with_record!(driver.record(), record => assert_eq!(record.comment(record.cursor()), "ad"));
}
