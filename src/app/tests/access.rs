//! The keyboard, the screen reader and the languages.

use egui::{Key, Modifiers, vec2};

use super::driver::{Driver, game_file, vector_game};
use crate::app::action::{Action, ActivityKind, DialogKind};
use crate::app::i18n::best_language;
use crate::play::{Command, Mode};
use crate::text::Language;

fn start_friends_by_keyboard(game: &str, options: &[&str]) -> Driver {
    let mut driver = Driver::new();
    for name in [&[game, "A friend"], options, &["Start"]].concat() {
        driver.tab_to(name);
        driver.press(Key::Enter);
        driver.settle();
    }
    driver
}

#[test]
fn pallankuli_is_played_to_the_end_by_keyboard_alone() {
    let mut driver = start_friends_by_keyboard("Play Pallankuli", &["One round"]);
    for hole in vector_game("one-round") {
        driver.press(Key::from_name(&hole[1..]).unwrap());
    }
    driver.settle();
    assert!(driver.announcement().contains("North wins!"), "{}", driver.announcement());
}

#[test]
fn deviyan_keliya_is_played_to_the_end_by_keyboard_alone() {
    let mut driver = start_friends_by_keyboard("Play Deviyan Keliya", &[]);
    driver.press(Key::ArrowUp);
    assert!(driver.focus().starts_with("e5,"), "{}", driver.focus());
    let hunt = ["e6", "e5xe7", "e6", "e7xe5"].repeat(4);
    for name in [&["e5", "c3", "g7"], &hunt[..]].concat().iter().flat_map(|mv| mv.split('x')) {
        driver.choose_by_arrows(name);
    }
    driver.settle();
    driver.expect("The leopards win!");
}

#[test]
fn typing_a_comment_triggers_no_shortcut() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    driver.press_with(Modifiers::COMMAND, Key::E);
    driver.click("Comment");
    for key in [Key::Num2, Key::ArrowLeft, Key::Home, Key::A] {
        driver.press(key);
    }
    assert_eq!(driver.move_number(), 1);
}

/// The harness fails on a character with no glyph, and on a control with no name.
#[test]
fn every_screen_has_its_glyphs_and_names_and_fits_the_smallest_window_in_every_language() {
    let size = vec2(800.0, 560.0);
    let check = |driver: &mut Driver, what: &str| {
        driver.settle();
        driver.harness.check_accessibility();
        let used = driver.harness.ctx.globally_used_rect();
        assert!(
            used.min.x >= -1.0 && used.max.x <= size.x + 1.0 && used.max.y <= size.y + 1.0,
            "{what}: {used:?}"
        );
    };
    for (game, moves) in [("pallankuli", ["S1", "N2"]), ("deviyan", ["e5", "c3"])] {
        let mut driver = Driver::with_file(&game_file(game, "", &moves));
        driver.harness.set_size(size);
        for language in Language::ALL {
            driver.configure(|settings| settings.language = Some(language));
            for action in [
                Action::Begin(ActivityKind::Lesson(game.parse().unwrap())),
                Action::Begin(ActivityKind::Drill),
                Action::Begin(ActivityKind::Editor),
                Action::Home,
                Action::Continue,
                Command::SetMode(Mode::Study).into(),
                Command::SetMode(Mode::Play).into(),
            ] {
                driver.act(action.clone());
                check(&mut driver, &format!("{action:?} in {language:?}"));
            }
            for dialog in [
                DialogKind::NewGame(None),
                DialogKind::Details,
                DialogKind::Settings,
                DialogKind::Puzzles(None),
                DialogKind::Results,
                DialogKind::Help,
                DialogKind::About,
            ] {
                driver.act(Action::Show(dialog));
                check(&mut driver, &format!("{dialog:?} in {language:?}"));
                driver.press(Key::Escape);
            }
        }
    }
}

#[test]
fn the_first_start_follows_the_systems_language() {
    let best = |locales: &[&str]| best_language(locales.iter().map(ToString::to_string));
    assert_eq!(best(&["de-DE", "ta_IN.UTF-8", "en"]), Language::Tamil);
    assert_eq!(best(&["si-LK"]), Language::Sinhala);
    assert_eq!(best(&["sid", "C"]), Language::English);
}
