//! Looking back from a den for the last move that might have stopped it.

use std::time::Duration;

use super::analysis::Report;
use crate::coach::Coach;
use crate::engine::{Candidate, Chance, Limits};
use crate::job::{Job, Waker};
use crate::record::{NodeId, Record};

/// The time given to refuting a move that a glance has left open.
const SECOND_LOOK: Duration = Duration::from_secs(1);

/// The latest turn of the losing side at which another move had a good chance.
pub(super) struct LastChance<G: Coach> {
    /// The position at that turn.
    pub(super) node: NodeId,
    /// Its moves, the best first.
    pub(super) advice: Report<G::Move>,
}

pub(super) struct LookBack<G: Coach> {
    job: Option<Job<LastChance<G>>>,
    pub(super) found: Option<LastChance<G>>,
}

impl<G: Coach> LookBack<G> {
    /// Starts from the cursor, where the side that faces the den is to move.
    pub(super) fn start(record: &Record<G>, waker: &Waker) -> Self {
        let record = record.clone();
        let job = Job::spawn(waker, move |worker| {
            if let Some(chance) = last_chance(&record, &worker.limits()) {
                worker.report(chance);
            }
        });
        Self { job: Some(job), found: None }
    }

    pub(super) fn poll(&mut self) {
        // A worker that has died has found no way back, like one that ends with none.
        if let Some(found) = self.job.as_ref().and_then(|job| job.poll().transpose()) {
            (self.found, self.job) = (found.ok(), None);
        }
    }

    pub(super) fn is_running(&self) -> bool {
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
) -> Option<Report<G::Move>> {
    let is_open = |candidate: &Candidate<G::Move>| candidate.value.chance() != Some(Chance::NONE);
    let is_good = |candidate: &Candidate<G::Move>| {
        candidate.value.chance().is_some_and(|chance| chance.percent() >= Chance::GOOD.percent())
    };
    let state = record.state(node);
    // The review's glance settles most lost turns, and its choice stands unless it is refuted.
    let rival = G::rivals(&state, played, limits)?.rival.filter(is_good)?;
    let mut shortlist = G::shortlist(&state, &limits.clone().within(SECOND_LOOK));
    let is_better = |candidate: &Candidate<G::Move>| candidate.mv != played && is_open(candidate);
    shortlist.ranked.sort_by_key(|candidate| (!is_better(candidate), candidate.mv != rival.mv));
    shortlist.ranked.first().filter(|best| is_better(best))?;
    let reason = G::reason(&state, &shortlist.ranked);
    Some((shortlist, reason))
}
