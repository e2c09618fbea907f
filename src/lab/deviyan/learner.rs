//! The network in floating point, and gradient descent on it.

use rand::{Rng, RngExt};

use crate::engine::deviyan::features::{Features, INPUTS};
use crate::engine::deviyan::network::{
    CAP, ONE, SCALE, TOLL, UNIT_WEIGHTS, UNITS, WEIGHTS, WIDTH, head,
};
use crate::engine::stats::logistic;
use crate::rules::deviyan::Position;

const FIRST_LAYER: usize = INPUTS * WIDTH;
/// Weights stay within this, so that whole-number sums of them cannot overflow.
const HEAVIEST: f32 = 3.0;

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

    /// Adds one example to the gradient of the cross-entropy, and returns by how much the cows'
    /// prospects were overrated.
    pub(super) fn study(&mut self, position: &Position, prospects: f32) -> f32 {
        let Some(features) = Features::of(position) else { return 0.0 };
        let (rows, units) = self.weights.split_at(FIRST_LAYER);
        let first_unit = head(position) * UNITS;
        let units = &units.as_chunks::<UNIT_WEIGHTS>().0[first_unit..][..UNITS];
        let [one, other] = first_layer(rows.as_chunks().0, &features);
        let mut pooled = [0.0; 2 * WIDTH];
        for unit in 0..WIDTH {
            pooled[unit] = one[unit].min(other[unit]).clamp(0.0, CAP as f32);
            pooled[WIDTH + unit] = one[unit].max(other[unit]).clamp(0.0, CAP as f32);
        }
        let mut outputs = [0.0; UNITS];
        let mut log_odds = -f32::from(position.taken) * TOLL as f32 / SCALE as f32;
        for (output, [weights @ .., bias, weight]) in outputs.iter_mut().zip(units) {
            *output = (dot(weights, &pooled) + bias).max(0.0);
            log_odds += weight * *output;
        }
        let error = logistic(log_odds) - prospects;

        let (row_slopes, unit_slopes) = self.gradient.split_at_mut(FIRST_LAYER);
        let unit_slopes = &mut unit_slopes.as_chunks_mut::<UNIT_WEIGHTS>().0[first_unit..];
        let mut pooled_slopes = [0.0; 2 * WIDTH];
        for unit in (0..UNITS).filter(|&unit| outputs[unit] > 0.0) {
            let [weights @ .., _, weight] = &units[unit];
            let [slopes @ .., bias_slope, weight_slope] = &mut unit_slopes[unit];
            *weight_slope += error * outputs[unit];
            *bias_slope += error * weight;
            add_scaled(slopes, &pooled, error * weight);
            add_scaled(&mut pooled_slopes, weights, error * weight);
        }
        for (slope, value) in pooled_slopes.iter_mut().zip(pooled) {
            *slope *= f32::from((value > 0.0) & (value < CAP as f32));
        }
        let mut view_slopes = [[0.0; WIDTH]; 2];
        for unit in 0..WIDTH {
            let (lesser, greater) = (pooled_slopes[unit], pooled_slopes[WIDTH + unit]);
            let one_is_lesser = one[unit] < other[unit];
            view_slopes[0][unit] = if one_is_lesser { lesser } else { greater };
            view_slopes[1][unit] = if one_is_lesser { greater } else { lesser };
        }
        let row_slopes = row_slopes.as_chunks_mut::<WIDTH>().0;
        for (leopard, slopes) in view_slopes.iter().enumerate() {
            let mut learn = |input: usize| add_scaled(&mut row_slopes[input], slopes, 1.0);
            features.shared.into_iter().for_each(&mut learn);
            features.for_each_own_input(leopard, learn);
        }
        error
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

/// The first layer's sums for each leopard.
fn first_layer(rows: &[[f32; WIDTH]], features: &Features) -> [[f32; WIDTH]; 2] {
    let mut shared = [0.0; WIDTH];
    for input in features.shared {
        add_scaled(&mut shared, &rows[input], 1.0);
    }
    [0, 1].map(|leopard| {
        let mut sums = shared;
        features.for_each_own_input(leopard, |input| add_scaled(&mut sums, &rows[input], 1.0));
        sums
    })
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// Summed in lanes, as the compiler may not reorder additions of floats.
fn dot(left: &[f32; 2 * WIDTH], right: &[f32; 2 * WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + left[lane] * right[lane]);
    }
    lanes.iter().sum()
}
