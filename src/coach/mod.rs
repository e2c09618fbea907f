//! What a move was worth, and why: the review of a game, the reason for a hint, and puzzles.
//!
//! The engine gives values. Each game's folder here turns them into judgements and words, and
//! `review` and `puzzles` are written once for both.

mod deviyan;
pub(crate) mod pallankuli;
pub(crate) mod puzzles;
pub(crate) mod review;

use crate::engine::{Candidate, Engine};
use crate::record::Severity;
use crate::rules::State;
use crate::text::Message;
use puzzles::Tutor;

/// A game whose moves can be judged and explained.
pub(crate) trait Coach: Engine + Tutor {
    /// Why the first of `ranked`, a list from [`Engine::analyze`], is the move to play: "captures
    /// 7".
    fn reason(state: &State<Self>, ranked: &[Candidate<Self::Move>]) -> Message;

    /// What `played` gives away against `best` in `position`.
    fn loss(
        &self,
        position: &Self::Position,
        best: &Candidate<Self::Move>,
        played: &Candidate<Self::Move>,
    ) -> Loss;

    /// How far a move leaves its mover ahead: the seeds over half that it ends the round with, or
    /// the percentage points by which its chance of winning is over half.
    fn lead(&self, candidate: &Candidate<Self::Move>) -> f32;
}

/// What a move gives away against the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// In the units of [`Value`]: seeds, or points of score. With Kasis, seeds of the lead.
    pub(crate) amount: u32,
    pub(crate) severity: Severity,
    /// As a player would say it: "S3 cost 6 seeds; S5 was best".
    pub(crate) text: Message,
}
