//! Looking back from a lost game for the last move that might have saved it.

use super::Coach;
use super::analysis::{Analysis, effort_due};
use super::answer::{Answer, answer};
use crate::engine::{Candidate, Chance, Limits};
use crate::job::{Job, Waker};
use crate::record::{NodeId, Record};
use crate::rules::{Outcome, State};

/// The latest turn of the losing side at which another move had a good chance.
pub(crate) struct LastChance<G: Coach> {
    /// The position at that turn.
    pub(crate) node: NodeId,
    /// Its moves, the best first.
    advice: Answer<G::Move>,
}

impl<G: Coach> LastChance<G> {
    pub(crate) fn into_hint(self) -> Analysis<G> {
        Analysis::known(self.advice)
    }
}

pub(crate) struct LookBack<G: Coach> {
    job: Option<Job<LastChance<G>>>,
    pub(crate) found: Option<LastChance<G>>,
}

impl<G: Coach> LookBack<G> {
    /// Starts from the cursor, where the side that has lost is to move.
    pub(crate) fn start(record: &Record<G>, waker: &Waker) -> Self {
        let record = record.clone();
        let job = Job::seek(waker, move |limits| last_chance(&record, limits));
        Self { job: Some(job), found: None }
    }

    pub(crate) fn poll(&mut self) {
        // A worker that has died has found no way back, like one that ends with none.
        if let Some(found) = self.job.as_ref().and_then(Job::news) {
            (self.found, self.job) = (found.ok(), None);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_some()
    }
}

fn last_chance<G: Coach>(record: &Record<G>, limits: &Limits) -> Option<LastChance<G>> {
    let game = record.game();
    let loser = game.mover(record.position(record.cursor()));
    let moves = record.ancestry(record.cursor());
    moves
        .filter_map(|after| record.parent(after).zip(record.move_into(after)))
        .take_while(|_| !limits.reached())
        .filter(|(node, _)| {
            let position = record.position(*node);
            game.mover(position) == loser && game.den_holder(position).is_none()
        })
        .find_map(|(node, played)| {
            Some(LastChance { node, advice: better_moves(record, node, played, limits)? })
        })
}

/// The moves at `node`, if one has a good chance. `played` has none whatever a search makes of it,
/// because the game went on from it to a turn at which no move has.
fn better_moves<G: Coach>(
    record: &Record<G>,
    node: NodeId,
    played: G::Move,
    limits: &Limits,
) -> Option<Answer<G::Move>> {
    let state = record.state(node);
    let is_good = |it: &Candidate<G::Move>| it.mv != played && has_good_chance(&state, it);
    // A glance settles most lost turns.
    G::glance(&state, played, limits)?.rival.filter(is_good)?;
    let mut advice = Answer::clone(&*answer(&state, effort_due(record, node), limits)?);
    advice.ranked.sort_by_key(|candidate| candidate.mv == played);
    advice.reason = G::reason(&state, &advice.ranked);
    is_good(advice.best()).then_some(advice)
}

fn has_good_chance<G: Coach>(state: &State<G>, candidate: &Candidate<G::Move>) -> bool {
    match (candidate.value.chance(), candidate.forced) {
        (Some(chance), _) => chance >= Chance::GOOD,
        (None, Some(outcome)) => outcome != Outcome::Win(!state.mover()),
        (None, None) => state.game().lead(candidate) >= 0.0,
    }
}
