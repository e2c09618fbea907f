//! What a move gave away, and why, in the game's own terms.

use super::hint::end_of_line;
use crate::coach::Loss;
use crate::engine::deviyan::candidate::merit;
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::doors;
use crate::engine::deviyan::score::{COW, Score};
use crate::engine::deviyan::terrain::{Threats, flood, room};
use crate::engine::{Candidate, Chance, Value};
use crate::record::Severity;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point, Points, Position, Triangle};
use crate::text::{Message, msg};

/// A loss is put down to what happens in this many plies of a line or, failing that, twice as many.
const SOON: usize = 4;
/// The points of room that make a difference worth naming.
const MUCH_ROOM: u8 = 4;
/// A smaller difference between two scores may be the search's own error.
const PLAIN_GAP: Score = COW / 3;

pub(super) fn loss(
    game: &Deviyan,
    position: &Position,
    best: &Candidate<Move>,
    played: &Candidate<Move>,
) -> Loss {
    let amount = percent(best).saturating_sub(percent(played)).into();
    let comparison = Comparison { game, position, best, played };
    let severity = comparison.severity();
    let text = if severity == Severity::None { comparison.excuse() } else { comparison.cause() };
    let text = text.with("played", played.mv.to_string()).with("best", best.mv.to_string());
    Loss { amount, severity, text }
}

/// The move that was played and the best one, in the same position.
struct Comparison<'a> {
    game: &'a Deviyan,
    position: &'a Position,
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
        let (costlier, cheaper) = match self.position.mover {
            COWS => (self.played, self.best),
            LEOPARDS => (self.best, self.played),
        };
        let drops_a_cow = lost >= 2
            && self.gap() >= PLAIN_GAP
            && !self.best.exact
            && self.extra_capture(costlier, cheaper, SOON).is_some();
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
        let by_proof = self.proved_cause();
        let within = |plies| match self.position.mover {
            COWS => self.cows_cause(plies),
            LEOPARDS => self.leopards_cause(plies),
        };
        let in_play = || within(SOON).or_else(|| self.cow_exposed()).or_else(|| within(2 * SOON));
        by_proof.or_else(in_play).unwrap_or_else(|| {
            msg!("deviyan-loss-chance", before = percent(self.best), after = percent(self.played))
        })
    }

    fn proved_cause(&self) -> Option<Message> {
        let den_of =
            |candidate: &Candidate<Move>| doors::nearest(&self.after(candidate, usize::MAX));
        Some(match (self.best.value, self.played.value) {
            (_, Value::FacesDen(_)) => {
                let triangle = den_of(self.played);
                let allowed = || msg!("deviyan-loss-allows-den", triangle = triangle.name());
                self.door_left_open(triangle).unwrap_or_else(allowed)
            }
            (_, Value::LossIn(_)) if self.position.mover == COWS => msg!("deviyan-loss-game"),
            (_, Value::LossIn(_)) => msg!("deviyan-loss-enclosed"),
            (Value::HoldsDen(_), _) => {
                let triangle = den_of(self.best).name();
                match Den::held(self.game, self.position) {
                    Some(_) => msg!("deviyan-loss-leaves-den", triangle = triangle),
                    None => msg!("deviyan-loss-missed-den", triangle = triangle),
                }
            }
            (Value::WinIn(moves), _) => msg!("deviyan-loss-missed-win", moves = moves),
            _ => return None,
        })
    }

    /// `None` if the door is shut, or a leopard has reached it already.
    fn door_left_open(&self, triangle: Triangle) -> Option<Message> {
        let after = self.after(self.played, 1);
        let is_reached = !(triangle.inside().with(triangle.door()) & after.leopards).is_empty();
        (!is_reached && doors::is_open(self.game, &after, triangle)).then(|| {
            msg!("deviyan-loss-door-open", door = triangle.door_name(), cows = after.in_hand)
        })
    }

    /// For a cow's move that leaves a jump, where the best one leaves none.
    fn cow_exposed(&self) -> Option<Message> {
        let threatened = |candidate| Threats::in_position(&self.after(candidate, 1)).cows;
        let point = threatened(self.played).into_iter().next()?;
        (self.position.mover == COWS && threatened(self.best).is_empty())
            .then(|| msg!("deviyan-loss-exposes", point = point.to_string()))
    }

    fn cows_cause(&self, plies: usize) -> Option<Message> {
        if let Some(point) = self.extra_capture(self.played, self.best, plies) {
            return Some(if self.after(self.played, 1).cows.contains(point) {
                msg!("deviyan-loss-cow", point = point.to_string())
            } else {
                msg!("deviyan-loss-cow-soon")
            });
        }
        let (played, best) = (self.after(self.played, plies), self.after(self.best, plies));
        if let Some(triangle) = doors::at_stake(self.game, &played)
            && !doors::is_open(self.game, &best, triangle)
        {
            let open = || msg!("deviyan-loss-triangle-open", triangle = triangle.name());
            return Some(self.door_left_open(triangle).unwrap_or_else(open));
        }
        let (wide, narrow) = (room(&played).len(), room(&best).len());
        (wide >= narrow + MUCH_ROOM)
            .then(|| msg!("deviyan-loss-room", points = wide, fewer = narrow))
    }

    fn leopards_cause(&self, plies: usize) -> Option<Message> {
        if let Some(triangle) = self.triangle_entered(self.played)
            && self.triangle_entered(self.best).is_none()
            && self.position.in_hand >= doors::CROWDED
        {
            let cows = self.position.in_hand;
            return Some(msg!("deviyan-loss-too-soon", triangle = triangle.name(), cows = cows));
        }
        if let Some(point) = self.extra_capture(self.best, self.played, plies) {
            return Some(if self.best.mv.is_jump() {
                msg!("deviyan-loss-missed-cow", point = point.to_string())
            } else {
                msg!("deviyan-loss-missed-cow-soon")
            });
        }
        let (played, best) = (self.after(self.played, plies), self.after(self.best, plies));
        if are_together(&best) && !are_together(&played) {
            return Some(msg!("deviyan-loss-parted"));
        }
        if let Some(triangle) = doors::at_stake(self.game, &best)
            && !doors::is_open(self.game, &played, triangle)
        {
            return Some(msg!("deviyan-loss-door-shut", door = triangle.door_name()));
        }
        let (narrow, wide) = (room(&played).len(), room(&best).len());
        (wide >= narrow + MUCH_ROOM).then(|| msg!("deviyan-loss-cramped", points = narrow))
    }

    /// The triangle that a leopard's move goes into from outside.
    fn triangle_entered(&self, candidate: &Candidate<Move>) -> Option<Triangle> {
        let (from, to) = (candidate.mv.from()?, candidate.mv.to());
        let is_entered = |inside: Points| inside.contains(to) && !inside.contains(from);
        Triangle::ALL.into_iter().find(|triangle| is_entered(triangle.inside()))
    }

    /// The first cow taken in one line, if it takes more than the other in that many plies.
    fn extra_capture(
        &self,
        line: &Candidate<Move>,
        other: &Candidate<Move>,
        plies: usize,
    ) -> Option<Point> {
        let takes_more = self.after(line, plies).taken > self.after(other, plies).taken;
        let (from, to) = line.line.iter().find(|mv| mv.is_jump())?.legs().next()?;
        from.jumped_point(to).filter(|_| takes_more)
    }

    /// The position after that many plies of a candidate's line, or all that it has.
    fn after(&self, candidate: &Candidate<Move>, plies: usize) -> Position {
        end_of_line(self.game, self.position, &candidate.line[..plies.min(candidate.line.len())])
    }
}

/// Whether one leopard can walk to the other.
fn are_together(position: &Position) -> bool {
    let one = position.leopards.into_iter().take(1).collect();
    (position.leopards & !flood(one, position.cows)).is_empty()
}

fn percent(candidate: &Candidate<Move>) -> u8 {
    candidate.value.chance().map_or(0, Chance::percent)
}
