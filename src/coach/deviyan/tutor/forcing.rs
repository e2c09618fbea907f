//! Lines by which one side forces its goal, whatever the other does.

use crate::engine::deviyan::den::leopards_hold;
use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::terrain::Threats;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Limits, Valuer};
use crate::record::Goal;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Position};
use crate::rules::{Game, State};

/// The work that one ruling may take: a second or two.
pub(super) const NODES: u64 = 3_000_000;

/// Exhaustive search for an attacker's goal: the end of the game, a den, or the next cow. Each
/// answer is `None` if the work ran out.
pub(super) struct Forcing<'a> {
    /// With the next cow as the last, if that is the goal.
    game: Deviyan,
    den_wins: bool,
    prover: Prover<'a>,
}

impl<'a> Forcing<'a> {
    /// For the side that attacks in a puzzle with that goal, set at `position`.
    pub(super) fn new(
        mut game: Deviyan,
        goal: Goal,
        position: &Position,
        table: &'a Transpositions,
        limits: &Limits,
    ) -> Self {
        if goal == Goal::Defend {
            game.kills = position.taken + 1;
        }
        let den_wins = matches!(goal, Goal::ReachDen | Goal::DenyDen);
        let mut prover = if den_wins {
            Prover::with_dens(game, table, limits)
        } else {
            Prover::new(game, table, limits)
        };
        prover.allow(NODES);
        Self { game, den_wins, prover }
    }

    /// The replies after which the attacker cannot reach the goal in that many moves.
    pub(super) fn escapes(&mut self, position: &Position, moves: usize) -> Option<Vec<Move>> {
        self.prover.moves_that_survive(position, 2 * moves as i32)
    }

    /// The attacker's quickest way in at most that many moves. It is empty if there is none.
    pub(super) fn attack(&mut self, position: &Position, most: usize) -> Option<Vec<Move>> {
        for moves in 1..=most {
            if let Some(&mv) = self.prover.moves_that_win(position, 2 * moves as i32 - 1)?.first() {
                let rest = self.defence(&self.game.try_play(position, mv).ok()?, moves - 1)?;
                return Some([vec![mv], rest].concat());
            }
        }
        Some(Vec::new())
    }

    /// The longest defence, where the attacker needs no more than that many moves.
    pub(super) fn defence(&mut self, position: &Position, most: usize) -> Option<Vec<Move>> {
        let is_reached = self.den_wins && leopards_hold(&self.game, position);
        if most == 0 || is_reached || self.game.judge(position).is_some() {
            return Some(Vec::new());
        }
        let mut replies = match position.mover {
            COWS => self.game.moves(position),
            // Their chains may be too many to list.
            LEOPARDS => vec![Deviyan::any_move(&State::from_position(self.game, *position))?],
        };
        for moves in 1..most {
            replies =
                Some(self.escapes(position, moves)?).filter(|it| !it.is_empty()).unwrap_or(replies);
        }
        // Of those that last as long, a person would try the one that saves what it can.
        let threatened = |mv: &Move| {
            let next = self.game.try_play(position, *mv).ok().filter(|_| position.mover == COWS);
            next.map(|next| Threats::in_position(&next).cows.len())
        };
        let reply = replies.into_iter().min_by_key(threatened)?;
        let rest = self.attack(&self.game.try_play(position, reply).ok()?, most)?;
        Some([vec![reply], rest].concat())
    }
}
