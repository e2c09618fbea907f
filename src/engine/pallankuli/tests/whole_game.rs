//! Playing for the game, and not only for the round.

use rand::RngExt;

use super::*;
use crate::engine::pallankuli::solution::Solution;
use crate::engine::pallankuli::starts::solve_start;
use crate::rules::Outcome;

fn deal(game: Pallankuli, reserve: u8) -> State<Pallankuli> {
    State::from_position(game, game.round_start(reserve, SOUTH, 1))
}

/// Plays until the game ends or has had `rounds`.
fn play_out(mut state: State<Pallankuli>, levels: [u8; 2], rounds: u32) -> Option<Outcome> {
    while state.position().round <= rounds
        && let Some(mv) =
            Pallankuli::choose(&state, level(levels[state.mover() as usize]), 1, &Limits::default())
    {
        state.play(mv).unwrap();
    }
    state.outcome()
}

#[test]
fn samples_of_the_bundled_solution_are_what_a_search_finds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let choices = [
        ["seeds=6", "seeds=5"],
        ["cow=owner", "cow=sower"],
        ["round-end=board-empty", "round-end=row-empty"],
        ["leftover=hole", "leftover=reserve"],
    ];
    for (capture, picks) in ["opposite", "beyond", "both"]
        .into_iter()
        .flat_map(|capture| (0..16).map(move |picks| (capture, picks)))
    {
        let others = [0, 1, 2, 3].map(|rule| choices[rule][picks >> rule & 1]).join(" ");
        let unlimited = rules(&format!("capture={capture} {others}"));
        let solution = Solution::of(&unlimited).unwrap();
        for rounds in
            [None, None, Some(1), Some(2), Some(rng.random_range(3..9)), Some(98), Some(99)]
        {
            let game = Pallankuli { rounds, ..unlimited };
            let row = |fewer| solution.prospects(rounds.map(|rounds| u32::from(rounds) - fewer));
            // The starts with a full board take the longest.
            let poor = rng.random_range(game.seeds..=5 * game.seeds);
            for reserve in [poor, game.total_seeds() - poor] {
                assert_eq!(
                    solve_start(&game, reserve, row(1)),
                    Some(row(0).unwrap().of_opener(&game, reserve)),
                    "{game:?} at {reserve}"
                );
            }
        }
    }
}

#[test]
fn a_forced_win_ends_the_game_in_the_rounds_promised() {
    let game = Pallankuli::default();
    let prospects = Solution::of(&game).and_then(|solution| solution.prospects(None)).unwrap();
    for reserve in [6, 12, 21, 58, 75] {
        let rounds = prospects.of_opener(&game, reserve);
        for defender in [2, 6] {
            let (winner, levels) =
                if rounds > 0 { (SOUTH, [6, defender]) } else { (NORTH, [defender, 6]) };
            let outcome = play_out(deal(game, reserve), levels, rounds.unsigned_abs().into());
            assert_eq!(
                outcome,
                Some(Outcome::Win(winner)),
                "from {reserve} against level {defender}"
            );
        }
    }
}

#[test]
fn south_forces_a_win_of_the_whole_tamil_nadu_game() {
    for (game, rounds) in [(Pallankuli::TAMIL_NADU, 13), (Pallankuli::FIVE_SEEDS, 9)] {
        assert_eq!(
            play_out(State::new(game), [6, 6], rounds),
            Some(Outcome::Win(SOUTH)),
            "{game:?}"
        );
    }
}

#[test]
fn level_six_holds_the_starts_that_lie_between_lost_ones() {
    for reserve in [22, 25] {
        assert_eq!(
            play_out(deal(Pallankuli::default(), reserve), [6, 6], 3),
            None,
            "from {reserve}"
        );
    }
}

#[test]
fn in_a_game_of_fixed_length_the_last_opener_wins() {
    assert_eq!(analysis(&State::new(rules("rounds=99")))[0].forced, Some(Outcome::Win(SOUTH)));
    assert_eq!(play_out(State::new(rules("rounds=2")), [6, 6], 2), Some(Outcome::Win(NORTH)));
}

#[test]
fn among_equal_moves_level_six_sets_the_most_traps() {
    let state = deal(Pallankuli::default(), 55);
    let traps = |mv| {
        let mut next = state.clone();
        next.play(mv).unwrap();
        let replies = analysis(&next);
        replies.iter().filter(|reply| reply.value != replies[0].value).count()
    };
    let ranked = analysis(&state);
    assert_eq!((ranked[0].value, ranked[0].forced), (ranked[1].value, ranked[1].forced));
    assert!(traps(ranked[0].mv) > traps(ranked[1].mv));
}
