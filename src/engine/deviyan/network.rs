//! A small neural network that says how a game will go on for the cows. It was learnt by self-play.
//!
//! Each leopard's view goes through the same first layer. The second layer gets the lesser and the
//! greater of each pair of results, so it does not matter which leopard is which. The sums are
//! whole numbers, and so the same on every machine.

use std::sync::{Arc, LazyLock};

use super::features::{Features, INPUTS, PLANES, View};
use super::score::Score;
use crate::rules::deviyan::{Point, Points, Position};

/// Units in the first layer, for each leopard.
pub(crate) const WIDTH: usize = 48;
/// Units in the second layer. Each side to move has its own.
pub(crate) const UNITS: usize = 16;
/// The weights of one such unit: its inputs', its bias, and its own in the output.
pub(crate) const UNIT_WEIGHTS: usize = 2 * WIDTH + 2;
/// All the weights: the first layer's by input, then the units of each side.
pub(crate) const WEIGHTS: usize = INPUTS * WIDTH + 2 * UNITS * UNIT_WEIGHTS;
/// The whole number that stands for a weight of 1.
pub(crate) const ONE: i32 = 512;
/// A unit of the first layer is capped at this.
pub(crate) const CAP: i32 = 2;
/// The score for an output of 1.
pub(crate) const SCALE: Score = 400;

type Sums = [i16; WIDTH];

pub(crate) struct Network {
    first: Vec<Sums>,
    units: Vec<[i16; UNIT_WEIGHTS]>,
}

impl Network {
    /// Reads [`WEIGHTS`] 16-bit little-endian numbers. `None` if there are more or fewer.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (first, units) =
            weights.split_at_checked(INPUTS * WIDTH).filter(|_| bytes.len() == 2 * WEIGHTS)?;
        Some(Self { first: first.as_chunks().0.to_vec(), units: units.as_chunks().0.to_vec() })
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

/// A network, and for each point the last view from there with its sums. A search meets similar
/// positions one after another, so only the few inputs that differ need adding up.
#[derive(Clone)]
pub(crate) struct Forecaster {
    network: Arc<Network>,
    recent: Box<[([Points; PLANES], Sums); Point::COUNT]>,
}

impl Forecaster {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        Self { network, recent: Box::new([([Points::NONE; PLANES], [0; WIDTH]); Point::COUNT]) }
    }

    /// What the rest of the game is worth to the cows.
    pub(crate) fn forecast(&mut self, position: &Position) -> Score {
        let Some(features) = Features::of(position) else { return 0 };
        let mut counts = [0; WIDTH];
        for input in features.counts {
            add(&mut counts, &self.network.first[input]);
        }
        let [one, other] = features.views.map(|view| self.sums(view));
        let mut pooled = [0; 2 * WIDTH];
        for unit in 0..WIDTH {
            let output = |sum: i16| sum.saturating_add(counts[unit]).clamp(0, (CAP * ONE) as i16);
            pooled[unit] = output(one[unit].min(other[unit]));
            pooled[WIDTH + unit] = output(one[unit].max(other[unit]));
        }
        let units = &self.network.units[position.mover as usize * UNITS..][..UNITS];
        let outputs = units.iter().map(|[weights @ .., bias, weight]| {
            i64::from((dot(weights, &pooled) / ONE + i32::from(*bias)).max(0)) * i64::from(*weight)
        });
        (outputs.sum::<i64>() * i64::from(SCALE) / i64::from(ONE * ONE)) as Score
    }

    #[inline]
    fn sums(&mut self, view: View) -> Sums {
        let (planes, mut sums) = self.recent[view.post.index()];
        let rows = &self.network.first;
        let came = std::array::from_fn(|plane| view.planes[plane] & !planes[plane]);
        let went = std::array::from_fn(|plane| planes[plane] & !view.planes[plane]);
        View::for_each_input(view.post, came, |input| add(&mut sums, &rows[input]));
        View::for_each_input(view.post, went, |input| subtract(&mut sums, &rows[input]));
        self.recent[view.post.index()] = (view.planes, sums);
        sums
    }
}

#[inline]
fn add(sums: &mut Sums, row: &Sums) {
    for unit in 0..WIDTH {
        sums[unit] = sums[unit].wrapping_add(row[unit]);
    }
}

#[inline]
fn subtract(sums: &mut Sums, row: &Sums) {
    for unit in 0..WIDTH {
        sums[unit] = sums[unit].wrapping_sub(row[unit]);
    }
}

/// Kept out of line, where the compiler turns it into multiply-and-add vector instructions.
#[inline(never)]
fn dot(weights: &[i16; 2 * WIDTH], values: &[i16; 2 * WIDTH]) -> i32 {
    let mut sum = 0_i32;
    for place in 0..2 * WIDTH {
        sum = sum.wrapping_add(i32::from(weights[place]) * i32::from(values[place]));
    }
    sum
}
