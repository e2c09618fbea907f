//! The main screens, compared with the pictures in `tests/snapshots`.
//!
//! After a change that is meant, `UPDATE_SNAPSHOTS=1 cargo test --lib snapshots` draws them anew.

use std::fs;
use std::path::Path;

use egui::vec2;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::driver::{Driver, game_file, vector_game};
use crate::app::action::{Achievement, Action, ActivityKind, DialogKind};
use crate::app::theme::Theme;
use crate::play::Topic;
use crate::rules::GameKind;
use crate::text::Language;

/// Sines and cosines differ in their last bit between systems, which can tint or move a few pixels.
/// A changed word is more than this.
const FAINTEST_CHANGE: u8 = 8;
const MOST_CHANGED_PIXELS: usize = 20;

#[track_caller]
pub(super) fn check(driver: &mut Driver, name: &str) {
    driver.harness.set_size(vec2(800.0, 560.0));
    driver.harness.remove_cursor();
    (0..4).for_each(|_| driver.settle());
    let picture = driver.canvas.paint(&driver.harness.ctx, driver.harness.output());
    let size = IntSize::from_wh(picture.width() as u32, picture.height() as u32).unwrap();
    let bytes = picture.as_raw().to_vec();
    let drawn = Pixmap::from_vec(bytes, size).unwrap();

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    let rejected = path.with_extension("new.png");
    fs::remove_file(&rejected).ok();
    if Pixmap::load_png(&path).is_ok_and(|kept| looks_the_same(&kept, &drawn)) {
        return;
    }
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        return drawn.save_png(&path).unwrap();
    }
    drawn.save_png(&rejected).unwrap();
    panic!(
        "{} differs from {}; if that is meant, run `UPDATE_SNAPSHOTS=1 cargo test --lib snapshots`",
        rejected.display(),
        path.display()
    );
}

fn looks_the_same(one: &Pixmap, other: &Pixmap) -> bool {
    let differs = |(one, other): &(&[u8], &[u8])| {
        one.iter().zip(*other).any(|(one, other)| one.abs_diff(*other) > FAINTEST_CHANGE)
    };
    let changed = one.data().chunks(4).zip(other.data().chunks(4)).filter(differs).count();
    (one.width(), one.height()) == (other.width(), other.height()) && changed <= MOST_CHANGED_PIXELS
}

fn pallankuli(moves: usize) -> Driver {
    let heading = r#""rules": { "rounds": 1 }, "players": { "north": "Pasu level 3" },"#;
    Driver::with_file(&game_file("pallankuli", heading, &vector_game("one-round")[..moves]))
}

#[test]
fn the_start_screen() {
    check(&mut Driver::new(), "start");
}

#[test]
fn the_library() {
    let mut driver = super::library::with_thirty_games();
    check(&mut driver, "start-with-games");
    driver.click("My games");
    check(&mut driver, "my-games");
    driver.click("People");
    check(&mut driver, "people");
}

#[test]
fn new_game() {
    let mut driver = Driver::new();
    driver.act(Action::Show(DialogKind::NewGame(None)));
    check(&mut driver, "new-game");
}

#[test]
fn the_house_rules_and_a_question_about_them() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "House rules"]);
    driver.click_start("Capture:");
    check(&mut driver, "house-rules");
    driver.menu(&["Cancel", "Find my family’s rules", "To the right, anticlockwise", "6 seeds"]);
    check(&mut driver, "family-question");
    while driver.shows("Not sure") {
        driver.click("Not sure");
    }
    check(&mut driver, "family-rules");
}

#[test]
fn the_settings() {
    let mut driver = Driver::new();
    driver.act(Action::Show(DialogKind::Settings));
    check(&mut driver, "settings");
}

#[test]
fn a_game_of_pallankuli() {
    check(&mut pallankuli(6), "pallankuli");
}

#[test]
fn the_end_of_a_game_in_high_contrast_and_tamil() {
    let mut driver = pallankuli(30);
    driver.configure(|settings| {
        settings.theme = Theme::HighContrast;
        settings.language = Some(Language::Tamil);
    });
    check(&mut driver, "ending-tamil");
}

#[test]
fn a_game_of_deviyan_keliya_in_the_dark() {
    let mut driver =
        Driver::with_file(&game_file("deviyan", "", &["e5", "e6", "c3", "a3", "e5xe7"]));
    driver.configure(|settings| settings.theme = Theme::Dark);
    check(&mut driver, "deviyan-dark");
}

#[test]
fn a_game_that_is_decided() {
    check(&mut super::rivalry::told_of_defeat(), "decided");
}

#[test]
fn a_review_in_study() {
    let mut driver = pallankuli(30);
    driver.menu(&["Study", "Review", "Review the game"]);
    driver.wait_for("Summary");
    check(&mut driver, "review");
}

#[test]
fn a_game_annotated_three_variations_deep() {
    let mut driver = Driver::with_file(super::history::ANNOTATED);
    driver.configure(|settings| settings.live_analysis = false);
    driver.menu(&["Study", "4. a7"]);
    check(&mut driver, "annotated");
}

#[test]
fn a_mistake_being_gone_over() {
    check(&mut super::coach::going_over(), "recap");
}

#[test]
fn coach_offering_a_move_back() {
    check(&mut super::coach::cautioned(), "coach");
}

#[test]
fn a_lesson() {
    let mut driver = Driver::new();
    driver.act(Action::Begin(ActivityKind::Lesson(Topic::Basics(GameKind::Pallankuli))));
    driver.click("Next");
    check(&mut driver, "lesson");
}

#[test]
fn the_editor() {
    let mut driver = pallankuli(2);
    driver.act(Action::Begin(ActivityKind::Editor));
    check(&mut driver, "editor");
}

#[test]
fn the_course() {
    let mut driver = Driver::new();
    driver.act(Action::Achieve(Achievement::Lesson(Topic::Basics(GameKind::Pallankuli))));
    driver.act(Action::Show(DialogKind::Learn(None)));
    check(&mut driver, "course");
}

#[test]
fn a_puzzle_with_two_hints() {
    let mut driver = Driver::new();
    super::puzzles::start_puzzle(&mut driver, "puzzles/pallankuli/capture/01");
    driver.menu(&["Hint", "Another hint"]);
    check(&mut driver, "puzzle");
}

#[test]
fn sharing_a_finished_game() {
    let heading = r#""rules": { "rounds": 1 }, "date": "2026-01-31",
        "players": { "south": "Meena", "north": "Ravi" },"#;
    let mut driver =
        Driver::with_file(&game_file("pallankuli", heading, &vector_game("one-round")));
    driver.act(Action::Show(DialogKind::Share));
    driver.wait_for("How it will look");
    check(&mut driver, "share");
}
