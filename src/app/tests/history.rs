//! The list of moves, drawings, engine lines and stored reviews.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Rect, Role, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, game_file, vector_game};
use crate::play::{Command, Direction};
use crate::record::{Drawing, Mark, with_record};

/// Three variations deep, with comments and drawings.
pub(super) const ANNOTATED: &str = r#"{
  "format": "pasu", "version": 1, "game": "deviyan",
  "moves": ["e5", "a3", "c5", "g7", "e5-e6", "i3"],
  "marks": { "2": "?!" },
  "comments": { "2": "Far from the leopard, but it shuts no door." },
  "variations": [
    { "id": 1, "from": 0, "after": 1, "moves": ["b5", "c3", "g9", "e5-d5"],
      "marks": { "2": "!" }, "comments": { "2": "Inside the west triangle." } },
    { "id": 2, "from": 1, "after": 2, "moves": ["d3", "a5", "e5-e4"], "marks": { "3": "!?" } },
    { "id": 3, "from": 2, "after": 3, "moves": ["a7", "e5-f5"], "comments": { "4": "Or this." },
      "drawings": { "4": ["green e5-f5", "red d3"] } }
  ]
}"#;

fn studying(file: &str) -> Driver {
    let mut driver = Driver::with_file(file);
    driver.configure(|settings| settings.live_analysis = false);
    driver.click("Study");
    driver
}

fn pallankuli(moves: &[&str]) -> String {
    game_file("pallankuli", r#""rules": { "rounds": 1 },"#, moves)
}

#[track_caller]
fn place(driver: &Driver, step: &str) -> Rect {
    driver.harness.get_by_role_and_label(Role::ListBoxOption, step).rect()
}

fn last_move(driver: &Driver) -> String {
    with_record!(driver.record(), record => record.marked_move(record.cursor()).unwrap_or_default())
}

fn drawings(driver: &Driver) -> Vec<String> {
    with_record!(driver.record(), record => {
        record.drawings(record.cursor()).iter().map(Drawing::to_string).collect()
    })
}

fn open_menu(driver: &mut Driver, step: &str) {
    driver.harness.get_by_role_and_label(Role::ListBoxOption, step).click_secondary();
    driver.settle();
}

fn drag(driver: &mut Driver, button: PointerButton, modifiers: Modifiers, spots: [&str; 2]) {
    let [from, to] = spots
        .map(|spot| driver.harness.get_by_label_contains(&format!("{spot}, ")).rect().center());
    let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let events =
        [Event::PointerMoved(from), press(from, true), Event::PointerMoved(to), press(to, false)];
    if modifiers.any() {
        events.into_iter().for_each(|event| driver.harness.event_modifiers(event, modifiers));
    } else {
        // All within one frame, as on a slow machine.
        driver.harness.input_mut().events.extend(events);
    }
    driver.settle();
}

#[test]
fn moves_run_on_with_comments_in_place_and_each_variation_further_in() {
    let mut driver = studying(ANNOTATED);
    let firsts = ["1. e5", "2. b5!", "3. d3!?", "4. a7"].map(|step| place(&driver, step));
    assert!(
        firsts.is_sorted_by(|outer, inner| {
            outer.left() < inner.left() && outer.top() < inner.top()
        })
    );
    assert_eq!(place(&driver, "2. a3?!").top(), firsts[0].top());
    assert!(place(&driver, "3. c5").top() > firsts[3].top());
    driver.expect("Inside the west triangle.");

    driver.click("Play");
    assert!(!driver.shows("4. a7") && !driver.shows("Inside the west triangle."));
}

#[test]
fn a_click_goes_to_any_move_and_one_key_back_to_the_main_line() {
    let mut driver = studying(ANNOTATED);
    driver.click("5. e5-f5");
    assert_eq!(last_move(&driver), "e5-f5");
    driver.press(Key::B);
    driver.press(Key::ArrowRight);
    assert_eq!(last_move(&driver), "a3?!");

    driver.menu(&["4. a7", "1. e5", "Next move"]);
    assert_eq!(last_move(&driver), "a3?!", "a click on the main line leaves the variation");
}

#[test]
fn keys_that_do_not_apply_do_not_pass_for_the_same_keys_without_their_modifier() {
    let mut driver = studying(&pallankuli(&["S1", "N2"]));
    let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
    for (modifiers, key) in [(shifted, Key::Z), (shifted, Key::R), (Modifiers::ALT, Key::ArrowUp)] {
        driver.press_with(modifiers, key);
        assert_eq!(driver.move_number(), 2, "{key:?}");
    }
    assert!(!driver.shows("moves reviewed") && !driver.shows("Summary"));
}

#[test]
fn a_comment_that_grows_or_shrinks_moves_the_text_after_it() {
    let mut driver = studying(&pallankuli(&["S1", "N2"]));
    driver.act(Command::Step(Direction::Back));
    let mut gap_after = |words: usize| {
        driver.act(Command::Comment("word ".repeat(words)));
        place(&driver, "2. N2").top() - place(&driver, "1. S1").top()
    };
    let [none, short, long, short_again] = [0, 1, 20, 1].map(&mut gap_after);
    assert!(none == 0.0 && 0.0 < short && short < long && short_again == short);
}

#[test]
fn variations_fold_by_click_and_by_key() {
    let mut driver = studying(ANNOTATED);
    driver.click("Hide the other moves from 3. d3!?");
    assert!(driver.shows("4. g9") && !driver.shows("4. a7") && !driver.shows("Or this."));
    driver.click("Show the other moves from 3. d3!?");
    driver.expect("Or this.");
    driver.press_with(Modifiers::SHIFT, Key::V);
    assert!(!driver.shows("4. g9"));
    driver.click("2. b5!");
    driver.press(Key::V);
    assert!(driver.shows("4. g9") && !driver.shows("4. a5"));
}

#[test]
fn a_moves_menu_marks_it_comments_on_it_and_changes_its_place() {
    let mut driver = studying(ANNOTATED);
    let names = ["Brilliant move", "Good move", "Interesting move", "Small mistake", "Mistake"];
    let mut step = "4. g9".to_owned();
    for (name, mark) in names.into_iter().chain(["Big mistake"]).zip(Mark::ALL) {
        open_menu(&mut driver, &step);
        driver.click(name);
        assert_eq!(last_move(&driver), format!("g9{mark}"));
        step = format!("4. g9{mark}");
    }
    open_menu(&mut driver, "3. c3");
    driver.click("Write a comment");
    driver.send(Event::Text("A corner.".into()));
    open_menu(&mut driver, "4. a5");
    driver.expect("A corner.");
    driver.click("Make this the real game");
    assert!(driver.main_line().contains("a5"));
    open_menu(&mut driver, "4. a7");
    driver.click("Delete from this move on");
    assert!(!driver.shows("Or this."));
}

#[test]
fn the_keyboard_focus_goes_along_with_the_move_shown_and_opens_its_menu() {
    let mut driver = studying(ANNOTATED);
    driver.tab_to("6. i3");
    (0..4).for_each(|_| driver.press(Key::ArrowLeft));
    driver.press_with(Modifiers::ALT, Key::ArrowDown);
    assert_eq!(driver.focus(), "2. b5!");
    driver.press(Key::Enter);
    driver.settle();
    driver.tab_to("Move these moves up the list");
    driver.press(Key::Enter);
    assert!(driver.main_line().contains("b5"));
}

#[test]
fn a_long_text_follows_the_cursor_and_can_be_scrolled_away_from_it() {
    let comment = |number| format!(r#""{number}": "{}""#, "Many words. ".repeat(number));
    let comments: Vec<_> = (1..=30).map(comment).collect();
    let more = format!(r#""rules": {{ "rounds": 1 }}, "comments": {{ {} }},"#, comments.join(","));
    let mut driver = studying(&game_file("pallankuli", &more, &vector_game("one-round")));
    assert!(driver.shows("30. N6") && !driver.shows("Start of the game"));

    driver.harness.hover_at(place(&driver, "30. N6").center());
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    let (delta, source) = (vec2(0.0, 900.0), egui::MouseWheelSource::Trackpad);
    driver.send(Event::MouseWheel { unit, delta, phase, source, modifiers });
    driver.settle();
    assert!(!driver.shows("30. N6"));
    driver.act(Command::Skip(Direction::Back));
    for (index, hole) in vector_game("one-round").into_iter().enumerate() {
        driver.press(Key::ArrowRight);
        driver.expect(&format!("{}. {hole}", index + 1));
    }
}

#[test]
fn the_other_mouse_button_draws_on_both_boards_and_the_drawings_are_saved() {
    for (file, [one, other]) in [(&pallankuli(&[])[..], ["S1", "N3"]), (ANNOTATED, ["d4", "f6"])] {
        let mut driver = studying(file);
        let (position, right) = (driver.position(), PointerButton::Secondary);
        drag(&mut driver, right, Modifiers::NONE, [one, other]);
        drag(&mut driver, right, Modifiers::SHIFT, [other, one]);
        let drawn = [format!("green {one}-{other}"), format!("red {other}-{one}")];
        assert_eq!((driver.position(), drawings(&driver)), (position, drawn.to_vec()));
        driver.press_with(Modifiers::COMMAND, Key::S);

        let mut reopened = Driver::new();
        reopened.open(&driver.path("opened.pasu"));
        assert_eq!(reopened.remarks(one), format!("Green arrow to {other}"));

        drag(&mut driver, right, Modifiers::NONE, [one, other]);
        assert_eq!(drawings(&driver), drawn[1..], "drawing it again takes it off");
        driver.click("Undo");
        assert_eq!(drawings(&driver), drawn);
    }
}

#[test]
fn with_the_pen_in_hand_the_first_button_and_the_keyboard_draw_and_make_no_move() {
    let mut driver = studying(&pallankuli(&[]));
    driver.menu(&["Draw arrows and circles", "Blue"]);
    drag(&mut driver, PointerButton::Primary, Modifiers::NONE, ["S2", "N2"]);
    driver.click_spot("S7");
    driver.tab_to("S4,");
    [Key::Enter, Key::ArrowLeft, Key::Enter].into_iter().for_each(|key| driver.press(key));
    assert_eq!(drawings(&driver), ["blue S2-N2", "blue S7", "blue S4-S5"]);
    driver.menu(&["Clear the arrows and circles", "Stop drawing"]);
    assert_eq!((drawings(&driver).len(), driver.move_number()), (0, 0));
    driver.play(&["S1"]);
    assert_eq!(driver.move_number(), 1);
}

#[test]
fn pointing_at_an_engine_line_shows_its_position_and_a_click_plays_it_in() {
    let mut driver = studying(&pallankuli(&["S4"]));
    driver.menu(&["First move", "Show best moves"]);
    driver.wait_for("45 seeds, wins the game");
    let before = driver.record();
    let is_third = |text: &String| text.starts_with("Try S1") && text.split(' ').count() == 4;
    let name = driver.texts().into_iter().find(is_third).unwrap();
    let holes = |driver: &Driver| {
        Vec::from_iter(driver.texts().into_iter().filter(|text| text.find(", ") == Some(2)))
    };
    let start = holes(&driver);
    driver.harness.get_by_label(&name).hover();
    driver.settle();
    let previewed = holes(&driver);
    assert!(previewed != start && driver.record() == before && driver.move_number() == 0);

    driver.click(&name);
    driver.wait_for("is best");
    assert_eq!((driver.move_number(), holes(&driver)), (3, previewed));
    assert_eq!(driver.main_line(), "1. S4");
    driver.click("Undo");
    assert!(driver.record() == before && driver.move_number() == 0);
}

#[test]
fn an_engine_line_is_walked_and_played_in_by_keyboard() {
    let mut driver = studying(&pallankuli(&[]));
    driver.click("Show best moves");
    driver.wait_for("45 seeds, wins the game");
    driver.tab_to("Try S1");
    driver.press(Key::ArrowRight);
    driver.expect("After S1 N");
    driver.press(Key::Enter);
    assert_eq!(driver.move_number(), 2);
}

#[test]
fn a_review_is_there_after_reopening_and_is_written_into_the_game_until_undone() {
    let mut driver = studying(&pallankuli(&["S7", "N5"]));
    driver.menu(&["Review", "Review the game"]);
    driver.wait_for("Summary");
    driver.press_with(Modifiers::COMMAND, Key::S);

    let mut driver = studying(&std::fs::read_to_string(driver.path("opened.pasu")).unwrap());
    let plain = driver.record();
    driver.click("Summary");
    driver.expect("Move score");
    driver.click("Write the review into the game");
    for text in ["1. S7??", "S7 cost 9 seeds", "Hide the other moves from 1. S1", "2. N5??"] {
        driver.expect(text);
    }
    driver.click("Undo");
    assert!(driver.record() == plain);
    driver.menu(&["First move", "Next mistake"]);
    assert_eq!(driver.remarks("S1"), "Suggested move");
}

#[test]
fn live_analysis_stays_off_after_open_and_after_a_restart() {
    let mut driver = Driver::with_file(&pallankuli(&["S1"]));
    driver.menu(&["Study", "Show best moves"]);
    let other = driver.write("other.pasu", pallankuli(&[]));
    driver.open(&other);
    driver.expect("Turn on “Show best moves”");

    let mut driver = driver.restart();
    driver.open(&other);
    driver.click("Study");
    driver.expect("Turn on “Show best moves”");
}

#[test]
fn settings_with_live_analysis_off_open_so() {
    let first = Driver::new();
    let settings = include_str!("../../../tests/samples/version-1-settings-live-analysis.json");
    first.write("profile/settings.json", settings);
    assert!(!first.second_window().app().profile.settings.live_analysis);
}

#[test]
fn the_list_gives_the_seeds_that_a_move_won_and_those_that_it_gave_away() {
    let start = r#""start": "7,3,0,0,0,0,0/3,0,0,5,0,0,0 33-33 S S","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", start, &["S1"]));
    for click in ["Show the moves", "Study"] {
        driver.click(click);
        let step = driver.harness.get_by_role_and_label(Role::ListBoxOption, "1. S1");
        assert_eq!(step.accesskit_node().description().as_deref(), Some("+5, gave 4"));
        assert!(driver.shows("Reserve: 38") && driver.shows("Reserve: 37"));
    }
}

#[test]
fn play_unfolds_only_the_variation_that_is_followed() {
    let mut driver = Driver::with_file(ANNOTATED);
    driver.menu(&["Show the moves", "2. b5!"]);
    assert!(driver.shows("4. g9") && driver.shows("6. i3") && !driver.shows("4. a5"));
    driver.click("Hide the other moves from 2. b5!");
    assert!(!driver.shows("4. g9"));
}

#[test]
fn a_move_tried_in_a_finished_game_is_said_not_to_be_the_game_and_one_press_leads_back() {
    let mut driver = Driver::with_file(&pallankuli(&vector_game("one-round")));
    assert!(!driver.shows("You are trying other moves."));
    driver.press(Key::Home);
    driver.play(&["S2"]);
    driver.expect("You are trying other moves.");
    driver.expect("1. S7");
    driver.click("Back to the real game");
    assert!(driver.shows("Move 0 of 30") && !driver.shows("You are trying other moves."));
}

#[test]
fn an_annotated_text_opens_at_the_end_of_the_game_itself() {
    let text = "[Game \"deviyan\"]\n\n1. e5 2. a3 (2. b5 3. c3 (3. d3 {A door.})) *";
    let driver = Driver::with_file(text);
    assert_eq!(last_move(&driver), "a3");
}
