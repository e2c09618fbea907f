//! Teaching the network: generations of self-play and study.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::examples::Examples;
use super::learner::Learner;
use super::self_play;
use crate::engine::deviyan::judge::Judge;
use crate::engine::deviyan::network::{Forecaster, Network};
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::search::Dens;
use crate::rules::BySide;
use crate::rules::deviyan::{COWS, LEOPARDS, Symmetry};

/// New positions in each generation.
const GENERATION: usize = 20_000;
const BATCH: usize = 4096;
/// The files are written after every so many generations, and after the last.
const SAVE_PERIOD: u32 = 10;

/// A course of training.
#[derive(clap::Args)]
pub struct Training {
    /// Where to write the network.
    out: PathBuf,
    /// A network to go on from.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to keep the latest positions. If the file exists, training goes on from them.
    #[arg(long)]
    examples: Option<PathBuf>,
    /// Times to study the kept positions before any play: this is how a new shape of network starts.
    #[arg(long, default_value_t = 0)]
    passes: usize,
    /// Rounds of self-play and study, of 20,000 positions each.
    #[arg(long, default_value_t = 200)]
    generations: u32,
    /// Nodes of search for each of the cows' moves.
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// The leopards, who have the easier task, search this many times less.
    #[arg(long, default_value_t = 3)]
    odds: u64,
    /// The most positions to keep. With few the network changes quickly, and with many precisely.
    #[arg(long, default_value_t = 1_000_000)]
    memory: usize,
    /// How often each position is studied, on average.
    #[arg(long, default_value_t = 10)]
    rehearsals: usize,
    /// The learning rate at the start.
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The learning rate at the end.
    #[arg(long, default_value_t = 0.001)]
    final_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Training {
    /// Trains, and reports each generation on stderr.
    pub fn run(&self) -> io::Result<()> {
        let not_a_network = || io::Error::other("not a network of this shape");
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut learner = match &self.from {
            Some(path) => Learner::from_bytes(&std::fs::read(path)?).ok_or_else(not_a_network)?,
            None => Learner::random(rng),
        };
        let mut examples = match self.examples.as_deref().filter(|path| path.exists()) {
            Some(path) => Examples::read(path)?,
            None => Examples::default(),
        };
        for pass in 1..=self.passes {
            let rate = self.rate_at(pass as f32 / self.passes as f32);
            let error = study(&mut learner, &examples, examples.len(), rate, rng);
            eprintln!("pass {pass}: {error}");
            std::fs::write(&self.out, learner.to_bytes())?;
        }
        for generation in 1..=self.generations {
            // Until there is something to learn from, the rule of thumb plays.
            let judge = if self.from.is_none() && examples.len() < 4 * GENERATION {
                Judge::Thumb
            } else {
                let network = Network::from_bytes(&learner.to_bytes()).ok_or_else(not_a_network)?;
                Judge::Learnt(Forecaster::new(Arc::new(network)))
            };
            let report = self.play(judge, &mut examples, rng);
            let rate = self.rate_at(generation as f32 / self.generations as f32);
            // A few examples are studied less, or the network would learn them by heart.
            let count = (self.rehearsals * GENERATION).min(2 * examples.len());
            let error = study(&mut learner, &examples, count, rate, rng);
            eprintln!("generation {generation}: {report}, {error}");
            if generation % SAVE_PERIOD == 0 || generation == self.generations {
                std::fs::write(&self.out, learner.to_bytes())?;
                self.examples.iter().try_for_each(|path| examples.write(path))?;
            }
        }
        Ok(())
    }

    /// The learning rate when that share of the course is done.
    fn rate_at(&self, done: f32) -> f32 {
        self.rate + done * (self.final_rate - self.rate)
    }

    /// Adds a generation of positions to `examples`, and says how the games went.
    fn play(&self, judge: Judge, examples: &mut Examples, rng: &mut impl Rng) -> String {
        let cows = Player { judge, nodes: self.nodes, whim: 4, ..Player::master() };
        let players = BySide([Player { nodes: self.nodes / self.odds, ..cows.clone() }, cows]);
        let thumb = Player { judge: Judge::Thumb, ..players[COWS].clone() };
        let past = Player { judge: Judge::learnt(), whim: 12, ..players[LEOPARDS].clone() };
        let guests = [
            (LEOPARDS, Player { dens: Dens::Ignored, ..thumb.clone() }),
            (LEOPARDS, thumb.clone()),
            (LEOPARDS, past.clone()),
            (COWS, thumb),
            (COWS, past),
        ];
        let (mut games, mut won, mut fresh) = (0, 0, Vec::new());
        while fresh.len() < GENERATION {
            let game = self_play::play(&players, &guests, examples, rng);
            games += 1;
            won += u32::from(game.first().is_some_and(|last| last.prospects > 0.9));
            fresh.extend(game);
        }
        let mean = fresh.iter().map(|example| example.prospects).sum::<f32>() / fresh.len() as f32;
        examples.renew(fresh, self.memory);
        format!("the cows won {won} games of {games}, mean prospects {mean:.3}")
    }
}

/// Studies `count` examples, each turned or mirrored at random, and says how wrong it was.
fn study(
    learner: &mut Learner,
    examples: &Examples,
    count: usize,
    rate: f32,
    rng: &mut impl Rng,
) -> String {
    let turns: Vec<_> = Symmetry::all().collect();
    let (mut prospects, mut best) = (0.0, 0.0);
    for _ in 0..count / BATCH {
        // Fetched together, as each is likely to miss the cache.
        let batch: Vec<_> = (0..BATCH).filter_map(|_| examples.pick(rng)).collect();
        for example in batch {
            let miss = learner.study(&example.turned(turns[rng.random_range(0..turns.len())]));
            prospects += f64::from(miss.prospects) / count as f64;
            best += f64::from(miss.best) / count as f64;
        }
        learner.step(rate);
    }
    format!("error in prospects {:.4}, in moves {best:.3}", prospects.sqrt())
}
