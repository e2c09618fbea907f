//! What a move reports as it happens.

use super::Hole;
use crate::rules::{BySide, Side};

/// One thing that happens during a move. Applying the events in order to the position before the
/// move gives the position after it, so a view needs no rule of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A hole's seeds go into the hand. Every lift after a move's first is a relay.
    Lift { hole: Hole, seeds: u8 },
    /// One seed goes from the hand into a hole.
    Drop { hole: Hole },
    /// The seeds in a hole make a cow, and go to a reserve.
    Cow { hole: Hole, to: Side, seeds: u8 },
    /// The sowing stops. Any captures or a claim follow. After a capture, `onward` may lift again
    /// and `run` may halt at the next empty hole, so a move can have several.
    Halt(Halt),
    /// A hole's seeds, at least one, go to the sower's reserve.
    Capture { hole: Hole, seeds: u8, by: Side },
    /// The sower claims a Kasi, instead of capturing. A second claim is not new, and adds nothing.
    Claim { hole: Hole, by: Side, is_new: bool },
    /// A player with no seeds passes.
    Pass { side: Side },
    /// The round is over. Any seeds left on the board, Kasis apart, go to the reserves, `shares` to
    /// each. `reserves` is the round's score, which includes the payouts that follow.
    RoundEnd { why: RoundEnd, round: u32, shares: BySide<u8>, reserves: BySide<u8> },
    /// A Kasi pays `shares` of its seeds, which may be none, and the `claims` on it lapse.
    Payout { hole: Hole, claims: BySide<bool>, shares: BySide<u8> },
    /// For the next round, seeds go from the owner's reserve into a hole. With no seeds it is
    /// blind. A Kasi is not dealt.
    Deal { hole: Hole, seeds: u8 },
}

/// Why a sowing stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The hole after the last seed or the last capture, `next`, is empty.
    EmptyHole { next: Hole },
    /// That hole is a Kasi, which is never lifted.
    Kasi { next: Hole },
    /// The relay has come back to where it was and would never stop.
    EndlessRelay,
    /// The relay has used up its lifts.
    TooManyLifts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundEnd {
    BoardEmpty,
    /// Under the house rule `row-empty`: this side is to move and has no seeds.
    RowEmpty(Side),
    /// The same position for the third time.
    Repetition,
}

/// What a sowing brought each side, before any seeds are shared or dealt.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Takings {
    pub(crate) cows: BySide<u8>,
    /// In seeds.
    pub(crate) captured: BySide<u8>,
    /// The seeds in the cows.
    in_cows: BySide<u8>,
}

impl Takings {
    pub(crate) fn of(events: &[Event]) -> Self {
        let mut takings = Self::default();
        for event in events {
            match *event {
                Event::Cow { to, seeds, .. } => {
                    takings.cows[to] += 1;
                    takings.in_cows[to] += seeds;
                }
                Event::Capture { seeds, by, .. } => takings.captured[by] += seeds,
                Event::RoundEnd { .. } => break,
                _ => {}
            }
        }
        takings
    }

    pub(crate) fn seeds(self, side: Side) -> u8 {
        self.in_cows[side] + self.captured[side]
    }
}
