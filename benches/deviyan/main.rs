//! How strong and how quick the Deviyan Keliya engine is. See `docs/engine-deviyan.md`.

mod peer;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use pasu::engine::{Engine, Level, Limits, Value};
use pasu::lab::deviyan::{Contender, Entrant, Offers, Series, brisk, opening, share};
use pasu::lab::measure::{peak_memory, review_game};
use pasu::rules::deviyan::Move;
use pasu::rules::{Deviyan, State};
use peer::Peer;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// Level 6 cows, with twice the time, against the den-seeker.
    Seeker,
    /// Level 6 against the level 6 of the program given by --rival, on both sides of each opening.
    Rival,
    /// Level 6 against the minimax crate, on both sides of each opening.
    Peer,
    /// How well the minimax crate plays with each of its settings.
    PeerSettings,
    /// Each of levels 1 to 5 against its neighbours, from the usual start under the brisk rules.
    Ladder,
    /// Level 6 against level 5, on both sides, from the usual start under the brisk rules.
    Summit,
    /// Level 6 against itself, from the usual start under the brisk rules.
    Mirror,
    /// How soon the offer to end a lost hunt comes, and how often it is wrong.
    Offers,
    /// The time and memory of a move and of a review.
    Speed,
}

#[derive(Parser)]
struct Bench {
    /// What to measure. The default is everything.
    parts: Vec<Part>,
    /// Games in each series, or positions where no games are played.
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// Milliseconds a move for level 6 and its timed opponents, each on one thread.
    #[arg(long, default_value_t = 50)]
    ms: u64,
    /// The nodes of the long search that looks back on a hunt, for `offers`.
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    /// The pasu-cli of another build. It uses every core, so run the benchmark on one.
    #[arg(long)]
    rival: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let bench = Bench::parse();
    let parts = if bench.parts.is_empty() { Part::value_variants() } else { &bench.parts };
    println!("{} games, {} ms a move", bench.games, bench.ms);
    for part in parts {
        bench.run(*part);
    }
}

/// The game that New Game offers first. Only the players' seeds vary it.
fn usual_start(_: u64) -> State<Deviyan> {
    State::new(brisk())
}

/// A random opening under the default rules.
fn varied_start(number: u64) -> State<Deviyan> {
    opening(Deviyan::default(), number)
}

/// A player and its name.
type Named<P> = (String, P);

impl Bench {
    fn run(&self, part: Part) {
        match part {
            Part::Seeker => {
                let cows = ("level 6".to_owned(), Entrant::master(2 * self.time()));
                self.series(varied_start, ("den-seeker".to_owned(), Entrant::den_seeker()), cows);
            }
            Part::Rival => match &self.rival {
                Some(path) => {
                    self.both_sides("rival", || Entrant::program(path.clone(), self.time()))
                }
                None => println!("no --rival was given"),
            },
            Part::Peer => {
                self.both_sides("minimax", || Peer::new(peer::settings()[0].1, self.time()))
            }
            Part::PeerSettings => self.peer_settings(),
            Part::Ladder => {
                for leopards in 1..=5 {
                    for cows in (leopards - 1).max(1)..=(leopards + 1).min(5) {
                        self.series(usual_start, self.level(leopards), self.level(cows));
                    }
                }
            }
            Part::Summit => {
                self.series(usual_start, self.level(5), self.level(6));
                self.series(usual_start, self.level(6), self.level(5));
            }
            Part::Mirror => _ = self.series(usual_start, self.level(6), self.level(6)),
            Part::Offers => {
                // The rule was tuned on the seeds below 100,340.
                let seeds = 200_000..200_000 + u64::from(self.games);
                println!("{}", Offers::measure(seeds, self.nodes));
            }
            Part::Speed => self.speed(),
        }
    }

    fn time(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    fn level(&self, number: u8) -> Named<Entrant> {
        let player = match Level::new(number).expect("levels run from 1 to 6") {
            Level::STRONGEST => Entrant::master(self.time()),
            level => Entrant::level(level),
        };
        (format!("level {number}"), player)
    }

    fn series(
        &self,
        start: impl Fn(u64) -> State<Deviyan>,
        (hunter, mut leopards): Named<impl Contender>,
        (herder, mut cows): Named<impl Contender>,
    ) -> Series {
        let series = Series::play(start, 0..self.games.into(), &mut leopards, &mut cows);
        println!("{hunter} leopards, {herder} cows: {series}");
        series
    }

    /// Level 6 against another player, under the default rules.
    fn both_sides<P: Contender>(&self, name: &str, player: impl Fn() -> P) {
        let other = || (name.to_owned(), player());
        let as_cows = self.series(varied_start, other(), self.level(6)).enclosures();
        let as_leopards =
            self.games - self.series(varied_start, self.level(6), other()).enclosures();
        println!("level 6 against {name}: {}", share(as_cows + as_leopards, 2 * self.games));
    }

    /// Positions from all stages of games at level 3, one from each.
    fn positions(&self) -> impl Iterator<Item = State<Deviyan>> {
        (0..u64::from(self.games)).map(|number| {
            let mut state = varied_start(number);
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
        let limits = || Limits::default().within(10 * self.time()).on_threads(NonZeroUsize::MIN);
        let marked: Vec<_> =
            self.positions().map(|state| (Deviyan::analyze(&state, &limits()), state)).collect();
        let points = |value| match value {
            Value::Score { score, .. } => score,
            Value::WinIn(_) | Value::HoldsDen(_) => 1000,
            _ => -1000,
        };
        for (name, options) in peer::settings() {
            let mut peer = Peer::new(options, self.time());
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
                Deviyan::choose(
                    &state,
                    Level::STRONGEST,
                    0,
                    &limits().on_threads(NonZeroUsize::MIN),
                );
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
        let (start, moves) = hundred_moves();
        let began = Instant::now();
        review_game(&start, &moves);
        println!("review of {} moves on every core: {:.2?}", moves.len(), began.elapsed());
        println!("peak memory: {}", peak_memory());
    }
}

/// The first hundred moves of a game between level 4 and itself that lasts so long.
fn hundred_moves() -> (State<Deviyan>, Vec<Move>) {
    let start = State::new(Deviyan::default());
    let game = |seed| {
        let mut state = start.clone();
        let mut next = || {
            let mv = Deviyan::choose(&state, Level::new(4)?, seed, &Limits::default())?;
            state.play(mv).ok().map(|()| mv)
        };
        (0..100).map(|_| next()).collect()
    };
    (start.clone(), (0..).find_map(game).expect("the search goes on until there is one"))
}
