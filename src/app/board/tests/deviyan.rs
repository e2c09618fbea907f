use std::collections::BTreeSet;

use super::*;
use crate::engine::{Chance, Value};
use crate::rules::deviyan::Point;
use crate::rules::{Deviyan, Game};

pub(super) const START: &str = "-/- 24 L 0";
const HUNT: &str = "c5,e5/d4,e6,f7 21 L 0";

fn board(position: &str) -> Board<Deviyan> {
    Board::new(Deviyan::default(), position)
}

fn chains() -> Board<Deviyan> {
    Board::new(Deviyan::default().with_rule("chains", "yes").unwrap(), HUNT)
}

fn focused(board: &Board<Deviyan>) -> Option<String> {
    board
        .0
        .query_by(|node| node.is_focused())?
        .accesskit_node()
        .label()?
        .split(',')
        .next()
        .map(str::to_owned)
}

#[test]
fn clicks_place_step_and_jump_in_every_view() {
    for (tilted, flipped) in [(false, false), (true, false), (true, true)] {
        let mut board = board(START);
        (board.window().options.look.tilted, board.window().options.flipped) = (tilted, flipped);
        board.settle();
        board.click("e5 e6 a3 e4 a3 b4 i7 e5 e7");
        assert_eq!(board.take_log(), ["e5", "e6", "a3", "e4", "a3-b4", "i7", "e5xe7"]);
        assert_eq!(
            ["e7", "e6", "e4"].map(|name| board.label(name)),
            ["e7, leopard", "e6, empty", "e4, cow"]
        );
        assert_eq!(board.caption(), "A leopard jumped from e5 to e7 and took the cow on e6.");
    }
}

#[test]
fn a_piece_can_be_dragged_from_its_point_or_from_its_tray() {
    let mut board = board(HUNT);
    board.drag(board.centre("e5"), board.centre("e7"));
    let tray = board.centre("a5") - (board.centre("c5") - board.centre("a5"));
    board.drag(tray, board.centre("g3"));
    board.drag(board.centre("c5"), tray);
    assert_eq!(board.take_log(), ["e5xe7", "g3"]);
    assert_eq!(board.label("c5"), "c5, leopard");
}

#[test]
fn every_refused_click_says_why() {
    let mut board = board(HUNT);
    board.click("a3 d4 e5 e6 g5 e4 d4 e4");
    let log = [
        "both leopards are on the board, so one of them must move",
        "it is the leopards’ move",
        "e6 is not free",
        "g5 is not next to e5 along a line",
        "e5-e4",
        "a cow may not move until all 24 are placed",
        "it is the cows’ move",
    ];
    assert_eq!(board.take_log(), log);
}

#[test]
fn a_finished_game_refuses_every_click() {
    let mut board = board("c5,e5/e6 16 L 0");
    board.click("e5 e7 a3 e7");
    assert_eq!(board.take_log(), ["e5xe7", "the game is over", "the game is over"]);
    assert_eq!(board.window().sounds, [Sound::Capture]);
}

#[test]
fn the_targets_are_exactly_the_legal_moves() {
    let mut board = Board::new(Deviyan::default().with_rule("must-capture", "yes").unwrap(), HUNT);
    board.click("e5");
    let names = Point::all().map(|point| point.to_string());
    let targets: Vec<_> =
        names.filter(|name| board.remarks(name).contains("can move here")).collect();
    assert_eq!(targets, ["c3", "e7"]);
}

#[test]
fn a_chain_goes_on_until_it_cannot() {
    let mut board = chains();
    board.click("e5 e7");
    assert_eq!(board.caption(), "Jump again, or click the leopard to stop here.");
    assert_eq!(board.label("e6"), "e6, empty");
    board.click("g7");
    assert_eq!(board.take_log(), ["e5xe7xg7"]);
    assert_eq!(board.caption(), "A leopard jumped from e5 to g7 and took 2 cows.");
}

#[test]
fn a_click_on_the_leopard_stops_a_chain_and_escape_takes_it_back() {
    let mut board = chains();
    board.click("e5 e7");
    board.press(&[Key::Escape]);
    assert_eq!(board.label("e6"), "e6, cow");
    board.click("e5 e7 e7");
    assert_eq!(board.take_log(), ["e5xe7"]);
}

#[test]
fn the_keyboard_alone_makes_a_move() {
    let mut board = board(HUNT);
    board.press(&[
        Key::Tab,
        Key::ArrowUp,
        Key::ArrowRight,
        Key::ArrowRight,
        Key::Enter,
        Key::ArrowDown,
        Key::Space,
    ]);
    assert_eq!(board.take_log(), ["c5-c4"]);
}

#[test]
fn escape_drops_the_selection_and_then_the_focus() {
    let mut board = board(HUNT);
    board.focus("e5");
    board.press(&[Key::Enter]);
    assert_eq!(board.remarks("e5"), "Selected");
    board.press(&[Key::Escape]);
    assert_eq!((board.remarks("e5").as_str(), focused(&board).as_deref()), ("", Some("e5")));
    board.press(&[Key::Escape]);
    assert_eq!(board.0.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn arrows_reach_every_point_and_never_leave_the_board() {
    for tilted in [false, true] {
        let mut board = board(START);
        (board.window().options.look.tilted, board.window().note) = (tilted, Some(String::new()));
        board.settle();
        let (mut reached, mut unvisited) = (BTreeSet::new(), vec!["e5".to_owned()]);
        while let Some(name) = unvisited.pop() {
            for arrow in [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown] {
                board.focus(&name);
                board.press(&[arrow]);
                let next = focused(&board).unwrap();
                unvisited.extend(reached.insert(next.clone()).then_some(next));
            }
        }
        assert_eq!(reached, Point::all().map(|point| point.to_string()).collect());
    }
}

#[test]
fn threatened_cows_are_marked_only_when_asked() {
    let mut board = board(HUNT);
    assert_eq!(board.remarks("e6"), "");
    (board.window().options.look.threats, board.window().options.look.room) = (true, true);
    board.settle();
    assert_eq!(["d4", "e6", "f7"].map(|cow| board.remarks(cow).is_empty()), [false, false, true]);
}

#[test]
fn each_point_shows_the_value_of_the_best_move_to_it() {
    let candidate = |(mv, value): (&str, _)| Candidate {
        mv: mv.parse().unwrap(),
        value,
        exact: matches!(value, Value::WinIn(_)),
        forced: None,
        line: Vec::new(),
    };
    let estimate = |score, share| Value::Score { score, chance: Chance::estimate(share) };
    let ranked = [
        ("e5xe7", Value::WinIn(5)),
        ("e5-f5", Value::HoldsDen(Some(200))),
        ("e5-d5", estimate(-120, 0.3)),
        ("c5-d5", estimate(-340, 0.04)),
    ];
    let mut board = board(HUNT);
    board.window().options.values = Vec::from(ranked.map(candidate)).leak();
    let shown = |board: &Board<Deviyan>| {
        ["W5", "den", "30%", "4%"].map(|text| board.lettering().contains(&text))
    };
    board.settle();
    assert_eq!(shown(&board), [true, true, true, false]);
    board.click("c5");
    assert_eq!(shown(&board), [false, false, false, true]);
}

#[test]
fn the_shaded_room_is_where_the_leopards_can_walk_and_not_where_they_can_jump() {
    // The leopard on c3 could jump d4 to e5, and go anywhere from there.
    let mut board = board("c3,d3/c4,c5,d4,d5,e2,e4,d2,f2,f3,f4 14 L 0");
    board.window().options.look.room = true;
    board.settle();
    let names = Point::all().map(|point| point.to_string());
    let shaded: Vec<_> =
        names.filter(|point| board.remarks(point).contains("can walk here")).collect();
    assert_eq!(shaded, ["e3"]);
}

#[test]
fn the_cows_tray_counts_their_steps_once_all_are_placed() {
    let placing = board(HUNT);
    assert!(placing.lettering().contains(&"to place"));
    let moving = board("c3,d3/c5,c6,c7,d5,d6,d7,e4,e5,e6,e7,f3,f4,f5,f6,f7,g3,g4,g5 0 C 43");
    assert!(["157", "steps left"].iter().all(|text| moving.lettering().contains(text)));
}

#[test]
fn a_click_during_an_animation_is_not_lost() {
    let mut board = board(START);
    board.window().options.look.speed = Speed::Slow;
    board.window().play("e5".parse().unwrap());
    board.click("e6");
    assert_eq!(board.take_log(), ["e5", "e6"]);
}

#[test]
fn a_board_that_takes_no_input_keeps_no_selection() {
    let mut board = board(HUNT);
    board.click("e5");
    board.window().options.input = Input::None;
    board.click("e7");
    assert_eq!((board.take_log().len(), board.remarks("e5").as_str()), (0, ""));
}
