//! Teaching the network by self-play.
//!
//! It learns to forecast the cows' rewards: minus a cow for each one taken, a wage for each ply in
//! which the leopards are short of room, and [`ENCLOSURE`] at the end. Each is worth a little less
//! for every ply that it lies ahead, so of two safe positions the one nearer to an enclosure scores
//! more.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::learner::Learner;
use crate::engine::deviyan::judge::{Judge, for_mover, material};
use crate::engine::deviyan::network::{Forecaster, Network};
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::score::{COW, Score, is_decided, plies};
use crate::engine::deviyan::terrain::room;
use crate::engine::{Level, Limits};
use crate::rules::deviyan::{COWS, Deviyan, Position, Symmetry};
use crate::rules::{BySide, Outcome, State};

/// What is left of a reward that is one ply further off.
const DISCOUNT: f32 = 0.995;
/// The share of a target that comes from how the game went on, the rest being the search's score.
const HINDSIGHT: f32 = 0.8;
/// About how many plies ahead the position lies that a search's score comes from.
const HORIZON: i32 = 4;
/// What an enclosure is worth to the cows.
const ENCLOSURE: Score = 10 * COW;
/// What losing the game costs the cows, beyond the cows taken.
const DEFEAT: Score = -3 * COW;
/// What it would be worth to keep the leopards without room for ever. Enclosures alone are too rare
/// between equal players to learn a plan from.
const SQUEEZE: f32 = 500.0;
/// Leopards with this much room earn the cows nothing.
const OPEN_ROOM: u8 = 24;
/// The cows, who have the harder task, search this many times as much as the leopards.
const ODDS: u64 = 4;
const LONGEST_GAME: usize = 260;
/// New positions in each generation.
const GENERATION: usize = 20_000;
/// The latest positions, from which the examples are drawn.
const MEMORY: usize = 30 * GENERATION;
const BATCH: usize = 512;
/// How often each position is studied, on average.
const REHEARSALS: usize = 10;

/// A course of training.
#[derive(clap::Args)]
pub struct Training {
    /// Where to write the network, after every generation.
    out: PathBuf,
    /// A network to go on from. Without one, the rule of thumb plays the first generations.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Rounds of self-play and study, of 20,000 positions each.
    #[arg(long, default_value_t = 200)]
    generations: u32,
    /// Nodes of search for each of the cows' moves.
    #[arg(long, default_value_t = 600)]
    nodes: u64,
    /// The learning rate, which falls to a tenth of this by the end.
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position in a game of self-play.
struct Turn {
    position: Position,
    /// What the search expected from here on.
    forecast: f32,
    /// Whether a random move was played instead of the search's.
    strayed: bool,
}

impl Training {
    /// Trains, and reports each generation on stderr.
    pub fn run(&self) -> io::Result<()> {
        let not_a_network =
            || io::Error::new(io::ErrorKind::InvalidData, "not a network of this shape");
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut learner = match &self.from {
            Some(path) => Learner::from_bytes(&std::fs::read(path)?).ok_or_else(not_a_network)?,
            None => Learner::random(&mut rng),
        };
        let turns: Vec<_> = Symmetry::all().collect();
        let mut memory = VecDeque::new();
        for generation in 0..self.generations {
            let network = Network::from_bytes(&learner.to_bytes()).ok_or_else(not_a_network)?;
            let untaught = self.from.is_none() && generation < 2;
            let judge = if untaught {
                Judge::Thumb
            } else {
                Judge::Learnt(Forecaster::new(Arc::new(network)))
            };
            let player =
                Player { judge, nodes: self.nodes, whim: 4, ..Player::at(Level::STRONGEST) };
            let players = BySide([Player { nodes: self.nodes / ODDS, ..player.clone() }, player]);
            let (mut games, mut enclosed, mut taken, mut fresh) = (0, 0, 0, 0);
            while fresh < GENERATION {
                let (game, end) = self_play(&players, &mut rng);
                (games, fresh, taken) =
                    (games + 1, fresh + game.len(), taken + u32::from(end.position().taken));
                enclosed += u32::from(end.outcome() == Some(Outcome::Win(COWS)));
                memory.extend(examples(&game));
            }
            memory.drain(..memory.len().saturating_sub(MEMORY));

            let rate = self.rate * (1.0 - 0.9 * generation as f32 / self.generations as f32);
            // A short memory is studied less, or the network would learn it by heart.
            let studied = (REHEARSALS * GENERATION).min(2 * memory.len());
            let mut error = 0.0;
            for count in 1..=studied {
                let (position, target) = memory[rng.random_range(0..memory.len())];
                let turn = turns[rng.random_range(0..turns.len())];
                let (leopards, cows) = (turn.points(position.leopards), turn.points(position.cows));
                error += learner.study(&Position { leopards, cows, ..position }, target).abs();
                if count % BATCH == 0 {
                    learner.step(rate);
                }
            }
            std::fs::write(&self.out, learner.to_bytes())?;
            eprintln!(
                "generation {generation}: {enclosed} enclosures in {games} games, {:.1} cows taken a game, error {:.1}",
                f64::from(taken) / f64::from(games),
                error / studied as f32
            );
        }
        Ok(())
    }
}

/// One game, with random moves among the good ones so that the network also meets what people play.
fn self_play(players: &BySide<Player>, rng: &mut impl Rng) -> (Vec<Turn>, State<Deviyan>) {
    let mut state = State::new(Deviyan { patience: None, ..Deviyan::default() });
    let stray_percent =
        BySide([[1, 1, 4, 20], [0, 0, 1, 5]].map(|rates| rates[rng.random_range(0..rates.len())]));
    let random_plies = rng.random_range(0..=6);
    let mut game = Vec::new();
    while game.len() < LONGEST_GAME
        && let Some((best, score)) =
            players[state.mover()].choose(&state, rng.random(), &Limits::default())
    {
        let position = *state.position();
        let strayed =
            game.len() < random_plies || rng.random_ratio(stray_percent[position.mover], 100);
        let mv = if strayed { state.moves().choose(rng).copied().unwrap_or(best) } else { best };
        game.push(Turn { position, forecast: forecast(&position, score), strayed });
        state.play(mv).expect("the move is one of the legal ones");
    }
    (game, state)
}

/// The rewards to come, by a search's score for the mover.
fn forecast(position: &Position, score: Score) -> f32 {
    let for_cows = for_mover(position, score);
    let (reward, ahead) = match for_cows {
        _ if !is_decided(score) => (for_cows - material(position), HORIZON),
        1.. => (ENCLOSURE, plies(score)),
        _ => (DEFEAT - COW * Score::from(Deviyan::default().kills - position.taken), plies(score)),
    };
    reward as f32 * DISCOUNT.powi(ahead)
}

/// Each position with its target: a blend of the forecasts from there to the next random move.
fn examples(game: &[Turn]) -> impl Iterator<Item = (Position, f32)> {
    let mut later: Option<(Position, f32)> = None;
    game.iter().rev().map(move |turn| {
        let tightness =
            1.0 - f32::from(room(&turn.position).len().min(OPEN_ROOM)) / f32::from(OPEN_ROOM);
        let wage = (1.0 - DISCOUNT) * SQUEEZE * tightness;
        let mut target = turn.forecast + HORIZON as f32 * wage;
        if let Some((next, next_target)) = later.filter(|_| !turn.strayed) {
            let reward = (material(&next) - material(&turn.position)) as f32;
            target += HINDSIGHT * (reward + wage + DISCOUNT * next_target - target);
        }
        *later.insert((turn.position, target))
    })
}
