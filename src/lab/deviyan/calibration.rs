//! Fitting the chance of winning to the results of games that the network never studied.

use super::arena::Bout;
use super::{Entrant, brisk, opening};
use crate::engine::deviyan::chance::Curve;
use crate::engine::deviyan::judge::for_mover;
use crate::engine::deviyan::network::{Forecaster, Network, SCALE};
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::score::{Score, is_decided};
use crate::engine::{Level, Limits};
use crate::rules::State;
use crate::rules::deviyan::Position;

/// The levels that play the games, each against each. Between equals the result turns on so little
/// that nearly every position would read as won or lost, which tells a person nothing.
const LEVELS: [u8; 4] = [2, 3, 4, 5];
/// The curves are fitted to scores up to this size. Beyond it an upset takes a gross blunder, which
/// is about as likely at any score, and would flatten them where games are in the balance.
const OPEN_SCORE: Score = 150;

/// A series of games between players of mixed strength, under the brisk rules.
#[derive(clap::Args)]
pub struct Calibration {
    #[arg(long, default_value_t = 1280)]
    games: u64,
    /// The number of the first opening.
    #[arg(long, default_value_t = 10_000)]
    first: u64,
    /// Nodes of search for the score of each position.
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
}

/// An estimate, and what came of it.
struct Forecast {
    /// The position that the move led to.
    next: Position,
    for_cows: Score,
    cows_won: bool,
}

impl Calibration {
    /// Prints the curves that fit these games best, and how well the built-in ones foretold them.
    pub fn run(&self) {
        let judge = Player { nodes: self.nodes, ..Player::master() };
        let openings = self.first..self.first + self.games;
        let forecasts: Vec<_> = openings.flat_map(|number| forecasts(&judge, number)).collect();
        let open = forecasts.iter().filter(|it| it.for_cows.abs() <= OPEN_SCORE);
        let (placing, moving): (Vec<_>, _) = open.partition(|it| it.next.in_hand > 0);
        println!("best fit while placing: {:?}", fit(&placing));
        println!("best fit afterwards: {:?}", fit(&moving));
        println!("a cow is worth {}", worth_of_a_cow(&forecasts));
        println!("chance shown for the cows, positions, mean chance, share that the cows won");
        let shown = |forecast: &Forecast| Curve::in_use(&forecast.next).share(forecast.for_cows);
        for fifth in 0..5 {
            let in_band = |forecast: &&Forecast| ((5.0 * shown(forecast)) as u8).min(4) == fifth;
            let band: Vec<_> = forecasts.iter().filter(in_band).collect();
            let mean = band.iter().map(|forecast| shown(forecast)).sum::<f32>() / band.len() as f32;
            let won =
                band.iter().filter(|forecast| forecast.cows_won).count() as f32 / band.len() as f32;
            let (low, high) = (20 * fifth, 20 * fifth + 20);
            println!("{low}–{high}%, {}, {:.0}%, {:.0}%", band.len(), 100.0 * mean, 100.0 * won);
        }
    }
}

/// What `judge` makes of every third position of one game, unless it can prove the result.
fn forecasts(judge: &Player, number: u64) -> Vec<Forecast> {
    let entrant = |index: u64| {
        let level = Level::new(LEVELS[index as usize % LEVELS.len()]).expect("a level");
        Entrant::level(level)
    };
    let (mut leopards, mut cows) = (entrant(number), entrant(number / LEVELS.len() as u64));
    let bout = Bout::play(opening(brisk(), number), number, &mut leopards, &mut cows);
    let forecast = |position: &Position| {
        let state = State::from_position(brisk(), *position);
        let (mv, score) = judge.choose(&state, number, &Limits::default())?;
        let next = brisk().try_play(position, mv).ok().filter(|_| !is_decided(score))?;
        Some(Forecast { next, for_cows: for_mover(position, score), cows_won: bout.cows_won() })
    };
    bout.positions.iter().step_by(3).filter_map(forecast).collect()
}

/// The mean score that the cows lose when any one of them is taken off the board.
fn worth_of_a_cow(forecasts: &[Forecast]) -> Score {
    let mut forecaster = Forecaster::new(Network::built_in());
    let (mut lost, mut cows) = (0, 0);
    for Forecast { next, .. } in forecasts.iter().filter(|it| it.next.taken < 6) {
        for cow in next.cows {
            let fewer = Position { cows: next.cows.without(cow), taken: next.taken + 1, ..*next };
            lost += i64::from(forecaster.forecast(next) - forecaster.forecast(&fewer));
            cows += 1;
        }
    }
    (lost / i64::max(cows, 1)) as Score
}

/// Logistic regression, by gradient descent.
fn fit(forecasts: &[&Forecast]) -> Curve {
    let mut curve = Curve { slope: 1.0, offset: 0.0 };
    let rate = 0.3 / forecasts.len() as f32;
    for _ in 0..1_000 {
        let (mut by_slope, mut by_offset) = (0.0, 0.0);
        for forecast in forecasts {
            let error = curve.share(forecast.for_cows) - f32::from(forecast.cows_won);
            by_slope += error * forecast.for_cows as f32 / SCALE as f32;
            by_offset += error;
        }
        curve =
            Curve { slope: curve.slope - rate * by_slope, offset: curve.offset - rate * by_offset };
    }
    curve
}
