//! The keyboard, the screen reader and the languages.

use egui::epaint::ClippedShape;
use egui::epaint::text::Glyph;
use egui::{Galley, Key, Modifiers, Rangef, Rect, Shape, vec2};

use super::driver::{Driver, game_file, vector_game};
use crate::app::action::{Action, ActivityKind, DialogKind, LibraryAction};
use crate::app::i18n::best_language;
use crate::app::profile::settings::Zoom;
use crate::coach::Idea;
use crate::play::{Command, Mode, Topic};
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

/// The texts that can be seen whole, without scrolling.
pub(super) fn texts_in_view(driver: &Driver) -> Vec<String> {
    let whole = |clipped: &ClippedShape| match &clipped.shape {
        Shape::Text(text) if clipped.clip_rect.contains_rect(text.visual_bounding_rect()) => {
            Some(text.galley.text().to_owned())
        }
        _ => None,
    };
    driver.harness.output().shapes.iter().filter_map(whole).collect()
}

fn breaks_a_word(galley: &Galley) -> bool {
    let is_in_word = |glyph: Option<&Glyph>| {
        glyph.is_some_and(|it| !it.chr.is_whitespace() && !"-–/".contains(it.chr))
    };
    galley.rows.windows(2).any(|rows| {
        !rows[0].ends_with_newline
            && is_in_word(rows[0].glyphs.last())
            && is_in_word(rows[1].glyphs.first())
    })
}

/// The texts that run past the side of what holds them or off the window, that break inside a word,
/// or that end in an ellipsis for want of room. A scroll area, which ends short of the window, may
/// hide rows.
pub(super) fn cut_texts(driver: &Driver) -> Vec<String> {
    let window = driver.harness.ctx.viewport_rect();
    let shapes = driver.harness.output().shapes.iter();
    let mut pending: Vec<_> = shapes.map(|clipped| (clipped.clip_rect, &clipped.shape)).collect();
    let mut cut = Vec::new();
    while let Some((clip_rect, shape)) = pending.pop() {
        match shape {
            Shape::Vec(shapes) => pending.extend(shapes.iter().map(|shape| (clip_rect, shape))),
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let mut room = clip_rect.intersect(window).expand(1.0);
                if clip_rect.bottom() < window.bottom() {
                    room = Rect::from_x_y_ranges(room.x_range(), Rangef::EVERYTHING);
                }
                if text.galley.elided
                    || breaks_a_word(&text.galley)
                    || !room.contains_rect(text.visual_bounding_rect())
                {
                    cut.push(text.galley.text().to_owned());
                }
            }
            _ => {}
        }
    }
    cut
}

#[test]
fn a_window_that_is_too_small_is_seen_to_cut_its_texts() {
    let mut driver = Driver::new();
    driver.harness.set_size(vec2(140.0, 560.0));
    driver.settle();
    assert!(!cut_texts(&driver).is_empty());
}

#[test]
fn every_screen_has_its_glyphs_and_names_and_fits_the_smallest_window_in_every_language() {
    check_every_screen(Zoom::default());
}

#[test]
fn every_screen_gives_way_to_the_largest_text() {
    check_every_screen(Zoom::ALL[Zoom::ALL.len() - 1]);
}

/// The harness fails on a character with no glyph, and on a control with no name.
fn check_every_screen(zoom: Zoom) {
    let size = vec2(800.0, 560.0);
    let mut cut = Vec::new();
    let mut check = |driver: &mut Driver, what: &str| {
        driver.settle();
        driver.harness.check_accessibility();
        cut.extend(cut_texts(driver).iter().map(|text| format!("{what}: {text}")));
    };
    for (game, moves) in [("pallankuli", ["S1", "N2"]), ("deviyan", ["e5", "c3"])] {
        let mut driver = Driver::with_file(&game_file(game, "", &moves));
        let keys = r#""players": { "south": "Anu", "north": "Pasu level 2" },"#;
        std::fs::create_dir_all(driver.path("profile/library")).unwrap();
        driver.write("profile/library/going.pasu", game_file("pallankuli", keys, &["S1", "N2"]));
        driver.write(
            "profile/library/over.pasu",
            game_file(
                "deviyan",
                r#""players": { "leopards": "Anu" }, "ending": "cows-resigned","#,
                &["e5", "c3"],
            ),
        );
        driver.configure(|settings| settings.zoom = zoom);
        driver.resize(size);
        for language in Language::ALL {
            driver.configure(|settings| settings.language = Some(language));
            for action in [
                Action::Begin(ActivityKind::Lesson(Topic::Basics(game.parse().unwrap()))),
                Action::Begin(ActivityKind::Lesson(Topic::Idea(Idea::Dens))),
                Action::Begin(ActivityKind::Drill),
                Action::Begin(ActivityKind::Editor),
                Action::Home,
                LibraryAction::ShowGames.into(),
                LibraryAction::ShowPeople.into(),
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
                DialogKind::Learn(None),
                DialogKind::Puzzles(Idea::Dens),
                DialogKind::PickPuzzles,
                DialogKind::Worksheet,
                DialogKind::Help,
                DialogKind::About,
            ] {
                driver.act(Action::Show(dialog));
                check(&mut driver, &format!("{dialog:?} in {language:?}"));
                driver.press(Key::Escape);
            }
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_review_and_the_pen_fit_the_smallest_window_in_every_language() {
    let sample = include_str!("../../../tests/samples/version-1-drawings-and-review.pasu");
    let mut driver = Driver::with_file(sample);
    driver.harness.set_size(vec2(800.0, 560.0));
    driver.configure(|settings| settings.live_analysis = false);
    driver.menu(&["Study", "Draw arrows and circles"]);
    for clicks in [&["Review"][..], &["Summary", "1. S1!!"]] {
        driver.configure(|settings| settings.language = Some(Language::English));
        driver.menu(clicks);
        for language in Language::ALL {
            driver.configure(|settings| settings.language = Some(language));
            driver.harness.check_accessibility();
            assert_eq!(cut_texts(&driver), Vec::<String>::new(), "{clicks:?} in {language:?}");
        }
    }
}

#[test]
fn a_puzzle_fits_the_smallest_window_at_every_stage_in_every_language() {
    let mut driver = Driver::new();
    driver.harness.set_size(vec2(800.0, 560.0));
    for language in Language::ALL {
        driver.configure(|settings| settings.language = Some(language));
        for name in ["puzzles/pallankuli/quiet/12", "puzzles/deviyan/01"] {
            super::puzzles::start_puzzle(&mut driver, name);
            for command in [Command::Hint, Command::Hint, Command::ShowSolution] {
                driver.act(command);
                driver.harness.check_accessibility();
                assert_eq!(cut_texts(&driver), [""; 0], "{name} in {language:?}");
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

#[test]
fn a_flood_of_text_is_refused_by_every_kind_of_field() {
    type Open = fn(&mut Driver);
    let fields: [Open; 6] = [
        |driver| driver.menu(&["Study", "Comment"]),
        |driver| driver.menu(&["Game", "New game…", "Your name"]),
        |driver| {
            driver.menu(&["Game", "Players and details…"]);
            driver.click("Title");
        },
        |driver| driver.menu(&["Edit", "Set up a position…", "The position as text"]),
        |driver| driver.menu(&["Edit", "Set up a position…", "South’s reserve"]),
        |driver| {
            driver.menu(&["Game", "Save as…"]);
            driver.wait_for("File name");
        },
    ];
    for open in fields {
        let mut driver = Driver::with_file(&game_file("pallankuli", "", &[]));
        open(&mut driver);
        driver.send(egui::Event::Paste("flood ".repeat(1 << 20)));
        driver.expect("far too long for this box");
        driver.click("Close");
        assert!(!driver.shows("flood"));
    }
}

#[test]
fn a_huge_title_or_name_in_a_file_is_shown_in_part_and_saved_whole() {
    let long = "word ".repeat(400_000);
    let heading = format!(r#""title": "{long}", "players": {{ "south": "{long}" }},"#);
    let mut driver = Driver::with_file(&game_file("pallankuli", &heading, &[]));
    let record = driver.record();
    driver.menu(&["Game", "Players and details…"]);
    assert!(driver.shows("word word") && driver.texts().iter().all(|text| text.len() < 2000));
    driver.click("Apply");
    assert!(driver.record() == record);
}
