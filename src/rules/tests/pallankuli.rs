use super::*;
use crate::rules::pallankuli::{Capture, CowGoesTo, Event, Halt, Hole, Position, Setup};
use crate::rules::{BySide, Pallankuli, Side};

/// Seeds scattered over any number of open holes: far odder boards than games reach.
fn any_position() -> impl Strategy<Value = (Pallankuli, Position)> {
    let seeds = prop::collection::vec(any::<Index>(), 1..=70);
    (any_rules::<Pallankuli>(), [1..=7u8, 1..=7u8], seeds, any::<Index>()).prop_map(
        |(game, open, seeds, pick)| {
            let open: Vec<_> =
                Hole::all().filter(|hole| hole.number() <= open[hole.owner() as usize]).collect();
            let mut holes = [None; Hole::COUNT];
            let mut left = game.total_seeds();
            for hole in &open {
                let count = seeds.iter().filter(|seed| seed.get(&open) == hole).count() as u8;
                let count = if count == 4 && game.cow != CowGoesTo::Nobody { 3 } else { count };
                holes[hole.index()] = Some(count);
                left -= count;
            }
            let mover = *pick.get(&Side::BOTH);
            let setup = Setup {
                holes,
                reserves: BySide([left / 2, left.div_ceil(2)]),
                mover,
                opener: mover,
            };
            (game, setup.validate(&game).unwrap())
        },
    )
}

/// A sowing as the rules are worded, one seed at a time, remembering every lift.
fn sow_plainly(game: &Pallankuli, mut table: Setup, first: Hole) -> Setup {
    let open = table.holes.map(|seeds| seeds.is_some());
    let next = |hole: usize| (1..).map(|step| (hole + step) % 14).find(|hole| open[*hole]).unwrap();
    let take =
        |table: &mut Setup, hole: usize| table.holes[hole].as_mut().map_or(0, std::mem::take);
    let mut lifts = Vec::new();
    let mut at = first.index();
    while table.holes[at] != Some(0) {
        if lifts.len() == 1000 || lifts.contains(&(table.holes, at)) {
            return table;
        }
        lifts.push((table.holes, at));
        for _ in 0..take(&mut table, at) {
            at = next(at);
            table.holes[at] = table.holes[at].map(|seeds| seeds + 1);
            if table.holes[at] == Some(4) && game.cow != CowGoesTo::Nobody {
                let taker =
                    if game.cow == CowGoesTo::Sower { table.mover } else { Side::BOTH[at / 7] };
                table.reserves[taker] += take(&mut table, at);
            }
        }
        at = next(at);
    }
    let captured = match game.capture {
        Capture::Opposite => take(&mut table, 13 - at),
        Capture::Beyond => take(&mut table, next(at)),
        Capture::Both => take(&mut table, next(at)) + take(&mut table, 13 - next(at)),
    };
    table.reserves[table.mover] += captured;
    table
}

/// Applies events with no knowledge of the rules. No seed is ever missing on the way.
fn apply(mut table: Setup, events: &[Event], total: u8) -> Setup {
    let mut hand = 0;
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
            Event::Cow { hole, to } => {
                take(hole, 4);
                table.reserves[to] += 4;
            }
            Event::Capture { hole, seeds, by } => {
                take(hole, seeds);
                table.reserves[by] += seeds;
            }
            Event::RoundEnd { shares, reserves, .. } => {
                table.holes = table.holes.map(|seeds| seeds.and(Some(0)));
                table.reserves = BySide::from_fn(|side| table.reserves[side] + shares[side]);
                assert_eq!(table.reserves, reserves);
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

fn check_move(state: &State<Pallankuli>, hole: Hole) {
    let (game, before) = (state.game(), Setup::from(state.position()));
    let (next, events) = after(state, hole);
    let (replayed, next) = (apply(before, &events, game.total_seeds()), Setup::from(&next));
    assert_eq!((replayed.holes, replayed.reserves), (next.holes, next.reserves));

    let sown = events.iter().take_while(|event| !matches!(event, Event::RoundEnd { .. })).count();
    assert_eq!(apply(before, &events[..sown], game.total_seeds()), sow_plainly(game, before, hole));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Halt(_))).count(), 1);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn in_a_game_every_move_ends_conserves_seeds_and_matches_a_plain_sowing(game in any_game(400)) {
        game.iter().for_each(|(state, hole)| check_move(state, *hole));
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
    fn on_any_board_every_move_ends_conserves_seeds_and_matches_a_plain_sowing((game, position) in any_position()) {
        let state = State::from_position(game, position);
        state.moves().into_iter().for_each(|hole| check_move(&state, hole));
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
    check_move(&state, hole);
    assert!(after(&state, hole).1.contains(&Event::Halt(Halt::EndlessRelay)));
}
