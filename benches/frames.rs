//! What a frame of the window costs. Run: `cargo bench --features lab --bench frames`.

use pasu::lab::{TimedGames, frames, long_game, with_variations};
use pasu::record::Record;
use pasu::rules::{Deviyan, Pallankuli};

fn main() -> std::io::Result<()> {
    let pallankuli = |moves| long_game(Record::new(Pallankuli::default()), moves);
    let deviyan = long_game(Record::new(Deviyan::default()), 40);
    let annotated = with_variations(pallankuli(2_000), 5_000);
    frames(TimedGames { short: pallankuli(10), long: pallankuli(100_000), annotated, deviyan })
}
