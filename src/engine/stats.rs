//! Scores, and how far they can be trusted.

use std::fmt;

use crate::rules::{Outcome, Side};

/// The normal deviate that leaves 2.5% in each tail.
const Z_95: f64 = 1.959_964;

/// A share from 0 to 1 with its 95% confidence interval. It displays as `75.0% (95% CI
/// 65.7–82.5%)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval {
    pub(crate) share: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

/// The Wilson interval for `successes` in `trials`, or `None` with no trials. A draw is half a
/// success.
pub(crate) fn wilson(successes: f64, trials: u32) -> Option<Interval> {
    let n = (trials > 0).then_some(f64::from(trials))?;
    let share = successes / n;
    let pull = Z_95 * Z_95 / n;
    let centre = (share + pull / 2.0) / (1.0 + pull);
    let reach = Z_95 * ((share * (1.0 - share) + pull / 4.0) / n).sqrt() / (1.0 + pull);
    Some(Interval { share, low: (centre - reach).max(0.0), high: (centre + reach).min(1.0) })
}

/// The chance that has these logarithmic odds.
pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] = [self.share, self.low, self.high].map(|share| 100.0 * share);
        f.pad(&format!("{share:.1}% (95% CI {low:.1}–{high:.1}%)"))
    }
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
    pub(crate) unfinished: u32,
}

impl Score {
    /// Adds a game that the player played as `side`. With no outcome it is unfinished.
    pub(crate) fn add(&mut self, side: Side, outcome: Option<Outcome>) {
        *match outcome {
            Some(Outcome::Win(winner)) if winner == side => &mut self.wins,
            Some(Outcome::Win(_)) => &mut self.losses,
            Some(Outcome::Draw) => &mut self.draws,
            None => &mut self.unfinished,
        } += 1;
    }

    /// The player's share of the points in the finished games, if there are any.
    pub(crate) fn interval(&self) -> Option<Interval> {
        wilson(
            f64::from(self.wins) + f64::from(self.draws) / 2.0,
            self.wins + self.draws + self.losses,
        )
    }
}

/// `7 won, 1 drawn, 2 lost, 0 unfinished; score 75.0% (95% CI 44.2–91.9%)`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { wins, draws, losses, unfinished } = self;
        write!(f, "{wins} won, {draws} drawn, {losses} lost, {unfinished} unfinished")?;
        self.interval().map_or(Ok(()), |interval| write!(f, "; score {interval}"))
    }
}

/// How long some games were. It displays as `median 88, nine in ten within 131, from 49 to 210`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lengths {
    shortest: u32,
    median: u32,
    ninth_decile: u32,
    longest: u32,
}

impl Lengths {
    /// `None` if there were no games.
    pub(crate) fn of(lengths: impl IntoIterator<Item = u32>) -> Option<Self> {
        let mut sorted: Vec<_> = lengths.into_iter().collect();
        sorted.sort_unstable();
        let within = |tenths: usize| sorted[(sorted.len() * tenths).div_ceil(10) - 1];
        let shortest = *sorted.first()?;
        Some(Self { shortest, median: within(5), ninth_decile: within(9), longest: within(10) })
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { shortest, median, ninth_decile, longest } = self;
        write!(
            f,
            "median {median}, nine in ten within {ninth_decile}, from {shortest} to {longest}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_the_textbook_values() {
        let shown = |successes, trials| wilson(successes, trials).unwrap().to_string();
        assert_eq!(shown(75.0, 100), "75.0% (95% CI 65.7–82.5%)");
        assert_eq!(shown(10.0, 10), "100.0% (95% CI 72.2–100.0%)");
        assert_eq!(shown(0.0, 10), "0.0% (95% CI 0.0–27.8%)");
        assert_eq!(wilson(0.0, 0), None);
    }

    #[test]
    fn a_draw_is_half_a_point_and_an_unfinished_game_is_left_out() {
        let score = Score { wins: 1, draws: 1, losses: 0, unfinished: 5 };
        assert_eq!(score.interval().unwrap().share, 0.75);
    }
}
