//! The position editor.

use egui::{Event, Key, Modifiers, vec2};

use super::driver::{Driver, game_file};
use crate::app::titles::seat_title;
use crate::engine::Level;
use crate::play::{Mode, Seat};
use crate::record::with_record;
use crate::rules::{Game, Side};

fn editing(game: &str, more: &str, moves: &[&str]) -> Driver {
    let mut driver = Driver::with_file(&game_file(game, more, moves));
    driver.menu(&["Edit", "Set up a position…"]);
    driver
}

fn retype(driver: &mut Driver, name: &str, text: &str) {
    driver.click(name);
    driver.press_with(Modifiers::COMMAND, Key::A);
    driver.send(Event::Text(text.to_owned()));
    driver.press(Key::Enter);
    driver.settle();
}

#[test]
fn a_pallankuli_position_is_edited_and_played_under_the_same_house_rules() {
    let mut driver = editing("pallankuli", r#""rules": { "capture": "beyond" },"#, &[]);
    driver.click("Take a seed");
    driver.play(&["S1", "S1"]);
    driver.expect("Not possible. S1 holds 4 seeds");
    driver.click("Play from here");
    assert_eq!(driver.position(), "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S");

    driver.play(&["S1"]);
    driver.click("Make blind");
    driver.play(&["N6"]);
    driver.click("Add a seed");
    driver.play(&["S2"]);
    retype(&mut driver, "South’s reserve", "5");
    driver.click("Play from here");
    assert_eq!(driver.position(), "3,7,6,6,6,6,6/6,6,6,6,6,x,x 5-9 S S");
    let rules = with_record!(driver.record(), record => record.game().house_rules());
    assert_eq!(rules, [("capture", "beyond".to_owned())]);
    assert_eq!(driver.kept(), [driver.record()]);
}

#[test]
fn the_house_rules_can_be_set_and_the_position_stays() {
    let mut driver = editing("pallankuli", "", &["S1"]);
    let position = driver.position();
    driver.menu(&["House rules…", "5 rounds", "Cancel"]);
    assert!(!driver.shows("5 rounds"));
    driver.menu(&["House rules…", "One round", "Apply"]);
    driver.expect("Classic · One round");
    driver.click("Study it");
    let rules = with_record!(driver.record(), record => record.game().house_rules());
    assert_eq!((rules, driver.position()), (vec![("rounds", "1".to_owned())], position));
}

#[test]
fn a_kasi_keeps_a_seed_is_never_blind_and_can_be_claimed() {
    let mut driver = editing("pallankuli", r#""rules": { "kasi": "yes", "seeds": 12 },"#, &[]);
    driver.click("Make blind");
    driver.play(&["N3", "N4", "S4"]);
    driver.click("Empty");
    driver.play(&["N4"]);
    driver.click("Add five");
    driver.play(&["S4", "S4"]);
    driver.tab_to("S4 is claimed by North");
    driver.press(Key::Space);
    driver.click("Study it");
    assert_eq!(driver.position(), "12,12,12,11n,12,12,12/12,12,x,1,x,x,x 0-38 S S");
}

#[test]
fn the_usual_start_follows_a_change_of_rules() {
    let mut driver = editing("pallankuli", "", &[]);
    driver.click("House rules…");
    driver.click_start("Small Kasi");
    driver.click("Apply");
    driver.expect("6,6,6,1,6,6,6/6,6,6,1,6,6,6 0-0 S S");
    driver.click("Clear");
    driver.expect("0,0,0,1,0,0,0/0,0,0,1,0,0,0 36-36 S S");
}

#[test]
fn a_deviyan_position_is_built_from_a_clear_board_and_analysed() {
    let mut driver = editing("deviyan", "", &["e5", "c3"]);
    driver.expect("e5/c3 23 L 0");
    driver.menu(&["Clear", "Cow"]);
    driver.play(&["d4", "e4", "f4", "f4"]);
    driver.expect("A leopard is missing");
    driver.click("Leopard");
    driver.play(&["a5", "i5", "e9"]);
    assert!(driver.announcement().contains("There are 3 leopards"));
    driver.press_with(Modifiers::COMMAND, Key::Z);
    driver.menu(&["Cows", "Study it"]);
    assert_eq!(driver.position(), "a5,i5/d4,e4 22 C 0");
    assert_eq!(driver.app().session.game().unwrap().screen.mode(), Mode::Study);
}

#[test]
fn the_notation_can_be_typed_and_says_what_is_wrong_with_it() {
    let mut driver = editing("pallankuli", "", &["S1"]);
    let faults = [
        ("hello", "is not a Pallankuli position"),
        ("255,255,0,0,0,0,0/0,0,0,0,0,0,255 255-255 S S", "must add up to 84, not 1275"),
        ("0,0,0,0,0,0,0/0,0,0,0,0,0,0 80-4 S S", "The game is already over"),
    ];
    for (text, fault) in faults {
        retype(&mut driver, "The position as text", text);
        driver.expect(fault);
    }
    driver.click("Reset");
    driver.expect("0,7,7,7,7,7,7/0,7,7,7,7,7,0 7-0 N S");
    driver.expect("North to move.");
}

#[test]
fn a_pasted_position_picks_its_game_and_the_computer_takes_the_other_side() {
    let mut driver = editing("pallankuli", "", &[]);
    driver.paste("c5,e5/d4 255 L 0");
    driver.expect("There are 256 cows");
    driver.paste(" c5,e5/d4,e6,f6 21 C 0\n");
    driver.expect("f6, cow");
    driver.menu(&[
        "Opponent",
        &seat_title(Seat::Computer(Level::new(2).unwrap())),
        "Play from here",
    ]);
    assert_eq!(driver.position(), "c5,e5/d4,e6,f6 21 C 0");
    let seats = driver.record().info().seats;
    assert_eq!(
        seats.duel().map(|(person, level)| (person, level.number())),
        Some((Side::Second, 2))
    );
}

#[test]
fn a_control_below_the_edge_of_the_panel_scrolls_into_view_with_the_focus() {
    let mut driver = editing("pallankuli", "", &[]);
    driver.harness.set_size(vec2(800.0, 400.0));
    driver.tab_to("Opponent");
    (0..3).for_each(|_| driver.settle());
    let ctx = &driver.harness.ctx;
    let focused = ctx.read_response(ctx.memory(|memory| memory.focused()).unwrap()).unwrap();
    assert!(focused.interact_rect.contains_rect(focused.rect), "{:?}", focused.rect);
}

#[test]
fn a_position_from_the_second_round_is_set_up_with_the_rounds_that_are_left() {
    let start = r#""rules": { "rounds": 3 }, "start": "1,0,0,0,0,0,0/0,0,0,0,0,0,0 41-42 S S","#;
    let driver = editing("pallankuli", start, &["S1", "S2", "S3", "S4", "S5", "S6"]);
    driver.expect("Classic · 2 rounds");
}
