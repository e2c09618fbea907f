//! What a file holds, and what is wrong with a bad one.

use super::*;
use crate::record::tests::with_words_everywhere;
use crate::record::{Goal, Puzzle, with_record};
use crate::rules::{Deviyan, Outcome, Side};

pub(super) const SAMPLE: &str = include_str!("../../../tests/samples/version-1-pallankuli.pasu");
const PUZZLE: &str = include_str!("../../../tests/samples/version-1-deviyan.pasu");

// The samples stand for the files that people have. They are never to be edited to suit the code.
#[test]
fn the_version_1_samples_open_whole() {
    let record = open_as::<Pallankuli>(SAMPLE);
    let info = record.info();
    assert_eq!((info.player(Side::First), info.player(Side::Second)), ("மீனா", "නිමල්"));
    assert_eq!(
        (info.title.as_str(), info.date.as_deref()),
        ("A sample, \"version 1\"", Some("2026-01-31"))
    );
    assert_eq!(
        record.game().house_rules(),
        [("rounds", "3".into()), ("direction", "anticlockwise".into())]
    );
    assert_eq!(record.outcome(record.last()), Some(Outcome::Win(Side::Second)));
    let leaves = record.nodes().filter(|node| record.children(*node).next().is_none());
    assert_eq!(
        leaves.map(|node| record.moves_text(node)).collect::<Vec<_>>(),
        [
            "1. S7 2. N4! 3. S1 4. N3 5. S4? 6. N1 7. S2 8. N6 9. S7?? 10. N7 11. S3 12. N3 south-resigned",
            "1. S7 2. N4! 3. S4! 4. N5 5. S6 draw-agreed",
            "1. S7 2. N4! 3. S4! 4. N5 5. S6 6. N6",
            "1. S1",
        ]
    );
    let comments: Vec<_> =
        record.nodes().map(|node| record.comment(node)).filter(|c| !c.is_empty()).collect();
    assert_eq!(
        comments,
        ["Before the first move.", "Two\nlines.", "On the ending.", "In a variation."]
    );

    let puzzle = open_as::<Deviyan>(PUZZLE);
    assert_eq!(puzzle.info().puzzle, Some(Puzzle { grade: 2, goal: None }));
    assert_eq!(puzzle.position(puzzle.last()).to_string(), "c5,g7/d4 21 C 0");
}

#[test]
fn the_samples_are_written_back_to_the_letter() {
    for sample in [SAMPLE, PUZZLE] {
        assert_eq!(
            with_record!(open(sample), record => record.to_json()),
            sample.replace('\r', "")
        );
    }
}

#[test]
fn any_tree_reopens_equal() {
    fn check<G: Game>(record: &Record<G>) {
        assert_eq!(&reopen(record), record);
        serde_json::from_str::<serde_json::Value>(&record.to_json()).unwrap();
    }
    for seed in 0..25 {
        check(&random_tree(Pallankuli::default().with_rule("seeds", "5").unwrap(), seed));
        check(&random_tree(Deviyan::default().with_rule("chains", "yes").unwrap(), seed));
    }
}

#[test]
fn awkward_names_and_comments_survive_a_save() {
    let record = with_words_everywhere(AWKWARD);
    assert_eq!(reopen(&record), record);
}

#[test]
fn a_tree_two_thousand_branches_deep_reopens_equal() {
    let mut record = Record::new(Deviyan::default().with_rule("patience", "unlimited").unwrap());
    for depth in 0..2000 {
        let fork = record.cursor();
        let moves = record.game().moves(record.position(fork));
        let mut quiet = moves.into_iter().rev().filter(|mv| !mv.is_jump()).skip(depth % 2);
        record.end(Ending::Resigned(Side::First)).unwrap();
        record.go_to(fork);
        record.play(quiet.next().unwrap()).unwrap();
    }
    assert!(record.to_json().contains(r#""id": 2000, "from": 1999"#));
    assert_eq!(reopen(&record), record);
}

#[test]
fn a_puzzle_keeps_its_goal_even_one_that_means_nothing_to_pasu() {
    for (goal, known) in [(r#""deny-den""#, Some(Goal::DenyDen)), (r#""fame""#, None), ("7", None)]
    {
        let text = PUZZLE.replace(r#""grade": 2"#, &format!(r#""grade": 2, "goal": {goal}"#));
        let record = open_as::<Deviyan>(&text);
        assert_eq!(record.info().puzzle.unwrap().goal, known);
        assert_eq!(record.to_json(), text.replace('\r', ""));
    }
}

#[test]
fn a_game_opens_at_its_last_move_and_a_puzzle_at_its_start() {
    let cursor = |fields| {
        let record = open_as::<Pallankuli>(&file(fields));
        record.move_number(record.cursor())
    };
    assert_eq!(
        cursor(r#""moves": ["S1", "N2"], "variations": [{"after": 0, "moves": ["S2"]}]"#),
        2
    );
    assert_eq!(cursor(r#""moves": ["S1", "N2"], "puzzle": true"#), 0);
    assert_eq!(cursor(r#""moves": ["S1", "N2"], "puzzle": false"#), 2);
}

#[test]
fn unknown_keys_survive_edits_and_a_save_to_the_letter() {
    let deep = format!("\"deep\": {}{}", "[".repeat(500), "]".repeat(500));
    let kept = [
        r#""Club": {"fee": 1.50, "id": 123456789012345678901234567890}"#,
        &deep,
        r#""nothing": null"#,
    ];
    let nested = [r#""referee": "Anu""#, r#""theme": "cows""#, r#""by": "Anu""#];
    let fields = format!(
        r#"{}, "players": {{{}}}, "puzzle": {{{}}}, "moves": ["S1"],
            "variations": [{{"after": 0, "moves": ["S2"], {}}}]"#,
        kept.join(", "),
        nested[0],
        nested[1],
        nested[2]
    );
    let mut record = open_as::<Pallankuli>(&file(&fields));
    play(&mut record, "S3");
    let saved = reopen(&record).to_json();
    for field in kept.iter().chain(&nested) {
        assert!(saved.contains(field), "{field} is not in {saved}");
    }
}

#[test]
fn a_variations_unknown_keys_survive_its_becoming_the_main_line() {
    let variations =
        r#"[{"after": 0, "moves": ["S2"], "by": "Anu"}, {"after": 0, "moves": ["S2"], "on": 7}]"#;
    let mut record = open(&file(&format!(r#""moves": ["S1"], "variations": {variations}"#)))
        .of::<Pallankuli>()
        .cloned()
        .unwrap();
    let variation = record.children(record.root()).nth(1).unwrap();
    record.apply(crate::record::Edit::MakeMainLine(variation)).unwrap();
    let saved = reopen(&record).to_json();
    assert!(saved.contains(r#""by": "Anu""#) && saved.contains(r#""on": 7"#), "{saved}");
    assert_eq!(saved, record.to_json());
}

#[test]
fn a_faulty_note_is_named_and_the_rest_of_the_game_is_offered() {
    let notes =
        r#""moves": ["S1"], "comments": {"2": "Gone.", "1": "Kept."}, "marks": {"1": "?!?"}"#;
    let error = AnyRecord::from_bytes(file(notes).as_bytes()).unwrap_err();
    assert!(error.to_string().contains("move “2”"), "{error}");
    let partial = error.into_partial().unwrap();
    let record = partial.of::<Pallankuli>().unwrap();
    assert_eq!(record.comment(record.cursor()), "Kept.");
}

#[test]
fn a_file_cannot_claim_a_result() {
    assert_eq!(open(&file(r#""moves": ["S1"], "result": "south""#)), pallankuli("S1").into());
}

#[test]
fn a_bad_file_is_refused_with_the_line_and_the_cause() {
    let variation = |fields| format!("\"moves\": [\"S1\"],\n\"variations\": [{fields}]");
    let cases = [
        (r#""moves": ["S1", "N9"]"#, "line 2: move 2, “N9”: “N9” is not a hole"),
        (r#""moves": [1]"#, "line 2: move 1, “1”: “1” is not a hole"),
        (
            r#""moves": ["S1" "N2"]"#,
            "line 2: the JSON is broken near “\"moves\": [\"S1\" \"N2\"]}”",
        ),
        (r#""moves": "S1""#, "line 2: a list in square brackets is expected, not “S1”"),
        (r#""movse": []"#, r#"line 1: "moves" is missing"#),
        (r#""moves": ["S1"], "Moves": ["S2"]"#, r#"line 2: "moves" is given twice"#),
        (r#""moves": [], "rules": {"seeds": 5, "SEEDS": 6}"#, r#"line 2: "SEEDS" is given twice"#),
        (
            r#""moves": [], "rules": {"gravity": 1}"#,
            "line 2: Pallankuli has no house rule “gravity”",
        ),
        (r#""moves": [], "rules": {"seeds": 13}"#, "line 2: the house rule “seeds” cannot be “13”"),
        (r#""moves": [], "rules": [5]"#, "line 2: keys and values in curly brackets are expected"),
        (r#""moves": [], "start": "6,6/6 0-0 S S""#, "line 2: South’s row needs 7 holes, not 2"),
        (r#""moves": [], "title": []"#, "line 2: text in quotes is expected"),
        (r#""moves": [], "puzzle": 3"#, r#"line 2: "puzzle" must be true"#),
        (
            r#""moves": [], "ending": "cows-resigned""#,
            "line 2: “cows-resigned” is not an ending of Pallankuli",
        ),
        (r#""moves": ["S1"], "marks": {"1": "?!?"}"#, "line 2: “?!?” is not a mark"),
        (
            r#""moves": ["S1"], "comments": {"2": "x"}"#,
            "line 2: a comment or a mark is on move “2”",
        ),
        (&variation(r#"{"after": 2, "moves": []}"#), "line 3: a variation branches after move 2"),
        (&variation(r#"{"after": -1, "moves": []}"#), "line 3: “-1” is not a whole number"),
        (
            &variation(r#"{"from": 1, "after": 0, "moves": []}"#),
            "line 3: a variation branches from variation 1",
        ),
        (
            &variation(r#"{"id": 0, "after": 0, "moves": []}"#),
            r#"line 3: the "id" 0 is already in use"#,
        ),
        (
            &variation(r#"{"after": 1, "moves": ["N1"]}"#),
            "line 3: variation 1: move 2, “N1”: N1 is empty",
        ),
    ];
    for (fields, cause) in cases {
        let refused = refusal(file(fields));
        assert!(refused.starts_with(cause), "{fields}: {refused}");
    }
}

#[test]
fn what_is_not_a_game_file_of_this_version_is_refused_by_name() {
    let cases: [(&[u8], _); 9] = [
        (b" \r\n", "the file is empty"),
        (b"Dear Amma", "it is not a Pasu game file"),
        (b"[1, 2]", "it is not a Pasu game file"),
        (br#"{"name": "a package"}"#, "it is not a Pasu game file"),
        (br#"{"format": "sgf"}"#, "line 1: it is not a Pasu game file: its \"format\" is “sgf”"),
        (br#"{"format": "pasu", "version": 2}"#, "the file is of version 2"),
        (br#"{"format": "pasu", "version": 1, "game": "go"}"#, "line 1: “go” is not a game"),
        (b"{\"format\": \"pasu\",\n\"version", "line 2: the file ends too soon"),
        (b"{\n\"title\": \"caf\xE9\"}", "line 2: the text is not in UTF-8"),
    ];
    for (bytes, cause) in cases {
        assert!(refusal(bytes).starts_with(cause), "{}", refusal(bytes));
    }
}

#[test]
fn a_file_with_an_illegal_move_yields_the_game_up_to_it() {
    let fields = r#""moves": ["S1", "N1", "S2"], "ending": "draw-agreed", "comments": {"1": "kept", "3": "lost"},
        "variations": [{"after": 0, "moves": ["S2"]}, {"after": 2, "moves": ["S3"]}]"#;
    let error = AnyRecord::from_bytes(file(fields).as_bytes()).unwrap_err();
    let sound = r#""moves": ["S1"], "comments": {"1": "kept"}, "variations": [{"after": 0, "moves": ["S2"]}]"#;
    assert_eq!(error.into_partial(), Some(open(&file(sound))));
    assert_eq!(AnyRecord::from_bytes(b"{").unwrap_err().into_partial(), None);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let whole = SAMPLE.trim_end().as_bytes();
    for length in 0..whole.len() {
        assert!(AnyRecord::from_bytes(&whole[..length]).is_err());
    }
}

#[test]
fn the_examples_in_the_manual_open() {
    let examples: Vec<_> =
        include_str!("../../../docs/reference/file-format.md").split("```json").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        open(example.split_once("```").unwrap().0);
    }
}
