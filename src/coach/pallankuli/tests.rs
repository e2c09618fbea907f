use std::time::Duration;

use crate::coach::review::{appraise as judge, appraise_line};
use crate::coach::{Coach, Loss};
use crate::engine::pallankuli::tests::{analysis, at, hole, level};
use crate::engine::{Candidate, Engine, Level, Limits, Value};
use crate::record::Severity;
use crate::rules::pallankuli::NORTH;
use crate::rules::{Game, Outcome, Pallankuli, State};

#[test]
fn a_review_names_the_cost_of_a_move_and_the_best_one() {
    let state = State::new(Pallankuli::default());
    let verdicts =
        ["S1", "S3", "S4"].map(|mv| judge(&state, hole(mv), &Limits::default()).unwrap());
    let said = verdicts.each_ref().map(|verdict| {
        (
            verdict.loss.severity,
            verdict.verdict(state.game()).after.lead(),
            verdict.loss.text.to_string(),
        )
    });
    assert_eq!(said[0], (Severity::None, 3.0, "S1 was best".to_owned()));
    assert_eq!(said[1], (Severity::Mistake, 0.0, "S3 cost 3 seeds; S1 was best".to_owned()));
    assert_eq!(said[2], (Severity::Blunder, -10.0, "S4 cost 13 seeds; S1 was best".to_owned()));
    // Under rules of its own, as an answer that is remembered needs no time.
    let unseen = State::new(Pallankuli { rounds: Some(77), ..Pallankuli::default() });
    assert_eq!(judge(&unseen, hole("S1"), &Limits::default().within(Duration::ZERO)), None);
    assert_eq!(judge(&state, hole("N1"), &Limits::default()), None);
}

#[test]
fn a_hint_says_what_the_best_move_captures() {
    let state = State::new(Pallankuli::default());
    let reason = Pallankuli::reason(&state, &analysis(&state)).to_string();
    assert_eq!(reason, "takes 7 now, and ends the round with 45 in reserve");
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
        "takes one seed fewer this round than S6, but makes sure of winning the game",
        (Severity::Blunder, "S6 missed a sure win; S3 was best, though it takes one seed fewer"),
    );
}

#[test]
fn avoiding_a_forced_loss_comes_before_seeds() {
    assert_fewer_is_better(
        "0,0,0,0,0,0,0/0,0,0,1,1,1,0 60-21 N S",
        ["N5", "N4"],
        "takes one seed fewer this round than N4, but playing N4 would lose the game",
        (
            Severity::Blunder,
            "N4 gave the other player a sure way to win; N5 was best, though it takes one seed fewer",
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
        "claims the Kasi S4 and ends the round with 47 seeds to the other player’s 25"
    );
    let verdict = judge(&state, hole("S7"), &Limits::default()).unwrap();
    assert_eq!(verdict.verdict(state.game()).before.lead(), 11.0);
    assert_eq!(verdict.loss.text.to_string(), "S7 was 2 worse in the round’s score; S1 was best");
}

fn after(game: Pallankuli, moves: &str) -> State<Pallankuli> {
    let mut state = State::new(Pallankuli { rounds: Some(1), ..game });
    moves.split(' ').for_each(|mv| state.play(hole(mv)).unwrap());
    state
}

#[test]
fn the_move_that_loses_least_is_best_though_it_is_the_first_to_be_proved_lost() {
    let state = after(Pallankuli::KASI, "S2 N2 S5");
    let Loss { severity, text, .. } = judge(&state, hole("N5"), &Limits::default()).unwrap().loss;
    assert_eq!((severity, text.to_string().as_str()), (Severity::None, "N5 was best"));
}

#[test]
fn a_proved_result_is_not_compared_with_one_that_is_not() {
    let game = Pallankuli { rounds: Some(1), ..Pallankuli::KASI };
    let candidate = |mv, lead, forced, exact| {
        let (mv, value) = (hole(mv), Value::Lead { lead, seeds: 60 });
        Candidate { mv, value, exact, forced, line: vec![mv] }
    };
    let severity = |best, played| game.loss(&game.start(), &best, &played).severity;
    let (won, lost) = (Some(Outcome::Win(!NORTH)), Some(Outcome::Win(NORTH)));
    let unproved = |lead| candidate("S1", lead, None, false);
    assert_eq!(severity(unproved(-20), candidate("S2", -4, lost, false)), Severity::None);
    assert_eq!(severity(candidate("S2", 4, won, false), unproved(2)), Severity::Slip);
    let [best, played] =
        [("S1", 2, won), ("S2", -2, lost)].map(|(mv, lead, end)| candidate(mv, lead, end, false));
    assert_eq!(severity(best, played), Severity::Blunder);
}

/// Where the solver is out of its depth. The `self-review` benchmark plays whole rounds of each preset.
#[test]
fn level_six_makes_no_mistake_by_its_own_review() {
    // No book has these rules, so the values are estimates.
    let start = after(Pallankuli { seeds: 5, ..Pallankuli::OLINDA }, "S4");
    let mut state = start.clone();
    let moves = [1, 2].map(|seed| {
        let mv = Pallankuli::choose(&state, level(6), seed, &Limits::default()).unwrap();
        state.play(mv).map(|()| mv).unwrap()
    });
    let appraisals = appraise_line(start, &moves);
    assert_eq!(appraisals.len(), moves.len());
    assert!(appraisals.iter().any(|appraisal| !appraisal.played.exact));
    for appraisal in appraisals {
        assert!(appraisal.loss.severity < Severity::Mistake, "{appraisal:?}");
    }
}
