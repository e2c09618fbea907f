use std::collections::HashSet;

use super::*;
use crate::rules::deviyan::{COWS, Event, HERD, LEOPARDS, LINES, Move, Point, Setup, Symmetry};
use crate::rules::{BySide, Deviyan};

fn mirrored(mv: Move, symmetry: Symmetry) -> Move {
    let names: Vec<_> = mv.path().iter().map(|point| symmetry.point(*point).to_string()).collect();
    names.join(if mv.is_jump() { "x" } else { "-" }).parse().unwrap()
}

/// Every placement, every step and jump of any piece to any point, and every way to jump on.
fn candidates(state: &State<Deviyan>) -> impl Iterator<Item = Move> {
    let pieces = state.position().leopards | state.position().cows;
    let from = |from| Point::all().flat_map(move |to| [Move::step(from, to), Move::jump(from, to)]);
    let chains = |mv: Move| Point::all().filter_map(move |to| mv.then_jump(to));
    let jumps = state.moves().into_iter().filter(Move::is_jump);
    Point::all()
        .map(Move::place)
        .chain(pieces.into_iter().flat_map(from))
        .chain(jumps.flat_map(chains))
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn events_lead_to_the_next_position_and_no_cow_goes_missing(game in any_game::<Deviyan>(300)) {
        for (state, mv) in game {
            let before = state.position();
            let (mut pieces, mut taken) = (BySide::from_fn(|side| before.pieces(side)), before.cows_taken());
            let (next, events) = after(&state, mv);
            for event in events {
                match event {
                    Event::Place { side, at } => pieces[side] = pieces[side].with(at),
                    Event::Step { side, from, to } => pieces[side] = pieces[side].without(from).with(to),
                    Event::Jump { from, over, to } => {
                        pieces = BySide([pieces[LEOPARDS].without(from).with(to), pieces[COWS].without(over)]);
                        taken += 1;
                    }
                }
            }
            prop_assert_eq!((pieces.0, taken), ([next.leopards, next.cows], next.cows_taken()));
            prop_assert_eq!(next.cows.len() + next.cows_in_hand() + next.cows_taken(), HERD);
            prop_assert_eq!(next.mover, !before.mover);
        }
    }

    #[test]
    fn notation_round_trips(game in any_game::<Deviyan>(200)) {
        game.iter().for_each(|(state, mv)| check_notation(state, *mv));
    }

    #[test]
    fn the_listed_moves_are_exactly_the_accepted_ones(game in any_game::<Deviyan>(150)) {
        game.iter().step_by(11).for_each(|(state, _)| check_listed_moves(state, candidates(state)));
    }

    #[test]
    fn the_eight_symmetries_preserve_moves(game in any_game::<Deviyan>(150)) {
        for (state, _) in game.iter().step_by(7) {
            for symmetry in Symmetry::all() {
                let setup = Setup::from(state.position());
                let (leopards, cows) = (symmetry.points(setup.leopards), symmetry.points(setup.cows));
                let image = Setup { leopards, cows, ..setup }.validate().unwrap();
                let expected: HashSet<_> = state.moves().into_iter().map(|mv| mirrored(mv, symmetry)).collect();
                prop_assert_eq!(HashSet::from_iter(state.game().moves(&image)), expected);
            }
        }
    }
}

#[test]
fn the_board_has_49_points_24_lines_96_edges_72_triples_and_8_symmetries() {
    let points: HashSet<_> = LINES.iter().flat_map(|line| line.points()).collect();
    assert_eq!((points.len(), Point::all().count(), LINES.len()), (49, 49, 24));
    // Each edge and each triple is counted from both its ends.
    assert_eq!(
        Point::all().map(|point| usize::from(point.neighbours().len())).sum::<usize>(),
        2 * 96
    );
    assert_eq!(Point::all().map(|point| point.jumps().len()).sum::<usize>(), 2 * 72);
    let images =
        Symmetry::all().map(|symmetry| Point::all().map(|point| symmetry.point(point)).collect());
    assert_eq!(images.collect::<HashSet<Vec<_>>>().len(), 8);
}
