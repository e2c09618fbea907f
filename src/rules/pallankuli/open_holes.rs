//! Which holes are in play, and the circle that they make.

use super::Hole;
use super::board::{Board, PADDED, slot};
use crate::rules::{BySide, Side};

/// The ways in which a row can be open, a bit to a hole with hole 1 lowest. Blind holes are the
/// last of their row, but a Kasi is never blind.
const ROWS: [u8; 9] = [0b1, 0b11, 0b111, 0b1111, 0b1_1111, 0b11_1111, 0b111_1111, 0b1001, 0b1011];

/// For each side, a place in [`ROWS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpenHoles(BySide<u8>);

impl OpenHoles {
    /// The open holes must be ones that the rules can leave open.
    pub(super) fn new(is_open: impl Fn(Hole) -> bool) -> Self {
        Self(BySide::from_fn(|side| {
            let open = Hole::row(side).rfold(0, |bits, hole| bits << 1 | u8::from(is_open(hole)));
            ROWS.iter().position(|row| *row == open).expect("blind holes end their row") as u8
        }))
    }

    pub(crate) fn is_blind(self, hole: Hole) -> bool {
        ROWS[usize::from(self.0[hole.owner()])] >> (hole.number() - 1) & 1 == 0
    }

    #[inline(always)]
    pub(super) fn circuit(self) -> &'static Circuit {
        &CIRCUITS[usize::from(self.0[Side::First])][usize::from(self.0[Side::Second])]
    }
}

/// The open holes of one [`OpenHoles`], as the circle that seeds travel round.
pub(super) struct Circuit {
    pub(super) len: u8,
    /// `after[hole][n]` is the open hole `n` steps on.
    after: [[u8; PADDED]; PADDED],
    /// `arcs[hole][n]` has a seed in each of the `n` open holes after it.
    arcs: [[Board; PADDED]; PADDED],
}

/// By South's row and by North's.
static CIRCUITS: [[Circuit; ROWS.len()]; ROWS.len()] = {
    let mut circuits = [const { [const { Circuit::new(1) }; ROWS.len()] }; ROWS.len()];
    let mut open_holes = 0;
    while open_holes < ROWS.len() * ROWS.len() {
        let (south, north) = (open_holes / ROWS.len(), open_holes % ROWS.len());
        circuits[south][north] =
            Circuit::new(ROWS[south] as u16 | (ROWS[north] as u16) << Hole::ROW);
        open_holes += 1;
    }
    circuits
};

impl Circuit {
    /// `open` has a bit for each hole, with S1 lowest.
    const fn new(open: u16) -> Self {
        let (mut after, mut arcs) = ([[0; PADDED]; PADDED], [[Board::EMPTY; PADDED]; PADDED]);
        let mut from = 0;
        while from < Hole::COUNT {
            let (mut at, mut passed, mut steps) = (from, Board::EMPTY, 0);
            while steps < PADDED {
                (after[from][steps], arcs[from][steps]) = (at as u8, passed);
                // S1 is always open.
                let ahead = open >> (at + 1);
                at = if ahead == 0 { 0 } else { at + 1 + ahead.trailing_zeros() as usize };
                passed.add(Board::one_seed(Hole::from_index(at as u8)));
                steps += 1;
            }
            from += 1;
        }
        Self { len: open.count_ones() as u8, after, arcs }
    }

    /// The open hole `steps` after `hole`, for up to a lap.
    #[inline(always)]
    pub(super) fn after(&self, hole: Hole, steps: u8) -> Hole {
        Hole::from_index(self.after[slot(hole)][usize::from(steps) % PADDED])
    }

    /// A seed for each of the `steps` open holes after `hole`, for up to a lap.
    #[inline(always)]
    pub(super) fn arc(&self, hole: Hole, steps: u8) -> Board {
        self.arcs[slot(hole)][usize::from(steps) % PADDED]
    }
}
