//! Pasted games, moves and positions.

use super::format::SAMPLE;
use super::*;
use crate::record::with_record;
use crate::rules::Deviyan;

fn paste<G: Game>(text: &str, current: &Record<G>) -> AnyRecord {
    AnyRecord::paste(text, &current.clone().into())
        .unwrap_or_else(|error| panic!("{error} in {text}"))
}

#[test]
fn moves_are_read_however_they_are_typed() {
    let holes = [
        "S7 N4 S1",
        "1. s7, n4\r\n2. s1.",
        "1.S7 2...N4 3)S1 1-0",
        "“S7”; ‘N4’; `S1`",
        "[\"S7\", \"N4\", \"S1\"]",
        "Here is our game:\n```text\nS7 N4\nS1\n```\nYour turn!",
        "Moves: S 7\u{A0}N 4\tS 1",
        "S7-N4 – S1",
        "S7 → N4 -> S1 1/2-1/2",
        "Round 1\n- S7\n- N4\n* **S1**",
    ];
    for text in holes {
        assert_eq!(paste(text, &game::<Deviyan>("e5")), pallankuli("S7 N4 S1").into(), "{text}");
    }
    let points = [
        "1. E5 D4 2. C5 F6 3. E5×C3 A3 4. C3–D3",
        "e5, d4, c5, f6, e5 x c3, a3, c3 — d3",
        "```e5 d4 c5 f6 e5X c3 a3 c3 −d3```",
        "- e5\n- d4\n- c5\n- f6\n- e5xc3\n- a3\n- c3->d3",
    ];
    for text in points {
        let expected = game::<Deviyan>("e5 d4 c5 f6 e5xc3 a3 c3-d3");
        assert_eq!(paste(text, &pallankuli("")), expected.into(), "{text}");
    }
}

#[test]
fn positions_are_read_however_they_are_typed() {
    let cases = [
        (
            "6,6,6,6,6,6,6/6,6,6,6,3,x,x 15-0 N N",
            "“6, 6, 6, 6, 6, 6, 6 / 6, 6, 6, 6, 3, X, ×  15 – 0 n n”.",
        ),
        (
            "6,6,6,6,6,6,6/6,6,6,6,3,x,x 15-0 N N",
            "Try this one, please: 6,6,6,6,6,6,6/\n6,6,6,6,3,x,x\n15–0 N N",
        ),
        ("c5,e5/d4,e6,f6 21 L 0", "```\nE5, C5 / F6, D4, E6 21 l 0\n```"),
        ("-/- 24 L 0", "–/– 24 L 0 (what would you play?)"),
        ("e5/- 24 C 0", "Position (e5 / - 24 C 0)"),
    ];
    for (position, text) in cases {
        let pasted = paste(text, &pallankuli("S1"));
        assert_eq!(
            with_record!(pasted, record => record.position(record.last()).to_string()),
            position
        );
    }
}

#[test]
fn moves_may_follow_a_position() {
    let mut expected = Record::from_start(Deviyan::default(), "c5,e5/d4,e6,f6 21 L 0").unwrap();
    play(&mut expected, "e5xe7 a3");
    assert_eq!(paste("c5,e5/d4,e6,f6 21 L 0\n1. e5xe7 a3", &pallankuli("")), expected.into());
}

#[test]
fn a_whole_game_is_found_in_a_chat_message() {
    assert_eq!(
        paste(&format!("Look:\n```json\n{SAMPLE}```\nThanks"), &pallankuli("")),
        open(SAMPLE)
    );
    let curled = file(r#""moves": ["S1"]"#).replace('"', "”");
    assert_eq!(paste(&curled, &pallankuli("")), pallankuli("S1").into());
}

#[test]
fn copied_moves_paste_back_to_the_same_line() {
    fn check<G: Game>(record: &Record<G>) {
        for node in record.nodes().skip(1).step_by(7) {
            let pasted = paste(&record.moves_text(node), record).of::<G>().cloned().unwrap();
            assert_eq!(pasted.moves_text(pasted.cursor()), record.moves_text(node));
            assert_eq!(pasted.position(pasted.cursor()), record.position(node));
        }
    }
    for seed in 0..4 {
        check(&random_tree(Pallankuli::default().with_rule("capture", "both").unwrap(), seed));
        check(&random_tree(Deviyan::default().with_rule("chains", "yes").unwrap(), seed));
    }
}

#[test]
fn a_lone_move_and_moves_that_do_not_fit_the_start_go_on_from_the_cursor() {
    assert_eq!(paste("N4 S1", &pallankuli("S7")), pallankuli("S7 N4 S1").into());
    assert_eq!(paste("S1 N2", &pallankuli("S7 N4")), pallankuli("S1 N2").into());
    assert_eq!(paste("1. S1", &pallankuli("S7 N4")), pallankuli("S1").into());
    assert_eq!(paste("S1", &pallankuli("S7 N4")), pallankuli("S7 N4 S1").into());
    assert_eq!(paste("3. S1", &pallankuli("S7 N4")), pallankuli("S7 N4 S1").into());
}

#[test]
fn moves_that_fit_the_cursor_but_not_the_start_go_on_from_the_cursor_however_far_they_got() {
    let on = pallankuli("S1 N2 S7 N3 S1 N5 S4");
    assert_eq!(paste("S7 N3 S1 N5 S4", &pallankuli("S1 N2")), on.into());
}

#[test]
fn moves_are_tried_from_a_set_up_start_before_the_usual_one() {
    let set_up = Record::from_start(Deviyan::default(), "c5,e5/d4,e6,f6 21 C 0").unwrap();
    let mut expected = set_up.clone();
    play(&mut expected, "a3");
    assert_eq!(paste("a3", &set_up), expected.into());
    assert_eq!(paste("e5 c3 e7", &set_up), game::<Deviyan>("e5 c3 e7").into());
}

#[test]
fn what_cannot_be_pasted_says_why() {
    let cases = [
        (" \n", "there is nothing to paste"),
        ("hello there", "“hello there” is not a game, a move or a position"),
        ("42", "“42” is not a game, a move or a position"),
        ("S1 N1", "move 2, “N1”: N1 is empty"),
        ("N4 S1 oops", "move 4, “oops”: “oops” is not a hole"),
        ("S1 2N2 3 N3", "move 3, “N3”: N3 is in the other row"),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,7 0-0 S S", "the seeds must add up to 84, not 85"),
        (
            "6,6,6,6,6,6,6/6,6,6,6,6,6,6",
            "“6,6,6,6,6,6,6/6,6,6,6,6,6,6” is not a Pallankuli position",
        ),
        ("{\"format\": \"pasu\"", "line 1: the file ends too soon"),
    ];
    for (text, cause) in cases {
        let refused = AnyRecord::paste(text, &pallankuli("S7").into()).unwrap_err().to_string();
        assert!(refused.starts_with(cause), "{text}: {refused}");
    }
}
