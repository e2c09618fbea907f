use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::app::board::pallankuli::PallankuliView;
use crate::engine::Value;

use crate::rules::pallankuli::{Capture, Hole, Setup};
use crate::rules::{Game, Pallankuli};
use crate::scene::pallankuli::{Layout, SeedArrangement};
use crate::scene::{Art, DiagramStyle, Shape};

pub(super) const START: &str = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S";

fn board(position: &str) -> Board<Pallankuli> {
    Board::new(Pallankuli::default(), position)
}

/// A board that has begun to show `hole` at normal speed.
fn sowing(position: &str, hole: &str) -> Board<Pallankuli> {
    let mut board = board(position);
    board.window().options.look.speed = Speed::Normal;
    board.window().play(hole.parse().unwrap());
    board.0.step();
    board
}

/// Each caption in turn until the board is at rest.
fn captions(board: &mut Board<Pallankuli>) -> Vec<String> {
    let mut captions = vec![board.caption()];
    while board.window().view.is_animating() {
        board.window().view.step();
        captions.push(board.caption());
    }
    captions.dedup();
    captions
}

#[test]
fn a_click_sows_and_leaves_no_focus_on_the_board() {
    let mut board = board(START);
    assert_eq!(board.label("S1"), "S1, 6 seeds");
    board.focus("S1");
    board.click("S1");
    assert_eq!(board.take_log(), ["S1"]);
    assert_eq!([board.label("S1"), board.label("S2")], ["S1, empty", "S2, 7 seeds"]);
    assert_eq!(board.0.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn an_unsteady_click_sows_too() {
    let mut board = board(START);
    board.drag(board.centre("S2"), board.centre("S4"));
    board.drag(board.centre("S3"), board.centre("S3") + vec2(9.0, 9.0));
    assert_eq!(board.take_log(), ["S3"]);
}

#[test]
fn every_refused_click_says_why() {
    let mut board = board("0,6,6,6,6,x,x/6,6,6,6,6,6,6 3-15 S S");
    board.click("S1 S7 N1");
    let reasons = [
        "S1 is empty",
        "S7 is blind (closed) for this round",
        "N1 is in the other row, and it is South’s move",
    ];
    assert_eq!(board.take_log(), reasons);
}

#[test]
fn digits_sow_the_movers_holes_unless_a_field_or_a_dialog_has_the_keyboard() {
    let mut board = board(START);
    board.press(&[Key::Num1, Key::Num2]);
    assert_eq!(board.take_log(), ["S1", "N2"]);

    board.window().has_dialog = true;
    board.settle();
    board.press(&[Key::Num3]);
    (board.window().has_dialog, board.window().note) = (false, Some(String::new()));
    board.settle();
    board.0.get_by_label("Note").focus();
    board.settle();
    board.press(&[Key::Num3]);
    assert_eq!(board.take_log(), [""; 0]);
}

#[test]
fn a_screen_reader_can_sow() {
    let mut board = board(START);
    board.spot("S4").click_accesskit();
    board.settle();
    assert_eq!(board.take_log(), ["S4"]);
}

#[test]
fn a_click_or_space_skips_the_sowing_and_plays_nothing() {
    let skips: [fn(&Board<Pallankuli>); 2] =
        [|board| board.spot("N2").click(), |board| board.0.key_press(Key::Space)];
    for skip in skips {
        let mut board = sowing(START, "S1");
        assert!(board.window().view.is_animating());
        skip(&board);
        board.0.step();
        assert!(!board.window().view.is_animating());
        assert_eq!(board.take_log(), ["S1"]);
        assert_eq!(board.window().sounds, [Sound::Capture]);
    }
}

#[test]
fn a_double_click_or_a_held_key_sows_once_and_does_not_skip() {
    let habits: [fn(&Board<Pallankuli>); 2] =
        [|board| board.spot("S1").click(), |board| board.0.key_down(Key::Num1)];
    for habit in habits {
        let mut board = board(START);
        board.window().options.look.speed = Speed::Normal;
        for _ in 0..2 {
            habit(&board);
            board.0.step();
        }
        assert!(board.window().view.is_animating());
        assert_eq!(board.take_log(), ["S1"]);
    }
}

#[test]
fn a_paused_sowing_waits_and_steps_seed_by_seed() {
    let mut board = sowing(START, "S1");
    board.window().is_paused = true;
    (0..3).for_each(|_| board.window().view.step());
    board.settle();
    let labels = ["S1", "S2", "S3", "S4"].map(|hole| board.label(hole));
    assert_eq!(labels, ["S1, empty", "S2, 7 seeds", "S3, 7 seeds", "S4, 6 seeds"]);
}

#[test]
fn each_part_of_a_sowing_is_captioned_and_heard() {
    let mut board = sowing(START, "S1");
    let expected = [
        "South sows from S1.",
        "South picks up the seeds in the next hole, N1, and sows on.",
        "The next hole, S1, is empty, so the sowing stops.",
        "South captures the 7 seeds in N7.",
        "South sowed S1 and captured 7 seeds.",
    ];
    assert_eq!(captions(&mut board), expected);
    board.settle();
    assert_eq!(
        board.window().sounds,
        [Sound::Lift, Sound::Drop, Sound::Lift, Sound::Drop, Sound::Capture]
    );
}

#[test]
fn captures_that_go_on_claims_and_payouts_are_captioned() {
    let told = |game, position| {
        let mut board = Board::new(game, position);
        board.window().play("S1".parse().unwrap());
        captions(&mut board).join(" ")
    };
    let onward = Pallankuli { capture: Capture::Onward, ..Pallankuli::CLASSIC };
    let said = told(onward, "1,0,0,5,1,0,0/0,0,2,0,0,0,0 40-35 S S");
    assert!(said.contains("in S4. The next hole, S5, has seeds, so South sows on."), "{said}");
    let said = told(Pallankuli::OLINDA, "1,0,0,5,0,3,1/0,0,2,0,0,0,0 20-24 S S");
    assert!(
        said.contains("S5, is empty too, so the capturing goes on. South captures the 3"),
        "{said}"
    );

    let said = told(Pallankuli::SMALL_KASI, "1,0,0,9n,0,0,0/0,0,0,3,0,0,0 31-30 S S");
    for caption in [
        "South claims the Kasi S4.",
        "The Kasi S4 pays 4 seeds to each player. Nobody claimed the Kasi N4, so it keeps its seeds.",
        "South sowed S1. South claimed the Kasi S4.",
    ] {
        assert!(said.contains(caption), "{said}");
    }
    let said = told(Pallankuli::SMALL_KASI, "1,0,0,9s,0,0,0/0,0,0,1n,0,0,0 33-30 S S");
    assert!(
        said.contains("already claimed")
            && said.contains("S4 pays 8 seeds to South. The Kasi N4 has too few"),
        "{said}"
    );
}

#[test]
fn a_pass_and_an_endless_relay_are_still_told_at_rest() {
    let mut passing = board("1,0,0,0,0,0,0/0,0,0,0,0,0,0 41-42 S S");
    passing.click("S1");
    assert_eq!(passing.caption(), "South sowed S1. North has no seeds to sow and passes.");

    let mut endless = board("1,0,1,0,1,0,1/0,1,0,1,0,2,1 38-37 S S");
    endless.click("S1");
    assert_eq!(
        endless.caption(),
        "South sowed S1. This sowing would go round for ever, so the turn ends."
    );
}

#[test]
fn the_end_of_a_round_and_the_refill_are_captioned() {
    let position = "1,3,0,0,0,0,0/0,0,0,0,0,0,0 50-30 S S";
    let expected = [
        "A cow! The 4 seeds in S2 go to South.",
        "The next hole, S3, is empty, and there is nothing to capture.",
        "The board is empty, so round 1 is over.",
        "South refills the row from the reserve.",
        "North refills the row from the reserve.",
        "North cannot fill N6, so it is blind.",
    ];
    assert_eq!(captions(&mut sowing(position, "S1"))[1..7], expected);

    let (game, hole) = (Pallankuli::default(), "S1".parse().unwrap());
    let before = game.parse_position(position).unwrap();
    let spoken =
        joined(Pallankuli::describe(&before, hole, &rehearse(&game, &before, hole).unwrap()));
    assert_eq!(
        spoken.unwrap().to_string(),
        "South sowed S1. South got a cow. The board is empty, so round 1 is over. \
         South has 54 in reserve."
    );
}

#[test]
fn every_seed_is_drawn_at_every_moment_and_the_replay_ends_at_the_position() {
    let mut rng = StdRng::seed_from_u64(1);
    let options = BoardOptions::new(Look::default());
    let presets = [Pallankuli::CLASSIC, Pallankuli::SMALL_KASI, Pallankuli::OLINDA];
    for game in presets.into_iter().chain(Pallankuli::assorted(5)) {
        let game = Pallankuli { rounds: Some(2), ..game };
        let layout = Layout::new(&game, &DiagramStyle::default());
        let (mut state, mut view) = (State::new(game), PallankuliView::new(game, game.start()));
        while let Some(&hole) = state.moves().choose(&mut rng) {
            let (before, mut events) = (*state.position(), Vec::new());
            state.play_observed(hole, |event| events.push(event)).unwrap();
            let (mut arrangement, after) =
                (SeedArrangement::at(&game, &before), SeedArrangement::at(&game, state.position()));
            events.iter().for_each(|event| drop(arrangement.apply(*event)));
            arrangement.mover = after.mover;
            assert_eq!(arrangement, after, "{hole} in {before}");

            view.animate(before, events, *state.position());
            while view.is_animating() {
                let is_seed = |shape: &&Shape| {
                    matches!(shape, Shape::Sprite { art: Art::CowrieBack | Art::CowrieMouth, .. })
                };
                assert_eq!(
                    view.layer(layout, &options).shapes().iter().filter(is_seed).count(),
                    usize::from(game.total_seeds())
                );
                view.replay.advance(0.11);
            }
        }
    }
}

#[test]
fn the_longest_relay_is_shown_in_under_a_minute() {
    let game = Pallankuli::default().with_rule("cow", "none").unwrap();
    let mut rng = StdRng::seed_from_u64(1);
    let mut state = State::new(game);
    let (before, events) = loop {
        let (before, mut events) = (*state.position(), Vec::new());
        match state.moves().choose(&mut rng) {
            Some(&hole) => state.play_observed(hole, |event| events.push(event)).unwrap(),
            None => state = State::new(game),
        }
        if events.len() > 2000 {
            break (before, events);
        }
    };
    let mut view = PallankuliView::new(game, before);
    view.animate(before, events, *state.position());
    view.replay.advance(60.0);
    assert!(!view.is_animating());
}

#[test]
fn an_opening_move_with_twelve_seeds_to_a_hole_is_shown_in_under_twenty_seconds() {
    let game = Pallankuli::KASI;
    for hole in game.moves(&game.start()) {
        let mut view = PallankuliView::new(game, game.start());
        view.animate(game.start(), rehearse(&game, &game.start(), hole).unwrap(), game.start());
        view.replay.advance(20.0);
        assert!(!view.is_animating(), "{hole}");
    }
}

#[test]
fn a_kasi_says_who_has_claimed_it_and_never_has_a_lid() {
    let mut board = Board::new(Pallankuli::SMALL_KASI, "1,0,0,9n,0,0,1/1,0,0,1,0,0,1 30-30 S S");
    assert_eq!([board.label("S4"), board.remarks("S4")], ["S4, Kasi, 9 seeds", "Claimed by North"]);
    assert!(!board.lettering().contains(&"S"));
    board.click("S1");
    assert!(board.remarks("S4").contains("Claimed by South") && board.remarks("N4").is_empty());
    assert!(["S", "N"].iter().all(|pennant| board.lettering().contains(pennant)));
    board.window().options.covered = true;
    board.settle();
    assert_eq!([board.label("S3"), board.label("S4")], ["S3, covered", "S4, Kasi, 9 seeds"]);
}

#[test]
fn study_shows_values_and_what_the_hole_under_the_pointer_takes() {
    let candidate = |name: &str, seeds, exact| Candidate {
        mv: name.parse().unwrap(),
        value: Value::Seeds(seeds),
        exact,
        forced: None,
        line: Vec::new(),
    };
    let mut board = board(START);
    board.window().options.values =
        vec![candidate("S2", 45, true), candidate("S1", 40, false)].leak();
    board.spot("S1").hover();
    board.settle();
    assert!(["★", "~▼5"].iter().all(|value| board.lettering().contains(value)));
    assert_eq!(board.remarks("S1"), "About 5 seeds worse than the best move");
    assert!(!board.lettering().contains(&"+7"));
    board.window().options.preview = true;
    board.settle();
    assert!(board.lettering().contains(&"+7"));
}

#[test]
fn with_kasis_the_board_the_list_and_the_review_all_count_the_lead() {
    let candidate = |name: &str, seeds, lead, exact| Candidate {
        mv: name.parse().unwrap(),
        value: Value::Lead { lead, seeds },
        exact,
        forced: None,
        line: Vec::new(),
    };
    for (exact, tags, words) in [
        (true, ["★", "▼46"], "46 worse in the round’s score"),
        (false, ["~★", "~▼46"], "about 46 worse in the round’s score"),
    ] {
        let values = vec![candidate("S2", 74, 32, exact), candidate("S1", 59, -14, true)].leak();
        let game = Pallankuli::KASI;
        let loss = crate::coach::Coach::loss(&game, &game.start(), &values[0], &values[1]);
        assert!(loss.amount == 46 && loss.text.to_string().contains(words));
        let mut board = board(START);
        board.window().options.values = values;
        board.settle();
        assert!(tags.iter().all(|tag| board.lettering().contains(tag)), "{tags:?}");
        assert!(board.remarks("S1").contains(words));
    }
}

#[test]
fn covered_holes_give_nothing_away() {
    let mut board = board(START);
    (board.window().options.covered, board.window().options.look.counts) = (true, true);
    board.settle();
    assert_eq!(board.label("N3"), "N3, covered");
    assert!(!board.lettering().contains(&"6"));
}

#[test]
fn the_editor_can_show_an_impossible_board_and_pick_any_hole() {
    let mut board = board(START);
    let setup = Setup { holes: [Some(u8::MAX); Hole::COUNT], ..START.parse().unwrap() };
    board.window().view.show_setup(&setup);
    board.window().options.input = Input::Spots;
    board.click("N1");
    board.spot("S2").click_secondary();
    board.settle();
    assert_eq!(board.take_log(), ["pick N1 false", "pick S2 true"]);
    assert_eq!(board.label("N1"), "N1, 255 seeds");
}
