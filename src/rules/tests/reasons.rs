//! Every refusal and every ending says why.

use super::*;
use crate::rules::{Deviyan, Pallankuli};

fn state<G: Game>(rules: &[(&str, &str)], position: &str) -> State<G> {
    let game =
        rules.iter().fold(G::default(), |game, (key, value)| game.with_rule(key, value).unwrap());
    State::from_position(game, game.parse_position(position).unwrap())
}

fn check_refusals<G: Game>(state: &State<G>, cases: &[(&str, &str)]) {
    for (mv, reason) in cases {
        let refused = match mv.parse::<G::Move>() {
            Ok(mv) => state.clone().play(mv).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(refused.contains(reason), "{mv}: {refused}");
    }
}

fn check_impossible<G: Game>(cases: &[(&str, &str)]) {
    for (position, reason) in cases {
        let refused = G::default().parse_position(position).unwrap_err().to_string();
        assert!(refused.contains(reason), "{position}: {refused}");
    }
}

#[test]
fn a_refused_pallankuli_move_says_why() {
    let cases = [
        ("S1", "S1 is in the other row, and it is North’s move"),
        ("N1", "N1 is empty"),
        ("N7", "N7 is blind"),
        ("N8", "“N8” is not a hole"),
        ("ப", "“ப” is not a hole"),
    ];
    check_refusals::<Pallankuli>(&state(&[], "6,6,6,6,6,6,6/0,6,6,6,3,x,x 21-0 N N"), &cases);
    let over = state(&[], "0,0,0,0,0,0,0/0,0,0,0,0,0,0 42-42 S S");
    check_refusals::<Pallankuli>(&over, &[("S1", "the game is over")]);
}

#[test]
fn a_kasi_that_cannot_be_or_cannot_be_lifted_says_why() {
    let game = Pallankuli::SMALL_KASI;
    check_refusals(&State::new(game), &[("S4", "S4 is a Kasi, and nobody may pick up its seeds")]);
    for (position, reason) in [
        ("6,6,6,0,6,6,6/6,6,6,2,6,6,6 0-0 S S", "S4 is a Kasi, which is never empty or blind"),
        ("6,6,6,2,6,6,6/6,6,6,x,x,x,x 18-0 S S", "N4 is a Kasi, which is never empty or blind"),
        ("0,0,0,9s,0,0,0/0,0,0,1,0,0,0 32-32 S S", "so nobody can claim a Kasi"),
        ("6,6,6,1,6,6,6/x,x,x,1,x,x,x 36-0 S S", "North’s row is all blind"),
        ("6,6,6,1,6,6,6/6,6,x,1,6,x,x 18-0 S S", "N3 is blind but N5 is open"),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S", "must add up to 74, not 84"),
        ("6s,6,6,1,6,6,6/6,6,6,1,6,6,6 0-0 S S", "“6s” is not a possible number of seeds"),
        ("6,6,6,1ss,6,6,6/6,6,6,1,6,6,6 0-0 S S", "is not a possible number of seeds"),
    ] {
        let refused = game.parse_position(position).unwrap_err().to_string();
        assert!(refused.contains(reason), "{position}: {refused}");
    }
    check_impossible::<Pallankuli>(&[("6,6,6,6n,6,6,6/6,6,6,6,6,6,6 0-0 S S", "have no Kasi")]);
}

#[test]
fn a_refused_deviyan_move_says_why() {
    let check = |position, cases: &[_]| {
        check_refusals::<Deviyan>(&state(&[("kills", "24")], position), cases)
    };
    check("e5/d4 23 L 0", &[("e5-e6", "until both are placed"), ("d4", "d4 is not free")]);
    check(
        "c5,e5/d4 23 C 0",
        &[("d4-d3", "until all 24 are placed"), ("e5-e6", "it is the cows’ move")],
    );
    check(
        "c5,e5/d4,d3 0 C 0",
        &[("a3", "all the cows have been placed"), ("d4xd2", "cows never jump")],
    );
    check("c5,e5/- 0 L 0", &[("e5-e6", "the game is over")]);
    let cases = [
        ("a3", "both leopards are on the board"),
        ("d4-d3", "it is the leopards’ move"),
        ("a3-a5", "there is no piece on a3"),
        ("e5-e6", "e6 is not free"),
        ("e5-e3", "e3 is not next to e5"),
        ("e5-e7", "that is a jump, which is written e5xe7"),
        ("e5xe7xg7", "jumps only once"),
        ("e5xd7", "d7 is not two points from e5"),
        ("e5xg5", "there is no cow on f5"),
        ("e5xc3", "c3 is not free"),
        ("a1", "the board has no point “a1”"),
        ("e5-e6-e7", "is not a move"),
    ];
    check("c5,e5/c3,d4,e6,f7 20 L 0", &cases);
    let forced = state(&[("must-capture", "yes")], "c5,e5/e6 23 L 0");
    check_refusals::<Deviyan>(
        &forced,
        &[("c5-c4", "one of the leopards can jump, so a leopard must jump")],
    );
}

#[test]
fn an_impossible_position_says_why() {
    check_impossible::<Pallankuli>(&[
        ("", "is not a Pallankuli position"),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 1-0 S S", "must add up to 84, not 85"),
        ("255,255,6,6,6,6,6/6,6,6,6,6,6,6 14-0 S S", "must add up to 84, not 596"),
        ("6,x,6,6,6,6,6/6,6,6,6,6,6,6 6-0 S S", "S2 is blind but S7 is open"),
        ("6,6,6,6,6,6,6/x,x,x,x,x,x,x 42-0 S S", "North’s row is all blind"),
        ("4,8,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S S", "S1 holds 4 seeds"),
        ("6,6,6,6,6,6/6,6,6,6,6,6,6 6-0 S S", "South’s row needs 7 holes, not 6"),
        ("6,6,6,6,6,6,a/6,6,6,6,6,6,6 0-0 S S", "“a” is not a possible number of seeds"),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 S W", "“W” is not a side"),
    ]);
    check_impossible::<Deviyan>(&[
        ("e5 24 L 0", "is not a Deviyan Keliya position"),
        ("c5,e5/e5 23 L 0", "two pieces on e5"),
        ("c5,e5/d4,d4 22 L 0", "two pieces on d4"),
        ("c5,d5,e5/- 24 L 0", "there are 3 leopards"),
        ("c5,e5/d4 24 L 0", "there are 25 cows"),
        ("c5,e5/d4 23 L 1", "only once all the cows are placed"),
        ("e5/d4,d5 22 L 0", "a leopard is missing"),
        ("c5,e5/a1 23 L 0", "no point “a1”"),
        ("c5,e5/d4 many L 0", "“many” is not a possible number of cows"),
        ("c5,e5/d4 0 L -1", "“-1” is not a possible number of steps"),
        ("c5,e5/d4 23 S 0", "“S” is not a side"),
    ]);
}

#[test]
fn every_ending_says_why() {
    fn reason<G: Game>(position: &str, rules: &[(&str, &str)]) -> String {
        let state = state::<G>(rules, position);
        state.game().ending(state.position()).unwrap().to_string()
    }
    let seeds = |reserves| {
        reason::<Pallankuli>(&format!("0,0,0,0,0,0,0/0,0,0,0,0,0,0 {reserves} S S"), &[])
    };
    assert_eq!(seeds("42-42"), "both players have 42 seeds");
    assert_eq!(seeds("40-44"), "North has more seeds, 44 to 40");
    assert_eq!(seeds("79-5"), "North has 5 seeds, too few to fill a hole");

    let cows = |position| reason::<Deviyan>(position, &[("kills", "24")]);
    assert_eq!(cows("a3,a5/a7,b4,b5,c5 0 L 0"), "the leopards are trapped and neither can move");
    assert_eq!(cows("c5,e5/- 0 C 0"), "the leopards have taken 24 cows");
    assert_eq!(cows("a5,b4/a3 0 C 0"), "the cows have no move");
    assert_eq!(cows("c5,e5/a3 0 C 200"), "the cows have not trapped the leopards in 200 steps");
}

#[test]
fn an_unknown_house_rule_or_value_lists_the_known_ones() {
    let refuse = |key, value| Deviyan::default().with_rule(key, value).unwrap_err().to_string();
    assert!(
        refuse("seeds", "5")
            .ends_with("its rules are kills, patience, count-from, must-capture, chains")
    );
    assert!(refuse("patience", "19").ends_with("its values are unlimited, 20–999"));
}
