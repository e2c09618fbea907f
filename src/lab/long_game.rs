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
