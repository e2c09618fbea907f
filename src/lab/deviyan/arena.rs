//! Games between players of any kind, from varied openings.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::engine::deviyan::judge::Judge;
use crate::engine::deviyan::network::{Forecaster, Network};
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::search::Breadth;
use crate::engine::stats::wilson;
use crate::engine::{Level, Limits};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move};
use crate::rules::{Outcome, State};

/// Anything that plays Deviyan Keliya.
pub trait Contender {
    /// Its move, or `None` if the game is over.
    fn reply(&mut self, state: &State<Deviyan>, seed: u64) -> Option<Move>;
}

/// Pasu's own search, set up in some way.
#[derive(Clone)]
pub struct Entrant {
    player: Player,
    clock: Option<(Duration, NonZeroUsize)>,
}

impl Entrant {
    /// The player of that level.
    pub fn level(level: Level) -> Self {
        Self { player: Player::at(level), clock: None }
    }

    /// Plain alpha-beta to that many plies, on the rule of thumb.
    pub fn plain(depth: u8) -> Self {
        let (judge, breadth, depth) = (Judge::Thumb, Breadth::Full, depth.into());
        let player =
            Player { judge, breadth, nodes: 200_000, depth, oversight_percent: 0, whim: 0 };
        Self { player, clock: None }
    }

    /// The same player with a time for each move.
    pub fn timed(self, time: Duration, threads: NonZeroUsize) -> Self {
        Self { clock: Some((time, threads)), ..self }
    }
}

/// Reads `3` (a level), `plain:DEPTH`, `careless:PERCENT` (level 2 with that oversight), or level 6
/// with other means: `thumb:NODES`, `learnt:NODES` or `FILE:NODES` for a network in a file.
impl FromStr for Entrant {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = |number| Level::new(number).ok_or("a level is a number from 1 to 6");
        let Some((name, amount)) = text.rsplit_once(':') else {
            return Ok(Self::level(level(text.parse()?)?));
        };
        let judge = match name {
            "plain" => return Ok(Self::plain(amount.parse()?)),
            "careless" => {
                let oversight_percent = amount.parse::<u32>()?.min(100);
                let player = Player { oversight_percent, ..Player::at(level(2)?) };
                return Ok(Self { player, clock: None });
            }
            "thumb" => Judge::Thumb,
            "learnt" => Judge::learnt(),
            path => {
                let network = Network::from_bytes(&std::fs::read(path)?)
                    .ok_or("not a network of this shape")?;
                Judge::Learnt(Forecaster::new(Arc::new(network)))
            }
        };
        Ok(Self {
            player: Player { judge, nodes: amount.parse()?, ..Player::at(Level::STRONGEST) },
            clock: None,
        })
    }
}

impl Contender for Entrant {
    fn reply(&mut self, state: &State<Deviyan>, seed: u64) -> Option<Move> {
        let timed = |(time, threads)| Limits::default().within(time).on_threads(threads);
        self.player
            .choose(state, seed, &self.clock.map(timed).unwrap_or_default())
            .map(|(mv, _)| mv)
    }
}

/// The opening with that number: both leopards and two cows placed at random, with no jump on
/// offer.
pub fn opening(game: Deviyan, number: u64) -> State<Deviyan> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
    loop {
        let mut state = State::new(game);
        for _ in 0..4 {
            let mv = *state.moves().choose(&mut rng).expect("the board is nearly empty");
            state.play(mv).expect("the move is one of the legal ones");
        }
        if !state.position().can_jump() {
            return state;
        }
    }
}

/// How a series of games between the same leopards and the same cows came out.
#[derive(Clone, Copy, Default)]
pub struct Series {
    /// The games played.
    pub games: u32,
    /// The games that the cows won.
    pub enclosures: u32,
    cows_taken: u32,
    /// The cows' moves in the games that they won, from the opening on.
    moves_to_enclose: u32,
}

impl Series {
    /// Plays the first `games` openings under the default rules. A series can take an hour, so each
    /// result goes to standard error as it comes.
    pub fn play(leopards: &mut dyn Contender, cows: &mut dyn Contender, games: u32) -> Self {
        let mut series = Self { games, ..Self::default() };
        for number in 0..u64::from(games) {
            let (mut state, mut moves) = (opening(Deviyan::default(), number), 0);
            while let Some(mv) = match state.mover() {
                LEOPARDS => leopards.reply(&state, number),
                COWS => cows.reply(&state, number),
            } {
                moves += u32::from(state.mover() == COWS);
                state.play(mv).expect("a contender plays legal moves");
            }
            let taken = state.position().cows_taken();
            if let Some(ending) = state.game().judge(state.position()) {
                eprintln!(
                    "game {}: {ending:?} after {moves} moves of the cows, {taken} taken",
                    number + 1
                );
            }
            series.cows_taken += u32::from(taken);
            if state.outcome() == Some(Outcome::Win(COWS)) {
                series.enclosures += 1;
                series.moves_to_enclose += moves;
            }
        }
        series
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cows win {}", share(self.enclosures, self.games))?;
        if let Some(moves) = self.moves_to_enclose.checked_div(self.enclosures) {
            write!(f, ", in {moves} moves")?;
        }
        write!(
            f,
            ", {:.1} cows taken a game",
            f64::from(self.cows_taken) / f64::from(self.games.max(1))
        )
    }
}

/// `7/10 = 70.0% (95% CI 39.7–89.2%)`.
pub fn share(wins: u32, games: u32) -> String {
    wilson(wins.into(), games)
        .map_or("0/0".to_owned(), |interval| format!("{wins}/{games} = {interval}"))
}
