//! A verdict in words, with the reason that the coach would give.

use crate::coach::{Coach, Explanation};
use crate::record::{Advantage, NodeId, Record, Severity};
use crate::text::{Message, msg};

/// Sentences on the move into `node`. There are none if it has no verdict.
pub(crate) fn reasons<G: Coach>(record: &Record<G>, node: NodeId) -> Vec<Message> {
    let Some(verdict) = record.verdict(node) else { return Vec::new() };
    let (Some(&best), Some(played), Some(parent)) =
        (verdict.better.first(), record.move_into(node), record.parent(node))
    else {
        return vec![verdict.reason()];
    };
    match (Explanation::seen(&record.state(parent), played, best), verdict.after) {
        // The verdict adds the cost by the end of the round.
        (Some(seen), Advantage::Seeds(_)) => vec![seen.headline, verdict.reason()],
        (Some(seen), _) => {
            vec![msg!("review-seen", fault = seen.headline, best = best.to_string())]
        }
        (None, _) if verdict.severity >= Severity::Mistake => {
            vec![verdict.reason(), msg!("review-unseen")]
        }
        (None, _) => vec![verdict.reason()],
    }
}
