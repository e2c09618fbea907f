//! What a paste means at the table.

use super::*;
use crate::formats::{Effect, Meaning, Paste};
use crate::record::tests::game;
use crate::record::{AnyRecord, with_record};
use crate::text::Explain;

const SET_UP: &str = "6,6,6,6,6,6,6/6,6,6,6,3,x,x 15-0 S S";

fn meaning(Meaning { result, effect }: &Meaning) -> String {
    let moves = with_record!(result, record => record.move_number(record.cursor()));
    match effect {
        Effect::Open => format!("open {moves}"),
        Effect::Add { after, is_variation: true, .. } => format!("vary {after}-{moves}"),
        Effect::Add { after, .. } => format!("go on {after}-{moves}"),
    }
}

fn read(text: &str, record: impl Into<AnyRecord>, mode: Mode) -> String {
    match Paste::of(text, Some((&record.into(), mode.into()))) {
        Ok(Paste::Move(_)) => "move".to_owned(),
        Ok(Paste::Sure(only)) => meaning(&only),
        Ok(Paste::Unsure(_, all)) => {
            format!("ask: {}", all.iter().map(meaning).collect::<Vec<_>>().join(", "))
        }
        Err(fault) => fault.explain().to_string(),
    }
}

fn paste<G: Coach>(table: &mut Table<G>, text: &str) {
    match Paste::of(text, Some((&table.record().clone().into(), table.mode().into()))) {
        Ok(Paste::Move(mv)) => table.apply(Command::play(mv)),
        Ok(Paste::Sure(Meaning { effect: Effect::Add { from, transcript, .. }, .. })) => {
            table.apply(Command::Paste(from, transcript))
        }
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn a_paste_acts_at_once_only_when_it_can_mean_one_thing() {
    use Mode::{Play, Study};
    let cases = [
        ("", Play, "S1", "move"),
        ("", Play, "S7 N4", "go on 0-2"),
        ("", Play, "[Game \"pallankuli\"] 1. S7 2. N4", "open 2"),
        ("", Play, "e5 c3", "open 2"),
        ("S7", Play, "S1", "move"),
        ("S7", Play, "N4 S1", "go on 1-3"),
        ("S7", Play, "1... N4 2. S1", "go on 1-3"),
        ("S7 N4", Play, "3. S1", "move"),
        ("S7 N4", Play, "2. S1 N3", "go on 2-4"),
        ("S7 N4", Play, "3. S1 4. N3", "go on 2-4"),
        ("S7 N4", Play, "1. S7 N4 2. S1 N3", "go on 2-4"),
        ("S7 N4", Play, "[Game \"pallankuli\"] 1. S7 2. N4 3. S1", "go on 2-3"),
        ("S7 N4", Play, "1. S1 N2", "open 2"),
        ("S7 N4", Play, "S1 N3", "ask: open 2, go on 2-4"),
        ("S7 N4", Play, "9. S1 10. N3", "ask: open 2, go on 2-4"),
        ("S1 N2", Play, "S7 N3 S1 N5 S4", "ask: go on 2-7"),
        ("S1 N2", Play, "1. S7 N3 2. S1 N5 3. S4", "ask: go on 2-7"),
        ("S7 N4 S1 N3", Play, "1. S7 N4 2. S4 N5", "ask: open 4, vary 2-4"),
        ("S7 N4 S1 N3", Play, "3. S4 4. N5", "ask: vary 2-4"),
        ("S7 N4 S1 N3", Study, "3. S4 4. N5", "vary 2-4"),
        ("S7 N4 S1 N3", Study, "S7 N4 S4 N5", "vary 2-4"),
        ("S7 N4 S1 N3", Study, "[Game \"pallankuli\"] 1. S7 2. N4 3. S4", "vary 2-3"),
        ("S7 N4 S1 N3", Study, "South: Amma\n1. S7 N4 2. S4", "ask: open 3, vary 2-3"),
        ("S7 N4 S1 N3", Study, "[Rules \"rounds=1\"] 1. S7 N4 2. S4", "open 3"),
        ("S7 N4 S1 N3", Study, "1. S1 N2", "open 2"),
        (
            "S7 N4 S1 N3",
            Study,
            "3. S4 4. S4",
            "move 4, “S4”: S4 is in the other row, and it is North’s move",
        ),
    ];
    let found =
        cases.map(|(moves, mode, text, _)| (text, read(text, game::<Pallankuli>(moves), mode)));
    assert_eq!(found, cases.map(|(_, _, text, expected)| (text, expected.to_owned())));
}

#[test]
fn a_game_from_the_usual_start_opens_over_a_set_up_one() {
    let set_up = Record::from_start(Deviyan::default(), "c5,e5/d4,e6,f6 21 L 0").unwrap();
    for mode in [Mode::Play, Mode::Study, Mode::Puzzle] {
        assert_eq!(read("e5 c3 e7 c7", set_up.clone(), mode), "open 4");
    }
    let set_up = Record::from_start(Pallankuli::default(), SET_UP).unwrap();
    assert_eq!(read("S7 N4", set_up.clone(), Mode::Puzzle), "open 2");
    assert_eq!(read("S7", set_up, Mode::Puzzle), "move");
}

#[test]
fn one_undo_takes_out_all_that_a_paste_added_and_redo_brings_it_back() {
    let mut table = table::<Pallankuli>(FRIENDS, Mode::Study);
    play(&mut table, "S7 N4");
    table.apply(Command::Comment("mine".into()));
    play(&mut table, "S1");
    let before = table.record().clone();
    paste(&mut table, "1. S7! [%red S1] N4 {theirs} (1... N3) 2. S4 N5");
    let after = table.record().clone();
    assert_eq!(after.comment(after.main_line().nth(2).unwrap()), "mine\n\ntheirs");
    assert_eq!((moves(&table).as_str(), table.is_on_main_line()), ("S7 N4 S4 N5", false));

    table.apply(Command::Undo);
    assert_eq!((table.record(), table.cursor()), (&before, before.cursor()));
    table.apply(Command::Redo);
    assert_eq!((table.record(), table.cursor()), (&after, after.cursor()));
}

#[test]
fn a_game_counts_unless_the_computers_moves_or_its_resignation_were_pasted() {
    for (text, counts) in
        [("S7", true), ("1. S7 {mine}", true), ("S7 N4", false), ("S7 north-resigned", false)]
    {
        let mut table = table::<Pallankuli>(DUEL, Mode::Play);
        paste(&mut table, text);
        assert_eq!(table.counts(), counts, "{text}");
        let is_counted = |happening: &Happening| matches!(happening, Happening::Counted(_));
        assert!(!table.take_happenings().iter().any(is_counted), "{text}");
    }
}

#[test]
fn an_earlier_part_of_the_game_pasted_in_play_changes_nothing() {
    let mut table = seated(game::<Pallankuli>("S7 N4 S1 N3"), DUEL, Mode::Play);
    let before = table.record().clone();
    paste(&mut table, "1. S7 N4 2. S1");
    settle(&mut table);
    assert_eq!((table.record(), table.index()), (&before, 3));
}
