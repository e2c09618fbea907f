//! The players that can be entered in a series.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::seeker;
use crate::engine::deviyan::judge::Judge;
use crate::engine::deviyan::network::{Forecaster, Network};
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::search::{Breadth, Dens};
use crate::engine::{Engine, Level, Limits};
use crate::rules::deviyan::{Deviyan, Move};
use crate::rules::{Game, State};

/// Anything that plays Deviyan Keliya.
pub trait Contender {
    /// Its move, or `None` if the game is over.
    fn reply(&mut self, state: &State<Deviyan>, seed: u64) -> Option<Move>;

    /// Whether a den counts as a win for its leopards.
    fn holds_dens(&self) -> bool {
        true
    }
}

/// One of the players that the lab provides.
#[derive(Clone)]
pub struct Entrant(Kind);

#[derive(Clone)]
enum Kind {
    Level(Level),
    /// Pasu's own search, set up in some way, on one thread.
    Engine(Player, Option<Duration>),
    DenSeeker,
    /// Level 6 of another build's `pasu-cli`.
    Program(PathBuf, Duration),
}

impl Entrant {
    /// The player of that level.
    pub fn level(level: Level) -> Self {
        Self(Kind::Level(level))
    }

    /// Level 6 with a time for each move.
    pub fn master(time: Duration) -> Self {
        Self::engine(Player::master(), Some(time))
    }

    /// Level 6 of the `pasu-cli` at that path, with a time for each move.
    pub fn program(path: PathBuf, time: Duration) -> Self {
        Self(Kind::Program(path, time))
    }

    /// Leopards that make for a den: see `docs/engine-deviyan.md`.
    pub fn den_seeker() -> Self {
        Self(Kind::DenSeeker)
    }

    /// Plain alpha-beta to that many plies, on the rule of thumb.
    pub fn plain(depth: u8) -> Self {
        let player = Player {
            judge: Judge::Thumb,
            breadth: Breadth::Full,
            dens: Dens::Ignored,
            nodes: 200_000,
            depth: depth.into(),
            oversight_percent: 0,
            whim: 0,
        };
        Self::engine(player, None)
    }

    fn engine(player: Player, time: Option<Duration>) -> Self {
        Self(Kind::Engine(player, time))
    }
}

/// Reads a level, `seeker`, `plain:DEPTH`, or `JUDGE:EFFORT` for level 6 with other means. A judge
/// is `thumb`, `learnt` or a network's file, and an effort is `NODES` or `NUMBERms`. `cli:PATH:50ms`
/// is another build. `~WHIM` after a judge and an effort makes a player misjudge moves by up to that score.
impl FromStr for Entrant {
    type Err = Box<dyn Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some((player, whim)) = text.rsplit_once('~')
            && let Self(Kind::Engine(player, time)) = player.parse()?
        {
            return Ok(Self::engine(Player { whim: whim.parse::<u16>()?.into(), ..player }, time));
        }
        let Some((name, effort)) = text.rsplit_once(':') else {
            return Ok(match text {
                "seeker" => Self::den_seeker(),
                level => Self::level(Level::new(level.parse()?).ok_or(Level::RANGE)?),
            });
        };
        let time =
            effort.strip_suffix("ms").map(str::parse).transpose()?.map(Duration::from_millis);
        if let Some(path) = name.strip_prefix("cli:") {
            return Ok(Self::program(path.into(), time.ok_or("another build needs a time")?));
        }
        let judge = match name {
            "plain" => return Ok(Self::plain(effort.parse()?)),
            "thumb" => Judge::Thumb,
            "learnt" => Judge::learnt(),
            path => {
                let network = Network::from_bytes(&std::fs::read(path)?);
                Judge::Learnt(Forecaster::new(Arc::new(
                    network.ok_or("not a network of this shape")?,
                )))
            }
        };
        let master = Player { judge, ..Player::master() };
        let nodes = if time.is_some() { master.nodes } else { effort.parse()? };
        Ok(Self::engine(Player { nodes, ..master }, time))
    }
}

impl Contender for Entrant {
    fn reply(&mut self, state: &State<Deviyan>, seed: u64) -> Option<Move> {
        match &self.0 {
            Kind::Level(level) => Deviyan::choose(state, *level, seed, &Limits::default()),
            Kind::Engine(player, time) => {
                let timed = |time| Limits::default().within(time).on_threads(NonZeroUsize::MIN);
                player.choose(state, seed, &time.map(timed).unwrap_or_default()).map(|(mv, _)| mv)
            }
            Kind::DenSeeker => seeker::choose(state.game(), state.position(), seed),
            Kind::Program(path, time) => ask(Command::new(path), state, seed, *time),
        }
    }

    fn holds_dens(&self) -> bool {
        match &self.0 {
            Kind::Level(level) => level.knows_dens(),
            Kind::Engine(player, _) => player.dens == Dens::Known,
            Kind::DenSeeker | Kind::Program(..) => true,
        }
    }
}

/// Asks a `pasu-cli` for its move. It is told as much of the game as the engine would remember.
fn ask(mut program: Command, state: &State<Deviyan>, seed: u64, time: Duration) -> Option<Move> {
    let game = state.game();
    let positions = [state.earlier(), &[*state.position()]].concat();
    program.args(["best", "deviyan", &format!("--from={}", positions[0])]);
    for pair in positions.windows(2) {
        let leads_on = |mv: &Move| game.try_play(&pair[0], *mv).is_ok_and(|next| next == pair[1]);
        program.arg(game.moves(&pair[0]).into_iter().find(leads_on)?.to_string());
    }
    program.args(game.house_rules().iter().map(|(key, value)| format!("--rule={key}={value}")));
    program.args([format!("--ms={}", time.as_millis()), format!("--seed={seed}")]);
    let output = program.output().expect("the other build starts");
    String::from_utf8(output.stdout).ok()?.trim().parse().ok()
}
