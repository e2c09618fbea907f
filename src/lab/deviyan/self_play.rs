//! Games that the engine plays against itself, and what each of their positions was worth.
//!
//! Only winning counts: an enclosure is worth 1 to the cows, and a den or the last cow 0. Once the
//! cows are all placed, each ply takes a little off, so of two won positions the one nearer to an
//! enclosure is the better, and one in which the cows get nowhere is worth nothing.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::examples::{Examples, TrainingExample};
use crate::engine::Limits;
use crate::engine::deviyan::den::leopards_hold;
use crate::engine::deviyan::judge::for_mover;
use crate::engine::deviyan::network::SCALE;
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::score::{Score, is_decided, plies};
use crate::engine::stats::logistic;
use crate::rules::deviyan::{Deviyan, Position};
use crate::rules::{BySide, Side, State};

/// What is left of a win that is one ply further off.
const DISCOUNT: f32 = 0.992;
/// The share of a target that comes from how the game went on, the rest being the search's score.
const HINDSIGHT: f32 = 0.88;
/// About how many plies ahead the position lies that a search's score comes from.
const HORIZON: i32 = 3;
/// A game stops this many plies after the last placement, or most examples would be of stalemates.
const LONGEST_HUNT: usize = 80;
/// Below these prospects, each ply has one chance in [`GIVE_UP_ODDS`] of being the game's last.
const HOPELESS: f32 = 0.01;
const GIVE_UP_ODDS: u32 = 8;
/// The share of games in which a guest plays.
const GUEST_SHARE: f64 = 0.25;

/// A position in a game of self-play.
struct SelfPlayed {
    /// With the prospects that the search gave it.
    example: TrainingExample,
    /// Whether another move was played than the search's.
    strayed: bool,
}

/// One game's examples, from its last position to its first.
///
/// Half the games begin at the start, and half at an earlier example that was in the balance. There
/// are random moves among the good ones, and in some games one side takes its moves from one of
/// the `guests`, so that the network also meets what people and other programs play.
pub(super) fn play(
    players: &BySide<Player>,
    guests: &[(Side, Player)],
    earlier: &Examples,
    rng: &mut impl Rng,
) -> Vec<TrainingExample> {
    let game = Deviyan { patience: None, ..Deviyan::default() };
    let resumed = rng.random_bool(0.5).then(|| in_the_balance(earlier, rng)).flatten();
    let (mut state, random_plies) = match resumed {
        Some(position) => (State::from_position(game, position), rng.random_range(0..=2)),
        None => (State::new(game), rng.random_range(0..=6)),
    };
    let stray_percent =
        BySide([[0, 1, 4, 15], [0, 0, 1, 5]].map(|rates| rates[rng.random_range(0..rates.len())]));
    let guest = guests.choose(rng).filter(|_| rng.random_bool(GUEST_SHARE));
    let longest = 2 * usize::from(state.position().in_hand) + LONGEST_HUNT;
    let mut turns = Vec::new();
    while turns.len() < longest
        && !leopards_hold(&game, state.position())
        && let Some((best, score)) =
            players[state.mover()].choose(&state, rng.random(), &Limits::default())
    {
        let position = *state.position();
        let prospects = prospects(&position, score);
        let mv =
            if turns.len() < random_plies || rng.random_ratio(stray_percent[position.mover], 100) {
                state.moves().choose(rng).copied()
            } else {
                let guest = guest.filter(|(side, _)| *side == position.mover);
                guest.and_then(|(_, guest)| {
                    Some(guest.choose(&state, rng.random(), &Limits::default())?.0)
                })
            };
        let mv = mv.unwrap_or(best);
        let example = TrainingExample {
            position,
            prospects,
            best: [best.from().unwrap_or(best.to()), best.to()],
        };
        turns.push(SelfPlayed { example, strayed: mv != best });
        if prospects < HOPELESS && rng.random_ratio(1, GIVE_UP_ODDS) {
            break;
        }
        state.play(mv).expect("the move is one of the legal ones");
    }
    with_hindsight(&turns)
}

/// An earlier position, the more likely the more even it was.
fn in_the_balance(earlier: &Examples, rng: &mut impl Rng) -> Option<Position> {
    (0..100).find_map(|_| {
        let TrainingExample { position, prospects, .. } = earlier.pick(rng)?;
        (rng.random::<f32>() < 4.0 * prospects * (1.0 - prospects)).then_some(position)
    })
}

/// What a search's score for the mover says of the cows' prospects.
fn prospects(position: &Position, score: Score) -> f32 {
    let for_cows = for_mover(position, score);
    match for_cows {
        _ if !is_decided(score) => {
            logistic(for_cows as f32 / SCALE as f32) * discount(position).powi(HORIZON)
        }
        1.. => discount(position).powi(plies(score)),
        _ => 0.0,
    }
}

fn discount(position: &Position) -> f32 {
    if position.in_hand == 0 { DISCOUNT } else { 1.0 }
}

/// Blends each search's prospects with those that followed, up to the next move that strayed.
fn with_hindsight(turns: &[SelfPlayed]) -> Vec<TrainingExample> {
    let mut later: Option<f32> = None;
    let blend = |turn: &SelfPlayed| {
        let mut example = turn.example;
        if let Some(later) = later.filter(|_| !turn.strayed) {
            example.prospects +=
                HINDSIGHT * (discount(&example.position) * later - example.prospects);
        }
        later = Some(example.prospects);
        example
    };
    turns.iter().rev().map(blend).collect()
}
