//! What a move was worth, and why: the review of a game, the moments to learn from, the reason for
//! a hint, and puzzles.
//!
//! The engine gives values. Each game's folder here judges them and puts them into words. The rest
//! is written once for both games, and gets its values from [`answer()`].

mod analysis;
mod answer;
pub(crate) mod decided;
mod deviyan;
mod explain;
mod idea;
mod last_chance;
pub(crate) mod moments;
pub(crate) mod pallankuli;
pub(crate) mod puzzles;
pub(crate) mod review;

pub(crate) use analysis::{Analysis, repeat_longer_thinks};
use answer::Memory;
pub(crate) use answer::answer;
pub(crate) use explain::{Explanation, Narrator, Story};
pub(crate) use idea::Idea;
pub(crate) use last_chance::LookBack;

use crate::engine::{Candidate, Effort};
use crate::record::Severity;
use crate::rules::State;
use crate::text::Message;
use decided::Decidable;
use puzzles::Tutor;

/// A game whose moves can be judged and explained.
pub(crate) trait Coach: Decidable + Tutor {
    /// The most that a review spends on a move when its looks at it disagree.
    const REVIEW_EFFORT: Effort;

    fn memory() -> &'static Memory<Self>;

    /// Whether a glance has found enough against a move for a review to look harder.
    fn is_suspect(
        &self,
        best: &Candidate<Self::Move>,
        played: &Candidate<Self::Move>,
        loss: &Loss,
    ) -> bool;

    /// Why the first of `ranked`, a list from `Engine::analyze`, is the move to play: "captures
    /// 7".
    fn reason(state: &State<Self>, ranked: &[Candidate<Self::Move>]) -> Message;

    /// What `played` gives away against `best` in `position`.
    fn loss(
        &self,
        position: &Self::Position,
        best: &Candidate<Self::Move>,
        played: &Candidate<Self::Move>,
    ) -> Loss;

    /// A place that a beginner should keep an eye on now, and why.
    fn place_to_watch(&self, _position: &Self::Position) -> Option<(Message, Self::Place)> {
        None
    }

    /// How far a move leaves its mover ahead: the seeds over half that it ends the round with, or
    /// the percentage points by which its chance of winning is over half.
    fn lead(&self, candidate: &Candidate<Self::Move>) -> f32;
}

/// What a move gives away against the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// In seeds, or percentage points of chance. With Kasis, in seeds of the lead.
    pub(crate) amount: u32,
    pub(crate) severity: Severity,
    /// As a player would say it: "S3 cost 6 seeds; S5 was best".
    pub(crate) text: Message,
}
