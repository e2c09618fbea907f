//! Where every seed is, at rest or in the middle of a move.

use crate::rules::pallankuli::{Event, Hole, Position, Setup};
use crate::rules::{BySide, Game, Pallankuli, Side};

/// Somewhere that holds seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heap {
    Hole(Hole),
    Reserve(Side),
    Hand,
}

/// One seed's place: its heap, and how many were there before it.
pub(super) type Slot = (Heap, u8);

/// What lies on the board and is no seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    /// The hole is blind.
    Stick(Hole),
    Pennant {
        kasi: Hole,
        claimant: Side,
    },
}

impl Marker {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pennants = |kasi| Side::BOTH.map(|claimant| Self::Pennant { kasi, claimant });
        Hole::all()
            .map(Self::Stick)
            .chain(Side::BOTH.map(Hole::middle).into_iter().flat_map(pennants))
    }
}

/// One thing on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flight {
    Seed { from: Slot, to: Slot },
    Placed(Marker),
    Removed(Marker),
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
    /// As in a [`Setup`].
    claims: BySide<BySide<bool>>,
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
            claims: setup.claims,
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

    pub(crate) fn in_hand(&self) -> u8 {
        self.hand
    }

    pub(crate) fn claimants(&self, hole: Hole) -> impl Iterator<Item = Side> {
        Side::BOTH
            .into_iter()
            .filter(move |side| hole.is_middle() && self.claims[hole.owner()][*side])
    }

    pub(super) fn has(&self, marker: Marker) -> bool {
        match marker {
            Marker::Stick(hole) => self.seeds(hole).is_none(),
            Marker::Pennant { kasi, claimant } => self.claims[kasi.owner()][claimant],
        }
    }

    pub(super) fn count(&self, heap: Heap) -> u8 {
        match heap {
            Heap::Hole(hole) => self.seeds(hole).unwrap_or(0),
            Heap::Reserve(side) => self.reserves[side],
            Heap::Hand => self.hand,
        }
    }

    /// Does what an event reports, and says what moved.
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
            Event::Halt(_) | Event::Pass { .. } => Vec::new(),
            Event::Claim { hole, by, .. } => {
                Vec::from_iter(self.set(Marker::Pennant { kasi: hole, claimant: by }, true))
            }
            Event::Payout { hole, shares, .. } => {
                let mut flights = Vec::new();
                for claimant in Side::BOTH {
                    flights.extend(self.carry(
                        Heap::Hole(hole),
                        Heap::Reserve(claimant),
                        shares[claimant],
                    ));
                    flights.extend(self.set(Marker::Pennant { kasi: hole, claimant }, false));
                }
                flights
            }
            Event::RoundEnd { shares, .. } => self.clear(shares),
            Event::Deal { hole, seeds } => {
                let stick = self.set(Marker::Stick(hole), seeds == 0);
                let seeds = self.carry(Heap::Reserve(hole.owner()), Heap::Hole(hole), seeds);
                stick.into_iter().chain(seeds).collect()
            }
        }
    }

    /// Puts a marker down or takes it up, unless that has been done.
    fn set(&mut self, marker: Marker, is_there: bool) -> Option<Flight> {
        if self.has(marker) == is_there {
            return None;
        }
        match marker {
            Marker::Stick(hole) => self.holes[hole.index()] = (!is_there).then_some(0),
            Marker::Pennant { kasi, claimant } => self.claims[kasi.owner()][claimant] = is_there,
        }
        Some(if is_there { Flight::Placed(marker) } else { Flight::Removed(marker) })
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
            let flight =
                Flight::Seed { from: (from, self.count(from) - 1), to: (to, self.count(to)) };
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
