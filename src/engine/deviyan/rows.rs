//! Arithmetic on the network's rows of whole numbers, with the best instructions that the processor
//! has. The results are the same with any.

/// Units in the network's first layer, for each leopard.
pub(crate) const WIDTH: usize = 128;

/// A number for each of them. Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct UnitRow(pub(super) [i16; WIDTH]);

impl UnitRow {
    pub(super) const ZERO: Self = Self([0; WIDTH]);

    /// This row and another, combined unit by unit.
    #[inline(always)]
    pub(super) fn with(mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for unit in 0..WIDTH {
            self.0[unit] = combine(self.0[unit], other.0[unit]);
        }
        self
    }
}

/// The instructions that may be used.
#[derive(Clone, Copy)]
pub(super) struct Instructions {
    /// Only [`Instructions::with_best`] sets this, and only if the processor has AVX2.
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Instructions {
    /// Those that every processor has.
    pub(super) const PLAIN: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// Runs `work`, which must be inlined with all that it calls, so that it is compiled anew for
    /// each set of instructions.
    #[inline(always)]
    pub(super) fn with_best<T>(work: impl FnOnce(Self) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_there() {
            #[expect(unsafe_code, reason = "only so can instructions be chosen at run time")]
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { avx2::run(work) };
        }
        work(Self::PLAIN)
    }

    /// The sum of the products of two rows of weights with two rows of values.
    #[inline(always)]
    pub(super) fn dot(self, weights: [&UnitRow; 2], values: &[UnitRow; 2]) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[expect(unsafe_code, reason = "only so can instructions be chosen at run time")]
            // SAFETY: `avx2` is set only if the processor has it.
            return unsafe { avx2::dot(weights, values) };
        }
        let mut sum = 0_i32;
        for (UnitRow(weights), UnitRow(values)) in weights.into_iter().zip(values) {
            for unit in 0..WIDTH {
                sum = sum.wrapping_add(i32::from(weights[unit]) * i32::from(values[unit]));
            }
        }
        sum
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Instructions, UnitRow};

    #[inline(always)]
    pub(super) fn is_there() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn run<T>(work: impl FnOnce(Instructions) -> T) -> T {
        work(Instructions { avx2: true })
    }

    /// Spelt out, as the compiler makes a slow job of the plain loop.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn dot(weights: [&UnitRow; 2], values: &[UnitRow; 2]) -> i32 {
        #[expect(unsafe_code, reason = "the standard library has no safe load")]
        // SAFETY: the reference is to the 32 bytes that are read.
        let load = |lanes: &[i16; 16]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
        let mut sums = _mm256_setzero_si256();
        for row in 0..2 {
            let (weights, values) = (weights[row].0.as_chunks().0, values[row].0.as_chunks().0);
            for chunk in 0..weights.len() {
                let products = _mm256_madd_epi16(load(&weights[chunk]), load(&values[chunk]));
                sums = _mm256_add_epi32(sums, products);
            }
        }
        let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
    }
}
