//! The table: names, the end of a round and of a game, forced moves, and the sidebar.

use egui::{Key, Modifiers, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::access::cut_texts;
use super::driver::{Driver, game_file, vector_game};
use super::snapshots::check;
use crate::app::action::{Action, Clipping};
use crate::app::board::Speed;
use crate::export::Form;
use crate::rules::{Game, Pallankuli, State};
use crate::session::Replacing;
use crate::text::Language;

const FRIENDS: &str = r#""players": { "south": "Meena", "north": "Anu" },"#;
const DUEL: &str = r#""players": { "north": "Pasu level 1" },"#;
const ONE_ROUND: &str = r#""rules": { "rounds": 1 },"#;

fn pallankuli(start: &str, more: &str) -> Driver {
    Driver::with_file(&game_file("pallankuli", &format!(r#""start": "{start}", {more}"#), &[]))
}

/// N6 takes the last seed, which leaves South with `south` of the 84.
fn last_move(south: u8, more: &str) -> Driver {
    pallankuli(&format!("0,0,0,0,0,0,0/0,0,0,0,0,1,0 {south}-{} N S", 83 - south), more)
}

fn ended_round(south: u8, more: &str) -> Driver {
    let mut driver = last_move(south, more);
    driver.play(&["N6"]);
    driver
}

fn ended_kasi_round() -> Driver {
    let mut state = State::new(Pallankuli::default().with_rule("kasi", "yes").unwrap());
    let mut moves = Vec::new();
    while state.position().round() == 1 {
        moves.push(state.moves()[0].to_string());
        state.play(state.moves()[0]).unwrap();
    }
    let (last, moves) = moves.split_last().unwrap();
    let heading = format!(r#"{FRIENDS} "rules": {{ "kasi": "yes", "rounds": 3 }},"#);
    let moves: Vec<_> = moves.iter().map(String::as_str).collect();
    let mut driver = Driver::with_file(&game_file("pallankuli", &heading, &moves));
    driver.play(&[last]);
    driver
}

pub(super) fn place_of(driver: &Driver, text: &str) -> Rect {
    let mut found = driver.harness.get_all_by_label_contains(text);
    found.find(|node| node.accesskit_node().role() != Role::Status).unwrap().rect()
}

#[test]
fn people_go_by_their_names_and_tamil_gives_them_a_persons_verbs() {
    let mut driver = Driver::with_file(&game_file("pallankuli", FRIENDS, &[]));
    driver.play(&["S1"]);
    driver.expect("Meena sowed S1");
    assert!(driver.announcement().starts_with("Meena sowed S1"), "{}", driver.announcement());
    driver.play(&["S2"]);
    driver.expect("it is Anu’s move");
    driver.menu(&["Game", "Give up…"]);
    driver.expect("Anu will lose the game.");
    driver.click("Give up");
    driver.expect("Meena wins!");
    driver.expect("Anu has given up.");

    let mut driver = ended_round(22, FRIENDS);
    driver.configure(|settings| settings.language = Some(Language::Tamil));
    driver.expect("Anu வென்றார்");
    driver.press(Key::Escape);
    driver.expect("அள்ளினார்");
}

#[test]
fn an_exported_page_calls_the_players_by_their_names() {
    let heading = format!(r#"{FRIENDS} "ending": "north-resigned","#);
    let mut driver = Driver::with_file(&game_file("pallankuli", &heading, &["S1"]));
    let path = driver.path("game.html");
    let output = driver.output(Form::Page);
    driver.act(Action::ExportTo(output, path.clone(), Replacing::File));
    driver.wait_for("Saved a copy as");
    let page = std::fs::read_to_string(path).unwrap();
    assert!(page.contains("Anu to move") && page.contains("Meena wins: Anu has given up."));
}

#[test]
fn the_computers_opponent_is_you() {
    let mut driver = Driver::with_file(&game_file("pallankuli", DUEL, &["S1", "N2"]));
    driver.expect("The Hare sowed N2");
    driver.menu(&["Game", "Give up…", "Give up"]);
    driver.expect("You have given up.");
}

#[test]
fn two_computers_of_one_level_go_by_their_sides() {
    let players = r#""players": { "south": "Pasu level 3", "north": "Pasu level 3" },"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", players, &["S1"]));
    driver.click("Study");
    assert!(!driver.shows("Parrot"));
    assert!(["South", "North"].iter().all(|side| driver.texts().iter().any(|text| text == side)));
}

#[test]
fn the_card_after_a_round_accounts_for_every_seed_on_the_refilled_board() {
    let reserve = r#""rules": { "leftover": "reserve" },"#;
    for (south, rules, words, hole) in [
        (
            21,
            "",
            "18 seeds fill 3 holes. The last 3 go into S4. Sticks go into S5–S7",
            "S4, 3 seeds",
        ),
        (22, "", "The last 4 make a cow in S4, and go back to the reserve.", "S4, empty"),
        (21, reserve, "The last 3 cannot fill a hole, and stay in the reserve.", "S4, blind"),
        (36, "", "42 seeds fill 7 holes. 6 stay in the reserve.", "N7, 6 seeds"),
    ] {
        let driver = ended_round(south, rules);
        [&format!("South: {south} seeds"), words, hole].iter().for_each(|text| driver.expect(text));
    }
    let start = "0,0,0,0,x,x,x/0,0,0,0,0,1,0 30-53 N S";
    let mut driver = pallankuli(start, "");
    driver.play(&["N6"]);
    driver.expect("The stick comes out of S5. S6–S7 stay blind.");
    assert!(driver.announcement().contains("30 seeds fill 5 holes."), "{}", driver.announcement());
}

#[test]
fn a_card_gives_the_score_first_and_names_who_took_the_last_seeds() {
    let rules = r#""rules": { "round-end": "row-empty" },"#;
    let ended = |reserves: &str| {
        let start = format!("1,0,0,0,0,0,0/0,0,0,0,0,0,0 {reserves} S S");
        let mut driver = pallankuli(&start, &format!("{FRIENDS} {rules}"));
        driver.play(&["S1"]);
        driver
    };
    let reason = "Anu had no seeds to sow, so Meena took the last seed.";
    let driver = ended("79-4");
    let result = "Meena finishes with 80 seeds to 4. Anu has 4 seeds, too few to fill a hole.";
    assert!(place_of(&driver, result).top() < place_of(&driver, reason).top());
    let driver = ended("47-36");
    assert!(place_of(&driver, reason).top() < place_of(&driver, "Meena: 48 seeds").top());
}

#[test]
fn a_shared_kasi_takes_one_sentence() {
    let rules = r#""rules": { "kasi": "yes", "round-end": "row-empty" },"#;
    let start = "1,0,0,11sn,0,0,0/0,0,0,1n,0,0,0 31-30 S S";
    let mut driver = pallankuli(start, &format!("{FRIENDS} {rules}"));
    driver.play(&["S1"]);
    driver.expect("Meena and Anu shared the Kasi S4, 5 seeds each. The Kasi N4 had too few");
}

#[test]
fn a_claim_shows_on_the_claimants_card_alone() {
    let start = "1,0,0,11,0,0,0/1,0,0,1s,0,0,0 30-30 S S";
    let driver = pallankuli(start, &format!(r#"{FRIENDS} "rules": {{ "kasi": "yes" }},"#));
    assert!(
        place_of(&driver, "Meena claimed the Kasi N4.").top() > place_of(&driver, "Meena").top()
    );
    assert!(!driver.shows("Anu claimed"));
}

#[test]
fn half_of_a_claimed_kasi_counts_towards_winning_the_round() {
    let kasi = format!(r#"{FRIENDS} "rules": {{ "kasi": "yes" }},"#);
    let driver = pallankuli("1,0,0,1,0,0,0/1,0,0,11s,0,0,0 30-30 S S", &kasi);
    driver.expect("2 more to win the round");
    driver.expect("7 more to win the round");
    let driver = pallankuli("1,0,0,1,0,0,0/1,0,0,11s,0,0,0 32-28 S S", &kasi);
    driver.expect("Sure to win the round");
}

#[test]
fn the_round_that_ends_the_game_is_among_the_scores() {
    let heading = format!(r#"{FRIENDS} "rules": {{ "round-end": "row-empty" }},"#);
    let mut driver = pallankuli("1,0,0,0,0,0,0/0,0,0,0,0,0,0 79-4 S S", &heading);
    driver.play(&["S1"]);
    driver.wait_for("Meena wins!");
    assert!(driver.texts().contains(&"Round 1".to_owned()));
    driver.act(crate::app::action::Action::Home);
    driver.click("Back to Pallankuli");
    driver.expect("Winner");
}

#[test]
fn study_has_the_cards_in_the_order_of_the_board() {
    let mut driver = Driver::with_file(&game_file("pallankuli", FRIENDS, &[]));
    driver.click("Study");
    let anu_is_first = |driver: &Driver| {
        let [anu, meena] = ["Anu", "Meena"].map(|name| driver.harness.get_by_label(name).rect());
        (anu.top(), anu.left()) < (meena.top(), meena.left())
    };
    assert!(anu_is_first(&driver));
    driver.click("Turn the board round");
    assert!(!anu_is_first(&driver));
}

#[test]
fn the_card_waits_for_the_refill_at_every_speed() {
    for speed in Speed::ALL {
        let mut driver = last_move(42, "");
        driver.configure(|settings| settings.board.speed = speed);
        driver.click_spot("N6");
        while !driver.shows("Round 1 is a draw, 42 each") {
            driver.step();
        }
        ["42 seeds fill 7 holes.", "S1, 6 seeds", "N7, 6 seeds"]
            .iter()
            .for_each(|text| driver.expect(text));
    }
}

#[test]
fn earlier_rounds_have_a_named_column_for_each_player_in_the_order_of_the_cards() {
    let mut driver = ended_round(28, FRIENDS);
    driver.click("Next round");
    let places =
        |text| driver.harness.get_all_by_label(text).map(|it| it.rect()).collect::<Vec<_>>();
    let (anu, meena) = (places("Anu"), places("Meena"));
    assert!(anu[0].top() < meena[0].top() && anu[1].left() < meena[1].left());
    assert_eq!(places("56")[0].right(), anu[1].right());
    assert_eq!(places("28")[0].right(), meena[1].right());
    driver.click("Show the moves");
    driver.expect("Anu wins round 1, 56 to 28");
}

#[test]
fn a_banner_keeps_clear_of_the_board_and_news_goes_to_the_sidebar() {
    let mut driver = ended_round(22, ONE_ROUND);
    driver.resize(vec2(800.0, 560.0));
    driver.act(Action::Copy(Clipping::Game));
    let (news, title) = (place_of(&driver, "Copied."), place_of(&driver, "North wins!"));
    assert!(place_of(&driver, "S1,").bottom() < title.top());
    assert!(place_of(&driver, "Close this").right() < news.left());
}

#[test]
fn after_a_resignation_the_board_points_to_no_mover() {
    let row = "6,6,6,6,6,6,6";
    let pallankuli = ["S", "N"].map(|mover| format!("{row}/{row} 0-0 {mover} S"));
    let deviyan = ["L", "C"].map(|mover| format!("c5,e5/d4,e6,f6 21 {mover} 0"));
    for (game, loser, starts) in [("pallankuli", "south", pallankuli), ("deviyan", "cows", deviyan)]
    {
        let [one, other] = starts.map(|start| {
            let heading = format!(r#""start": "{start}", "ending": "{loser}-resigned","#);
            let mut driver = Driver::with_file(&game_file(game, &heading, &[]));
            (0..4).for_each(|_| driver.settle());
            let outlines = driver.harness.output().shapes.iter().filter_map(|it| match &it.shape {
                egui::Shape::Path(path) => Some(path.points.clone()),
                _ => None,
            });
            outlines.collect::<Vec<_>>()
        });
        assert!(!one.is_empty() && one == other, "{game} shows whose move it would have been");
    }
}

#[test]
fn a_win_brings_a_shower_that_ends_unless_motion_is_unwanted() {
    for (speed, reduced_motion, falls) in
        [(Speed::Fast, false, true), (Speed::Fast, true, false), (Speed::Instant, false, false)]
    {
        let mut driver = last_move(22, ONE_ROUND);
        driver.configure(|settings| {
            (settings.board.speed, settings.board.reduced_motion) = (speed, reduced_motion);
        });
        driver.click_spot("N6");
        driver.harness.remove_cursor();
        driver.wait_for("North wins!");
        // Past the frames that the library's answer asks for. Its threads wake the window only after
        // they have answered, and need a turn on a busy machine. The shower goes by frames.
        std::thread::sleep(std::time::Duration::from_millis(200));
        (0..3).for_each(|_| driver.step());
        assert_eq!(driver.harness.ctx.has_requested_repaint(), falls, "{speed:?}");
        (0..40).for_each(|_| driver.step());
        assert!(!driver.harness.ctx.has_requested_repaint());
    }
}

#[test]
fn a_loser_is_told_something_true_and_what_to_do_next() {
    let heading = format!(r#"{ONE_ROUND} "players": {{ "north": "Pasu level 3" }},"#);
    let driver = Driver::with_file(&game_file("pallankuli", &heading, &vector_game("one-round")));
    driver.expect("The Parrot wins this time");
    driver.expect("You took 11 seeds in one go at move 3.");
    driver.expect("Suggested for you: level 1");

    let heading = r#""players": { "cows": "Pasu level 1" }, "ending": "leopards-resigned","#;
    let moves = ["e5", "e6", "c3", "a3", "e5xe7", "a5"];
    Driver::with_file(&game_file("deviyan", heading, &moves)).expect("You caught a cow");
}

#[test]
fn forced_moves_and_the_rest_of_a_round_are_offered() {
    let mut driver = pallankuli("1,0,0,0,0,0,0/6,6,6,6,0,0,0 29-30 S S", FRIENDS);
    assert!(!driver.shows("Finish the round"));
    driver.click("Play my only move for me");
    driver.wait_for("Meena sowed S1");
    assert!(driver.app().profile.settings.plays_forced_moves);

    let mut driver = pallankuli("1,0,0,0,0,0,0/0,0,0,0,0,0,0 43-40 S S", DUEL);
    driver.click("Finish the round");
    driver.wait_for("You win round 1");
    driver.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.move_number(), 0);
    driver.click("Finish the round");
    driver.wait_for("You win round 1");
}

#[test]
fn notation_recedes_in_play_until_it_is_asked_for_or_the_keyboard_plays() {
    let game = || Driver::with_file(&game_file("pallankuli", "", &["S1", "N2"]));
    let mut driver = game();
    assert!(!driver.shows("1. S1"));
    driver.click("Show the moves");
    driver.expect("1. S1");
    assert!(driver.app().profile.settings.shows_notation);

    for key in [Key::Num2, Key::Tab, Key::ArrowLeft] {
        let mut driver = game();
        driver.press(key);
        driver.settle();
        driver.expect("1. S1");
    }
}

#[test]
fn the_sidebar_says_how_each_side_stands() {
    let moves = &vector_game("one-round")[..6];
    let driver = Driver::with_file(&game_file("pallankuli", ONE_ROUND, moves));
    ["18 more to win the round", "24 more to win the round"]
        .iter()
        .for_each(|text| driver.expect(text));
    let driver = Driver::with_file(&game_file("deviyan", "", &["e5", "e6", "c3", "a3", "e5xe7"]));
    ["7 more cows to win", "The leopards have 46 places to walk to"]
        .iter()
        .for_each(|text| driver.expect(text));
}

#[test]
fn the_move_counter_is_whole_in_the_smallest_window_in_every_language() {
    let heading = r#""rules": { "seeds": 5, "rounds": 3 },"#;
    let moves = vector_game("five-seeds");
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &moves));
    driver.resize(vec2(800.0, 560.0));
    for language in Language::ALL {
        driver.configure(|settings| settings.language = Some(language));
        let (number, total) = (moves.len(), moves.len());
        let counter = crate::text::msg!("move-of", number = number, total = total);
        let counter = counter.in_language(language);
        driver.expect(&counter);
        assert!(!cut_texts(&driver).contains(&counter), "{language:?}");
    }
}

#[test]
fn snapshots_of_a_round_of_kasi() {
    let mut driver = ended_kasi_round();
    driver.expect("Kasi S4");
    check(&mut driver, "round-end");
    driver.configure(|settings| settings.language = Some(Language::Tamil));
    check(&mut driver, "round-end-tamil");
    driver.press(Key::Escape);
    check(&mut driver, "second-round-tamil");
}

#[test]
fn snapshots_of_a_win_and_the_offer_to_finish() {
    check(&mut ended_round(22, &format!("{FRIENDS} {ONE_ROUND}")), "win");
    check(&mut pallankuli("1,0,0,0,0,0,0/0,0,0,0,0,0,0 43-40 S S", DUEL), "finish-round");
}

#[test]
fn the_board_stays_still_when_a_round_or_a_game_ends_and_when_a_den_is_held() {
    let den =
        r#""start": "e9,g9/c3,c4,c5,d3,d4,d5,d6,e3,e4,e5,e6,e7,f3,f4,f5,f6,g3,g4,g5,g6 0 L 0","#;
    for (mut driver, mv, spot, card) in [
        (last_move(22, ""), "N6", "S1,", "Next round"),
        (last_move(22, ONE_ROUND), "N6", "S1,", "Play again"),
        (Driver::with_file(&game_file("deviyan", den, &[])), "e9-c9", "e1,", "Play on"),
    ] {
        driver.resize(vec2(800.0, 560.0));
        let before = place_of(&driver, spot);
        driver.play(&[mv]);
        driver.wait_for(card);
        assert_eq!(place_of(&driver, spot), before, "{card}");
        assert!(before.bottom() < place_of(&driver, card).top());
    }
}

#[test]
fn whoever_is_sure_of_the_last_round_is_sure_of_the_game() {
    let driver = pallankuli("1,0,0,0,0,0,0/1,0,0,0,0,0,0 50-32 S S", ONE_ROUND);
    assert!(driver.shows("Sure to win the game") && !driver.shows("win the round"));
}

#[test]
fn cows_that_lost_to_a_den_were_not_close_and_have_no_bar() {
    let start = "c9,g9/c3,c4,c5,d3,d4,d5,d6,e3,e4,e5,e6,e7,f3,f4,f5,f6,g3,g4,g5,g6 0 C 0";
    let heading = format!(r#""start": "{start}", "ending": "cows-resigned","#);
    let mut driver = Driver::with_file(&game_file("deviyan", &heading, &[]));
    assert!(driver.shows("The leopards win!") && !driver.shows("was close"));

    driver.press(Key::Escape);
    let is_bar = |it: &&egui::epaint::ClippedShape| matches!(&it.shape, egui::Shape::Rect(bar) if bar.rect.height() == 7.0);
    // The leopards' bar and its track.
    assert_eq!(driver.harness.output().shapes.iter().filter(is_bar).count(), 2);
}
