use crate::coach::review::{Appraisal, appraise_line};
use crate::coach::{answer, puzzles, repeat_longer_thinks};
use crate::engine::deviyan::tests::dens::EAST_DEN;
use crate::engine::deviyan::tests::state;
use crate::engine::{Effort, Limits};
use crate::record::{Record, Severity, Verdict};
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, Move};

fn review(start: &State<Deviyan>, moves: &str) -> Vec<Appraisal<Move>> {
    let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    let appraisals = appraise_line(start.clone(), &moves);
    assert_eq!(appraisals.len(), moves.len());
    appraisals
}

#[test]
fn a_win_that_is_not_yet_proved_was_not_missed() {
    let won = "a5,e9/a3,b4,b6,c5,c7,c9,d3,d4,d5,d8,e3,e4,e5,e6,e7,f4,f5,f6,f8,g3,g5,g6,g7,g9 0 C 0";
    let appraisals = review(&state(Deviyan::default(), won), "e6-d6 a5-a7");
    assert!(appraisals.iter().all(|appraisal| appraisal.loss.severity == Severity::None));
}

#[test]
fn a_verdict_is_the_same_however_the_game_went_on() {
    let mut start = State::new(Deviyan::BRISK);
    let opening = "f4 g7 c5 f7 f4-g5 e2 g5-f4 e7 f4-g5 e3 g5-h5 d6 h5-g5 e6 g5-h4 f4 h4-h5 f6 h5-g5 e5 g5-h5 f5";
    opening.split(' ').for_each(|mv| start.play(mv.parse().unwrap()).unwrap());
    assert_eq!(review(&start, "h5-i5")[0], review(&start, "h5-i5 d4")[0]);
}

#[test]
fn moves_in_a_den_are_explained_by_it() {
    let appraisals = review(&state(Deviyan::default(), EAST_DEN), "f5-g5 h5-h4");
    let texts: Vec<_> = appraisals.iter().map(|it| it.loss.text.to_string()).collect();
    assert_eq!(texts[0], "f5-g5 cannot keep the leopards out of a den, and no other move can");
    assert_eq!(texts[1], "h5-h4 keeps the leopards sure of a den");
}

#[test]
fn the_review_and_a_puzzle_name_the_move_that_analysis_does() {
    // A cow on e6 is taken at once.
    let (game, position) = (Deviyan::default(), "c5,e5/i3 23 C 0");
    let (start, limits) = (state(game, position), Limits::default());
    let best = answer(&start, Effort::USUAL, &limits).unwrap().best().clone();
    let appraisal = review(&start, "e6").remove(0);
    assert_eq!((appraisal.loss.severity > Severity::None, &appraisal.best), (true, &best));

    let mut puzzle = Record::from_start(game, position).unwrap();
    puzzle.play(best.mv).unwrap();
    assert_eq!(puzzles::task(&puzzle).objection(&limits), None);
}

#[test]
fn the_verdict_on_a_move_into_a_den_names_the_move_that_analysis_does() {
    let lost = "c3,d3/a5,b4,b6,c1,c4,c5,c7,c9,d7,d8,e3,e7,f2,f3,f8,g3,g4,i3 0 C 19";
    let start = state(Deviyan::default(), lost);
    let best = answer(&start, Effort::USUAL, &Limits::default()).unwrap().best().clone();
    assert_eq!(review(&start, "g4-g5")[0].best, best);
}

#[test]
fn a_longer_think_that_a_file_records_is_repeated_for_a_fresh_review() {
    let mut record = Record::from_start(Deviyan::default(), "c5,g5/c3,e7 22 C 0").unwrap();
    let (start, node) = (record.state(record.root()), record.play("d3".parse().unwrap()).unwrap());
    let usual = review(&start, "d3").remove(0);
    assert!(usual.effort < Effort::LONG);
    let stored = Verdict { effort: Effort::LONG, ..usual.verdict(record.game()) };
    record.set_verdicts([(node, stored)]).unwrap();
    repeat_longer_thinks(&record, &Limits::default());
    assert_eq!(review(&start, "d3")[0].effort, Effort::LONG);
}
