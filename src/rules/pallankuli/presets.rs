//! The sets of house rules that have names. None limits the rounds.

use super::{Capture, CowGoesTo, Pallankuli};

impl Pallankuli {
    /// The default rules.
    pub(crate) const CLASSIC: Self = Self {
        rounds: None,
        seeds: 6,
        capture: Capture::Opposite,
        cow: CowGoesTo::Owner,
        cow_size: 4,
        keeps_leftover: false,
        kasi: false,
        empty_row_ends_round: false,
        anticlockwise: false,
    };
    pub(crate) const TAMIL_NADU: Self = Self {
        capture: Capture::Beyond,
        keeps_leftover: true,
        empty_row_ends_round: true,
        anticlockwise: true,
        ..Self::CLASSIC
    };
    pub(crate) const FIVE_SEEDS: Self = Self { seeds: 5, ..Self::TAMIL_NADU };
    pub(crate) const KASI: Self = Self { seeds: 12, cow_size: 6, ..Self::SMALL_KASI };
    pub(crate) const SMALL_KASI: Self = Self { kasi: true, ..Self::TAMIL_NADU };
    /// Sri Lanka's Olinda Keliya, in its Walak-pussa form.
    pub(crate) const OLINDA: Self =
        Self { seeds: 4, capture: Capture::Run, cow: CowGoesTo::Nobody, ..Self::TAMIL_NADU };
}
