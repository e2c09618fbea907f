//! What a move gave away, and why, in the game's own terms.

use super::fault::{Lines, Misstep};
use crate::coach::Loss;
use crate::engine::deviyan::candidate::merit;
use crate::engine::deviyan::doors;
use crate::engine::deviyan::score::{COW, Score};
use crate::engine::deviyan::terrain::Threats;
use crate::engine::{Candidate, Chance, Value};
use crate::record::Severity;
use crate::rules::deviyan::{COWS, Deviyan, Move, Position};
use crate::text::{Message, msg};

/// A loss is put down to what happens in this many plies of a line or, failing that, twice as many.
const SOON: usize = 4;
/// A smaller difference between two scores may be the search's own error.
const PLAIN_GAP: Score = COW / 3;

pub(super) fn loss(
    game: &Deviyan,
    position: &Position,
    best: &Candidate<Move>,
    played: &Candidate<Move>,
) -> Loss {
    let amount = percent(best).saturating_sub(percent(played)).into();
    let lines = Lines { game, position, played: &played.line, better: &best.line };
    let comparison = Comparison { lines, best, played };
    let severity = comparison.severity();
    let text = if severity == Severity::None { comparison.excuse() } else { comparison.cause() };
    let text = text.with("played", played.mv.to_string()).with("best", best.mv.to_string());
    Loss { amount, severity, text }
}

/// The move that was played and the best one, in the same position.
struct Comparison<'a> {
    lines: Lines<'a>,
    best: &'a Candidate<Move>,
    played: &'a Candidate<Move>,
}

impl Comparison<'_> {
    fn severity(&self) -> Severity {
        let (before, after) = (percent(self.best), percent(self.played));
        let lost = before.saturating_sub(after);
        let by_points = match lost {
            ..8 => Severity::None,
            8..16 => Severity::Slip,
            16..30 => Severity::Mistake,
            30.. => Severity::Blunder,
        };
        // The side that is behind has few points to lose, so the share that it loses counts too.
        let by_share = match lost {
            16.. if after <= before / 8 => Severity::Blunder,
            8.. if after <= before / 2 => Severity::Mistake,
            4.. if after <= before / 2 => Severity::Slip,
            _ => Severity::None,
        };
        let by_chance = by_points.max(by_share);
        // Where the game is nearly decided, a chance hardly moves, and a cow is still a cow.
        let drops_a_cow = self.gap() >= if lost >= 2 { PLAIN_GAP } else { COW / 2 }
            && !self.best.exact
            && self.lines.cut(SOON).fault_in_cows().is_some();
        if drops_a_cow { by_chance.max(Severity::Slip) } else { by_chance }
    }

    fn gap(&self) -> Score {
        merit(self.best) - merit(self.played)
    }

    /// For a move that gave nothing away.
    fn excuse(&self) -> Message {
        match (self.best.value, self.played.value) {
            (_, Value::HoldsDen(_)) => msg!("deviyan-loss-keeps-den"),
            (Value::FacesDen(_), _) => msg!("deviyan-loss-faces-den"),
            _ if self.best.mv == self.played.mv => msg!("deviyan-loss-best"),
            (Value::WinIn(quick), Value::WinIn(slow)) if slow > quick => {
                msg!("deviyan-loss-slower", moves = slow - quick)
            }
            (Value::LossIn(slow), Value::LossIn(quick)) if slow > quick => {
                msg!("deviyan-loss-sooner", moves = slow - quick)
            }
            _ if !self.best.exact && self.gap() >= 2 * PLAIN_GAP => msg!("deviyan-loss-decided"),
            _ => msg!("deviyan-loss-none"),
        }
    }

    /// For a move that gave something away.
    fn cause(&self) -> Message {
        let within = |plies| {
            let lines = self.lines.cut(plies);
            let fault = lines.early_entry().or_else(|| lines.fault_in_cows());
            fault.or_else(|| lines.fault_in_ground()).map(Misstep::verdict)
        };
        let in_play = || within(SOON).or_else(|| self.cow_exposed()).or_else(|| within(2 * SOON));
        self.proved_fault().map(Misstep::verdict).or_else(in_play).unwrap_or_else(|| {
            msg!("deviyan-loss-chance", before = percent(self.best), after = percent(self.played))
        })
    }

    fn proved_fault(&self) -> Option<Misstep> {
        let side = self.lines.position.mover;
        let [allowed, missed] = self.lines.ends().map(|end| doors::nearest(&end));
        Some(match (self.best.value, self.played.value) {
            (_, Value::FacesDen(_)) => {
                self.lines.open_door(allowed).unwrap_or(Misstep::AllowsDen(allowed))
            }
            (_, Value::LossIn(_)) => Misstep::losing(side),
            (Value::HoldsDen(_), _) => self.lines.den_lost(missed),
            (Value::WinIn(moves), _) => Misstep::MissesWin { side, moves },
            _ => return None,
        })
    }

    /// For a cow's move that leaves a jump, where the best one leaves none.
    fn cow_exposed(&self) -> Option<Message> {
        let [played, best] = self.lines.cut(1).ends().map(|end| Threats::in_position(&end).cows);
        let point = played.into_iter().next()?;
        (self.lines.position.mover == COWS && best.is_empty())
            .then(|| msg!("deviyan-loss-exposes", point = point))
    }
}

pub(super) fn percent(candidate: &Candidate<Move>) -> u8 {
    candidate.value.chance().map_or(0, Chance::percent)
}
