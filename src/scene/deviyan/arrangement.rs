//! Where every piece is, at rest or in the middle of a move.

use crate::rules::deviyan::{COWS, Event, HERD, LEOPARDS, PAIR, Point, Points, Position, Setup};
use crate::rules::{BySide, Deviyan, Game, Side};

/// Somewhere that one piece can stand. Places in a tray count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stand {
    Point(Point),
    /// In its side's tray, yet to be placed.
    Waiting(Side, u8),
    /// In the leopards' tray.
    Taken(u8),
}

/// One piece on its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    pub(super) side: Side,
    pub(super) from: Stand,
    pub(super) to: Stand,
    /// When it leaves and lands, as shares of the event.
    pub(super) times: (f32, f32),
    /// How high it goes.
    pub(super) height: f32,
}

impl Flight {
    /// When the mover's piece lands, as a share of an event.
    pub(crate) fn landing(event: Event) -> f32 {
        if matches!(event, Event::Jump { .. }) { 0.48 } else { 0.9 }
    }
}

/// The pieces as they stand. Unlike a position, it may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceArrangement {
    placed: BySide<Points>,
    pub(crate) waiting: BySide<u8>,
    pub(crate) taken: u8,
    /// The steps that the cows have left, while they are being counted.
    pub(crate) countdown: Option<u32>,
    /// `None` once the game is over.
    pub(super) mover: Option<Side>,
}

impl From<&Setup> for PieceArrangement {
    fn from(setup: &Setup) -> Self {
        let &Setup { leopards, cows, in_hand, mover, .. } = setup;
        Self {
            placed: BySide([leopards, cows]),
            waiting: BySide([PAIR.saturating_sub(leopards.len()), in_hand]),
            taken: HERD.saturating_sub(in_hand).saturating_sub(cows.len()),
            countdown: None,
            mover: Some(mover),
        }
    }
}

impl PieceArrangement {
    pub(crate) fn at(game: &Deviyan, position: &Position) -> Self {
        let mover = game.outcome(position).is_none().then(|| game.mover(position));
        Self { mover, countdown: game.countdown(position), ..Self::from(&Setup::from(position)) }
    }

    pub(crate) fn piece_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.placed[*side].contains(point))
    }

    /// The piece that a side would place next.
    pub(crate) fn next_to_place(&self, side: Side) -> Stand {
        Stand::Waiting(side, self.waiting[side].saturating_sub(1))
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = (Side, Stand)> {
        let of_side = |side| {
            let placed = self.placed[side].into_iter().map(Stand::Point);
            let waiting =
                (0..self.waiting[side].min(HERD)).map(move |place| Stand::Waiting(side, place));
            placed.chain(waiting).map(move |stand| (side, stand))
        };
        Side::BOTH
            .into_iter()
            .flat_map(of_side)
            .chain((0..self.taken).map(|place| (COWS, Stand::Taken(place))))
    }

    /// Does what an event reports, and says which pieces moved.
    pub(crate) fn apply(&mut self, event: Event) -> Vec<Flight> {
        let times = (0.0, Flight::landing(event));
        let flight =
            |side, from, to, height| Flight { side, from, to: Stand::Point(to), times, height };
        let flights = match event {
            Event::Place { side, at } => vec![flight(side, self.next_to_place(side), at, 46.0)],
            Event::Step { side, from, to } => vec![flight(side, Stand::Point(from), to, 12.0)],
            Event::Jump { from, over, to } => {
                let (cow, seat) = (Stand::Point(over), Stand::Taken(self.taken));
                let taken =
                    Flight { side: COWS, from: cow, to: seat, times: (times.1, 1.0), height: 40.0 };
                vec![flight(LEOPARDS, Stand::Point(from), to, 62.0), taken]
            }
        };
        for &Flight { side, from, to, .. } in &flights {
            match from {
                Stand::Point(point) => self.placed[side] = self.placed[side].without(point),
                Stand::Waiting(_, place) => self.waiting[side] = place,
                Stand::Taken(place) => self.taken = place,
            }
            match to {
                Stand::Point(point) => self.placed[side] = self.placed[side].with(point),
                Stand::Waiting(_, place) => self.waiting[side] = place + 1,
                Stand::Taken(place) => self.taken = place + 1,
            }
        }
        flights
    }
}
