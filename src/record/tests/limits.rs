//! The limits of a file, on opening one and on editing a game.

use super::*;
use crate::record::limits::{MOST_BYTES, MOST_MOVES};
use crate::rules::Deviyan;

const LONGEST_COMMENT: usize = 64 << 10;

/// A game in which both sides step to and fro, with no capture to cut the past short.
fn shuffling(moves: usize, more: &str) -> String {
    let steps = [r#""e5-e6""#, r#""a3-a5""#, r#""e6-e5""#, r#""a5-a3""#];
    let steps: Vec<_> = steps.into_iter().cycle().take(moves).collect();
    format!(
        r#"{{"format": "pasu", "version": 1, "game": "deviyan", "rules": {{"kills": 24, "patience": "unlimited"}},
            "start": "e1,e5/a3 0 L 0", "moves": [{}]{more}}}"#,
        steps.join(",")
    )
}

#[test]
fn a_million_moves_open_and_one_more_is_refused() {
    let mut record = open_as::<Deviyan>(&shuffling(MOST_MOVES, ""));
    assert!(
        record.play("e5-e6".parse().unwrap()).unwrap_err().to_string().contains("a million moves")
    );
    record.apply(Edit::Delete(record.cursor())).unwrap();
    play(&mut record, "a5-a7");

    assert!(refusal(shuffling(MOST_MOVES + 1, "")).contains("a million moves"));
    let variation = r#", "variations": [{"after": 0, "moves": ["e5-e4"]}]"#;
    assert!(refusal(shuffling(MOST_MOVES, variation)).contains("a million moves"));
}

#[test]
fn a_comment_is_limited_in_a_file_and_in_the_editor() {
    let mut record = pallankuli("S1");
    let comment = |length| Edit::Comment(NodeId::ROOT, "a".repeat(length));
    record.apply(comment(LONGEST_COMMENT)).unwrap();
    assert!(record.apply(comment(LONGEST_COMMENT + 1)).unwrap_err().to_string().contains("64 KiB"));
    assert_eq!(reopen(&record), record);
    assert!(refusal(record.to_json().replace("aaa\"", "aaaa\"")).contains("64 KiB"));
}

#[test]
fn the_editor_stops_before_a_file_would_be_too_large_to_reopen() {
    let mut record = open_as::<Deviyan>(&shuffling(200, ""));
    // Each of these characters takes six bytes in the file.
    let comment = "\u{1}".repeat(LONGEST_COMMENT);
    let nodes: Vec<_> = record.nodes().collect();
    let refused =
        nodes.iter().find_map(|node| record.apply(Edit::Comment(*node, comment.clone())).err());
    assert!(refused.unwrap().to_string().contains("32 MiB"));
    assert!(record.to_json().len() > MOST_BYTES * 9 / 10);
    assert_eq!(reopen(&record), record);
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(MOST_BYTES as u64 + 1).unwrap();
    assert!(AnyRecord::open(huge.path()).unwrap_err().to_string().ends_with("at most 32 MiB"));
    assert!(refusal(vec![b' '; MOST_BYTES + 1]).ends_with("at most 32 MiB"));
}

#[test]
fn tens_of_thousands_of_variations_from_one_position_keep_their_order_and_are_not_doubled() {
    let start = "e3,i3/c6,d2,d3,d4,d5,d6,d7,d8,e4,e6,f2,f3,f4,f5,f6,f7,f8,g4,g6 0 L 0";
    let game = Deviyan::default().with_rule("chains", "yes").unwrap();
    let game = game.with_rule("kills", "24").unwrap();
    let mut chains = game.moves(&game.parse_position(start).unwrap());
    chains.truncate(40_000);
    assert_eq!(chains.len(), 40_000);
    let listed = chains.iter().chain(chains.iter().step_by(100));
    let variations: Vec<_> =
        listed.map(|mv| format!(r#"{{"after": 0, "moves": ["{mv}"]}}"#)).collect();
    let opened = open(&format!(
        r#"{{"format": "pasu", "version": 1, "game": "deviyan", "start": "{start}",
            "rules": {{"chains": "yes", "kills": 24}}, "moves": [], "variations": [{}]}}"#,
        variations.join(",")
    ));
    let record = opened.of::<Deviyan>().unwrap();
    assert!(record.children(record.root()).filter_map(|node| record.move_into(node)).eq(chains));
}

#[test]
fn of_a_great_many_faulty_notes_the_first_is_named() {
    let notes: Vec<_> = (2..200_000).map(|number| format!("\"{number}\": \"!\"")).collect();
    let text = file(&format!("\"moves\": [\"S1\"], \"marks\": {{\n{}}}", notes.join(",\n")));
    assert!(refusal(text).starts_with("line 3: "));
}

#[test]
fn a_file_is_never_larger_than_its_record_reckons() {
    fn check<G: Game>(record: &Record<G>) {
        assert!(record.to_json().len() + 800 <= record.size().bytes);
    }
    for seed in 0..25 {
        check(&random_tree(Pallankuli::default().with_rule("seeds", "5").unwrap(), seed));
        check(&random_tree(Deviyan::default().with_rule("chains", "yes").unwrap(), seed));
    }
}

#[test]
fn a_verdict_takes_no_more_room_than_is_reckoned_for_it() {
    let reviewed = open_as::<Pallankuli>(super::drawings::SAMPLE);
    let verdicts: Vec<_> =
        reviewed.main_line().filter_map(|node| reviewed.verdict(node).cloned()).collect();
    assert!(!verdicts.is_empty());
    for verdict in verdicts {
        let mut record = pallankuli("S1");
        let before = (record.to_json().len(), record.size().bytes);
        record.set_verdicts([(record.cursor(), verdict)]).unwrap();
        assert!(record.to_json().len() - before.0 <= record.size().bytes - before.1);
    }
}
