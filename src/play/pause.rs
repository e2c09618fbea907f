//! The pauses that give a person time to see one move before the next.

use std::time::Duration;

/// Times a pause from when the board comes to rest. It reads no clock: `now` is the time on any
/// that only goes forward.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PauseTimer {
    started: Option<Duration>,
}

impl PauseTimer {
    /// The board is moving again.
    pub(crate) fn reset(&mut self) {
        self.started = None;
    }

    /// What is left of a pause of `length`, if anything. The first call after a reset starts it.
    pub(crate) fn remaining(&mut self, length: Duration, now: Duration) -> Option<Duration> {
        let end = *self.started.get_or_insert(now) + length;
        (now < end).then(|| end - now)
    }
}
