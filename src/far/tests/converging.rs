//! Two players who do whatever they may, over a line that loses, doubles and reorders.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{invite, join, letter, line, play_any, reopen, turn};
use crate::far::{FarStatus, Letter, Receipt};
use crate::record::Record;
use crate::record::tests::seeds;
use crate::rules::{Deviyan, Game, Pallankuli};

fn receive<G: Game>(record: &mut Record<G>, letter: &Letter, seed: u64) -> Receipt {
    let revision = record.revision();
    let receipt = record.receive(letter).unwrap_or_else(|fault| panic!("seed {seed}: {fault:?}"));
    match receipt {
        Receipt::Fork(cause) => panic!("seed {seed}: {cause:?} between honest players"),
        Receipt::News(_) => {}
        _ => assert_eq!(record.revision(), revision, "seed {seed}"),
    }
    receipt
}

/// Returns how many take-backs there were.
fn exchange<G: Game>(game: G, seed: u64) -> u32 {
    let mut random = StdRng::seed_from_u64(seed);
    let mut first = invite(game, ["Amma", "Thambi"], false);
    let second = join::<G>(&turn(&mut first, ""), false);
    let (mut players, mut sent) = ([first, second], Vec::<Letter>::new());
    for _ in 0..300 {
        let player = &mut players[random.random_range(0..2)];
        match random.random_range(0..400) {
            0 => player.resign_far(),
            1..5 => *player = reopen(player),
            5..10 => player.undo_unsent(),
            10..15 => player.withdraw(),
            15..55 => {
                // Draws are rare, as they end the game.
                let proposals = player.far_game().unwrap().proposals();
                let wanted = if random.random_ratio(1, 8) {
                    proposals.last()
                } else {
                    proposals.first().filter(|_| proposals.len() > 1 || G::KIND != Pallankuli::KIND)
                };
                wanted.into_iter().for_each(|proposal| player.propose(*proposal));
            }
            55..95 => player.answer(random.random_ratio(2, 3)),
            95..180 => _ = play_any(player, &mut random),
            180..270 => {
                player.send();
                let omitted = if random.random() { 0 } else { player.far().unwrap().arrived };
                sent.push(letter(
                    &player.far_game().unwrap().letter_omitting(omitted).unwrap().code(),
                ));
            }
            _ => {
                let recent =
                    if random.random_ratio(1, 5) { 0 } else { sent.len().saturating_sub(4) };
                sent[recent..]
                    .choose(&mut random)
                    .into_iter()
                    .for_each(|letter| _ = receive(player, letter, seed));
            }
        }
    }

    // Only those who are told that they have something to send do so, after one letter each.
    for round in 0..4 {
        let is_due = |player: &Record<G>| round == 0 || player.far().unwrap().has_news();
        let letters =
            players.each_mut().map(|player| is_due(player).then(|| letter(&turn(player, ""))));
        for (player, letter) in players.iter_mut().rev().zip(&letters) {
            letter.iter().for_each(|letter| _ = receive(player, letter, seed));
        }
    }
    let view = |player: &Record<G>| (line(player), player.ending(player.far_tip()));
    let [first, second] = &mut players;
    assert_eq!(view(first), view(second), "seed {seed}");
    assert_eq!(
        (first.far_game().unwrap().my_offer(), first.far_game().unwrap().their_offer()),
        (second.far_game().unwrap().their_offer(), second.far_game().unwrap().my_offer()),
        "seed {seed}"
    );
    assert_ne!(
        [first.far_status(), second.far_status()],
        [Some(FarStatus::Waiting); 2],
        "seed {seed}"
    );
    for player in [&mut *first, second] {
        assert_eq!(
            (player.last(), player.nodes().count()),
            (player.far_tip(), player.depth(player.last()) + 1),
            "seed {seed}"
        );
        sent.iter().for_each(|letter| {
            assert!(!matches!(receive(player, letter, seed), Receipt::News(_)), "seed {seed}")
        });
    }
    first.far().unwrap().era.number
}

#[test]
fn whatever_becomes_of_their_messages_two_players_end_with_the_same_game() {
    let seeds = seeds(20);
    // Few seeds make for short games, passes and turns of several moves.
    let short = Pallankuli::default()
        .with_rule("seeds", "3")
        .and_then(|game| game.with_rule("rounds", "1"))
        .unwrap();
    let take_backs: u32 =
        (0..seeds).map(|seed| exchange(short, seed) + exchange(Deviyan::default(), seed)).sum();
    assert!(u64::from(take_backs) > seeds, "only {take_backs} take-backs were tried");
}
