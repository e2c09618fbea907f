//! The middle holes as banks, under the house rule `kasi`.

use crate::rules::BySide;

/// A Kasi is kept apart from the board, of which it is no part when seeds are lifted, captured or
/// shared. A real one is never empty, so the default value stands for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Kasi {
    pub(crate) seeds: u8,
    /// Who has claimed it in this round.
    pub(crate) claims: BySide<bool>,
}

impl Kasi {
    /// As the game starts.
    pub(super) const NEW: Self = Self { seeds: 1, claims: BySide([false; 2]) };

    /// What it would pay each player if the round ended now. One seed always stays.
    #[inline]
    pub(crate) fn payout(self) -> BySide<u8> {
        let spare = self.seeds.saturating_sub(1);
        let each = if self.claims == BySide([true; 2]) { spare / 2 } else { spare };
        BySide::from_fn(|side| if self.claims[side] { each } else { 0 })
    }

    /// As it is once it has paid: the claims have lapsed.
    #[inline]
    pub(super) fn paid(self) -> Self {
        let BySide([south, north]) = self.payout();
        Self { seeds: self.seeds - south - north, claims: BySide::default() }
    }
}
