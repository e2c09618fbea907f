//! The figures in `docs/engine.md` and `docs/reference/course.md`. Name sections to run only those:
//! `cargo bench --no-default-features --features lab --bench engine -- perft ladder`.

mod peer;
mod perft;
mod plain_deviyan;
mod plain_pallankuli;
mod presets;
mod speed;
mod strength;
mod verdicts;

use std::time::{Duration, Instant};

use pasu::rules::{Game, Pallankuli};

/// Those that report memory come first, as the peak is the whole process's.
const SECTIONS: [(&str, fn()); 13] = [
    ("moves", speed::level_six_moves),
    ("deadline", speed::deadlines),
    ("review", speed::reviews),
    ("exact", speed::exact_values),
    ("books", pasu::lab::pallankuli::measure_books),
    ("ladder", strength::ladder),
    ("presets", presets::ladder),
    ("self-review", verdicts::level_six),
    ("verdicts", verdicts::deviyan),
    ("peer", strength::against_the_peer),
    ("pallankuli-course", pasu::lab::pallankuli::measure_course),
    ("deviyan-course", pasu::lab::deviyan::measure_course),
    ("perft", perft::run),
];

fn main() {
    let named: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in SECTIONS {
        if named.is_empty() || named.iter().any(|named| named == name) {
            println!("\n== {name}");
            section();
        }
    }
}

/// Pallankuli under house rules written as `rounds=1 cow=none`.
fn rules(rules: &str) -> Pallankuli {
    let rules = rules.split(' ').filter_map(|rule| rule.split_once('='));
    rules.fold(Pallankuli::default(), |game, (key, value)| {
        game.with_rule(key, value).expect("a known rule")
    })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// The shortest of a few runs, which is the one least disturbed by other programs.
fn best_of<T>(runs: u32, mut work: impl FnMut() -> T) -> (T, Duration) {
    (0..runs).map(|_| timed(&mut work)).min_by_key(|(_, time)| *time).expect("at least one run")
}
