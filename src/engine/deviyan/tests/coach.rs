use super::state;
use crate::engine::deviyan::analysis::analyze;
use crate::engine::{Candidate, Coach, Limits, Severity, Value};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move};
use crate::rules::{Outcome, Side};

/// The leopards in two corners of the top triangle, with only e9 left to them.
const CORNERED: &str = "c9,g9/a3,a5,a7,b4,b5,b6,c5,d8,e7,e8,f8,g5,h4,h5,h6,i3,i5,i7 6 C 0";

fn ranked(position: &str) -> Vec<Candidate<Move>> {
    analyze(
        Deviyan::default(),
        state(Deviyan::default(), position).position(),
        2_000,
        &Limits::default(),
    )
}

fn hint(position: &str) -> String {
    let ranked = ranked(position);
    format!("{} {}", ranked[0].mv, Deviyan::reason(&state(Deviyan::default(), position), &ranked))
}

/// The reason given for a move, were it the best.
fn reason_for(mv: &str, position: &str) -> String {
    let mut ranked = ranked(position);
    ranked.sort_by_key(|candidate| candidate.mv.to_string() != mv);
    ranked[0].value = Value::Score(0);
    Deviyan::reason(&state(Deviyan::default(), position), &ranked).to_string()
}

fn candidate(line: &str, value: Value, winner: Option<Side>) -> Candidate<Move> {
    let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
    Candidate {
        mv: line[0],
        value,
        exact: winner.is_some(),
        forced: winner.map(Outcome::Win),
        line,
    }
}

fn verdict(best: &Candidate<Move>, played: &Candidate<Move>) -> (Severity, String) {
    let loss = Deviyan::loss(best, played);
    (loss.severity, loss.text.to_string())
}

#[test]
fn a_hint_says_what_the_best_move_does() {
    assert_eq!(hint(CORNERED), "e9 encloses the leopards");
    assert_eq!(hint("c5,e5/e6,i3 15 L 0"), "e5xe7 takes the last cow that the leopards need");
}

#[test]
fn any_move_has_a_reason() {
    assert_eq!(reason_for("e7", "c5,e5/e6,i3 22 C 0"), "saves the cow on e6");
    assert_eq!(reason_for("e5xe7", "c5,e5/e6,i3 22 L 0"), "takes the cow on e6");
    assert_eq!(reason_for("e7", "c9,g9/e6,i3 22 C 0"), "narrows the leopards’ room to 4 points");
    assert_eq!(reason_for("e6", "a3,e5/i3,i5 22 C 0"), "offers the cow on e6 as bait");
    assert_eq!(reason_for("e4-e5", "a3,e4/e6,i3 22 L 0"), "threatens the cow on e6");
    assert_eq!(reason_for("e4-e5", "a3,e4/d6,e6 22 L 0"), "threatens 2 cows at once");
}

#[test]
fn a_verdict_names_the_cow_that_was_lost_or_missed() {
    let best = candidate("d4-d5 e7-e8", Value::Score(40), None);
    let played = candidate("e5-e6 e7xe5", Value::Score(-70), None);
    assert_eq!(
        verdict(&best, &played),
        (Severity::Mistake, "e5-e6 loses a cow; d4-d5 was best".into())
    );
    assert_eq!(Deviyan::loss(&best, &played).amount, 110);
    assert_eq!(verdict(&best, &best), (Severity::None, "d4-d5 was best".into()));

    let (best, played) =
        (candidate("e7xe5", Value::Score(70), None), candidate("e7-e8", Value::Score(-40), None));
    assert_eq!(verdict(&best, &played).1, "e7-e8 lets a cow get away; e7xe5 was best");
}

#[test]
fn a_slower_win_is_no_mistake_but_a_lost_game_is_a_blunder() {
    let best = candidate("d4-d5", Value::WinIn(2), Some(COWS));
    let slower = candidate("e5-e6", Value::WinIn(5), Some(COWS));
    let lost = candidate("e5-e4", Value::LossIn(1), Some(LEOPARDS));
    assert_eq!(
        verdict(&best, &slower),
        (Severity::None, "e5-e6 still wins; d4-d5 was 3 moves quicker".into())
    );
    assert_eq!(
        verdict(&best, &lost),
        (Severity::Blunder, "e5-e4 loses the game; d4-d5 was best".into())
    );
}
