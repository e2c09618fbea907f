//! Games of any length, for the benchmarks.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::record::{Edit, Record};
use crate::rules::Game;

/// Plays on at random until the game has that many moves. Where it ends too soon, it goes back
/// further and further and tries again.
///
/// # Panics
/// If the game starts at its end, or `moves` is more than a record can hold.
pub fn long_game<G: Game>(mut record: Record<G>, moves: usize) -> Record<G> {
    let rng = &mut StdRng::seed_from_u64(1);
    let (mut longest, mut retreat) = (0, 1);
    while record.move_number(record.cursor()) < moves {
        let legal = record.game().moves(record.position(record.cursor()));
        if let Some(mv) = legal.choose(rng) {
            record.play(*mv).expect("the move is legal and the record has room");
            continue;
        }
        let reached = record.move_number(record.cursor());
        (longest, retreat) = if reached > longest { (reached, 1) } else { (longest, retreat * 2) };
        let first_undone = record.ancestry(record.cursor()).take(retreat.min(reached)).last();
        record
            .apply(Edit::Delete(first_undone.expect("a move was played")))
            .expect("a move can be deleted");
    }
    record
}

/// Adds that many commented variations of a few moves each, nested up to three deep.
///
/// # Panics
/// If that is more than a record can hold.
pub fn with_variations<G: Game>(mut record: Record<G>, variations: usize) -> Record<G> {
    let rng = &mut StdRng::seed_from_u64(1);
    let (main_line, end): (Vec<_>, _) = (record.main_line().collect(), record.cursor());
    let mut forks = main_line.iter().cycle();
    let (mut made, mut fork) = (0, None);
    while made < variations {
        let Some(from) = fork.take().or_else(|| forks.next().copied()) else { break };
        let mut untried = record.game().moves(record.position(from));
        untried.retain(|mv| record.children(from).all(|node| record.move_into(node) != Some(*mv)));
        let Some(mv) = untried.choose(rng) else { continue };
        record.go_to(from);
        let first = record.play(*mv).expect("the move is legal and the record has room");
        for _ in 0..3 {
            let legal = record.game().moves(record.position(record.cursor()));
            legal.choose(rng).and_then(|mv| record.play(*mv).ok());
        }
        made += 1;
        let comment =
            format!("Variation {made}: this was worth a thought, though it gives seeds away.");
        record.apply(Edit::Comment(first, comment)).expect("the record has room");
        fork = (made % 3 > 0).then_some(first);
    }
    record.go_to(end);
    record
}
