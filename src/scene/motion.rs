//! Easing, and the fixed irregularities that make wood and heaps look natural.

/// How far something that moves between the moments `start` and `end` has come at `time`, from 0 to
/// 1.
pub(super) fn eased(time: f32, start: f32, end: f32) -> f32 {
    let share = ((time - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The height of a hop: 0 at both ends and 1 half-way.
pub(super) fn hop(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// A number from -1 to 1 that looks random and is always the same for the same keys.
pub(super) fn scatter(keys: [u32; 3]) -> f32 {
    let mixed = keys.into_iter().fold(0x9e37_79b9_u32, |state, key| {
        let state = (state ^ key).wrapping_mul(0x85eb_ca6b);
        (state ^ state >> 15).wrapping_mul(0xc2b2_ae35).rotate_left(13)
    });
    f32::from(mixed as u16) / 32767.5 - 1.0
}
