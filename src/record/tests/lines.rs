//! Playing, going back and playing otherwise.

use super::*;
use crate::record::Step;
use crate::rules::pallankuli::{Event, RoundEnd};
use crate::rules::{Deviyan, Outcome, Side, State};

#[test]
fn a_new_move_from_an_earlier_position_keeps_the_old_line() {
    let mut record = pallankuli("S1 N2");
    let old = record.cursor();
    record.go_to(record.parent(old).unwrap());
    let new = play(&mut record, "N3");
    assert_eq!(record.children(record.parent(new).unwrap()).collect::<Vec<_>>(), [old, new]);
    assert_eq!(record.last(), old);
}

#[test]
fn a_move_played_before_is_followed_and_changes_nothing() {
    let mut record = pallankuli("S1 N2");
    let (end, revision) = (record.cursor(), record.revision());
    record.go_to(record.root());
    assert_eq!(play(&mut record, "S1 N2"), end);
    assert_eq!(record.revision(), revision);
    play(&mut record, "S1");
    assert_ne!(record.revision(), revision);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut record = pallankuli("S1");
    assert_eq!(record.play("N1".parse().unwrap()).unwrap_err().to_string(), "N1 is empty");
    assert_eq!(record, pallankuli("S1"));
}

#[test]
fn a_clone_is_not_changed_by_later_moves() {
    let mut record = pallankuli("S1");
    let clone = record.clone();
    play(&mut record, "N2");
    assert_eq!(clone, pallankuli("S1"));
    assert_ne!(clone, record);
}

#[test]
fn undoing_and_replaying_moves_is_not_a_repetition() {
    let mut record = Record::from_start(Pallankuli::default(), REPEATING_START).unwrap();
    for _ in 0..4 {
        record.go_to(record.root());
        let node = play(&mut record, REPEATING);
        assert_eq!(record.position(node).round(), 1);
        // Deleting makes the next pass play the moves afresh.
        let earlier = record.ancestry(node).nth(8).unwrap();
        record.apply(Edit::Delete(earlier)).unwrap();
    }
    record.go_to(record.root());
    play(&mut record, REPEATING);
    let third = play(&mut record, "N4");
    assert_eq!(record.position(third).round(), 2);
    let repeats =
        |event: &Event| matches!(event, Event::RoundEnd { why: RoundEnd::Repetition, .. });
    assert!(record.events(third).iter().any(repeats));
}

#[test]
fn a_variation_in_a_file_counts_only_the_repetitions_of_its_own_line() {
    let mut record = Record::from_start(Pallankuli::default(), REPEATING_START).unwrap();
    play(&mut record, REPEATING);
    play(&mut record, "N4");
    // Every short line from every position, so that the same positions come up in many variations.
    for _ in 0..4 {
        for node in record.nodes().filter(|node| record.move_number(*node) > 7).collect::<Vec<_>>()
        {
            for mv in record.game().moves(record.position(node)).into_iter().take(2) {
                record.go_to(node);
                record.play(mv).unwrap();
            }
        }
    }
    let reopened = reopen(&record);
    let positions =
        |record: &Record<_>| record.nodes().map(|node| *record.position(node)).collect::<Vec<_>>();
    assert_eq!(positions(&reopened), positions(&record));
}

#[test]
fn every_node_shows_the_same_board_as_a_replay_from_the_start() {
    fn check<G: Game>(record: &Record<G>) {
        for node in record.nodes() {
            let moves: Vec<_> =
                record.ancestry(node).filter_map(|node| record.move_into(node)).collect();
            let mut replay = State::from_position(*record.game(), *record.position(record.root()));
            moves.iter().rev().for_each(|mv| replay.play(*mv).unwrap());
            assert_eq!(record.state(node), replay);
            assert_eq!(record.move_number(node), moves.len());
        }
    }
    for seed in 0..6 {
        check(&random_tree(Pallankuli::default(), seed));
        check(&reopen(&random_tree(Pallankuli::default(), seed)));
        check(&reopen(&random_tree(Deviyan::default(), seed)));
    }
}

#[test]
fn a_resignation_is_a_leaf_that_can_be_played_around() {
    let mut record = pallankuli("S1");
    let before = record.cursor();
    let end = record.end(Ending::Resigned(Side::Second)).unwrap();
    assert_eq!(record.step(end), Some(Step::End(Ending::Resigned(Side::Second))));
    assert_eq!(
        (record.outcome(end), record.move_number(end)),
        (Some(Outcome::Win(Side::First)), 1)
    );
    assert_eq!(record.ending_reason(end).unwrap().to_string(), "North has given up");
    assert_eq!(record.play("N2".parse().unwrap()).unwrap_err().to_string(), "the game is over");
    assert_eq!(record.end(Ending::DrawAgreed).unwrap_err().to_string(), "the game is over");

    record.go_to(before);
    let on = play(&mut record, "N2");
    assert_eq!(record.outcome(on), None);
    assert_eq!(reopen(&record), record);
}

#[test]
fn deviyan_has_no_agreed_draw() {
    let refused = game::<Deviyan>("e5").end(Ending::DrawAgreed).unwrap_err();
    assert_eq!(refused.to_string(), "Deviyan Keliya has no draws");
}

#[test]
fn a_start_that_settles_into_round_two_reopens_in_round_two() {
    let rules = Pallankuli::default().with_rule("round-end", "row-empty").unwrap();
    let record = Record::from_start(rules, "0,0,0,0,0,0,0/1,0,0,0,0,0,0 42-41 S N").unwrap();
    let reopened = reopen(&record);
    assert_eq!(reopened.position(reopened.root()).round(), 2);
}
