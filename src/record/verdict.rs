//! What a review found, kept with the game. Each verdict belongs to the node that it judged, so no
//! edit can leave it beside another move.

use std::fmt;

use crate::engine::{EDITION, Effort};
use crate::rules::Side;
use crate::rules::deviyan::LEOPARDS;
use crate::text::{Message, msg};

/// The engine's verdict on one move, in a form that needs no engine to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Verdict<M> {
    pub(crate) severity: Severity,
    /// In seeds, or percentage points of chance. The first edition counted points of score.
    pub(crate) loss: u32,
    /// Whether it was the only legal move.
    pub(crate) forced: bool,
    /// What the best move would have kept.
    pub(crate) before: Advantage,
    pub(crate) after: Advantage,
    /// The best play from the position before the move. Empty if the move gave nothing away.
    pub(crate) better: Vec<M>,
    pub(crate) reason: Message,
    /// Of the engine that gave it.
    pub(crate) edition: u16,
    pub(crate) effort: Effort,
}

impl<M: fmt::Display> Verdict<M> {
    pub(crate) fn is_outdated(&self) -> bool {
        self.edition < EDITION
    }

    /// As a player would say it: "S3 cost 6 seeds; S5 was best".
    pub(crate) fn reason(&self) -> Message {
        match self.better.first() {
            _ if self.reason.can_be_worded() => self.reason.clone(),
            // Another release wrote the file, with a sentence that this one does not have.
            Some(best) => msg!("judgement-better", best = best.to_string()),
            None => msg!("judgement-sound"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// As good as the best move.
    None,
    Slip,
    Mistake,
    Blunder,
}

impl Severity {
    /// Its name on the command line. A move that gives nothing away has none.
    pub(crate) fn name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Slip => Some("slip"),
            Self::Mistake => Some("mistake"),
            Self::Blunder => Some("blunder"),
        }
    }
}

/// How a game stands for [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advantage {
    /// The seeds over half that it ends the round with.
    Seeds(i16),
    /// Its chance of winning, in per cent.
    Chance(u8),
    /// The leopards hold a den.
    Den,
}

impl Advantage {
    /// The seeds, or the percentage points of chance, over half.
    pub(crate) fn lead(self) -> f32 {
        match self {
            Self::Seeds(seeds) => f32::from(seeds),
            Self::Chance(percent) => f32::from(percent) - 50.0,
            Self::Den if LEOPARDS == Side::First => 50.0,
            Self::Den => -50.0,
        }
    }

    /// A side's chance of winning, in per cent. `None` in a game that is valued in seeds.
    pub(crate) fn chance_of(self, side: Side) -> Option<u8> {
        let of_first = match self {
            Self::Seeds(_) => return None,
            Self::Chance(_) | Self::Den => (50.0 + self.lead()) as u8,
        };
        Some(if side == Side::First { of_first } else { 100 - of_first })
    }

    /// Reads what it displays as.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.strip_suffix('%') {
            Some(percent) => {
                percent.parse().ok().filter(|percent| *percent <= 100).map(Self::Chance)
            }
            None if text == "den" => Some(Self::Den),
            None => text.parse().ok().map(Self::Seeds),
        }
    }
}

/// As a file has it: `+3`, `62%` or `den`.
impl fmt::Display for Advantage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeds(seeds) => write!(f, "{seeds:+}"),
            Self::Chance(percent) => write!(f, "{percent}%"),
            Self::Den => f.write_str("den"),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::record::tests::open;
    use crate::rules::Pallankuli;

    #[test]
    fn a_verdict_counts_towards_the_size_of_a_file() {
        let sample = include_str!("../../tests/samples/version-1-review-with-effort.pasu");
        let [judged, bare] = [sample, &sample.replace("5d97c786", "0")].map(open);
        let [judged, bare] = [&judged, &bare].map(|record| record.of::<Pallankuli>().unwrap());
        let growth = judged.to_json().len() - bare.to_json().len();
        assert!(growth > 0 && growth <= judged.size().bytes - bare.size().bytes);
    }
}
