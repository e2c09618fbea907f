//! How strong and how quick the Deviyan Keliya engine is. See `docs/engine-deviyan.md`.

mod peer;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use pasu::engine::{Engine, Level, Limits, Value};
use pasu::lab::deviyan::{Contender, Entrant, Series, opening, share};
use pasu::lab::measure::peak_memory;
use pasu::rules::{Deviyan, State};
use peer::Peer;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Level 6 cows against depth-4 leopards.
    Cows,
    /// Level 6 leopards against depth-4 cows.
    Leopards,
    /// Level 6 against the minimax crate, on both sides of each opening.
    Peer,
    /// How well the minimax crate plays with each of its settings.
    PeerSettings,
    /// Each of levels 1 to 5 against its neighbours.
    Ladder,
    /// Level 6 against level 5, on both sides.
    Summit,
    /// Level 6 against itself.
    Mirror,
    /// The time and memory of a move.
    Speed,
}

#[derive(Parser)]
struct Bench {
    /// What to measure. The default is everything.
    parts: Vec<Part>,
    /// Games in each series, or positions where no games are played.
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// Milliseconds a move for level 6 and the peer.
    #[arg(long, default_value_t = 100)]
    ms: u64,
    #[arg(long, default_value = "1")]
    threads: NonZeroUsize,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let bench = Bench::parse();
    let parts = if bench.parts.is_empty() { Part::value_variants() } else { &bench.parts };
    println!("{} games, {} ms a move, {} threads", bench.games, bench.ms, bench.threads);
    for part in parts {
        bench.run(*part);
    }
}

impl Bench {
    fn run(&self, part: Part) {
        let master = || Entrant::level(Level::STRONGEST).timed(self.time(), self.threads);
        let level = |number| Entrant::level(Level::new(number).expect("levels run from 1 to 6"));
        match part {
            Part::Cows => _ = self.series("depth 4", Entrant::plain(4), "level 6", master()),
            Part::Leopards => _ = self.series("level 6", master(), "depth 4", Entrant::plain(4)),
            Part::Peer => {
                let peer = || Peer::new(peer::settings()[0].1, self.time(), self.threads);
                let as_cows = self.series("minimax", peer(), "level 6", master()).enclosures;
                let as_leopards =
                    self.games - self.series("level 6", master(), "minimax", peer()).enclosures;
                println!(
                    "level 6 against minimax: {}",
                    share(as_cows + as_leopards, 2 * self.games)
                );
            }
            Part::PeerSettings => self.peer_settings(),
            Part::Ladder => {
                for leopards in 1..=5 {
                    for cows in (leopards - 1).max(1)..=(leopards + 1).min(5) {
                        let name = |number| format!("level {number}");
                        self.series(&name(leopards), level(leopards), &name(cows), level(cows));
                    }
                }
            }
            Part::Summit => {
                self.series("level 5", level(5), "level 6", master());
                self.series("level 6", master(), "level 5", level(5));
            }
            Part::Mirror => _ = self.series("level 6", master(), "level 6", master()),
            Part::Speed => self.speed(),
        }
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    fn series(
        &self,
        hunter: &str,
        mut leopards: impl Contender,
        herder: &str,
        mut cows: impl Contender,
    ) -> Series {
        let series = Series::play(&mut leopards, &mut cows, self.games);
        println!("{hunter} leopards, {herder} cows: {series}");
        series
    }

    /// Positions from all stages of games at level 3, one from each.
    fn positions(&self) -> impl Iterator<Item = State<Deviyan>> {
        (0..u64::from(self.games)).map(|number| {
            let mut state = opening(Deviyan::default(), number);
            for _ in 0..number * 13 % 100 {
                let mut next = state.clone();
                let mv = Level::new(3)
                    .and_then(|level| Deviyan::choose(&state, level, number, &Limits::default()));
                if mv.is_some_and(|mv| next.play(mv).is_ok()) && next.outcome().is_none() {
                    state = next;
                }
            }
            state
        })
    }

    /// Games would be too few to tell the settings apart, so each move is marked against a longer
    /// analysis.
    fn peer_settings(&self) {
        let limits = || Limits::default().within(10 * self.time()).on_threads(self.threads);
        let marked: Vec<_> =
            self.positions().map(|state| (Deviyan::analyze(&state, &limits()), state)).collect();
        let points = |value| match value {
            Value::Score(score) => score,
            Value::WinIn(_) => 1000,
            _ => -1000,
        };
        for (name, options) in peer::settings() {
            let mut peer = Peer::new(options, self.time(), self.threads);
            let mut lost = 0;
            for (ranked, state) in &marked {
                let mv = peer.reply(state, 0);
                let played =
                    ranked.iter().find(|candidate| Some(candidate.mv) == mv).expect("a legal move");
                lost += (points(ranked[0].value) - points(played.value)).min(200);
            }
            println!(
                "minimax with {name}: loses {:.1} a move",
                f64::from(lost) / f64::from(self.games)
            );
        }
    }

    fn speed(&self) {
        let slowest = |limits: &dyn Fn() -> Limits| {
            let time = |state| {
                let start = Instant::now();
                Deviyan::choose(&state, Level::STRONGEST, 0, &limits().on_threads(self.threads));
                start.elapsed()
            };
            self.positions().map(time).max().unwrap_or_default()
        };
        println!("slowest level 6 move: {:.2?}", slowest(&Limits::default));
        println!(
            "slowest within {} ms: {:.1?}",
            self.ms,
            slowest(&|| Limits::default().within(self.time()))
        );
        println!("peak memory: {}", peak_memory());
    }
}
