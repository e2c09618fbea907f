use super::drawings::SAMPLE;
use super::{game, open, play, reopen};
use crate::engine::{Limits, Severity};
use crate::record::{Advantage, Edit, Judgement, Record};
use crate::rules::{Deviyan, Game, Pallankuli, Side};

fn judgements<G: Game>(record: &Record<G>) -> Vec<Option<Judgement<G::Move>>> {
    record.main_line().skip(1).map(|node| record.judgement(node).cloned()).collect()
}

fn first_judgement(text: &str) -> Option<Judgement<<Pallankuli as Game>::Move>> {
    judgements(open(text).of::<Pallankuli>().unwrap()).remove(0)
}

#[test]
fn a_review_is_read_back_as_it_was_made() {
    let mut record = game::<Deviyan>("e5 a3 c5 d5");
    assert_eq!(record.accuracy(Side::Second), None);
    record.review_main_line(&Limits::default()).unwrap();
    let made = judgements(&record);
    assert!(made.iter().all(|one| matches!(one.as_ref().unwrap().after, Advantage::Chance(_))));
    assert_eq!(judgements(&reopen(&record)), made);
    assert!(record.to_json().len() <= record.size().bytes);
}

#[test]
fn the_sample_gives_its_verdict_and_accuracy_without_the_engine() {
    let judgement = first_judgement(SAMPLE).unwrap();
    assert_eq!((judgement.severity, judgement.after), (Severity::Mistake, Advantage::Seeds(-6)));
    assert_eq!(judgement.reason().to_string(), "S7 cost 9 seeds; S1 was best");
    let mut record = open(SAMPLE).of::<Pallankuli>().cloned().unwrap();
    assert_eq!(Side::BOTH.map(|side| record.accuracy(side)), [Some(30), None]);
    let better = |side, at_least| -> Vec<_> {
        record.faults(side, at_least).map(|(_, fault)| fault.better[0].to_string()).collect()
    };
    assert_eq!(better(Side::First, Severity::Mistake), ["S1"]);
    assert!(better(Side::First, Severity::Blunder).is_empty());
    assert!(better(Side::Second, Severity::Slip).is_empty());

    play(&mut record, "N4");
    assert_eq!(record.accuracy(Side::First), None, "the last move has not been judged");
}

#[test]
fn a_verdict_stays_with_its_move_when_the_main_line_changes() {
    let mut record = open(SAMPLE).of::<Pallankuli>().cloned().unwrap();
    let variation = record.children(record.root()).last().unwrap();
    record.apply(Edit::MakeMainLine(variation)).unwrap();
    let record = reopen(&record);
    let judged = record.children(record.root()).map(|node| record.judgement(node).is_some());
    assert_eq!(judged.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_verdict_is_dropped_if_the_move_or_the_rules_are_changed_by_hand() {
    assert_eq!(first_judgement(&SAMPLE.replace(r#"["S7"]"#, r#"["S6"]"#)), None);
    assert_eq!(first_judgement(&SAMPLE.replace(r#""rounds": 1"#, r#""rounds": 2"#)), None);
}

#[test]
fn a_verdict_keeps_only_the_words_and_the_moves_that_make_sense() {
    for (sound, broken) in [("loss-sow-seeds", "loss-of-old"), (r#""seeds":9,"#, "")] {
        let judgement = first_judgement(&SAMPLE.replace(sound, broken)).unwrap();
        assert_eq!(judgement.reason().to_string(), "S1 was better");
    }
    let judgement = first_judgement(&SAMPLE.replace(r#""S1","N2""#, r#""S1","S1","N2""#)).unwrap();
    assert_eq!(judgement.better.len(), 1);
}
