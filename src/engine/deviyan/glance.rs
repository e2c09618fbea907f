//! Quick looks: at a move that was played, beside the best of the others, and at a position.

use super::candidate::{candidate, merit};
use super::chance::share;
use super::player::Player;
use super::root::{self, Choice, DEEPEST};
use super::score::{is_decided, is_den, plies};
use super::search::Search;
use super::transpositions::Transpositions;
use crate::engine::{Candidate, Glance, Limits};
use crate::rules::deviyan::{Deviyan, Move, Position};

/// For the move itself, and as many again for its rivals. So the move is seen the more deeply, and
/// a trap that it walks into is seldom missed.
const NODES: u64 = 8_000;

pub(super) fn glance(
    game: Deviyan,
    position: &Position,
    mv: Move,
    limits: &Limits,
) -> Option<Glance<Move>> {
    let next = game.try_play(position, mv).ok()?;
    let table = Transpositions::for_nodes(NODES);
    let master = Player { nodes: NODES, ..Player::master() };
    let mut search = master.search(game, position, &table, limits);
    let mut best_of = |choices: &mut [Choice]| {
        search.meter.renew(NODES);
        let depth = search.find_best(position, choices, DEEPEST);
        choices.first().map(|best| with_line(&search, position, best, depth))
    };
    let mut rivals = root::choices(&game, position);
    rivals.retain(|rival| rival.next != next);
    let rival = best_of(&mut rivals);
    let played = best_of(&mut [Choice { mv, next, score: 0, bias: 0 }])?;
    let played_is_best = rival.as_ref().is_none_or(|rival| merit(&played) >= merit(rival));
    Some(Glance { played, rival, played_is_best })
}

/// How the side to move stands.
#[derive(Clone, Copy)]
pub(crate) struct Prospect {
    /// Its chance of winning, from 0 to 1.
    pub(crate) chance: f32,
    /// The plies to the end of the game, if that is proved.
    pub(crate) plies_left: Option<i32>,
}

/// `None` if the game is over.
pub(crate) fn prospect(game: Deviyan, position: &Position, nodes: u64) -> Option<Prospect> {
    let table = Transpositions::for_nodes(nodes);
    let master = Player { nodes, ..Player::master() };
    let mut choices = root::choices(&game, position);
    let mut search = master.search(game, position, &table, &Limits::default());
    search.find_best(position, &mut choices, DEEPEST);
    let Choice { next, score, .. } = *choices.first()?;
    let plies_left = (is_decided(score) && !is_den(score)).then(|| plies(score));
    Some(Prospect { chance: share(&next, score), plies_left })
}

fn with_line(
    search: &Search<'_>,
    position: &Position,
    choice: &Choice,
    depth: i32,
) -> Candidate<Move> {
    let length = if is_decided(choice.score) { plies(choice.score) } else { depth.max(1) };
    candidate(&search.game, position, choice, &search.line(choice.next, length as usize - 1))
}
