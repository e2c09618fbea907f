use crate::coach::review::{self, Appraisal};
use crate::engine::deviyan::tests::dens::EAST_DEN;
use crate::engine::deviyan::tests::{hasty, level, state};
use crate::engine::{Limits, Value};
use crate::record::Severity;
use crate::rules::deviyan::{Deviyan, Move};
use crate::rules::{BySide, State};

fn review(start: State<Deviyan>, moves: &[Move]) -> Vec<Appraisal<Move>> {
    let verdicts = review::review(start, moves, &Limits::default(), || {});
    assert_eq!(verdicts.len(), moves.len());
    verdicts
}

fn review_of(start: &str, moves: &str) -> Vec<Appraisal<Move>> {
    let moves: Vec<_> = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    review(state(Deviyan::default(), start), &moves)
}

#[test]
fn a_win_that_is_proved_at_the_next_move_was_not_missed() {
    let verdicts = review_of(
        "a5,e9/a3,b4,b6,c5,c7,c9,d3,d4,d5,d8,e3,e4,e5,e6,e7,f4,f5,f6,f8,g3,g5,g6,g7,g9 0 C 0",
        "e6-d6 a5-a7",
    );
    assert_eq!(verdicts[0].played.value, Value::WinIn(5));
    assert_eq!(verdicts[0].loss.severity, Severity::None);
    assert_eq!(verdicts[1].best.value, Value::LossIn(4));
}

#[test]
fn each_verdict_begins_where_the_one_before_it_ended() {
    let (start, players) = (State::new(Deviyan::default()), BySide([level(1), hasty(1_000)]));
    let (mut state, mut moves) = (start.clone(), Vec::new());
    while let Some((mv, _)) = players[state.mover()].choose(&state, 3, &Limits::default()) {
        state.play(mv).unwrap();
        moves.push(mv);
    }
    let (earlier, last) = moves.split_at(moves.len() - 16);
    let mut near_the_end = start;
    earlier.iter().for_each(|&mv| near_the_end.play(mv).unwrap());
    for pair in review(near_the_end, last).windows(2) {
        assert_eq!(pair[0].advantage, pair[1].advantage_before, "{pair:#?}");
        assert_eq!(pair[0].played.forced, pair[1].best.forced, "{pair:#?}");
    }
}

#[test]
fn moves_in_a_den_are_explained_by_it() {
    let verdicts = review_of(EAST_DEN, "f5-g5 h5-h4");
    let texts: Vec<_> = verdicts.iter().map(|verdict| verdict.loss.text.to_string()).collect();
    assert_eq!(texts[0], "f5-g5 cannot deny the leopards a den, and nor can any other move");
    assert_eq!(texts[1], "h5-h4 keeps the leopards sure of a den");
}
