use std::time::Duration;

use crate::coach::Coach;
use crate::coach::review::{Appraisal, review};
use crate::engine::pallankuli::tests::{analysis, at, hole, level, rules};
use crate::engine::{Engine, Level, Limits};
use crate::record::Severity;
use crate::rules::pallankuli::Hole;
use crate::rules::{Game, Pallankuli, State};

fn judge(state: &State<Pallankuli>, mv: Hole, limits: &Limits) -> Option<Appraisal<Hole>> {
    review(state.clone(), &[mv], limits, || {}).pop()
}

#[test]
fn a_review_names_the_cost_of_a_move_and_the_best_one() {
    let state = State::new(Pallankuli::default());
    let verdicts =
        ["S1", "S3", "S4"].map(|mv| judge(&state, hole(mv), &Limits::default()).unwrap());
    let said = verdicts
        .each_ref()
        .map(|verdict| (verdict.loss.severity, verdict.advantage, verdict.loss.text.to_string()));
    assert_eq!(said[0], (Severity::None, 3.0, "S1 was best".to_owned()));
    assert_eq!(said[1], (Severity::Mistake, 0.0, "S3 cost 3 seeds; S1 was best".to_owned()));
    assert_eq!(said[2], (Severity::Blunder, -10.0, "S4 cost 13 seeds; S1 was best".to_owned()));
    assert_eq!(judge(&state, hole("S1"), &Limits::default().within(Duration::ZERO)), None);
    assert_eq!(judge(&state, hole("N1"), &Limits::default()), None);
}

#[test]
fn a_review_of_estimates_carries_later_values_back() {
    let start = State::new(rules("cow=none rounds=1"));
    let mut state = start.clone();
    let mut play = |seed| {
        let mv = Pallankuli::choose(&state, level(2), seed, &Limits::default()).unwrap();
        state.play(mv).map(|()| mv).unwrap()
    };
    let verdicts = review(start, &[play(0), play(1), play(2)], &Limits::default(), || {});
    assert!(verdicts.len() == 3 && !verdicts[0].played.exact);
    assert!(verdicts.windows(2).all(|pair| pair[0].advantage == pair[1].advantage_before));
}

#[test]
fn a_hint_says_what_the_best_move_captures() {
    let state = State::new(Pallankuli::default());
    let reason = Pallankuli::reason(&state, &analysis(&state)).to_string();
    assert_eq!(reason, "captures 7 and leads to a reserve of 45 at the end of the round");
}

/// Checks the hint in a position where the best move is not the greediest, and the verdict on
/// `greedy`.
fn assert_fewer_is_better(
    position: &str,
    [best, greedy]: [&str; 2],
    reason: &str,
    verdict: (Severity, &str),
) {
    let game = Pallankuli::default();
    let state = State::from_position(game, game.parse_position(position).unwrap());
    assert_eq!(
        Pallankuli::choose(&state, Level::STRONGEST, 1, &Limits::default()),
        Some(hole(best))
    );
    assert_eq!(Pallankuli::reason(&state, &analysis(&state)).to_string(), reason);
    let loss = judge(&state, hole(greedy), &Limits::default()).unwrap().loss;
    assert_eq!((loss.severity, loss.text.to_string().as_str()), verdict);
}

#[test]
fn a_forced_win_comes_before_seeds() {
    assert_fewer_is_better(
        "0,0,2,0,0,1,0/0,1,0,0,0,0,0 59-21 S S",
        ["S3", "S6"],
        "takes one seed fewer this round than S6, but forces a win of the game",
        (Severity::Blunder, "S6 let a forced win go; S3 was best, though it takes one seed fewer"),
    );
}

#[test]
fn avoiding_a_forced_loss_comes_before_seeds() {
    assert_fewer_is_better(
        "0,0,0,0,0,0,0/0,0,0,1,1,1,0 60-21 N S",
        ["N5", "N4"],
        "takes one seed fewer this round than N4, which would lose the game",
        (
            Severity::Blunder,
            "N4 let the other player force a win; N5 was best, though it takes one seed fewer",
        ),
    );
}

#[test]
fn a_quicker_win_comes_before_seeds() {
    assert_fewer_is_better(
        "0,0,1,0,1,1,1/0,0,0,0,0,0,0 59-21 S S",
        ["S5", "S3"],
        "takes 2 seeds fewer this round than S3, but wins the game sooner",
        (Severity::None, "S3 still wins; S5 wins sooner, though it takes 2 seeds fewer"),
    );
}

#[test]
fn a_hint_and_a_review_tell_of_a_claim_and_the_lead() {
    // S1 stops before the empty S3, and so claims S4. S7 gives North the move that claims N4.
    let state = at(Pallankuli::SMALL_KASI, "1,0,0,21,0,0,1/0,0,0,1,0,0,0 25-25 S S");
    assert_eq!(
        Pallankuli::reason(&state, &analysis(&state)).to_string(),
        "claims the Kasi S4 and leads to reserves of 47 against 25 at the end of the round"
    );
    let verdict = judge(&state, hole("S7"), &Limits::default()).unwrap();
    assert_eq!(verdict.advantage_before, 11.0);
    assert_eq!(verdict.loss.text.to_string(), "S7 cost 2 of the lead in seeds; S1 was best");
}
