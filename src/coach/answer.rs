//! The one answer for a position, which hints, analysis, reviews, puzzles and worksheets all give.

use std::collections::VecDeque;
use std::ops::RangeBounds;
use std::sync::{Arc, Mutex, PoisonError};

use super::Coach;
use super::explain::warning;
use crate::engine::{Candidate, Effort, Glance, Limits, Shortlist};
use crate::rules::{Game, State};
use crate::text::Message;

/// The answers that are remembered for each game. Those that took least work are forgotten first.
const MOST_REMEMBERED: usize = 256;
/// The glances that are, which is enough for a long game.
const MOST_GLANCES: usize = 512;

/// What the moves of a position are worth.
#[derive(Clone, Debug)]
pub(crate) struct Answer<M> {
    /// Best first. There is at least one.
    pub(crate) ranked: Vec<Candidate<M>>,
    /// Whether those are all the legal moves. Chains can be too many to list.
    pub(crate) complete: bool,
    /// Why the first is best.
    pub(crate) reason: Message,
    /// What is wrong with the move that looks best at first sight, if that can be seen.
    pub(crate) warning: Option<Message>,
    /// The moves that the opening book calls sound.
    pub(crate) book_moves: Vec<M>,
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
    G::memory().recall(state, effort).or_else(|| answer_with(state, effort, limits))
}

/// The answer that just that effort gives, whatever else is known.
pub(super) fn answer_with<G: Coach>(
    state: &State<G>,
    effort: Effort,
    limits: &Limits,
) -> Option<Arc<Answer<G::Move>>> {
    if let Some(known) = G::memory().deepest(state, effort..=effort) {
        return Some(known);
    }
    let Shortlist { ranked, complete } = G::shortlist(state, effort, limits);
    if ranked.is_empty() || limits.reached() {
        return None;
    }
    let (reason, warning) = (G::reason(state, &ranked), warning(state, &ranked));
    let book_moves = G::book_moves(state);
    let answer = Arc::new(Answer { ranked, complete, reason, warning, book_moves, effort });
    G::memory().keep(state, &answer);
    Some(answer)
}

/// [`Valuer::glance`](crate::engine::Valuer::glance), remembered. `None` if the move is illegal, or
/// `limits` cut the search short.
pub(super) fn glance<G: Coach>(
    state: &State<G>,
    played: G::Move,
    limits: &Limits,
) -> Option<Glance<G::Move>> {
    let glances = || G::memory().glances.lock().unwrap_or_else(PoisonError::into_inner);
    let is_it = |(before, glance): &&Glanced<G>| glance.played.mv == played && before == state;
    if let Some((_, known)) = glances().iter().find(is_it) {
        return Some(known.clone());
    }
    let glance = G::glance(state, played, limits).filter(|_| !limits.reached())?;
    let mut all = glances();
    all.push_front((state.clone(), glance.clone()));
    all.truncate(MOST_GLANCES);
    Some(glance)
}

/// What has been found since the program started.
pub(crate) struct Memory<G: Game> {
    /// The oldest first.
    answers: Mutex<Vec<Remembered<G>>>,
    /// The latest first.
    glances: Mutex<VecDeque<Glanced<G>>>,
}

type Glanced<G> = (State<G>, Glance<<G as Game>::Move>);

struct Remembered<G: Game> {
    state: State<G>,
    answer: Arc<Answer<G::Move>>,
}

impl<G: Game> Memory<G> {
    pub(super) const fn new() -> Self {
        Self { answers: Mutex::new(Vec::new()), glances: Mutex::new(VecDeque::new()) }
    }

    /// The deepest answer for a position, if it had at least that effort.
    pub(super) fn recall(&self, state: &State<G>, effort: Effort) -> Option<Arc<Answer<G::Move>>> {
        self.deepest(state, effort..)
    }

    fn deepest(
        &self,
        state: &State<G>,
        efforts: impl RangeBounds<Effort>,
    ) -> Option<Arc<Answer<G::Move>>> {
        let all = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            all.iter().filter(|one| efforts.contains(&one.answer.effort) && one.state == *state);
        known.max_by_key(|one| one.answer.effort).map(|one| Arc::clone(&one.answer))
    }

    fn keep(&self, state: &State<G>, answer: &Arc<Answer<G::Move>>) {
        let mut all = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() >= MOST_REMEMBERED
            && let Some(cheapest) = (0..all.len()).min_by_key(|index| all[*index].answer.effort)
        {
            all.remove(cheapest);
        }
        all.push(Remembered { state: state.clone(), answer: Arc::clone(answer) });
    }
}
