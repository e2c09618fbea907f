//! Budgets of work, counted in lifts so that they come out the same on every machine.

use crate::engine::Limits;

/// The work between looks at the clock: some tens of microseconds.
const WORK_BETWEEN_CHECKS: u64 = 2048;
/// The bytes that a search may remember in each of its memos.
const MEMORY: usize = 64 << 20;

/// The search ran out of work or time, or was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OutOfWork;

pub(super) struct Budget {
    limits: Limits,
    done: u64,
    allowed: u64,
    next_check: u64,
    pub(super) memory: usize,
}

impl Budget {
    pub(super) fn new(limits: &Limits, allowed: u64) -> Self {
        Self { limits: limits.clone(), done: 0, allowed, next_check: 0, memory: MEMORY }
    }

    #[inline]
    pub(super) fn spend(&mut self, work: u64) -> Result<(), OutOfWork> {
        self.done += work;
        if self.done >= self.next_check {
            if self.done > self.allowed || self.limits.reached() {
                return Err(OutOfWork);
            }
            self.next_check = self.done + WORK_BETWEEN_CHECKS;
        }
        Ok(())
    }
}
