//! The network in floating point, and gradient descent on it.

use rand::{Rng, RngExt};

use super::examples::TrainingExample;
use crate::engine::deviyan::features::{Features, INPUTS};
use crate::engine::deviyan::network::{
    CAP, LURES, ONE, SCALE, TOLL, UNIT_WEIGHTS, UNITS, WEIGHTS, ends_of_moves, head, lure_rows,
};
use crate::engine::deviyan::rows::WIDTH;
use crate::engine::stats::logistic;
use crate::rules::deviyan::{Deviyan, Point, Position};

/// The weights that come in rows: the first layer's, and those for lures.
const IN_ROWS: usize = (INPUTS + LURES) * WIDTH;
/// How much a wrong lure moves the first layer, where a wrong forecast moves it by 1.
const LURE_WEIGHT: f32 = 0.05;
/// Weights stay within this, so that whole-number sums of them cannot overflow.
const HEAVIEST: f32 = 3.0;

/// A number for each unit of the first layer, for each leopard.
type Layer = [[f32; WIDTH]; 2];

/// How wrong the network was about an example.
#[derive(Clone, Copy, Default)]
pub(super) struct Miss {
    /// The square of the error in the cows' prospects.
    pub(super) prospects: f32,
    /// The negative logarithm of the likelihood that it gave the best move.
    pub(super) best: f32,
}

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
            ..IN_ROWS => rng.random_range(-0.02..0.03),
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

    /// Adds one example to the gradient of the cross-entropy.
    pub(super) fn study(&mut self, example: &TrainingExample) -> Miss {
        let Some(features) = Features::of(&example.position) else { return Miss::default() };
        let layer = first_layer(self.weights.as_chunks().0, &features);
        let mut slopes = [[0.0; WIDTH]; 2];
        let prospects = self.study_forecast(example, &layer, &mut slopes);
        let best = self.study_lures(example, &features, &layer, &mut slopes);
        let row_slopes = self.gradient.as_chunks_mut::<WIDTH>().0;
        for (leopard, slopes) in slopes.iter_mut().enumerate() {
            for (slope, result) in slopes.iter_mut().zip(layer[leopard]) {
                *slope *= f32::from((result > 0.0) & (result < CAP as f32));
            }
            let mut learn = |input: usize| add_scaled(&mut row_slopes[input], slopes, 1.0);
            features.shared.into_iter().for_each(&mut learn);
            features.for_each_own_input(leopard, learn);
        }
        Miss { prospects, best }
    }

    fn study_forecast(
        &mut self,
        example: &TrainingExample,
        layer: &Layer,
        slopes: &mut Layer,
    ) -> f32 {
        let (TrainingExample { position, prospects, .. }, [one, other]) = (example, layer);
        let first_unit = head(position) * UNITS;
        let units = &self.weights[IN_ROWS..].as_chunks::<UNIT_WEIGHTS>().0[first_unit..][..UNITS];
        let mut pooled = [0.0; 2 * WIDTH];
        for unit in 0..WIDTH {
            pooled[unit] = one[unit].min(other[unit]);
            pooled[WIDTH + unit] = one[unit].max(other[unit]);
        }
        let mut outputs = [0.0; UNITS];
        let mut log_odds = -f32::from(position.taken) * TOLL as f32 / SCALE as f32;
        for (output, [weights @ .., bias, weight]) in outputs.iter_mut().zip(units) {
            *output = (dot(weights, &pooled) + bias).max(0.0);
            log_odds += weight * *output;
        }
        let error = logistic(log_odds) - prospects;

        let unit_slopes =
            &mut self.gradient[IN_ROWS..].as_chunks_mut::<UNIT_WEIGHTS>().0[first_unit..];
        let mut pooled_slopes = [0.0; 2 * WIDTH];
        for unit in (0..UNITS).filter(|&unit| outputs[unit] > 0.0) {
            let [weights @ .., _, weight] = &units[unit];
            let [slopes @ .., bias_slope, weight_slope] = &mut unit_slopes[unit];
            *weight_slope += error * outputs[unit];
            *bias_slope += error * weight;
            add_scaled(slopes, &pooled, error * weight);
            add_scaled(&mut pooled_slopes, weights, error * weight);
        }
        for unit in 0..WIDTH {
            let (lesser, greater) = (pooled_slopes[unit], pooled_slopes[WIDTH + unit]);
            let one_is_lesser = one[unit] < other[unit];
            slopes[0][unit] += if one_is_lesser { lesser } else { greater };
            slopes[1][unit] += if one_is_lesser { greater } else { lesser };
        }
        error * error
    }

    fn study_lures(
        &mut self,
        example: &TrainingExample,
        features: &Features,
        layer: &Layer,
        slopes: &mut Layer,
    ) -> f32 {
        let position = &example.position;
        let mut moves = Vec::with_capacity(64);
        Deviyan::default()
            .for_each_move(position, |mv, _| moves.push([mv.from().unwrap_or(mv.to()), mv.to()]));
        let rows = self.weights.as_chunks::<WIDTH>().0;
        let mut lures = [[0.0; Point::COUNT]; 2];
        for_each_lure_row(position, features, |end, point, leopard, row| {
            lures[end][point.index()] += dot(&rows[row], &layer[leopard]);
        });
        let odds = |[from, to]: [Point; 2]| {
            (lures[0][from.index()] + lures[1][to.index()]).clamp(-40.0, 40.0).exp()
        };
        let all_odds: Vec<_> = moves.iter().copied().map(odds).collect();
        let total: f32 = all_odds.iter().sum();

        let mut errors = [[0.0; Point::COUNT]; 2];
        for (mv, odds) in moves.iter().zip(all_odds) {
            let error = odds / total - f32::from(*mv == example.best);
            errors[0][mv[0].index()] += error;
            errors[1][mv[1].index()] += error;
        }
        let row_slopes = self.gradient.as_chunks_mut::<WIDTH>().0;
        for_each_lure_row(position, features, |end, point, leopard, row| {
            let error = errors[end][point.index()];
            add_scaled(&mut row_slopes[row], &layer[leopard], error);
            add_scaled(&mut slopes[leopard], &rows[row], LURE_WEIGHT * error);
        });
        (total / odds(example.best)).ln()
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

/// Calls `visit` with each end of a move, point, leopard and the row of weights for the three.
#[inline(always)]
fn for_each_lure_row(
    position: &Position,
    features: &Features,
    mut visit: impl FnMut(usize, Point, usize, usize),
) {
    let ends = ends_of_moves(position);
    for (end, first) in lure_rows(position).into_iter().enumerate() {
        for point in ends[end] {
            for (leopard, sight) in features.sights(point).into_iter().enumerate() {
                visit(end, point, leopard, first + sight);
            }
        }
    }
}

fn first_layer(rows: &[[f32; WIDTH]], features: &Features) -> Layer {
    let mut shared = [0.0; WIDTH];
    for input in features.shared {
        add_scaled(&mut shared, &rows[input], 1.0);
    }
    [0, 1].map(|leopard| {
        let mut sums = shared;
        features.for_each_own_input(leopard, |input| add_scaled(&mut sums, &rows[input], 1.0));
        sums.map(|sum| sum.clamp(0.0, CAP as f32))
    })
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// Summed in lanes, as the compiler may not reorder additions of floats.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] += lanes[lane + half];
        }
    }
    lanes[0]
}
