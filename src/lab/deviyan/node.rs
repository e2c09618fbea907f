//! The rules and the rule of thumb, as fast as the engine has them, for another search to use.

use crate::engine::deviyan::judge::{for_mover, rule_of_thumb};
use crate::rules::deviyan::{Deviyan, Jump, Move, Point, Position};
use crate::rules::{Game, Outcome, State};

/// A position under the default rules.
#[derive(Clone, Copy)]
pub struct PeerPosition(Position);

/// A move in two bytes. A placement starts where it ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ply(Point, Point);

impl Ply {
    /// One more than the highest [`Ply::index`].
    pub const COUNT: u16 = (Point::COUNT * Point::COUNT) as u16;

    /// A number of its own, for tables.
    #[inline]
    pub fn index(self) -> u16 {
        (self.0.index() * Point::COUNT + self.1.index()) as u16
    }
}

impl From<Move> for Ply {
    #[inline]
    fn from(mv: Move) -> Self {
        Self(mv.from().unwrap_or(mv.to()), mv.to())
    }
}

impl PeerPosition {
    /// Where that game stands.
    pub fn of(state: &State<Deviyan>) -> Self {
        Self(*state.position())
    }

    /// Whether the mover has won, if the game is over.
    #[inline]
    pub fn mover_has_won(&self) -> Option<bool> {
        Deviyan::default().outcome(&self.0).map(|outcome| outcome == Outcome::Win(self.0.mover))
    }

    /// Visits the legal moves, jumps first.
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Ply)) {
        Deviyan::default().for_each_move(&self.0, |mv, _| visit(mv.into()));
    }

    /// Visits the jumps, if the leopards are to move and may jump.
    #[inline]
    pub fn for_each_jump(&self, mut visit: impl FnMut(Ply)) {
        if !self.cows_to_move() && !self.0.must_place() {
            Deviyan::default().for_each_jump(&self.0, &mut |mv, _| visit(mv.into()));
        }
    }

    /// Whether it is the cows' move.
    #[inline]
    pub fn cows_to_move(&self) -> bool {
        self.0.mover == crate::rules::deviyan::COWS
    }

    /// The position after a legal move, or after a pass.
    #[inline]
    pub fn after(&self, ply: Option<Ply>) -> Self {
        Self(match ply {
            None => Position { mover: !self.0.mover, ..self.0 },
            Some(Ply(from, to)) if from == to => self.0.after_placement(to),
            Some(Ply(from, to)) if from.neighbours().contains(to) => self.0.after_step(from, to),
            Some(Ply(from, to)) => Deviyan::default().after_jump(
                &self.0,
                from,
                Jump { over: from.jumped_point(to).expect("the move is legal"), to },
            ),
        })
    }

    /// What the rule of thumb says the position is worth to its mover.
    #[inline]
    pub fn score(&self) -> i16 {
        for_mover(&self.0, rule_of_thumb(&self.0)) as i16
    }

    /// A hash. The count of steps is left out until it nears the limit, so that more positions
    /// match.
    #[inline]
    pub fn hash(&self) -> u64 {
        let Position { leopards, cows, in_hand, mover, .. } = self.0;
        let steps_left = Deviyan::default().steps_left(&self.0).unwrap_or(0).min(16);
        let counters = u64::from(steps_left) << 6 | u64::from(in_hand) << 1 | mover as u64;
        [cows.0 | counters << Point::COUNT, leopards.0].into_iter().fold(0, |hash, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            (product >> 64) as u64 ^ product as u64
        })
    }
}
