//! The network in floating point, and gradient descent on it.

use rand::{Rng, RngExt};

use crate::engine::deviyan::features::{Features, INPUTS};
use crate::engine::deviyan::network::{CAP, ONE, SCALE, UNIT_WEIGHTS, UNITS, WEIGHTS, WIDTH};
use crate::rules::deviyan::Position;

const FIRST_LAYER: usize = INPUTS * WIDTH;
/// Weights stay within this, so that whole-number sums of them cannot overflow.
const HEAVIEST: f32 = 3.0;
/// Errors beyond this, in outputs, pull no harder. A single game's result is a noisy target.
const WORST_ERROR: f32 = 0.4;

/// The weights, laid out as in the network's file, with the running averages of the Adam optimiser.
pub(super) struct Learner {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    energy: Vec<f32>,
    steps: u32,
}

impl Learner {
    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let weight = |index| match index {
            ..FIRST_LAYER => rng.random_range(-0.02..0.03),
            _ => rng.random_range(-0.2..0.2),
        };
        Self::with_weights((0..WEIGHTS).map(weight).collect())
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weight = |pair: &[u8; 2]| f32::from(i16::from_le_bytes(*pair)) / ONE as f32;
        (bytes.len() == 2 * WEIGHTS)
            .then(|| Self::with_weights(bytes.as_chunks().0.iter().map(weight).collect()))
    }

    fn with_weights(weights: Vec<f32>) -> Self {
        let zeros = || vec![0.0; WEIGHTS];
        Self { weights, gradient: zeros(), momentum: zeros(), energy: zeros(), steps: 0 }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flat_map(|weight| ((weight * ONE as f32).round() as i16).to_le_bytes())
            .collect()
    }

    /// Adds one example to the gradient, and returns by how much the forecast was too high.
    pub(super) fn study(&mut self, position: &Position, target: f32) -> f32 {
        let Some(inputs) = Features::of(position).map(|features| features.inputs()) else {
            return 0.0;
        };
        let (rows, units) = self.weights.split_at(FIRST_LAYER);
        let (rows, units) = (rows.as_chunks::<WIDTH>().0, units.as_chunks::<UNIT_WEIGHTS>().0);
        let sums = inputs.each_ref().map(|inputs| {
            let mut sums = [0.0; WIDTH];
            inputs.iter().for_each(|&input| add_scaled(&mut sums, &rows[input], 1.0));
            sums
        });
        // The leopard whose unit each input of the second layer comes from.
        let source = |place: usize| {
            usize::from((sums[0][place % WIDTH] > sums[1][place % WIDTH]) == (place < WIDTH))
        };
        let pooled: [f32; 2 * WIDTH] =
            std::array::from_fn(|place| sums[source(place)][place % WIDTH].clamp(0.0, CAP as f32));
        let first_unit = position.mover as usize * UNITS;
        let units = &units[first_unit..][..UNITS];
        let outputs: [f32; UNITS] = std::array::from_fn(|unit| {
            let [weights @ .., bias, _] = &units[unit];
            (dot(weights, &pooled) + bias).max(0.0)
        });
        let forecast: f32 =
            units.iter().zip(outputs).map(|([.., weight], output)| weight * output).sum();
        let error = forecast - target / SCALE as f32;

        let pull = error.clamp(-WORST_ERROR, WORST_ERROR);
        let (row_slopes, unit_slopes) = self.gradient.split_at_mut(FIRST_LAYER);
        let unit_slopes = &mut unit_slopes.as_chunks_mut::<UNIT_WEIGHTS>().0[first_unit..];
        let mut pooled_slopes = [0.0; 2 * WIDTH];
        for unit in (0..UNITS).filter(|&unit| outputs[unit] > 0.0) {
            let [weights @ .., _, weight] = &units[unit];
            let [slopes @ .., bias_slope, weight_slope] = &mut unit_slopes[unit];
            *weight_slope += pull * outputs[unit];
            *bias_slope += pull * weight;
            add_scaled(slopes, &pooled, pull * weight);
            add_scaled(&mut pooled_slopes, weights, pull * weight);
        }
        let mut sum_slopes = [[0.0; WIDTH]; 2];
        for place in 0..2 * WIDTH {
            let live = (pooled[place] > 0.0) & (pooled[place] < CAP as f32);
            sum_slopes[source(place)][place % WIDTH] = f32::from(live) * pooled_slopes[place];
        }
        let row_slopes = row_slopes.as_chunks_mut::<WIDTH>().0;
        for (inputs, slopes) in inputs.iter().zip(&sum_slopes) {
            inputs.iter().for_each(|&input| add_scaled(&mut row_slopes[input], slopes, 1.0));
        }
        error * SCALE as f32
    }

    /// Moves the weights against the gradient of the examples studied since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        const DECAY: f32 = 0.03;
        /// Keeps the averages of unused weights out of the subnormal range, where arithmetic is
        /// slow.
        const FLOOR: f32 = 1e-12;
        self.steps += 1;
        // The averages start at nought, which would make the first steps too long.
        let rate = rate * (self.steps as f32 / 500.0).min(1.0);
        let averages = self.momentum.iter_mut().zip(&mut self.energy);
        for ((weight, slope), (momentum, energy)) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(averages)
        {
            let slope = std::mem::take(slope) + FLOOR;
            *momentum += 0.1 * (slope - *momentum);
            *energy += 0.002 * (slope * slope - *energy);
            let change = *momentum / (energy.sqrt() + 1e-3) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-HEAVIEST, HEAVIEST);
        }
    }
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    *sums = std::array::from_fn(|place| sums[place] + scale * values[place]);
}

/// Summed in lanes, as the compiler may not reorder additions of floats.
fn dot(left: &[f32; 2 * WIDTH], right: &[f32; 2 * WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}
