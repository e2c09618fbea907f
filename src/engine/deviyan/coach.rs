//! What the engine can tell a person about Deviyan Keliya.

use super::den::Den;
use super::{analysis, appraisal, hint, loss};
use crate::engine::review::Appraisal;
use crate::engine::{Candidate, Coach, Limits, Loss, Shortlist};
use crate::rules::deviyan::{Deviyan, LEOPARDS, Move, Position};
use crate::rules::{Game, Side, State};
use crate::text::Message;

impl Coach for Deviyan {
    fn reason(state: &State<Self>, ranked: &[Candidate<Move>]) -> Message {
        hint::reason(state.game(), state.position(), ranked)
    }

    fn shortlist(state: &State<Self>, limits: &Limits) -> Shortlist<Move> {
        let nodes = if limits.has_deadline() { u64::MAX } else { analysis::NODES };
        analysis::shortlist(*state.game(), state.position(), nodes, limits)
    }

    fn for_each_candidate(
        state: &State<Self>,
        shortlist: &Shortlist<Move>,
        visit: impl FnMut(&Candidate<Move>),
    ) {
        analysis::for_each_candidate(state.game(), state.position(), shortlist, visit);
    }

    fn appraise(state: &State<Self>, played: Move, limits: &Limits) -> Option<Appraisal<Self>> {
        appraisal::appraise(*state.game(), state.position(), played, limits)
    }

    fn den_holder(&self, position: &Position) -> Option<Side> {
        Den::held(self, position).map(|_| LEOPARDS)
    }

    fn any_move(state: &State<Self>) -> Option<Move> {
        Self { chains: false, ..*state.game() }.moves(state.position()).first().copied()
    }

    fn reconcile(&self, earlier: &mut Appraisal<Self>, later: &mut Appraisal<Self>) {
        appraisal::reconcile(self, earlier, later);
    }

    fn loss(&self, position: &Position, best: &Candidate<Move>, played: &Candidate<Move>) -> Loss {
        loss::loss(self, position, best, played)
    }

    fn lead(&self, candidate: &Candidate<Move>) -> f32 {
        candidate.chance().map_or(0.0, |chance| f32::from(chance.percent()) - 50.0)
    }
}
