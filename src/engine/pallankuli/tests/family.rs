//! The computer under Kasi and the other family rules.

use std::cmp::Reverse;

use rand::RngExt;

use super::*;
use crate::engine::pallankuli::budget::Budget;
use crate::engine::pallankuli::ranking::prover_for;
use crate::rules::pallankuli::{Event, Setup};
use crate::rules::{BySide, Outcome, Side, all_rules};

/// The last few seeds of a round with Kasis, often with a player who is close to being short.
fn kasi_ending(game: Pallankuli, rng: &mut Xoshiro256PlusPlus) -> Option<State<Pallankuli>> {
    let open = BySide([rng.random_range(1..=7), rng.random_range(1..=7)]);
    let is_open = |hole: &Hole| hole.number() <= open[hole.owner()] || hole.is_middle();
    let in_play: Vec<_> = Hole::all().filter(is_open).collect();
    let (mut holes, mut left) = ([None; Hole::COUNT], game.total_seeds());
    for hole in &in_play {
        let seeds = if hole.is_middle() { rng.random_range(1..=game.seeds + 3) } else { 0 };
        (holes[hole.index()], left) = (Some(seeds), left - seeds);
    }
    for _ in 0..rng.random_range(3..=9) {
        *holes[in_play.choose(rng)?.index()].as_mut()? += 1;
        left -= 1;
    }
    let south = *[left / 2, 1, left - 1].choose(rng)?;
    let mover = *Side::BOTH.choose(rng)?;
    let claims = BySide::from_fn(|_| BySide::from_fn(|_| rng.random_ratio(1, 4)));
    let setup =
        Setup { holes, claims, reserves: BySide([south, left - south]), mover, opener: mover };
    let state = State::from_position(game, setup.validate(&game).ok()?);
    (state.position().round == 1 && state.outcome().is_none()).then_some(state)
}

/// How the round ends after a move under best play, and who can force the game in this round.
#[derive(Clone, Copy)]
struct Ending {
    reserves: BySide<u8>,
    winner: Option<Side>,
}

impl Ending {
    fn lead(self, side: Side) -> i16 {
        i16::from(self.reserves[side]) - i16::from(self.reserves[!side])
    }
}

/// Minimax through the real rules, with no table and no pruning.
fn plain(state: &State<Pallankuli>, hole: Hole, nodes_left: &mut u32) -> Option<Ending> {
    *nodes_left = nodes_left.checked_sub(1)?;
    let (mut next, mut end) = (state.clone(), None);
    let watch = |event| {
        if let Event::RoundEnd { reserves, .. } = event {
            end = Some(reserves);
        }
    };
    next.play_observed(hole, watch).unwrap();
    if let Some(reserves) = end {
        return Some(Ending { reserves, winner: next.outcome().and(reserves.leader()) });
    }
    let replies = next.moves().into_iter().map(|reply| plain(&next, reply, nodes_left));
    let (endings, mover) = (replies.collect::<Option<Vec<_>>>()?, next.mover());
    let best = endings.iter().max_by_key(|end| (end.lead(mover), end.reserves[mover]))?;
    let winners = endings.iter().map(|end| end.winner);
    let winner = winners.max_by_key(|winner| (*winner == Some(mover), winner.is_none()))?;
    Some(Ending { winner, ..*best })
}

#[test]
fn with_kasis_the_values_are_those_of_plain_minimax() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let games: Vec<_> = all_rules::<Pallankuli>().into_iter().filter(|game| game.kasi).collect();
    let (mut compared, mut knockouts, mut left_behind) = (0, 0, 0);
    for _ in 0..500 {
        let rounds = rng.random_bool(0.5).then_some(1);
        let game = Pallankuli { rounds, ..*games.choose(&mut rng).unwrap() };
        let Some(state) = kasi_ending(game, &mut rng) else { continue };
        for candidate in analysis(&state) {
            let Some(end) = plain(&state, candidate.mv, &mut 1500) else { continue };
            let drawn = rounds.map(|_| Outcome::Draw);
            assert_eq!(
                (candidate.value, candidate.exact, candidate.forced),
                (
                    Value::Lead {
                        lead: end.lead(state.mover()),
                        seeds: end.reserves[state.mover()]
                    },
                    true,
                    end.winner.map(Outcome::Win).or(drawn)
                ),
                "{} in {state:?}",
                candidate.mv
            );
            compared += 1;
            knockouts += u32::from(rounds.is_none() && end.winner.is_some());
            left_behind +=
                u32::from(end.reserves[SOUTH] + end.reserves[NORTH] + 3 < game.total_seeds());
        }
    }
    assert!(
        compared > 500 && knockouts > 50 && left_behind > 100,
        "{compared} {knockouts} {left_behind}"
    );
}

#[test]
fn a_proof_that_is_cut_short_leaves_only_true_bounds() {
    for (game, position) in [
        (Pallankuli::SMALL_KASI, "2,1,0,8s,1,3,x/0,1,2,7,3,0,5 22-19 N S"),
        (
            rules("seeds=12 capture=run round-end=row-empty"),
            "2,1,0,8,1,3,x/0,1,2,7,3,0,5 130-5 N S",
        ),
    ] {
        let (state, limits) = (at(game, position), Limits::default());
        let solver = || prover_for(&state, Budget::new(&limits, u64::MAX));
        let lead = solver().lead(state.position(), 0).unwrap();
        let (mut prover, mut work) = (solver(), 1);
        let resumed = loop {
            prover.allow(Budget::new(&limits, work));
            if let Ok(lead) = prover.lead(state.position(), -20) {
                break lead;
            }
            let (least, most) = prover.proved_leads(state.position());
            assert!((least..=most).contains(&lead), "{position}");
            work += 500;
        };
        assert_eq!((resumed, work > 1), (lead, true), "{position}");
    }
}

#[test]
fn with_kasis_each_line_ends_with_the_reserves_promised_and_the_greatest_lead_is_first() {
    let game = Pallankuli { rounds: Some(1), ..Pallankuli::SMALL_KASI };
    let start = at(game, "2,1,0,8s,1,3,x/0,1,2,7,3,0,5 22-19 N S");
    let mut scores = Vec::new();
    for candidate in analysis(&start) {
        let mut state = start.clone();
        candidate.line.iter().for_each(|hole| state.play(*hole).unwrap());
        let BySide([south, north]) = state.position().reserves;
        let lead = i16::from(north) - i16::from(south);
        assert_eq!(candidate.value, Value::Lead { lead, seeds: north });
        assert_eq!(state.outcome(), candidate.forced);
        scores.push(Reverse((lead, north)));
    }
    assert!(scores.len() == 4 && scores.is_sorted(), "{scores:?}");
}

#[test]
fn every_level_plays_a_round_under_any_rules() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let games = all_rules::<Pallankuli>();
    let largest = [Pallankuli::KASI, rules("seeds=12 cow=none"), rules("seeds=12 capture=onward")];
    for game in games.sample(&mut rng, 40).chain(&largest) {
        let mut state = State::new(*game);
        for level in (1..=6).cycle().map(level) {
            let limits = Limits::default().within(Duration::from_millis(2));
            let Some(mv) = Pallankuli::choose(&state, level, 1, &limits) else { break };
            state.play(mv).unwrap();
            if state.position().round > 1 {
                break;
            }
        }
        assert!(state.position().round > 1 || state.outcome().is_some(), "{game:?}");
    }
}
