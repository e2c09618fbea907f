//! A small neural network that says how likely the cows are to win soon. It was learnt by
//! self-play.
//!
//! Each leopard's view goes through the same first layer. The second layer gets the lesser and the
//! greater of each pair of results, so it does not matter which leopard is which. The sums are
//! whole numbers, and so the same on every machine and with any instructions.

use std::sync::{Arc, LazyLock};

use super::features::{Features, INPUTS, PLANES, View};
use super::score::Score;
use crate::rules::deviyan::{Point, Points, Position};

/// Units in the first layer, for each leopard.
pub(crate) const WIDTH: usize = 128;
/// Units in the second layer.
pub(crate) const UNITS: usize = 16;
/// There is a second layer for each side to move, during placement and after it.
const HEADS: usize = 4;
/// The weights of one unit of it: its inputs', its bias, and its own in the output.
pub(crate) const UNIT_WEIGHTS: usize = 2 * WIDTH + 2;
/// All the weights: the first layer's by input, then the units of each head.
pub(crate) const WEIGHTS: usize = INPUTS * WIDTH + HEADS * UNITS * UNIT_WEIGHTS;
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

type Sums = [i16; WIDTH];

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct InputWeights(Sums);

#[repr(C, align(32))]
struct Unit {
    weights: [i16; 2 * WIDTH],
    bias: i16,
    output: i16,
}

pub(crate) struct Network {
    rows: Vec<InputWeights>,
    units: Vec<Unit>,
}

impl Network {
    /// Reads [`WEIGHTS`] 16-bit little-endian numbers. `None` if there are more or fewer.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (rows, units) =
            weights.split_at_checked(INPUTS * WIDTH).filter(|_| bytes.len() == 2 * WEIGHTS)?;
        let unit =
            |&[weights @ .., bias, output]: &[i16; UNIT_WEIGHTS]| Unit { weights, bias, output };
        Some(Self {
            rows: rows.as_chunks().0.iter().copied().map(InputWeights).collect(),
            units: units.as_chunks().0.iter().map(unit).collect(),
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

/// A network, and for each point the last view from there with its sums. A search meets similar
/// positions one after another, so only the few inputs that differ need adding up.
#[derive(Clone)]
pub(crate) struct Forecaster {
    network: Arc<Network>,
    recent: Box<[([Points; PLANES], InputWeights); Point::COUNT]>,
}

impl Forecaster {
    pub(crate) fn new(network: Arc<Network>) -> Self {
        let blank = ([Points::NONE; PLANES], InputWeights([0; WIDTH]));
        Self { network, recent: Box::new([blank; Point::COUNT]) }
    }

    /// What the position is worth to the cows.
    pub(crate) fn forecast(&mut self, position: &Position) -> Score {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            #[expect(unsafe_code, reason = "only so can instructions be chosen at run time")]
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { self.forecast_with_avx2(position) };
        }
        self.forecast_anywhere(position)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn forecast_with_avx2(&mut self, position: &Position) -> Score {
        self.forecast_anywhere(position)
    }

    /// Inlined with all that it calls, so that it is compiled anew for each set of instructions.
    #[inline(always)]
    pub(super) fn forecast_anywhere(&mut self, position: &Position) -> Score {
        let Some(features) = Features::of(position) else { return 0 };
        let mut shared = [0; WIDTH];
        for input in features.shared {
            add(&mut shared, &self.network.rows[input]);
        }
        let (one, other) = (self.sums(features.views[0]), self.sums(features.views[1]));
        let mut pooled = [0; 2 * WIDTH];
        for unit in 0..WIDTH {
            let output = |sum: i16| sum.saturating_add(shared[unit]).clamp(0, (CAP * ONE) as i16);
            pooled[unit] = output(one[unit].min(other[unit]));
            pooled[WIDTH + unit] = output(one[unit].max(other[unit]));
        }
        let mut output = 0;
        for unit in &self.network.units[head(position) * UNITS..][..UNITS] {
            let sum = dot(&unit.weights, &pooled) / ONE + i32::from(unit.bias);
            output += i64::from(sum.max(0)) * i64::from(unit.output);
        }
        let learnt = (output * i64::from(SCALE) / i64::from(ONE * ONE)) as Score;
        learnt - TOLL * Score::from(position.taken)
    }

    #[inline(always)]
    fn sums(&mut self, view: View) -> Sums {
        let (planes, InputWeights(mut sums)) = self.recent[view.post.index()];
        let rows = &self.network.rows;
        let came = std::array::from_fn(|plane| view.planes[plane] & !planes[plane]);
        let went = std::array::from_fn(|plane| planes[plane] & !view.planes[plane]);
        View::for_each_input(view.post, came, |input| add(&mut sums, &rows[input]));
        View::for_each_input(view.post, went, |input| subtract(&mut sums, &rows[input]));
        self.recent[view.post.index()] = (view.planes, InputWeights(sums));
        sums
    }
}

#[inline(always)]
fn add(sums: &mut Sums, InputWeights(row): &InputWeights) {
    for unit in 0..WIDTH {
        sums[unit] = sums[unit].wrapping_add(row[unit]);
    }
}

#[inline(always)]
fn subtract(sums: &mut Sums, InputWeights(row): &InputWeights) {
    for unit in 0..WIDTH {
        sums[unit] = sums[unit].wrapping_sub(row[unit]);
    }
}

#[inline(always)]
fn dot(weights: &[i16; 2 * WIDTH], values: &[i16; 2 * WIDTH]) -> i32 {
    let mut sum = 0_i32;
    for place in 0..2 * WIDTH {
        sum = sum.wrapping_add(i32::from(weights[place]) * i32::from(values[place]));
    }
    sum
}
