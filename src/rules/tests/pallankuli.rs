use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::plain::Plain;
use super::*;
use crate::rules::pallankuli::{CowGoesTo, Event, Halt, Hole, Position, Setup};
use crate::rules::{BySide, Pallankuli, Side, all_rules};

/// Seeds scattered over any number of open holes, on every other board nearly all in one heap: far
/// odder boards than games reach.
fn any_position() -> impl Strategy<Value = (Pallankuli, Position)> {
    let seeds = prop::collection::vec(any::<Index>(), 1..=70);
    let (open, heap) = ([1..=7u8, 1..=7u8], any::<Option<Index>>());
    (any_rules::<Pallankuli>(), open, seeds, heap, any::<[bool; 5]>()).prop_filter_map(
        "a hole holds a cow, or only Kasis hold seeds",
        |(game, open, seeds, heap, [mover, claims @ ..])| {
            let is_open =
                |hole: &Hole| hole.number() <= open[hole.owner() as usize] || game.is_kasi(*hole);
            let open: Vec<_> = Hole::all().filter(is_open).collect();
            let (mut holes, mut left) = ([None; Hole::COUNT], 2 * game.seeds_in_a_row());
            for hole in &open {
                let count = seeds.iter().filter(|seed| seed.get(&open) == hole).count() as u8;
                let is_cow = count == game.cow_size && game.cow != CowGoesTo::Nobody;
                let count = (count - u8::from(is_cow && game.seeds != count)).min(left);
                holes[hole.index()] = Some(count + u8::from(game.is_kasi(*hole)));
                left -= count;
            }
            if let Some(heap) = heap {
                *holes[heap.get(&open).index()].as_mut()? += std::mem::take(&mut left);
            }
            let claim = |row, side| game.kasi && claims[2 * row as usize + side as usize];
            let mover = Side::BOTH[usize::from(mover)];
            let setup = Setup {
                holes,
                claims: BySide::from_fn(|row| BySide::from_fn(|side| claim(row, side))),
                reserves: BySide([left / 2, left.div_ceil(2)]),
                mover,
                opener: mover,
            };
            Some((game, setup.validate(&game).ok()?))
        },
    )
}

/// Applies events with no knowledge of the rules. No seed is ever missing on the way.
fn apply(game: &Pallankuli, mut table: Setup, events: &[Event]) -> Setup {
    let (mut hand, total) = (0, game.total_seeds());
    for event in events {
        let mut take =
            |hole: Hole, seeds| assert_eq!(table.holes[hole.index()].replace(0), Some(seeds));
        match *event {
            Event::Lift { hole, seeds } => {
                take(hole, seeds);
                hand += seeds;
            }
            Event::Drop { hole } => {
                *table.holes[hole.index()].as_mut().unwrap() += 1;
                hand -= 1;
            }
            Event::Cow { hole, seeds, to: by } | Event::Capture { hole, seeds, by } => {
                take(hole, seeds);
                table.reserves[by] += seeds;
            }
            Event::Claim { hole, by, is_new } => {
                assert_ne!(std::mem::replace(&mut table.claims[hole.owner()][by], true), is_new);
            }
            Event::RoundEnd { shares, reserves, .. } => {
                for hole in Hole::all().filter(|hole| !game.is_kasi(*hole)) {
                    table.holes[hole.index()] = table.holes[hole.index()].and(Some(0));
                }
                table.reserves = BySide::from_fn(|side| table.reserves[side] + shares[side]);
                let paid = |side| {
                    let share = |event: &Event| match event {
                        Event::Payout { shares, .. } => shares[side],
                        _ => 0,
                    };
                    events.iter().map(share).sum::<u8>()
                };
                assert_eq!(BySide::from_fn(|side| table.reserves[side] + paid(side)), reserves);
            }
            Event::Payout { hole, claims, shares } => {
                assert_eq!(std::mem::take(&mut table.claims[hole.owner()]), claims);
                *table.holes[hole.index()].as_mut().unwrap() -= shares.0.iter().sum::<u8>();
                table.reserves = BySide::from_fn(|side| table.reserves[side] + shares[side]);
            }
            Event::Deal { hole, seeds } => {
                table.holes[hole.index()] = (seeds > 0).then_some(seeds);
                table.reserves[hole.owner()] -= seeds;
            }
            Event::Halt(_) | Event::Pass { .. } => assert_eq!(hand, 0),
        }
        assert_eq!(table.holes.iter().flatten().chain(&table.reserves.0).sum::<u8>() + hand, total);
    }
    table
}

/// The move's events lead to the position after it, and the plain rules agree with that.
fn check_move(state: &State<Pallankuli>, plain: &mut Plain, hole: Hole) {
    let (next, events) = after(state, hole);
    let (next, replayed) = (Setup::from(&next), apply(state.game(), plain.table, &events));
    assert_eq!(Setup { mover: next.mover, opener: next.opener, ..replayed }, next);
    plain.play(hole.index());
    assert_eq!(next, plain.table, "{hole} in {state:?}");
}

fn plain(state: &State<Pallankuli>) -> Plain {
    Plain::new(*state.game(), Setup::from(state.position()), state.position().round())
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn in_a_game_every_move_ends_conserves_seeds_and_matches_the_plain_rules(game in any_game(400)) {
        let mut plain = plain(&game[0].0);
        game.iter().for_each(|(state, hole)| check_move(state, &mut plain, *hole));
    }

    #[test]
    fn notation_round_trips(game in any_game::<Pallankuli>(200)) {
        game.iter().for_each(|(state, hole)| check_notation(state, *hole));
    }

    #[test]
    fn the_listed_moves_are_exactly_the_accepted_ones(game in any_game::<Pallankuli>(200)) {
        game.iter().for_each(|(state, _)| check_listed_moves(state, Hole::all()));
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn on_any_board_every_move_ends_conserves_seeds_and_matches_the_plain_rules((game, position) in any_position()) {
        let state = State::from_position(game, position);
        state.moves().into_iter().for_each(|hole| check_move(&state, &mut plain(&state), hole));
    }
}

#[test]
fn an_endless_relay_stops_where_it_began() {
    let game = Pallankuli::default();
    let state = State::from_position(
        game,
        game.parse_position("1,0,1,0,1,0,1/0,1,0,1,0,2,1 38-37 S S").unwrap(),
    );
    let hole = "S1".parse().unwrap();
    check_move(&state, &mut plain(&state), hole);
    assert!(after(&state, hole).1.contains(&Event::Halt(Halt::EndlessRelay)));
}

#[test]
fn every_combination_of_rules_plays_as_the_plain_rules_do() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for game in all_rules::<Pallankuli>().into_iter().filter(|game| !game.anticlockwise) {
        let mut state = State::new(game);
        let mut plain = plain(&state);
        for _ in 0..40 {
            let Some(&hole) = state.moves().choose(&mut rng) else { break };
            state.play(hole).unwrap();
            plain.play(hole.index());
            assert_eq!(Setup::from(state.position()), plain.table, "{hole} under {game:?}");
        }
    }
}
