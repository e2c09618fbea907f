use crate::coach::Coach;
use crate::engine::deviyan::tests::dens::EAST_DEN;
use crate::engine::deviyan::tests::{analyze, state};
use crate::engine::{Candidate, Chance, Value};
use crate::record::Severity;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move};
use crate::rules::{Game, Outcome, Side};

/// Two cows in hand, two in the north triangle, and the leopards two steps from its door.
const NORTH_AT_STAKE: &str =
    "d6,f6/a3,a5,a7,b4,b5,b6,c1,c3,c9,d2,e1,e2,e3,f2,g1,g3,g9,h4,h5,h6,i3,i5 2 C 0";

/// The leopards in two corners of the top triangle, with only e9 left to them.
const CORNERED: &str = "c9,g9/a3,a5,a7,b4,b5,b6,c5,d8,e7,e8,f8,g5,h4,h5,h6,i3,i5,i7 6 C 0";

fn ranked(position: &str) -> Vec<Candidate<Move>> {
    analyze(Deviyan::default(), state(Deviyan::default(), position).position(), 2_000)
}

fn hint(position: &str) -> String {
    let ranked = ranked(position);
    format!("{} {}", ranked[0].mv, Deviyan::reason(&state(Deviyan::default(), position), &ranked))
}

/// The reason given for a move, were it the best.
fn reason_for(mv: &str, position: &str) -> String {
    let mut ranked = ranked(position);
    ranked.sort_by_key(|candidate| candidate.mv.to_string() != mv);
    ranked[0].value = estimate(mv, 0).value;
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

/// A move whose chance in percent is 50 and a quarter of its score.
fn estimate(line: &str, score: i32) -> Candidate<Move> {
    let chance = Chance::estimate(0.5 + score as f32 / 400.0);
    candidate(line, Value::Score { score, chance }, None)
}

fn verdict(position: &str, best: &Candidate<Move>, played: &Candidate<Move>) -> (Severity, String) {
    let game = Deviyan::default();
    let loss = game.loss(&game.parse_position(position).unwrap(), best, played);
    (loss.severity, loss.text.to_string())
}

#[test]
fn a_hint_says_what_the_best_move_does() {
    assert_eq!(hint(CORNERED), "e9 traps the leopards");
    assert_eq!(hint("c5,e5/e6,i3 15 L 0"), "e5xe7 takes the last cow that the leopards need");
}

#[test]
fn any_move_has_a_reason() {
    assert_eq!(reason_for("e7", "c5,e5/e6,i3 22 C 0"), "saves the cow on e6");
    assert_eq!(reason_for("e5xe7", "c5,e5/e6,i3 22 L 0"), "takes the cow on e6");
    assert_eq!(
        reason_for("e7", "c9,g9/e6,i3 22 C 0"),
        "leaves the leopards only 4 places to walk to"
    );
    assert_eq!(reason_for("e6", "a3,e5/i3,i5 22 C 0"), "leaves the cow on e6 as bait");
    assert_eq!(reason_for("e4-e5", "a3,e4/e6,i3 22 L 0"), "threatens the cow on e6");
    assert_eq!(reason_for("e4-e5", "a3,e4/d6,e6 22 L 0"), "threatens 2 cows at once");
}

#[test]
fn a_hint_speaks_of_doors_and_dens() {
    assert_eq!(reason_for("e9", NORTH_AT_STAKE), "leaves the north triangle too crowded for a den");
    let one_cow_inside = NORTH_AT_STAKE.replace("c9", "i7");
    assert_eq!(reason_for("e7", &one_cow_inside.replace("d6,f6", "d5,f5")), "shuts the north door");
    let walled = "e8,f5/b6,c1,c3,c4,c5,c6,c7,d2,d4,d5,d6,e3,e5,e6,f7,g4,g5,g6,g7,h4,h5,h6 1 C 0";
    assert_eq!(reason_for("f6", walled), "blocks the way to the north door");
    assert_eq!(
        reason_for("e9", &one_cow_inside),
        "puts a cow in the north triangle, which the leopards want for a den"
    );
    assert!(hint(&EAST_DEN.replace('C', "L")).ends_with(" keeps the den in the east triangle"));
}

#[test]
fn a_verdict_names_the_cow_that_was_lost_or_missed() {
    let position = "a3,e7/d4,e5,i3 21 C 0";
    let (best, played) = (estimate("i5 e7-e8", 40), estimate("d6 e7xc5", -70));
    let text = "d6 loses the cow on d6; i5 was best";
    assert_eq!(verdict(position, &best, &played), (Severity::Mistake, text.into()));
    assert_eq!(verdict(position, &best, &best), (Severity::None, "i5 was best".into()));

    let (best, played) = (estimate("e7xe5", 70), estimate("e7-d7", -40));
    let text = "e7-d7 lets the cow on e6 get away; e7xe5 was best";
    assert_eq!(verdict("a3,e7/d4,e6,i3 21 L 0", &best, &played).1, text);
}

#[test]
fn a_verdict_names_no_point_for_a_cow_that_is_won_or_lost_further_on() {
    let (best, played) = (estimate("e7-e6 e5 e6xe4", 70), estimate("e7-d7", -40));
    let text = "e7-d7 misses a way to win a cow; e7-e6 was best";
    assert_eq!(verdict("c7,e7/d4,i3 22 L 0", &best, &played).1, text);

    let (best, played) = (estimate("i5", 70), estimate("i7 e7-e6 e5 e6xe4", -40));
    let text = "i7 soon costs a cow; i5 was best";
    assert_eq!(verdict("c7,e7/d4,i3 22 C 0", &best, &played).1, text);
}

#[test]
fn the_side_that_is_behind_is_judged_by_the_share_of_its_chance_that_it_loses() {
    let severity = |before: i32, after: i32| {
        let [best, played] = [("i3", before), ("i7", after)];
        let with_chance = |(mv, percent): (_, i32)| estimate(mv, 4 * (percent - 50));
        verdict("e5/- 24 C 0", &with_chance(best), &with_chance(played)).0
    };
    assert_eq!(severity(22, 17), Severity::None);
    assert_eq!(severity(2, 1), Severity::None);
    assert_eq!(severity(8, 3), Severity::Slip);
    assert_eq!(severity(10, 1), Severity::Mistake);
    assert_eq!(severity(22, 10), Severity::Mistake);
    assert_eq!(severity(22, 2), Severity::Blunder);
    assert_eq!(severity(90, 78), Severity::Slip);
}

#[test]
fn the_move_that_makes_a_den_sure_is_a_fault_only_if_there_was_a_chance_to_lose() {
    let on_the_door = NORTH_AT_STAKE.replace("d6,f6", "d6,e7");
    let played = candidate("i7 e7-e8", Value::FacesDen(Some(53)), Some(LEOPARDS));
    let text = "i7 lets the leopards make a den in the north triangle; e9 was best";
    assert_eq!(
        verdict(&on_the_door, &estimate("e9", -160), &played),
        (Severity::Mistake, text.into())
    );
    assert_eq!(verdict(&on_the_door, &estimate("e9", -800), &played).0, Severity::None);
}

#[test]
fn a_verdict_names_a_cow_that_is_left_to_be_taken_later() {
    let (best, played) = (estimate("i5 e7-e8", 40), estimate("d6 a3-a5", -70));
    let text = "d6 lets a leopard jump the cow on d6; i5 was best";
    assert_eq!(verdict("a3,e7/d4,e5,i3 21 C 0", &best, &played).1, text);
}

#[test]
fn a_verdict_says_when_a_leopard_goes_into_a_triangle_too_soon() {
    let (best, played) = (estimate("e7-e6", 100), estimate("e7-e8", -100));
    let text =
        "e7-e8 goes into the north triangle too soon, with 22 cows still to place; e7-e6 was best";
    assert_eq!(verdict("e5,e7/a3,a7 22 L 0", &best, &played).1, text);
}

#[test]
fn a_verdict_names_the_door_that_was_left_open_or_else_the_chance() {
    let (best, played) = (estimate("e9 d6-e7", 100), estimate("i7 d6-e7", -100));
    let text = "i7 leaves the north door open with one cow left to place; e9 was best";
    assert_eq!(verdict(NORTH_AT_STAKE, &best, &played), (Severity::Blunder, text.into()));

    let text = "i7 lowers the chance of winning from 60% to 50%; i3 was best";
    let verdict = verdict("e5/- 24 C 0", &estimate("i3", 40), &estimate("i7", 0));
    assert_eq!(verdict, (Severity::Slip, text.into()));
}

#[test]
fn a_verdict_says_when_the_leopards_are_parted() {
    let (best, played) = (estimate("e8-e7 i3", 100), estimate("e8-e9 e7", -100));
    let text = "e8-e9 lets the cows keep the two leopards apart; e8-e7 was best";
    assert_eq!(verdict("e5,e8/a3,a7 22 L 0", &best, &played).1, text);
}

#[test]
fn a_slower_win_is_no_mistake_but_a_lost_game_is_a_blunder() {
    let best = candidate("e9", Value::WinIn(2), Some(COWS));
    let slower = candidate("e6", Value::WinIn(5), Some(COWS));
    let lost = candidate("e4", Value::LossIn(1), Some(LEOPARDS));
    assert_eq!(
        verdict(CORNERED, &best, &slower),
        (Severity::None, "e6 still wins; e9 was 3 moves quicker".into())
    );
    assert_eq!(
        verdict(CORNERED, &best, &lost),
        (Severity::Blunder, "e4 loses the game; e9 was best".into())
    );
}

#[test]
fn a_fault_loses_points_of_chance_and_a_win_that_is_not_proved_loses_none() {
    let game = Deviyan::default();
    let position = game.parse_position(CORNERED).unwrap();
    for (before, after) in
        (1..100).flat_map(|before| (1..=before).map(move |after| (before, after)))
    {
        let [best, played] =
            [("e9", before), ("e6", after)].map(|(mv, percent)| estimate(mv, 4 * (percent - 50)));
        let loss = game.loss(&position, &best, &played);
        assert_eq!(loss.amount, (before - after) as u32);
        assert!(loss.severity < Severity::Mistake || loss.amount >= 8);
        assert!(loss.severity == Severity::None || loss.amount > 0);
    }
    let won = candidate("e9", Value::WinIn(9), Some(COWS));
    assert_eq!(verdict(CORNERED, &won, &estimate("e6", 196)).0, Severity::None);
}
