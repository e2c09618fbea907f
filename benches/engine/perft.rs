//! Move generation against plain implementations, on the deepest row for each position in the
//! vectors.

use pasu::lab::measure::{deviyan_perft, pallankuli_perft};
use pasu::rules::{Deviyan, Game, Pallankuli};

use crate::{plain_deviyan, plain_pallankuli, timed};

pub fn run() {
    let rows: Vec<Vec<_>> = include_str!("../../tests/vectors/perft.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    for same_position in rows.chunk_by(|one, other| one[1] == other[1]) {
        let [game, text, depth, count] = same_position[same_position.len() - 1][..] else {
            panic!("a bad row")
        };
        let (depth, count) = (depth.parse().expect("a depth"), count.parse().expect("a count"));
        println!("{game} {text}, depth {depth}: {count}");
        if game == "pallankuli" {
            let game = Pallankuli::default();
            let position = game.parse_position(text).expect("a position");
            assert_eq!(game.perft(&position, depth), count);
            let plain = plain_pallankuli::Position::parse(text);
            compare(count, || pallankuli_perft(&game, &position, depth), || plain.perft(depth));
        } else {
            let game = Deviyan::default();
            let position = game.parse_position(text).expect("a position");
            assert_eq!(game.perft(&position, depth), count);
            let board = plain_deviyan::Board::new();
            let plain = plain_deviyan::Board::parse(text);
            compare(
                count,
                || deviyan_perft(&game, &position, depth),
                || board.perft(&plain, depth, &mut Vec::new()),
            );
        }
    }
}

/// The two take turns, so that whatever else the machine is doing falls on both alike.
fn compare(count: u64, pasu: impl Fn() -> u64, plain: impl Fn() -> u64) {
    let speed = |perft: &dyn Fn() -> u64| {
        let (counted, time) = timed(perft);
        assert_eq!(counted, count);
        count as f64 / time.as_secs_f64() / 1e6
    };
    let runs = (0..(100_000_000 / count).clamp(1, 7)).map(|_| (speed(&pasu), speed(&plain)));
    let (pasu, plain) = runs.fold((0.0, 0.0), |best, run| (run.0.max(best.0), run.1.max(best.1)));
    println!(
        "  million leaves a second: Pasu {pasu:.1}, plain {plain:.1}; {:.1} times",
        pasu / plain
    );
}
