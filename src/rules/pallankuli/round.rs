//! What follows a sowing: the turn changes hands, or the round ends and the next is dealt.

use std::hint::select_unpredictable;

use super::board::Board;
use super::open_holes::OpenHoles;
use super::{CowGoesTo, Event, Hole, Kasi, Pallankuli, Position, RoundEnd};
use crate::rules::{BySide, Side};

impl Pallankuli {
    /// After a sowing: gives the move to whoever is next, or says why the round is over.
    #[inline]
    pub(crate) fn hand_over(
        &self,
        position: &mut Position,
        observer: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        self.offer_move(position, !position.mover, observer)
    }

    #[inline]
    pub(super) fn offer_move(
        &self,
        position: &mut Position,
        side: Side,
        observer: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        let has_no_seeds = position.board.row(side) == 0;
        if position.board.is_empty() {
            return Some(RoundEnd::BoardEmpty);
        } else if self.empty_row_ends_round && has_no_seeds {
            return Some(RoundEnd::RowEmpty(side));
        } else if has_no_seeds {
            observer(Event::Pass { side });
        }
        position.mover = select_unpredictable(has_no_seeds, !side, side);
        None
    }

    /// What each player gets of the seeds left on the board when the round ends.
    #[inline]
    pub(crate) fn shares(position: &Position, why: RoundEnd) -> BySide<u8> {
        let rows = BySide::from_fn(|side| position.board.row_total(side));
        match why {
            RoundEnd::BoardEmpty | RoundEnd::RowEmpty(_) => rows,
            RoundEnd::Repetition => {
                let left = rows[Side::First] + rows[Side::Second];
                BySide::from_fn(
                    |side| if side == position.opener { left / 2 } else { left.div_ceil(2) },
                )
            }
        }
    }

    /// The position once a round has ended for that reason: the board is cleared and the Kasis have
    /// paid.
    #[inline]
    pub(crate) fn settled(position: &Position, why: RoundEnd) -> Position {
        let shares = Self::shares(position, why);
        let mut reserves = BySide::from_fn(|side| position.reserves[side] + shares[side]);
        let mut kasis = position.kasis;
        for kasi in kasis.0.iter_mut().filter(|kasi| kasi.seeds > 0) {
            reserves = BySide::from_fn(|side| reserves[side] + kasi.payout()[side]);
            *kasi = kasi.paid();
        }
        Position { board: Board::EMPTY, kasis, reserves, ..*position }
    }

    /// Settles the round, then deals the next unless the game is over.
    pub(super) fn end_round(
        &self,
        position: &mut Position,
        why: RoundEnd,
        observer: &mut impl FnMut(Event),
    ) {
        let settled = Self::settled(position, why);
        let Position { reserves, kasis, opener, round, .. } = settled;
        observer(Event::RoundEnd { why, round, shares: Self::shares(position, why), reserves });
        for hole in Hole::all().filter(|hole| self.is_kasi(*hole)) {
            let kasi = position.kasis[hole.owner()];
            observer(Event::Payout { hole, claims: kasi.claims, shares: kasi.payout() });
        }
        *position = if self.ends_after(round, reserves) {
            settled
        } else {
            self.deal(reserves, kasis, !opener, round.saturating_add(1), observer)
        };
    }

    /// Whether the game is over when `round` ends with these reserves.
    pub(crate) fn ends_after(&self, round: u32, reserves: BySide<u8>) -> bool {
        reserves.0.iter().any(|reserve| *reserve < self.seeds) || self.is_last_round(round)
    }

    pub(crate) fn is_last_round(&self, round: u32) -> bool {
        self.rounds.is_some_and(|rounds| round >= u32::from(rounds))
    }

    /// The start of a round before which South had `south` seeds, and any Kasi one. Each side must
    /// be able to fill a hole.
    pub(crate) fn round_start(&self, south: u8, opener: Side, round: u32) -> Position {
        let reserves = BySide([south, 2 * self.seeds_in_a_row() - south]);
        let kasis = BySide([if self.kasi { Kasi::NEW } else { Kasi::default() }; 2]);
        self.deal(reserves, kasis, opener, round, &mut |_| {})
    }

    fn deal(
        &self,
        mut reserves: BySide<u8>,
        kasis: BySide<Kasi>,
        opener: Side,
        round: u32,
        observer: &mut impl FnMut(Event),
    ) -> Position {
        let (mut board, mut open) = (Board::EMPTY, [true; Hole::COUNT]);
        for owner in Side::BOTH {
            let mut left = reserves[owner];
            for hole in Hole::row(owner).filter(|hole| !self.is_kasi(*hole)) {
                let is_short = left < self.seeds;
                let seeds = if is_short && self.keeps_leftover { 0 } else { left.min(self.seeds) };
                left -= seeds;
                open[hole.index()] = seeds > 0;
                observer(Event::Deal { hole, seeds });
                if is_short && seeds == self.cow_size && self.cow != CowGoesTo::Nobody {
                    observer(Event::Cow { hole, to: owner, seeds });
                } else {
                    board.put(hole, seeds);
                    reserves[owner] -= seeds;
                }
            }
        }
        let open_holes = OpenHoles::new(|hole| open[hole.index()]);
        Position { board, kasis, open_holes, reserves, mover: opener, opener, round }
    }
}
