//! Counting work, and knowing when to stop.

use crate::engine::Limits;

/// Nodes between two readings of the clock: about a third of a millisecond.
const CLOCK_PERIOD: u64 = 1024;

pub(super) struct Meter {
    limits: Limits,
    budget: u64,
    nodes: u64,
    next_check: u64,
    spent: bool,
}

impl Meter {
    pub(super) fn new(budget: u64, limits: &Limits) -> Self {
        Self { limits: limits.clone(), budget, nodes: 0, next_check: 0, spent: false }
    }

    /// Counts that many nodes.
    #[inline]
    pub(super) fn charge(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.spent = self.spent || self.nodes >= self.budget || self.limits.reached();
            self.next_check = self.budget.min(self.nodes + CLOCK_PERIOD);
        }
    }

    /// Lets the work go on for that many more nodes, if the limits allow.
    pub(super) fn renew(&mut self, nodes: u64) {
        (self.budget, self.next_check, self.spent) = (self.nodes.saturating_add(nodes), 0, false);
    }

    /// Once this is true, whatever a search returns means nothing.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }

    pub(super) fn is_half_spent(&self) -> bool {
        self.nodes > self.budget / 2
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }
}
