//! A few moves of a hunt in words.

use super::fault::{Lines, Misstep, victims};
use super::hint::end_of_line;
use crate::coach::Coach;
use crate::coach::explain::{Contrast, Narrator};
use crate::engine::Candidate;
use crate::engine::deviyan::candidate::merit;
use crate::engine::deviyan::chains;
use crate::engine::deviyan::den::leopards_hold;
use crate::engine::deviyan::score::COW;
use crate::engine::deviyan::terrain::{Threats, room};
use crate::record::Severity;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point, Position};
use crate::rules::{Side, State};
use crate::text::{Message, msg};

/// In cows. A den is worth more than the herd, and the game more than a den.
const DEN: i16 = 50;
const GAME: i16 = 100;

impl Narrator for Deviyan {
    type Place = Point;

    fn plain_gain(_: usize) -> i16 {
        1
    }

    fn successors(&self, position: &Position) -> Vec<(Move, Position)> {
        let mut all = Vec::new();
        chains::for_each_move(self, position, |mv, next| all.push((mv, next)));
        all
    }

    fn count(&self, position: &Position, side: Side) -> i16 {
        let for_leopards = match self.judge(position) {
            Some(ending) => signed(GAME, ending.winner()),
            None if leopards_hold(self, position) => DEN,
            None => position.taken.into(),
        };
        signed(for_leopards, side)
    }

    /// A cow that is taken counts for more than any that are in danger, and those for more than room.
    fn promise(&self, position: &Position, side: Side) -> i16 {
        let threatened = i16::from(Threats::in_position(position).cows.len()).min(3);
        200 * self.count(position, side)
            + signed(50 * threatened + i16::from(room(position).len()), side)
    }

    /// A beginner's chance against the engine is soon nothing, and a cow is then still a cow.
    fn is_plainly_worse(
        &self,
        position: &Position,
        best: &Candidate<Move>,
        played: &Candidate<Move>,
    ) -> bool {
        self.loss(position, best, played).severity > Severity::None
            || !best.exact && merit(best) - merit(played) >= COW / 2
    }

    fn narrate(state: &State<Self>, line: &[Move]) -> Vec<Vec<Message>> {
        let at = |plies| end_of_line(state.game(), state.position(), &line[..plies]);
        let told = |index| sentences(&at(index), line[index], &at(index + 1), line.get(index + 1));
        (0..line.len()).map(told).collect()
    }

    fn contrast(state: &State<Self>, played: &[Move], better: &[Move]) -> Option<Contrast<Self>> {
        let (game, position) = (state.game(), state.position());
        let lines = Lines { game, position, played, better };
        let fault = lines.decisive_fault().or_else(|| lines.fault_in_cows());
        let fault = fault.or_else(|| lines.fault_in_ground())?;
        let headline = match fault {
            Misstep::LosesCow { point, is_there: true } if point == played[0].to() => {
                msg!("fault-cow-placed", point = point)
            }
            _ => fault.headline(),
        };
        Some(Contrast {
            headline: headline.with("played", played[0].to_string()),
            idea: fault.idea(),
            place: fault.point(),
            upshots: lines.ends().map(|end| fault.upshot(game, position, &end)),
        })
    }
}

fn signed(for_leopards: i16, side: Side) -> i16 {
    if side == LEOPARDS { for_leopards } else { -for_leopards }
}

/// A move, and the danger that it makes or ends.
fn sentences(before: &Position, mv: Move, after: &Position, reply: Option<&Move>) -> Vec<Message> {
    let point = mv.to();
    let [threatened, still] = [before, after].map(|it| Threats::in_position(it).cows);
    if before.mover == COWS {
        let jump = reply.filter(|reply| reply.is_jump()).and_then(|reply| reply.legs().next());
        let danger = jump.and_then(|(from, to)| {
            Some(msg!("story-exposed", point = from.jumped_point(to)?, free = to))
        });
        let saved = threatened.into_iter().next().filter(|_| still.is_empty());
        let saved = saved.map(|cow| msg!("story-saves", point = cow));
        return [msg!("story-cow-goes", point = point)]
            .into_iter()
            .chain(danger)
            .chain(saved)
            .collect();
    }
    let jump = |cow: Point| msg!("story-jumps", point = cow);
    let mut told: Vec<_> = victims(&[mv]).map(jump).collect();
    if told.is_empty() {
        told.push(msg!("story-leopard-goes", point = point));
    }
    if !(still & !threatened).is_empty() {
        let points: Vec<_> = still.into_iter().map(|cow| cow.to_string()).collect();
        told.push(msg!("story-threatens", cows = points.len(), points = points.join(", ")));
    }
    told
}
