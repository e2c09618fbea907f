//! A small neural network that says how likely the cows are to win soon, and which moves look
//! good. It was learnt by self-play.
//!
//! Each leopard's view goes through the same first layer. The second layer gets the lesser and the
//! greater of each pair of results, so it does not matter which leopard is which. A move's lure is
//! read straight from the first layer. The sums are whole numbers, and so the same on every machine
//! and with any instructions.

use std::sync::{Arc, LazyLock};

use super::features::{Features, INPUTS, LeopardView, PLANES, SIGHTS};
use super::rows::{Instructions, UnitRow, WIDTH};
use super::score::Score;
use super::terrain::{Threats, spread};
use crate::rules::deviyan::{COWS, LEOPARDS, Move, Point, Points, Position};

/// Units in the second layer.
pub(crate) const UNITS: usize = 16;
/// There is a second layer for each side to move, during placement and after it.
const HEADS: usize = 4;
/// The weights of one unit of it: its inputs', its bias, and its own in the output.
pub(crate) const UNIT_WEIGHTS: usize = 2 * WIDTH + 2;
/// Rows of weights for the lure of a point: as where a leopard's move starts and ends, as where a
/// cow's step does, and for a cow's placement.
pub(crate) const LURES: usize = 5 * SIGHTS;
/// All the weights: the first layer's by input, the rows for lures, then the units of each head.
pub(crate) const WEIGHTS: usize = (INPUTS + LURES) * WIDTH + HEADS * UNITS * UNIT_WEIGHTS;
/// The whole number that stands for a weight of 1.
pub(crate) const ONE: i32 = 512;
/// A unit of the first layer is capped at this.
pub(crate) const CAP: i32 = 2;
/// The score for an output of 1, which makes a cow worth about 100. The output is the natural
/// logarithm of the cows' odds.
pub(crate) const SCALE: Score = 60;
/// What each cow taken takes off the output. It keeps a cow worth something in positions so
/// lopsided that training tells the network nothing about them.
pub(crate) const TOLL: Score = SCALE / 2;

/// A second layer, unit by unit.
struct Head {
    weights: [[UnitRow; 2]; UNITS],
    biases: [i16; UNITS],
    outputs: [i16; UNITS],
}

impl Head {
    fn new(units: &[[i16; UNIT_WEIGHTS]; UNITS]) -> Self {
        Self {
            weights: units.map(|unit| [0, 1].map(|row| UnitRow(unit.as_chunks().0[row]))),
            biases: units.map(|[.., bias, _]| bias),
            outputs: units.map(|[.., output]| output),
        }
    }
}

pub(crate) struct Network {
    rows: Vec<UnitRow>,
    heads: Vec<Head>,
}

impl Network {
    /// Reads [`WEIGHTS`] 16-bit little-endian numbers. `None` if there are more or fewer.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (rows, units) = weights
            .split_at_checked((INPUTS + LURES) * WIDTH)
            .filter(|_| bytes.len() == 2 * WEIGHTS)?;
        Some(Self {
            rows: rows.as_chunks().0.iter().copied().map(UnitRow).collect(),
            heads: units.as_chunks().0.as_chunks().0.iter().map(Head::new).collect(),
        })
    }

    /// The network that Pasu plays with.
    pub(crate) fn built_in() -> Arc<Self> {
        const BYTES: &[u8; 2 * WEIGHTS] = include_bytes!("network.bin");
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(Network::from_bytes(BYTES).expect("the type of BYTES fixes its length"))
        });
        Arc::clone(&NETWORK)
    }
}

/// Which second layer judges a position.
#[inline(always)]
pub(crate) fn head(position: &Position) -> usize {
    2 * usize::from(position.in_hand == 0) + position.mover as usize
}

/// The first row of weights for the lure of where the mover's moves start, and of where they end.
/// A placement has no start, and does not use the first.
#[inline(always)]
pub(crate) fn lure_rows(position: &Position) -> [usize; 2] {
    let roles = match (position.mover, position.in_hand) {
        (COWS, 0) => [2, 3],
        (COWS, _) => [2, 4],
        (LEOPARDS, _) => [0, 1],
    };
    [INPUTS + roles[0] * SIGHTS, INPUTS + roles[1] * SIGHTS]
}

/// The points where the mover's moves start, and those where they end.
#[inline(always)]
pub(crate) fn ends_of_moves(position: &Position) -> [Points; 2] {
    let (pieces, free) = (position.pieces(position.mover), position.free());
    match position.mover {
        _ if position.must_place() => [Points::NONE, free],
        COWS => [pieces & spread(free), free & spread(pieces)],
        LEOPARDS => [pieces, (free & spread(pieces)) | Threats::in_position(position).landings],
    }
}

/// How good each point looks as the start of a move, and as its end. The sum of the two is the
/// logarithm of how likely the move is to be the best, in units of [`ONE`], give or take a constant.
pub(super) struct Lures(pub(super) [[i32; Point::COUNT]; 2]);

impl Lures {
    pub(super) fn of_move(&self, mv: Move) -> i32 {
        self.of(mv.from().unwrap_or(mv.to()), mv.to())
    }

    /// A placement starts where it ends.
    #[inline]
    pub(super) fn of(&self, from: Point, to: Point) -> i32 {
        self.0[0][from.index()] + self.0[1][to.index()]
    }
}

/// A network, and for each point the last view from there with its sums. A search meets similar
/// positions one after another, so only the few inputs that differ need adding up.
#[derive(Clone)]
pub(crate) struct Forecaster {
    network: Arc<Network>,
    recent: Box<[([Points; PLANES], UnitRow); Point::COUNT]>,
}

impl Forecaster {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        let blank = ([Points::NONE; PLANES], UnitRow::ZERO);
        Self { network, recent: Box::new([blank; Point::COUNT]) }
    }

    /// What the position is worth to the cows.
    pub(crate) fn forecast(&mut self, position: &Position) -> Score {
        Instructions::with_best(
            #[inline(always)]
            |instructions| self.forecast_with(instructions, position),
        )
    }

    pub(super) fn lures(&mut self, position: &Position) -> Lures {
        Instructions::with_best(
            #[inline(always)]
            |instructions| self.lures_with(instructions, position),
        )
    }

    #[inline(always)]
    pub(super) fn forecast_with(
        &mut self,
        instructions: Instructions,
        position: &Position,
    ) -> Score {
        let Some(features) = Features::of(position) else { return 0 };
        let [one, other] = self.first_layer(&features);
        let pooled = [one.with(&other, i16::min), one.with(&other, i16::max)];
        let Head { weights, biases, outputs } = &self.network.heads[head(position)];
        let mut sums = [0; UNITS];
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = instructions.dot(weights.each_ref(), &pooled);
        }
        let mut output = 0;
        for unit in 0..UNITS {
            let result = (sums[unit] / ONE + i32::from(biases[unit])).max(0);
            output += i64::from(result) * i64::from(outputs[unit]);
        }
        let learnt = (output * i64::from(SCALE) / i64::from(ONE * ONE)) as Score;
        learnt - TOLL * Score::from(position.taken)
    }

    #[inline(always)]
    pub(super) fn lures_with(&mut self, instructions: Instructions, position: &Position) -> Lures {
        let mut lures = [[0; Point::COUNT]; 2];
        let Some(features) = Features::of(position) else { return Lures(lures) };
        let (layer, ends) = (self.first_layer(&features), ends_of_moves(position));
        for (end, first) in lure_rows(position).into_iter().enumerate() {
            let rows = &self.network.rows[first..];
            for point in ends[end] {
                let [one, other] = features.sights(point);
                lures[end][point.index()] =
                    instructions.dot([&rows[one], &rows[other]], &layer) / ONE;
            }
        }
        Lures(lures)
    }

    /// The first layer's results for each leopard.
    #[inline(always)]
    fn first_layer(&mut self, features: &Features) -> [UnitRow; 2] {
        let mut shared = UnitRow::ZERO;
        for input in features.shared {
            shared = shared.with(&self.network.rows[input], i16::wrapping_add);
        }
        let result = |own: i16, shared| own.saturating_add(shared).clamp(0, (CAP * ONE) as i16);
        let [one, other] = features.views;
        [self.sums(one).with(&shared, result), self.sums(other).with(&shared, result)]
    }

    #[inline(always)]
    fn sums(&mut self, view: LeopardView) -> UnitRow {
        let (planes, mut sums) = self.recent[view.post.index()];
        let rows = &self.network.rows;
        let came = std::array::from_fn(|plane| view.planes[plane] & !planes[plane]);
        let went = std::array::from_fn(|plane| planes[plane] & !view.planes[plane]);
        LeopardView::for_each_input(view.post, came, |input| {
            sums = sums.with(&rows[input], i16::wrapping_add)
        });
        LeopardView::for_each_input(view.post, went, |input| {
            sums = sums.with(&rows[input], i16::wrapping_sub)
        });
        self.recent[view.post.index()] = (view.planes, sums);
        sums
    }
}
