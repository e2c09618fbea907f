//! The sidebar always tells what is on the board.

use egui::{Key, Shape, vec2};

use super::access::cut_texts;
use super::driver::{Driver, game_file};
use crate::app::action::{Action, BoardCommand};
use crate::app::board::Speed;
use crate::app::profile::settings::Zoom;
use crate::play::{Command, Mode};
use crate::text::{Language, Message, msg};

/// The texts that are painted whole, in the sidebar or else beside it.
fn painted(driver: &Driver, in_sidebar: bool) -> Vec<String> {
    let middle = driver.harness.ctx.viewport_rect().center().x;
    let texts = driver.harness.output().shapes.iter().filter_map(|clipped| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let rect = text.visual_bounding_rect();
        let is_whole = clipped.clip_rect.contains_rect(rect) && !text.galley.elided;
        let is_at_side = clipped.clip_rect.left() > 0.9 * middle;
        (is_whole && is_at_side == in_sidebar).then(|| text.galley.text().into())
    });
    texts.collect()
}

#[track_caller]
fn expect_in_sidebar(driver: &Driver, facts: &[Message], language: Language) {
    let texts = painted(driver, true);
    for fact in facts.iter().map(|fact| fact.in_language(language)) {
        assert!(texts.iter().any(|text| text.contains(&fact)), "no {fact:?} in {texts:#?}");
    }
}

fn expect_everywhere(file: &str, facts: &[Message]) {
    let mut driver = Driver::with_file(file);
    driver.configure(|settings| settings.live_analysis = false);
    let smallest = Language::ALL.map(|language| (vec2(800.0, 560.0), language));
    let larger =
        [(vec2(1366.0, 700.0), Language::Tamil), (vec2(1920.0, 1080.0), Language::English)];
    for (window, language) in smallest.into_iter().chain(larger) {
        driver.configure(|settings| settings.language = Some(language));
        driver.resize(window);
        for action in [
            Command::SetMode(Mode::Study).into(),
            Command::SetMode(Mode::Puzzle).into(),
            Command::SetMode(Mode::Play).into(),
            Action::Board(BoardCommand::ShowNotation(true)),
            Action::Board(BoardCommand::ShowNotation(false)),
        ] {
            driver.act(action);
            expect_in_sidebar(&driver, facts, language);
        }
    }
}

#[test]
fn reserves_round_and_blind_holes_are_there_in_every_mode_window_and_language() {
    let heading = r#""rules": { "rounds": 3 }, "puzzle": { "grade": 2 },
        "start": "6,6,6,6,x,x,x/6,6,6,6,6,6,6 2-16 S S","#;
    let facts = [
        msg!("card-reserve", seeds = 2),
        msg!("card-reserve", seeds = 16),
        msg!("round-of", round = 1, rounds = 3),
        msg!("blind-holes", holes = "S5–S7", count = 3),
        msg!("blind-holes-none"),
    ];
    expect_everywhere(&game_file("pallankuli", heading, &[]), &facts);
}

#[test]
fn cows_in_hand_cows_taken_and_the_phase_are_there_in_every_mode_window_and_language() {
    let heading = r#""puzzle": { "grade": 2 }, "start": "c5,e5/d4,e6,f6 19 L 0","#;
    let facts = [
        msg!("card-in-hand", cows = 19),
        msg!("card-taken", cows = 2, kills = 8),
        msg!("phase-placing-cows"),
    ];
    expect_everywhere(&game_file("deviyan", heading, &[]), &facts);
}

#[test]
fn the_cards_agree_with_the_board_in_every_frame_of_a_sowing_and_a_refill() {
    let start = r#""start": "0,0,0,0,0,0,0/0,0,0,0,0,1,0 22-61 N S","#;
    for (heading, key, last) in [("", Key::Num7, "Reserve: 7"), (start, Key::Num6, "holes: S5–S7")]
    {
        let mut driver = Driver::with_file(&game_file("pallankuli", heading, &[]));
        driver.configure(|settings| settings.board.speed = Speed::Normal);
        driver.press(key);
        let mut seen = Vec::new();
        while driver.shows("Pause the sowing") {
            let (cards, board) = (painted(&driver, true), painted(&driver, false));
            let mut trays: Vec<_> = board.iter().filter(|it| it.parse::<u8>().is_ok()).collect();
            let mut reserves: Vec<_> =
                cards.iter().filter_map(|text| text.strip_prefix("Reserve: ")).collect();
            trays.sort();
            reserves.sort();
            assert_eq!(reserves, trays);
            assert_eq!(driver.shows("S5, blind"), cards.iter().any(|text| text.contains(": S5")));
            seen.push(reserves.join(" "));
            driver.step();
        }
        seen.dedup();
        assert!(seen.len() > 2, "{seen:?}");
        driver.expect(last);
    }
}

#[test]
fn large_text_is_large_and_the_sidebar_and_the_buttons_keep_their_words() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S7"]));
    driver.configure(|settings| {
        settings.zoom = Zoom::ALL[Zoom::ALL.len() - 1];
        settings.language = Some(Language::Tamil);
    });
    for window in [vec2(800.0, 560.0), vec2(1366.0, 690.0)] {
        driver.resize(window);
        assert!(driver.harness.ctx.zoom_factor() > 1.99);
        let facts =
            [msg!("card-reserve", seeds = 7), msg!("blind-holes-none"), msg!("round", round = 1)];
        expect_in_sidebar(&driver, &facts, Language::Tamil);
        for name in [msg!("hint"), msg!("undo")] {
            assert!(painted(&driver, false).contains(&name.in_language(Language::Tamil)));
        }
        assert_eq!(cut_texts(&driver), [""; 0]);
    }
}
