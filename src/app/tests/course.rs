//! The course: its list, its lessons of strategy, and what it offers next.

use std::fs;

use egui::{Key, vec2};

use super::access::{cut_texts, texts_in_view};
use super::driver::{Driver, game_file};
use super::learn::{go_on, start_lesson};
use crate::app::action::{Achievement, Action, DialogKind};
use crate::coach::Idea;
use crate::play::Topic;
use crate::rules::GameKind;
use crate::text::Language;

fn open_course(driver: &mut Driver, kind: GameKind) {
    driver.act(Action::Show(DialogKind::Learn(Some(kind))));
}

#[test]
fn a_lesson_shows_what_a_wrong_move_loses_and_leads_to_its_puzzles() {
    let mut driver = Driver::new();
    start_lesson(&mut driver, "Guard your seeds");
    driver.click_spot("S3");
    driver.wait_for("S1, empty");
    driver.expect("That leaves North something to take.");
    driver.wait_for("S1, 5 seeds");
    for hole in ["S1", "S3", "S3"] {
        driver.play(&[hole]);
        go_on(&mut driver);
    }
    driver.expect("Next lesson: Keep moves in hand");
    driver.click("Try a puzzle");
    driver.expect("Do not let North win any seeds");

    let mut driver = driver.restart();
    open_course(&mut driver, GameKind::Pallankuli);
    driver.expect("Guard your seeds, done");
    assert!(!driver.shows("Feed your cows, done"));
}

#[test]
fn the_idea_missed_most_is_remembered_and_offered_as_a_lesson_and_then_as_puzzles() {
    let mut driver = Driver::new();
    driver.act(Action::CountMiss(Idea::SafePoints));
    (0..4).for_each(|_| driver.act(Action::CountMiss(Idea::Hunt)));
    let mut driver = driver.restart();
    open_course(&mut driver, GameKind::Deviyan);
    driver.expect("Hunt two at once. You miss this most");
    driver.click("Start the lesson");
    for mv in ["e3xc1", "d5-d6", "d6xb4", "f6-e5"] {
        driver.play(&[mv]);
        go_on(&mut driver);
    }
    driver.click("Lessons and puzzles");
    driver.expect("Hunt two at once, done. You miss this most");
    driver.press(Key::Enter);
    driver.wait_for("Win by taking one more cow");
}

#[test]
fn the_releases_lessons_keep_their_ticks() {
    let driver = Driver::new();
    let released = include_str!("../../../tests/samples/version-1-profile-with-dens/progress.json");
    fs::create_dir_all(driver.path("profile")).unwrap();
    driver.write("profile/progress.json", released);
    let mut driver = driver.restart();
    open_course(&mut driver, GameKind::Deviyan);
    driver.expect("How to play, done");
    driver.expect("Doors and dens, done");
    driver.click("Start the lesson");
    driver.expect("Look behind her");
}

#[test]
fn after_the_lessons_come_games_and_a_win_against_level_4_ends_the_course() {
    let mut driver = Driver::new();
    for topic in Topic::course(GameKind::Pallankuli) {
        driver.act(Action::Achieve(Achievement::Lesson(topic)));
    }
    fs::create_dir_all(driver.path("profile/library")).unwrap();
    let beat = |driver: Driver, level: u8, id: u8| {
        let keys = format!(
            r#""players": {{ "north": "Pasu level {level}" }}, "ending": "north-resigned",
            "library": {{ "id": "{id:016}", "counted":
                {{ "id": "{id:016}", "side": "first", "level": {level}, "result": "won" }} }},"#
        );
        driver
            .write(&format!("profile/library/{id}.pasu"), game_file("pallankuli", &keys, &["S1"]));
        let mut driver = driver.restart();
        open_course(&mut driver, GameKind::Pallankuli);
        driver
    };
    let mut driver = beat(beat(driver, 2, 1), 2, 2);
    assert!(!driver.shows("Beat level 4, done"));
    driver.menu(&["Play level 3", "Start"]);
    let seats = driver.record().info().seats;
    assert_eq!(seats.duel().unwrap().1.number(), 3);
    beat(driver, 4, 3).expect("Beat level 4, done");
}

#[test]
fn the_whole_course_is_in_view_in_the_smallest_window() {
    let mut driver = Driver::new();
    driver.resize(vec2(800.0, 560.0));
    open_course(&mut driver, GameKind::Deviyan);
    driver.settle();
    let seen = texts_in_view(&driver);
    for text in ["How to play", "Work your way up. Next: level 1, Hare.", "Start the lesson"] {
        assert!(seen.iter().any(|one| one == text), "{text} in {seen:?}");
    }
}

#[test]
fn every_step_of_strategy_fits_the_smallest_window_in_every_language() {
    let (mut driver, mut cut) = (Driver::new(), Vec::new());
    driver.resize(vec2(800.0, 560.0));
    for idea in GameKind::ALL.into_iter().flat_map(Idea::of) {
        driver.act(Action::learn(*idea));
        loop {
            for language in Language::ALL.into_iter().rev() {
                driver.configure(|settings| settings.language = Some(language));
                cut.extend(cut_texts(&driver));
            }
            if !driver.shows("Skip") {
                break;
            }
            driver.click("Skip");
        }
    }
    assert!(cut.is_empty(), "{cut:#?}");
}
