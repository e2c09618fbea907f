use super::{Review, accuracy, review_main_line, revise};
use crate::coach::answer;
use crate::engine::{EDITION, Effort, Limits};
use crate::record::tests::{game, open, open_as, play, reopen};
use crate::record::{Advantage, Edit, Record, Severity, Verdict};
use crate::rules::{Deviyan, Game, Pallankuli, Side};
use crate::text::{Language, Message, msg};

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
    let mut record = open_as::<Pallankuli>(SAMPLE);
    assert_eq!(Side::BOTH.map(|side| accuracy(&record, side)), [Some(30), None]);
    assert_eq!(verdict.better[0].to_string(), "S1");

    play(&mut record, "N4");
    assert_eq!(accuracy(&record, Side::First), None, "the last move has not been judged");
}

#[test]
fn a_verdict_stays_with_its_move_when_the_main_line_changes() {
    let mut record = open_as::<Pallankuli>(SAMPLE);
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

#[test]
fn every_reason_that_a_release_has_stored_is_worded() {
    let stored = include_str!("../../../tests/samples/version-1-verdict-reasons.json");
    let stored: Vec<serde_json::Value> = serde_json::from_str(stored).unwrap();
    let later =
        first_verdict(include_str!("../../../tests/samples/version-1-review-with-effort.pasu"))
            .unwrap();
    assert_eq!((later.edition, later.effort), (2, Effort::LONG));
    for reason in stored.iter().map(|json| Message::from_json(json).unwrap()).chain([later.reason])
    {
        assert!(reason.can_be_worded(), "{reason:?}");
        for text in Language::ALL.map(|language| reason.in_language(language)) {
            assert!(text.contains(' ') && !text.contains('{'), "{text}");
        }
    }
}

#[test]
fn an_older_engines_review_is_marked_and_stays_until_it_is_made_again() {
    let mut record = open_as::<Pallankuli>(SAMPLE);
    let (root, limits) = (record.root(), Limits::default());
    let answer = answer(&record.state(root), Effort::USUAL, &limits).unwrap();
    revise(&mut record, root, &answer);
    assert!(Review::of(&record, record.main_line()).is_outdated);
    assert_eq!(verdicts(&reopen(&record)), [first_verdict(SAMPLE)]);

    review_main_line(&mut record, &limits).unwrap();
    let review = Review::of(&reopen(&record), record.main_line());
    assert!(!review.is_outdated);
    let summary = super::Summary { moves: 1, blunders: 1, ..Default::default() };
    assert_eq!(review.summaries.0, [summary, Default::default()]);
}

#[test]
fn analysis_corrects_a_glance_but_changes_no_verdict_that_it_agrees_with() {
    for (mv, severity) in [("S4", Severity::Blunder), ("S1", Severity::None)] {
        let mut record = game::<Pallankuli>(mv);
        let (root, node) = (record.root(), record.last());
        record
            .set_verdicts([(node, glanced(Severity::None, [Advantage::Seeds(3); 2], vec![]))])
            .unwrap();
        let (revision, state) = (record.revision(), record.state(root));
        revise(&mut record, root, &answer(&state, Effort::USUAL, &Limits::default()).unwrap());
        assert_eq!(record.verdict(node).unwrap().severity, severity);
        assert_eq!(record.revision() == revision, severity == Severity::None);
    }
}

fn glanced<M>(severity: Severity, [before, after]: [Advantage; 2], better: Vec<M>) -> Verdict<M> {
    let (reason, edition, effort) = (msg!("judgement-sound"), EDITION, Effort::GLANCE);
    Verdict { severity, loss: 0, forced: false, before, after, better, reason, edition, effort }
}

/// A game in which each move of the leopards has a severity and their chances before and after it.
pub(in crate::coach) fn judged(moves: &str, leopards: &[(Severity, u8, u8)]) -> Record<Deviyan> {
    let mut record = game::<Deviyan>(moves);
    let verdict = |(index, node): (usize, _)| {
        let (severity, before, after) = leopards[index / 2];
        let (severity, before) =
            if index % 2 == 0 { (severity, before) } else { (Severity::None, after) };
        let mut others = record.state(record.parent(node).unwrap()).moves();
        others.retain(|mv| Some(*mv) != record.move_into(node));
        (node, glanced(severity, [before, after].map(Advantage::Chance), vec![others[0]]))
    };
    let verdicts: Vec<_> = record.main_line().skip(1).enumerate().map(verdict).collect();
    record.set_verdicts(verdicts).unwrap();
    record
}

#[test]
fn accuracy_counts_the_chance_that_slips_away_and_no_move_of_a_lost_game() {
    let accuracy =
        |verdicts: &[_]| accuracy(&judged("e5 a3 c5 a5 c5-c6 a7 c6-c7", verdicts), Side::First);
    let (sound, lost) = ((Severity::None, 40, 40), (Severity::None, 4, 4));
    assert_eq!(accuracy(&[sound, (Severity::Blunder, 40, 4), lost, lost]), Some(50));
    assert_eq!(accuracy(&[sound, sound, sound, (Severity::None, 25, 20)]), Some(95));
}
