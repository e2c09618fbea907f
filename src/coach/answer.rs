//! The one answer for a position, which hints, analysis, reviews, puzzles and worksheets all give.

use std::sync::{Arc, Mutex, PoisonError};

use super::Coach;
use crate::engine::{Candidate, Effort, Limits, Shortlist};
use crate::rules::{Game, State};
use crate::text::Message;

/// The answers that are remembered for each game. Those that took least work are forgotten first.
const MOST_REMEMBERED: usize = 256;

/// What the moves of a position are worth.
#[derive(Clone, Debug)]
pub(crate) struct Answer<M> {
    /// Best first. There is at least one.
    pub(crate) ranked: Vec<Candidate<M>>,
    /// Whether those are all the legal moves. Chains can be too many to list.
    pub(crate) complete: bool,
    /// Why the first is best.
    pub(crate) reason: Message,
    pub(crate) effort: Effort,
}

impl<M: Copy + PartialEq> Answer<M> {
    pub(crate) fn best(&self) -> &Candidate<M> {
        &self.ranked[0]
    }

    pub(crate) fn candidate(&self, mv: M) -> Option<&Candidate<M>> {
        self.ranked.iter().find(|candidate| candidate.mv == mv)
    }

    /// The next effort up, if there is one and anything is left to learn.
    pub(crate) fn longer_effort(&self) -> Option<Effort> {
        self.effort.longer().filter(|_| !self.ranked.iter().all(|candidate| candidate.exact))
    }
}

/// The deepest answer known, after a search if none has had that much effort. `None` if the game is
/// over, or `limits` cut the search short.
pub(crate) fn answer<G: Coach>(
    state: &State<G>,
    effort: Effort,
    limits: &Limits,
) -> Option<Arc<Answer<G::Move>>> {
    if let Some(known) = G::memory().recall(state, effort) {
        return Some(known);
    }
    let Shortlist { ranked, complete } = G::shortlist(state, effort, limits);
    if ranked.is_empty() || limits.reached() {
        return None;
    }
    let reason = G::reason(state, &ranked);
    let answer = Arc::new(Answer { ranked, complete, reason, effort });
    G::memory().keep(state, &answer);
    Some(answer)
}

/// The answers found since the program started, the oldest first.
pub(crate) struct Memory<G: Game>(Mutex<Vec<Remembered<G>>>);

struct Remembered<G: Game> {
    state: State<G>,
    answer: Arc<Answer<G::Move>>,
}

impl<G: Game> Memory<G> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// The deepest answer for a position, if it had at least that effort.
    pub(super) fn recall(&self, state: &State<G>, effort: Effort) -> Option<Arc<Answer<G::Move>>> {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.iter().filter(|one| one.answer.effort >= effort && one.state == *state);
        known.max_by_key(|one| one.answer.effort).map(|one| Arc::clone(&one.answer))
    }

    fn keep(&self, state: &State<G>, answer: &Arc<Answer<G::Move>>) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() >= MOST_REMEMBERED
            && let Some(cheapest) = (0..all.len()).min_by_key(|index| all[*index].answer.effort)
        {
            all.remove(cheapest);
        }
        all.push(Remembered { state: state.clone(), answer: Arc::clone(answer) });
    }
}
