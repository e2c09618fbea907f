//! The lessons and the drill.

use egui::Key;

use super::driver::{Driver, game_file};
use crate::app::action::{Action, ActivityKind};
use crate::app::board::Speed;
use crate::engine::Level;
use crate::play::Course;
use crate::record::with_record;
use crate::rules::pallankuli::{Event, Hole, Setup};
use crate::rules::{Game, GameKind, Pallankuli, Side, State};

fn enter(driver: &mut Driver, name: &str) {
    driver.tab_to(name);
    driver.press(Key::Enter);
    driver.settle();
}

/// Waits until the focus has come to Next by itself, and presses it.
fn go_on(driver: &mut Driver) {
    driver.wait_until(|driver| driver.focus() == "Next");
    enter(driver, "Next");
}

fn finish(mut driver: Driver, kind: GameKind) {
    driver.expect("You are ready to play!");
    assert_eq!(driver.focus(), "Play a first game");
    enter(&mut driver, "Play a first game");
    let record = driver.record();
    assert_eq!(record.kind(), kind);
    let seats = with_record!(record, record => record.info().seats);
    assert_eq!(seats.duel(), Some((Side::First, Level::WEAKEST)));
    assert_eq!(
        Vec::from_iter(&driver.restart().app().profile.progress().lessons),
        [&Course::Basics(kind)]
    );
}

fn at_first_task(kind: GameKind) -> Driver {
    let mut driver = Driver::new();
    driver.act(Action::Begin(ActivityKind::Lesson(Course::Basics(kind))));
    driver.click("Next");
    driver
}

#[test]
fn the_pallankuli_lesson_is_finished_by_keyboard_alone() {
    let mut driver = Driver::new();
    enter(&mut driver, "Learn to play");
    for digit in ["5", "1", "2", "3", "3", "2", "3"] {
        go_on(&mut driver);
        driver.press(Key::from_name(digit).unwrap());
    }
    driver.wait_for("N7, blind");
    assert!(driver.announcement().contains("blind for this round"), "{}", driver.announcement());
    go_on(&mut driver);
    finish(driver, GameKind::Pallankuli);
}

#[test]
fn the_deviyan_lesson_is_finished_by_keyboard_alone() {
    let mut driver = Driver::new();
    driver.tab_to("Play Deviyan Keliya");
    enter(&mut driver, "Learn to play");
    for mv in ["e5", "e5-e6", "e5xe7", "e7", "e4-d4", "f8-g9", "d5-c5"] {
        go_on(&mut driver);
        mv.split(['-', 'x']).for_each(|point| driver.choose_by_arrows(point));
    }
    go_on(&mut driver);
    finish(driver, GameKind::Deviyan);
}

#[test]
fn the_lesson_on_dens_is_finished_and_remembered() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "Doors and dens"]);
    for mv in ["e7", "e7-e8", "d8xf8", "e7", "f8"] {
        driver.play(&[mv]);
        go_on(&mut driver);
    }
    driver.click("New game");
    driver.expect("Brisk");
    let driver = driver.restart();
    assert_eq!(Vec::from_iter(&driver.app().profile.progress().lessons), [&Course::Dens]);
}

#[test]
fn a_wrong_move_is_explained_and_taken_back() {
    let mut driver = at_first_task(GameKind::Pallankuli);
    driver.click_spot("N1");
    driver.expect("N1 is in the other row");
    driver.click_spot("S1");
    driver.expect("S1, empty");
    driver.wait_for("S1, 2 seeds");
    driver.expect("take it back");
    assert!(driver.announcement().contains("take it back"));
    driver.click("Next");
    driver.expect("Step 2 of 8");

    driver.click_spot("S5");
    driver.wait_for("Well sown!");
    driver.menu(&["Next", "Back"]);
    driver.expect("S5, 5 seeds");
    driver.click("Next");
    driver.expect("Step 3 of 8");
    assert!(driver.app().profile.progress().lessons.is_empty());
}

#[test]
fn a_cow_left_unprotected_is_taken_and_then_given_back() {
    let mut driver = at_first_task(GameKind::Deviyan);
    for mv in ["e5", "e5-e6", "e5xe7"] {
        driver.play(&[mv]);
        go_on(&mut driver);
    }
    driver.click_spot("a5");
    driver.wait_for("e7, leopard");
    driver.wait_for("e6, cow");
    driver.expect("e7, was still free");
}

#[test]
fn a_lessons_sowing_can_be_paused_and_stepped() {
    let mut driver = at_first_task(GameKind::Pallankuli);
    driver.configure(|settings| settings.board.speed = Speed::Slow);
    driver.press(Key::Num5);
    driver.press(Key::P);
    (0..40).for_each(|_| driver.step());
    driver.expect("S6, 1 seed");
    driver.press(Key::Period);
    driver.click("Sow one seed");
    driver.expect("S6, 2 seeds");
    driver.expect("S7, empty");
    driver.click("Go on sowing");
    driver.wait_for("Well sown!");
}

#[test]
fn closing_a_lesson_goes_back_to_the_game_as_it_was() {
    let mut driver = Driver::with_file(&game_file("deviyan", "", &["e5", "c3"]));
    driver.menu(&["Learn", "Learn Pallankuli", "Close"]);
    driver.expect("Move 2 of 2");
}

/// Where the last seed of the question's sowing falls, from what a screen reader is told.
fn last_seed(driver: &Driver) -> Hole {
    let (game, texts) = (Pallankuli::default(), driver.texts());
    let sown = Hole::all().find(|hole| driver.shows(&format!("You sow {hole}."))).unwrap();
    let mut setup = Setup::from(&game.start());
    for hole in Hole::all() {
        let content =
            texts.iter().find_map(|text| text.strip_prefix(&format!("{hole}, "))).unwrap();
        setup.holes[hole.index()] = Some(content.split(' ').next().unwrap().parse().unwrap_or(0));
    }
    setup.reserves[Side::First] = game.total_seeds() - setup.holes.iter().flatten().sum::<u8>();
    let mut last = sown;
    let observe = |event| {
        if let Event::Drop { hole } = event {
            last = hole;
        }
    };
    State::from_position(game, setup.validate(&game).unwrap())
        .play_observed(sown, observe)
        .unwrap();
    last
}

#[test]
fn the_drill_covers_the_seeds_judges_the_answer_and_keeps_the_best_streak() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "An eye for seeds"]);
    enter(&mut driver, "Start");
    let last = last_seed(&driver);
    assert!(driver.announcement().contains("From N1:"));
    driver.wait_for("S1, covered");
    enter(&mut driver, &format!("{last},"));
    driver.wait_for(&format!("Right! The last seed fell in {last}."));
    driver.expect("Right in a row: 1");

    go_on(&mut driver);
    driver.click_spot(&last_seed(&driver).opposite().to_string());
    driver.wait_for("Not this time");
    driver.expect("Right in a row: 0");
    assert_eq!(driver.restart().app().profile.progress().drill_streak, 1);
}

#[test]
fn the_untimed_drill_never_covers_the_seeds() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "An eye for seeds", "No time limit, and no lids", "Start"]);
    (0..80).for_each(|_| driver.step());
    assert!(!driver.shows("covered"));
}

#[test]
fn the_third_question_of_a_streak_asks_which_hole_takes_most() {
    let mut driver = Driver::new();
    driver.menu(&["Learn", "An eye for seeds", "No time limit, and no lids", "Start"]);
    for _ in 0..2 {
        driver.settle();
        driver.click_spot(&last_seed(&driver).to_string());
        go_on(&mut driver);
    }
    driver.expect("wins you the most seeds");
    driver.click_spot("N1");
    driver.expect("N1 is in the other row");
    let filled =
        Hole::row(Side::First).find(|hole| !driver.shows(&format!("{hole}, empty"))).unwrap();
    driver.press(Key::from_name(&filled.number().to_string()).unwrap());
    driver.wait_for("The most is");
}
