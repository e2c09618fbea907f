//! How hard the engine looks at a position.

use serde::{Deserialize, Serialize};

/// A budget of work, not of time, so that one effort gives one answer on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub(crate) struct Effort(u8);

impl Effort {
    /// A few hundredths of a second at most.
    pub(crate) const GLANCE: Self = Self(0);
    /// A second at most.
    pub(crate) const USUAL: Self = Self(1);
    /// This and each effort above it take four times as long as the one below.
    pub(crate) const LONG: Self = Self(2);
    pub(crate) const GREATEST: Self = Self(4);

    /// The next effort up, if there is one.
    pub(crate) fn longer(self) -> Option<Self> {
        (self < Self::GREATEST).then(|| Self(self.0 + 1))
    }

    /// How many times the usual work is doubled. `None` for a glance.
    pub(super) fn doublings(self) -> Option<u32> {
        self.min(Self::GREATEST).0.checked_sub(1).map(|steps| 2 * u32::from(steps))
    }
}
