//! Where every seed is, at rest or in the middle of a move.

use crate::rules::pallankuli::{Event, Hole, Position, Setup};
use crate::rules::{BySide, Game, Pallankuli, Side};

/// Somewhere that holds seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heap {
    Hole(Hole),
    Reserve(Side),
    Hand,
}

/// One seed's place: its heap, and how many were there before it.
pub(super) type Slot = (Heap, u8);

/// One seed on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flight {
    pub(super) from: Slot,
    pub(super) to: Slot,
}

/// The seeds as they lie. Unlike a position, it may be impossible or have seeds in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedArrangement {
    /// By [`Hole::index`]. `None` is blind.
    holes: [Option<u8>; Hole::COUNT],
    reserves: BySide<u8>,
    hand: u8,
    /// Whether the middle holes are Kasis.
    kasi: bool,
    /// `None` once the game is over.
    pub(crate) mover: Option<Side>,
}

impl From<&Setup> for SeedArrangement {
    fn from(setup: &Setup) -> Self {
        Self {
            holes: setup.holes,
            reserves: setup.reserves,
            hand: 0,
            kasi: false,
            mover: Some(setup.mover),
        }
    }
}

impl SeedArrangement {
    pub(crate) fn at(game: &Pallankuli, position: &Position) -> Self {
        let mover = game.outcome(position).is_none().then(|| game.mover(position));
        Self { mover, kasi: game.kasi, ..Self::from(&Setup::from(position)) }
    }

    /// `None` if the hole is blind.
    pub(crate) fn seeds(&self, hole: Hole) -> Option<u8> {
        self.holes[hole.index()]
    }

    pub(super) fn count(&self, heap: Heap) -> u8 {
        match heap {
            Heap::Hole(hole) => self.seeds(hole).unwrap_or(0),
            Heap::Reserve(side) => self.reserves[side],
            Heap::Hand => self.hand,
        }
    }

    /// Does what an event reports, and says which seeds moved.
    pub(crate) fn apply(&mut self, event: Event) -> Vec<Flight> {
        match event {
            Event::Lift { hole, seeds } => self.carry(Heap::Hole(hole), Heap::Hand, seeds),
            Event::Drop { hole } => self.carry(Heap::Hand, Heap::Hole(hole), 1),
            Event::Cow { hole, to, seeds } => {
                self.carry(Heap::Hole(hole), Heap::Reserve(to), seeds)
            }
            Event::Capture { hole, seeds, by } => {
                self.carry(Heap::Hole(hole), Heap::Reserve(by), seeds)
            }
            Event::Halt(_) | Event::Claim { .. } | Event::Pass { .. } => Vec::new(),
            Event::Payout { hole, shares, .. } => {
                let pay = |side| self.carry(Heap::Hole(hole), Heap::Reserve(side), shares[side]);
                Side::BOTH.into_iter().flat_map(pay).collect()
            }
            Event::RoundEnd { shares, .. } => self.clear(shares),
            Event::Deal { hole, seeds } => {
                self.holes[hole.index()] = (seeds > 0).then_some(0);
                self.carry(Heap::Reserve(hole.owner()), Heap::Hole(hole), seeds)
            }
        }
    }

    fn clear(&mut self, mut shares: BySide<u8>) -> Vec<Flight> {
        self.mover = None;
        let mut flights = Vec::new();
        let kasi = self.kasi;
        for hole in Hole::all().filter(|hole| !(kasi && hole.is_middle())) {
            for side in [hole.owner(), !hole.owner()] {
                let share = self.carry(Heap::Hole(hole), Heap::Reserve(side), shares[side]);
                shares[side] -= share.len() as u8;
                flights.extend(share);
            }
        }
        flights
    }

    /// Moves as many as there are of `seeds`, from the top of the heap.
    fn carry(&mut self, from: Heap, to: Heap, seeds: u8) -> Vec<Flight> {
        let seeds = seeds.min(self.count(from));
        let one = |_| {
            let flight = Flight { from: (from, self.count(from) - 1), to: (to, self.count(to)) };
            *self.count_mut(from) -= 1;
            *self.count_mut(to) += 1;
            flight
        };
        (0..seeds).map(one).collect()
    }

    fn count_mut(&mut self, heap: Heap) -> &mut u8 {
        match heap {
            Heap::Hole(hole) => self.holes[hole.index()].get_or_insert(0),
            Heap::Reserve(side) => &mut self.reserves[side],
            Heap::Hand => &mut self.hand,
        }
    }
}
