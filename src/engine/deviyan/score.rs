//! The numbers that the search passes around.

/// What a position is worth to one side. A won game is [`WIN`] less the plies that it takes.
pub(crate) type Score = i32;

/// What taking a cow is worth in itself.
pub(crate) const COW: Score = 100;
pub(super) const WIN: Score = 30_000;
/// The leopards' score for a position that they can hold for ever, less the plies that it takes to
/// get there. It is a proof too, but of a slower win.
pub(super) const DEN: Score = 20_000;
pub(super) const INFINITE: Score = WIN + 1;
/// No line, and so no proof, is longer than this many plies.
pub(super) const LONGEST: i32 = 90;
/// No forecast counts for more than this.
pub(super) const BOLDEST: Score = 12 * COW;
/// A game that looks won, but with no proof. It is above every other opinion.
pub(super) const BEST_GUESS: Score = 4_000;

/// Whether a score is a proved win or loss.
pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() > WIN / 2
}

/// Whether a score is decided by a den, with the end of the game still far off.
pub(crate) fn is_den(score: Score) -> bool {
    is_decided(score) && score.abs() <= DEN
}

/// The plies to the den or the end that decides a game.
pub(crate) fn plies(score: Score) -> i32 {
    (if is_den(score) { DEN } else { WIN }) - score.abs()
}

/// Shifts an opinion and leaves a proof alone.
pub(super) fn shifted(score: Score, by: Score) -> Score {
    if is_decided(score) { score } else { score + by }
}

/// The same result, seen from `earlier` plies before.
pub(super) fn seen_from(score: Score, earlier: i32) -> Score {
    if is_decided(score) { score - score.signum() * earlier } else { score }
}
