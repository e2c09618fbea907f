use std::collections::HashSet;

use super::{DUEL, FRIENDS, moves, play, run_until, seated, table};
use crate::play::{Command, Direction, Mode, Outline, Table};
use crate::record::tests::random_tree;
use crate::record::{Ending, Mark, NodeId};
use crate::rules::{Deviyan, Pallankuli, Side};
use crate::text::Language;

/// e5 a3 c5, with (b5 c3 (d3 a5)) in place of a3. The cursor is on a5.
fn nested() -> Table<Deviyan> {
    let mut table = table(FRIENDS, Mode::Study);
    for (back, line) in [(0, "e5 a3 c5"), (2, "b5 c3"), (1, "d3 a5")] {
        (0..back).for_each(|_| table.apply(Command::Step(Direction::Back)));
        play(&mut table, line);
    }
    table
}

/// Each paragraph after the start, with a `>` for each level of variation.
fn outline(table: &Table<Deviyan>) -> Vec<String> {
    let outline = table.outline();
    let paragraphs = outline.paragraphs().iter().skip(1).map(|paragraph| {
        let name = |node: &NodeId| table.record().marked_move(*node).unwrap();
        let names: Vec<_> = outline.nodes(paragraph).iter().map(name).collect();
        ">".repeat(paragraph.nesting) + &names.join(" ")
    });
    paragraphs.collect()
}

fn reviewed(line: &str) -> Table<Pallankuli> {
    let mut table = table(FRIENDS, Mode::Study);
    play(&mut table, line);
    table.apply(Command::StartReview);
    run_until(&mut table, |table| table.review_progress().is_none());
    table
}

#[test]
fn variations_follow_the_move_that_they_replace() {
    assert_eq!(outline(&nested()), ["e5 a3", ">b5 c3", ">>d3 a5", "c5"]);
}

#[test]
fn an_outline_holds_every_node_once_and_each_paragraph_is_one_line() {
    for seed in 0..20 {
        let record = random_tree(Pallankuli::default(), seed);
        let (outline, mut seen) = (Outline::of(&record, |_| false, None), HashSet::new());
        for (index, paragraph) in outline.paragraphs().iter().enumerate() {
            let nodes = outline.nodes(paragraph);
            assert!(record.line_from(nodes[0]).take(nodes.len()).eq(nodes.iter().copied()));
            for &node in nodes {
                let forks = record.ancestry(node).filter(|node| record.starts_variation(*node));
                assert_eq!((paragraph.nesting, outline.find(node)), (forks.count(), Some(index)));
                assert!(record.parent(node).is_none_or(|parent| seen.contains(&parent)));
                assert!(seen.insert(node));
            }
        }
        assert_eq!(seen.len(), record.nodes().count());
    }
}

#[test]
fn a_folded_variation_opens_when_the_cursor_goes_into_it() {
    let mut table = nested();
    let deepest = table.cursor();
    table.apply(Command::ToggleFold);
    assert_eq!((table.index(), &outline(&table)[2][..]), (3, ">>d3"));
    table.apply(Command::ToggleAllFolds);
    table.apply(Command::ToMainLine);
    table.apply(Command::ToggleAllFolds);
    assert_eq!(outline(&table), ["e5 a3", ">b5", "c5"]);
    table.apply(Command::GoTo(deepest));
    assert_eq!(outline(&table), outline(&nested()));
}

#[test]
fn one_command_leads_from_any_depth_back_to_the_main_line() {
    let mut table = nested();
    table.apply(Command::ToMainLine);
    assert_eq!((table.index(), &moves(&table)[..]), (1, "e5 a3 c5"));
    assert!(!table.allows(&Command::ToMainLine));
}

#[test]
fn promoting_a_variation_raises_it_by_one_level() {
    let mut table = nested();
    table.apply(Command::Promote);
    assert_eq!(outline(&table), ["e5 a3", ">b5 d3", ">>c3", ">a5", "c5"]);
    table.apply(Command::Undo);
    assert_eq!(outline(&table), outline(&nested()));
}

#[test]
fn a_line_that_is_played_in_for_the_computer_keeps_the_game_from_counting() {
    let mut table = table::<Pallankuli>(DUEL, Mode::Study);
    table.apply(Command::play_line(&["S1", "S1"]));
    assert_eq!(table.record().nodes().count(), 1, "an illegal line adds nothing");
    table.apply(Command::play_line(&["S1"]));
    assert!(table.counts());
    table.apply(Command::play_line(&["N2", "S3"]));
    assert!(table.index() == 3 && !table.counts());
}

#[test]
fn writing_a_review_keeps_a_persons_notes_and_is_one_change_however_often_it_is_asked_for() {
    let mut table = reviewed("S7");
    table.apply(Command::Mark(Some(Mark::Interesting)));
    table.apply(Command::Comment("Mine.".into()));
    let before = table.record().clone();
    table.apply(Command::WriteReview(Language::English));
    let (written, node) = (table.record().clone(), table.cursor());
    assert_eq!(written.mark(node), Some(Mark::Interesting));
    assert!(written.comment(node).starts_with("Mine.\nS7 cost 9 seeds"), "{written:?}");
    let better = written.later_siblings(node).next().unwrap();
    assert_eq!(written.marked_move(better).unwrap(), "S1");

    table.apply(Command::WriteReview(Language::English));
    assert_eq!(table.record(), &written);
    table.apply(Command::Undo);
    assert_eq!(table.record(), &before);
    table.apply(Command::Redo);
    assert_eq!(table.record(), &written);
}

#[test]
fn the_review_of_the_game_still_leads_to_its_mistakes_from_inside_a_variation() {
    let mut table = reviewed("S7 N5 S3");
    table.apply(Command::Skip(Direction::Back));
    play(&mut table, "S1 N2 S3");
    assert!(table.review().unwrap().is_complete());
    table.apply(Command::GoToMistake(Direction::Forward));
    assert_eq!(table.examined_mistake().unwrap().0.to_string(), "N5");
}

#[test]
fn playing_on_from_a_finished_game_that_was_opened_or_studied_leaves_its_result() {
    let mut studied = table::<Pallankuli>(FRIENDS, Mode::Play);
    play(&mut studied, "S1 N2");
    studied.apply(Command::End(Ending::DrawAgreed));
    let (opened, end) = (seated(studied.record().clone(), FRIENDS, Mode::Play), studied.cursor());
    studied.apply(Command::SetMode(Mode::Study));
    studied.apply(Command::SetMode(Mode::Play));
    for mut table in [studied, opened] {
        table.apply(Command::Skip(Direction::Back));
        play(&mut table, "S2");
        assert_eq!((table.record().last(), moves(&table).as_str()), (end, "S2"));
    }
}

#[test]
fn a_line_that_has_its_verdicts_is_not_reviewed_again() {
    let mut table = reviewed("S7 N4");
    table.apply(Command::StartReview);
    assert_eq!(table.review_progress(), None);
    assert!(table.review().is_some_and(|review| review.is_complete()));
}

#[test]
fn a_slip_that_is_undone_in_study_leaves_no_trace_until_it_is_redone() {
    let mut table = table::<Deviyan>(FRIENDS, Mode::Study);
    play(&mut table, "e5 a3");
    table.apply(Command::Undo);
    table.apply(Command::Redo);
    assert_eq!(moves(&table), "e5 a3");
    table.apply(Command::Undo);
    play(&mut table, "b5");
    assert_eq!(outline(&table), ["e5 b5"]);
}

#[test]
fn playing_on_in_a_game_that_opens_in_a_variation_leaves_the_main_line_alone() {
    let mut table = super::open(nested().record().clone(), Mode::Play);
    play(&mut table, "e5-e6");
    table.apply(Command::ToMainLine);
    assert_eq!(moves(&table), "e5 a3 c5");
}

#[test]
fn a_game_that_has_just_ended_is_reopened_by_undo_and_not_by_looking_back() {
    for (way_back, is_kept) in [(Command::Skip(Direction::Back), true), (Command::Undo, false)] {
        let mut table = table::<Pallankuli>(FRIENDS, Mode::Play);
        play(&mut table, "S1");
        table.apply(Command::End(Ending::Resigned(Side::Second)));
        (0..2).for_each(|_| table.apply(way_back.clone()));
        play(&mut table, "S2");
        assert_eq!(table.record().outcome(table.record().last()).is_some(), is_kept);
        assert_eq!(table.allows(&Command::ToMainLine), is_kept);
    }
}
