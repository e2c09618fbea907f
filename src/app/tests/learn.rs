//! The lessons and the drill.

use egui::{Key, vec2};

use super::access::texts_in_view;
use super::driver::{Driver, game_file};
use crate::app::action::{Action, ActivityKind, Origin};
use crate::app::board::Speed;
use crate::app::facts::Playable;
use crate::coach::Idea;
use crate::engine::Level;
use crate::play::{Basic, Example, Mode, Topic};
use crate::record::Record;
use crate::rules::pallankuli::{Event, Hole, Setup};
use crate::rules::{Game, GameKind, Pallankuli, Side, State};

fn enter(driver: &mut Driver, name: &str) {
    driver.tab_to(name);
    driver.press(Key::Enter);
    driver.settle();
}

/// Waits until the focus has come to Next by itself, and presses it.
pub(super) fn go_on(driver: &mut Driver) {
    driver.wait_until(|driver| driver.focus() == "Next");
    enter(driver, "Next");
}

fn finish(mut driver: Driver, kind: GameKind) {
    driver.expect("You are ready to play!");
    assert_eq!(driver.focus(), "Play a first game");
    enter(&mut driver, "Play a first game");
    let record = driver.record();
    assert_eq!(record.kind(), kind);
    let seats = record.info().seats;
    assert_eq!(seats.duel(), Some((Side::First, Level::WEAKEST)));
    assert_eq!(
        Vec::from_iter(&driver.restart().app().profile.progress().lessons),
        [&Topic::Basics(kind)]
    );
}

pub(super) fn start_lesson(driver: &mut Driver, title: &str) {
    driver.menu(&["Learn", "Lessons and puzzles…"]);
    driver.click_start(title);
}

fn at_first_task(kind: GameKind) -> Driver {
    let mut driver = Driver::new();
    driver.act(Action::Begin(ActivityKind::Lesson(Topic::Basics(kind))));
    driver.click("Next");
    driver
}

/// Plays each step of the Pallankuli lesson by its digit, and goes on to the end.
fn play_through(driver: &mut Driver, game: Pallankuli) {
    for example in Basic::ALL.into_iter().filter_map(|idea| idea.example(&game)) {
        go_on(driver);
        driver.press(Key::from_name(&example.hole.number().to_string()).unwrap());
        driver.wait_for("Try it again");
    }
    go_on(driver);
    driver.expect("You are ready to play!");
}

fn sowing_example() -> Example {
    Basic::Sow.example(&Pallankuli::default()).unwrap()
}

#[test]
fn the_pallankuli_lesson_is_finished_by_keyboard_alone() {
    let mut driver = Driver::new();
    enter(&mut driver, "Lessons and puzzles");
    enter(&mut driver, "Start the lesson");
    play_through(&mut driver, Pallankuli::default());
    assert!(
        driver
            .texts()
            .iter()
            .filter(|text| text.starts_with("Step "))
            .all(|step| step.ends_with("done"))
    );
    finish(driver, GameKind::Pallankuli);
}

#[test]
fn the_lesson_is_played_through_under_the_rules_of_the_game_on_the_table() {
    let presets = Pallankuli::presets().into_iter().map(|preset| preset.game);
    let mut driver = Driver::new();
    for game in presets.chain(Pallankuli::assorted(4)) {
        driver.act(Action::start(Record::new(game), Mode::Play, Origin::Fresh));
        start_lesson(&mut driver, "How to play");
        play_through(&mut driver, game);
        driver.click("Play a first game");
        assert_eq!(driver.record().of::<Pallankuli>().unwrap().game(), &game);
    }
}

#[test]
fn the_lesson_names_its_rules_and_can_teach_others() {
    let mut driver = at_first_task(GameKind::Pallankuli);
    driver.expect("Rules: Classic · 3 rounds");
    assert!(!driver.shows("Claim a Kasi"));
    driver.click("Change…");
    driver.click_start("Small Kasi");
    driver.click("Apply");
    driver.expect("Rules: Small Kasi");
    driver.expect("Claim a Kasi");
    driver.expect("S4, Kasi, 1 seed");
}

#[test]
fn a_step_can_be_skipped_and_gone_back_to_in_a_window_of_any_size() {
    for size in [vec2(800.0, 560.0), vec2(1400.0, 900.0)] {
        let mut driver = at_first_task(GameKind::Deviyan);
        driver.resize(size);
        driver.menu(&["Skip", "Step 8: Count your steps"]);
        driver.expect("One step left!");
        driver.click("Step 2: Place");
        driver.play(&["e5"]);
        driver.wait_for("Step 2: Place, done");
        assert!(!driver.shows("Step 3: Step, done"));
    }
}

#[test]
fn the_smallest_window_lists_the_steps_by_title_and_keeps_the_one_shown_in_view() {
    let mut driver = Driver::new();
    driver.act(Action::start(Record::new(Pallankuli::KASI), Mode::Play, Origin::Fresh));
    driver.resize(vec2(800.0, 560.0));
    start_lesson(&mut driver, "How to play");
    let titles = driver.texts().into_iter().filter(|text| text.starts_with("Step "));
    let titles: Vec<_> = titles.map(|step| step.split_once(": ").unwrap().1.to_owned()).collect();
    for pair in titles.windows(2) {
        driver.settle();
        let seen = texts_in_view(&driver);
        assert!(pair.iter().all(|title| seen.contains(title)), "{pair:?} in {seen:?}");
        driver.click(if driver.shows("Skip") { "Skip" } else { "Next" });
    }
}

#[test]
fn a_step_that_tells_what_was_won_leaves_it_in_the_tray() {
    let game = Pallankuli::KASI;
    for (idea, step) in [(Basic::RowEmpty, "An empty row"), (Basic::Payout, "The Kasi pays")] {
        let mut driver = Driver::new();
        driver.act(Action::start(Record::new(game), Mode::Play, Origin::Fresh));
        start_lesson(&mut driver, "How to play");
        let row = driver.texts().into_iter().find(|text| text.ends_with(step)).unwrap();
        driver.click(&row);
        let example = idea.example(&game).unwrap();
        driver.play(&[&example.hole.to_string()]);
        driver.wait_for("Try it again");
        driver.expect("S1, empty");
        let (_, reserves) = example.round_end().unwrap();
        assert!(texts_in_view(&driver).contains(&reserves[Side::First].to_string()));
    }
}

#[test]
fn the_deviyan_lesson_is_finished_by_keyboard_alone() {
    let mut driver = Driver::new();
    driver.tab_to("Play Deviyan Keliya");
    enter(&mut driver, "Lessons and puzzles");
    enter(&mut driver, "Start the lesson");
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
    driver.menu(&["Learn", "Lessons and puzzles…", "Deviyan Keliya"]);
    driver.click_start("Doors and dens");
    for mv in ["e7", "e7-e8", "d8xf8", "e7", "f8"] {
        driver.play(&[mv]);
        go_on(&mut driver);
    }
    driver.click("Try a puzzle");
    driver.expect("Make sure of a den");
    let driver = driver.restart();
    assert_eq!(
        Vec::from_iter(&driver.app().profile.progress().lessons),
        [&Topic::Idea(Idea::Dens)]
    );
}

#[test]
fn a_wrong_move_is_explained_and_taken_back() {
    let mut driver = at_first_task(GameKind::Pallankuli);
    let Example { start, hole, .. } = sowing_example();
    let wrong = start.moves().into_iter().find(|other| *other != hole).unwrap();
    driver.click_spot("N1");
    driver.expect("N1 is in the other row");
    driver.click_spot(&wrong.to_string());
    driver.expect(&format!("{wrong}, empty"));
    driver.wait_for(&format!("{wrong}, {} seed", start.position().seeds(wrong).unwrap()));
    driver.expect("take it back");
    assert!(driver.announcement().contains("take it back"));

    driver.click_spot(&hole.to_string());
    driver.wait_for("Well sown!");
    driver.menu(&["Next", "Back"]);
    driver.expect(&format!("{hole}, {} seeds", start.position().seeds(hole).unwrap()));
    driver.click("Next");
    assert!(driver.announcement().contains("Step 3 of 9"), "{}", driver.announcement());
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
    let Example { start, hole, events, .. } = sowing_example();
    let [_, Event::Drop { hole: first }, Event::Drop { hole: second }, ..] = events[..] else {
        panic!("{events:?}")
    };
    let has_got_a_seed = |driver: &Driver, hole: Hole| {
        driver.shows(&format!("{hole}, {} seed", start.position().seeds(hole).unwrap() + 1))
    };
    driver.press(Key::from_name(&hole.number().to_string()).unwrap());
    driver.press(Key::P);
    (0..40).for_each(|_| driver.step());
    assert!(!has_got_a_seed(&driver, first));
    driver.press(Key::Period);
    driver.click("Sow one seed");
    assert!(has_got_a_seed(&driver, first) && !has_got_a_seed(&driver, second));
    driver.click("Go on sowing");
    driver.wait_for("Well sown!");
}

#[test]
fn closing_a_lesson_goes_back_to_the_game_as_it_was() {
    let mut driver = Driver::with_file(&game_file("deviyan", "", &["e5", "c3"]));
    start_lesson(&mut driver, "Safe points");
    driver.click("Close");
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
    driver.menu(&["Learn", "Lessons and puzzles…", "An eye for seeds"]);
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
    driver.menu(&[
        "Learn",
        "Lessons and puzzles…",
        "An eye for seeds",
        "No time limit, and no lids",
        "Start",
    ]);
    (0..80).for_each(|_| driver.step());
    assert!(!driver.shows("covered"));
}

#[test]
fn the_third_question_of_a_streak_asks_which_hole_takes_most() {
    let mut driver = Driver::new();
    driver.menu(&[
        "Learn",
        "Lessons and puzzles…",
        "An eye for seeds",
        "No time limit, and no lids",
        "Start",
    ]);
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

#[test]
fn a_lesson_whose_tasks_were_skipped_gets_no_tick() {
    let mut driver = at_first_task(GameKind::Deviyan);
    while !driver.shows("go back and do the steps that you skipped") {
        driver.click(if driver.shows("Skip") { "Skip" } else { "Next" });
    }
    assert!(driver.app().profile.progress().lessons.is_empty());
}
