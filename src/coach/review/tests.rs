use super::{accuracy, review_main_line};
use crate::engine::Limits;
use crate::record::tests::{game, open, play, reopen};
use crate::record::{Advantage, Edit, Record, Severity, Verdict};
use crate::rules::{Deviyan, Game, Pallankuli, Side};

const SAMPLE: &str = include_str!("../../../tests/samples/version-1-drawings-and-review.pasu");

fn verdicts<G: Game>(record: &Record<G>) -> Vec<Option<Verdict<G::Move>>> {
    record.main_line().skip(1).map(|node| record.verdict(node).cloned()).collect()
}

fn first_verdict(text: &str) -> Option<Verdict<<Pallankuli as Game>::Move>> {
    verdicts(open(text).of::<Pallankuli>().unwrap()).remove(0)
}

#[test]
fn a_review_is_read_back_as_it_was_made() {
    let mut record = game::<Deviyan>("e5 a3 c5 d5");
    assert_eq!(accuracy(&record, Side::Second), None);
    review_main_line(&mut record, &Limits::default()).unwrap();
    let made = verdicts(&record);
    assert!(made.iter().all(|one| matches!(one.as_ref().unwrap().after, Advantage::Chance(_))));
    assert_eq!(verdicts(&reopen(&record)), made);
}

#[test]
fn the_sample_gives_its_verdict_and_accuracy_without_the_engine() {
    let verdict = first_verdict(SAMPLE).unwrap();
    assert_eq!((verdict.severity, verdict.after), (Severity::Mistake, Advantage::Seeds(-6)));
    assert_eq!(verdict.reason().to_string(), "S7 cost 9 seeds; S1 was best");
    let mut record = open(SAMPLE).of::<Pallankuli>().cloned().unwrap();
    assert_eq!(Side::BOTH.map(|side| accuracy(&record, side)), [Some(30), None]);
    assert_eq!(verdict.better[0].to_string(), "S1");

    play(&mut record, "N4");
    assert_eq!(accuracy(&record, Side::First), None, "the last move has not been judged");
}

#[test]
fn a_verdict_stays_with_its_move_when_the_main_line_changes() {
    let mut record = open(SAMPLE).of::<Pallankuli>().cloned().unwrap();
    let variation = record.children(record.root()).last().unwrap();
    record.apply(Edit::MakeMainLine(variation)).unwrap();
    let record = reopen(&record);
    let judged = record.children(record.root()).map(|node| record.verdict(node).is_some());
    assert_eq!(judged.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_verdict_is_dropped_if_the_move_or_the_rules_are_changed_by_hand() {
    assert_eq!(first_verdict(&SAMPLE.replace(r#"["S7"]"#, r#"["S6"]"#)), None);
    assert_eq!(first_verdict(&SAMPLE.replace(r#""rounds": 1"#, r#""rounds": 2"#)), None);
}

#[test]
fn a_verdict_keeps_only_the_words_and_the_moves_that_make_sense() {
    for (sound, broken) in [("loss-sow-seeds", "loss-of-old"), (r#""seeds":9,"#, "")] {
        let verdict = first_verdict(&SAMPLE.replace(sound, broken)).unwrap();
        assert_eq!(verdict.reason().to_string(), "S1 was better");
    }
    let verdict = first_verdict(&SAMPLE.replace(r#""S1","N2""#, r#""S1","S1","N2""#)).unwrap();
    assert_eq!(verdict.better.len(), 1);
}
