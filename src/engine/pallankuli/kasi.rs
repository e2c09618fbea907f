//! Exact answers about a round with Kasis.
//!
//! Seeds can stay behind, so one reserve does not give the other. Best play seeks the greatest lead,
//! which alpha-beta finds, and then the larger reserve. With the lead fixed, that is the same wish
//! for both players: that the least should stay behind.
//!
//! No seed passes a Kasi without one falling in, so play never goes round in a circle.

use super::budget::{Budget, OutOfWork};
use super::memo::{BoardKey, Memo};
use super::prover::Prover;
use super::round::{Successor, Successors, lead, promise, seeds_in_play, signed};
use crate::rules::pallankuli::{Hole, NORTH, Position, SOUTH};
use crate::rules::{Outcome, Pallankuli, Side, State};

/// What a move costs here beyond the usual: relays are short, so the memo takes most of the time.
const WORK_OF_A_LOOK_UP: u64 = 5;

/// A way of scoring the end of the round, which South wants high and North low.
#[derive(Clone, Copy)]
enum Measure {
    Lead,
    /// 1 if South wins the game by leaving North short, -1 for the reverse, and otherwise 0.
    Knockout,
}

/// What an entry of the memo is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    /// What the rest of the round adds to the lead, whatever the reserves. Positions that differ
    /// only in the seeds that their Kasis hold share one entry.
    LeadGained,
    Knockout {
        south: u8,
    },
    /// The seeds that best play leaves in the Kasis, whatever the reserves.
    LeftBehind,
}

impl Measure {
    /// Where its bounds are stored, and the number that they are counted from.
    #[inline]
    fn place(self, position: &Position) -> (BoardKey, Fact, i16) {
        match self {
            Self::Lead => {
                (BoardKey::with_claims(position), Fact::LeadGained, lead(position, SOUTH))
            }
            Self::Knockout => (
                BoardKey::with_kasis(position),
                Fact::Knockout { south: position.reserves[SOUTH] },
                0,
            ),
        }
    }
}

#[derive(Clone, Copy)]
struct LeadBounds {
    least: i16,
    most: i16,
}

impl LeadBounds {
    fn exactly(score: i16) -> Self {
        Self { least: score, most: score }
    }

    #[inline]
    fn shifted(self, by: i16) -> Self {
        Self { least: self.least + by, most: self.most + by }
    }

    /// The bound that shows on which side of `target` the score lies, if one does.
    #[inline]
    fn beside(self, target: i16) -> Option<i16> {
        if self.least >= target {
            Some(self.least)
        } else {
            (self.most < target).then_some(self.most)
        }
    }
}

/// Bounds, and the seeds that the Kasis held when they were proved.
#[derive(Clone, Copy)]
struct ProvedLead {
    bounds: LeadBounds,
    in_kasis: [u8; 2],
}

impl ProvedLead {
    #[inline]
    fn new(position: &Position, bounds: LeadBounds) -> Self {
        Self { bounds, in_kasis: position.kasis.0.map(|kasi| kasi.seeds) }
    }

    /// What it proves of a position whose Kasis may hold more or fewer. That changes no move, and
    /// the difference goes to one player or to neither, but never to one who can only share it.
    #[inline]
    fn for_position(self, position: &Position) -> LeadBounds {
        let LeadBounds { mut least, mut most } = self.bounds;
        for (kasi, held) in position.kasis.0.iter().zip(self.in_kasis) {
            let extra = i16::from(kasi.seeds) - i16::from(held);
            let if_south_takes = if kasi.claims[NORTH] { 0 } else { extra };
            let if_north_takes = if kasi.claims[SOUTH] { 0 } else { -extra };
            least += if_south_takes.min(if_north_takes).min(0);
            most += if_south_takes.max(if_north_takes).max(0);
        }
        LeadBounds { least, most }
    }
}

pub(super) struct KasiSolver {
    game: Pallankuli,
    is_last_round: bool,
    budget: Budget,
    memo: Memo<Fact, ProvedLead>,
}

impl KasiSolver {
    pub(super) fn new(game: &Pallankuli, round: u32, budget: Budget) -> Self {
        let memo = Memo::new(budget.memory);
        Self { game: *game, is_last_round: game.is_last_round(round), budget, memo }
    }

    /// What the score must be, however the round is played.
    #[inline]
    fn limits(&self, position: &Position, measure: Measure) -> LeadBounds {
        let (lead, is_over) = (lead(position, SOUTH), position.board.is_empty());
        let is_short = |side| position.reserves[side] < self.game.seeds;
        match measure {
            Measure::Lead if is_over => LeadBounds::exactly(lead),
            Measure::Lead => {
                // A Kasi that the other player has claimed can at best be shared.
                let best_gain = |side: Side| {
                    let free = position.kasis.0.iter().filter(|kasi| !kasi.claims[!side]);
                    i16::from(seeds_in_play(position) + free.map(|kasi| kasi.seeds - 1).sum::<u8>())
                };
                LeadBounds { least: lead - best_gain(NORTH), most: lead + best_gain(SOUTH) }
            }
            Measure::Knockout if is_over => {
                LeadBounds::exactly(lead.signum() * i16::from(is_short(SOUTH) || is_short(NORTH)))
            }
            Measure::Knockout => {
                LeadBounds { least: -i16::from(is_short(SOUTH)), most: is_short(NORTH).into() }
            }
        }
    }

    /// What is proved of the score under best play.
    #[inline]
    fn bounds(&self, position: &Position, measure: Measure) -> LeadBounds {
        let (key, fact, base) = measure.place(position);
        match self.memo.get(key, fact) {
            Some(entry) => entry.for_position(position).shifted(base),
            None => self.limits(position, measure),
        }
    }

    /// A bound on the score: a lower one if it is at least `target`, and otherwise an upper one.
    fn probe(
        &mut self,
        position: &Position,
        measure: Measure,
        target: i16,
    ) -> Result<i16, OutOfWork> {
        let mut bounds = self.bounds(position, measure);
        if let Some(bound) = bounds.beside(target) {
            return Ok(bound);
        }
        let bound = self.try_moves(position, measure, target)?;
        *(if bound >= target { &mut bounds.least } else { &mut bounds.most }) = bound;
        let (key, fact, base) = measure.place(position);
        let stored = ProvedLead::new(position, bounds.shifted(-base));
        *self.memo.entry(key, fact, stored) = stored;
        Ok(bound)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        measure: Measure,
        target: i16,
    ) -> Result<i16, OutOfWork> {
        let mover = position.mover;
        let suits_mover = |bound: i16| (bound >= target) == (mover == SOUTH);
        let (mut successors, mut best) = (Successors::new(position), i16::MIN);
        for hole in position.moves() {
            let successor = Successor::charged(&self.game, position, hole, &mut self.budget)?;
            self.budget.spend(WORK_OF_A_LOOK_UP)?;
            match self.limits(&successor.next, measure).beside(target) {
                Some(bound) if suits_mover(bound) => return Ok(bound),
                Some(bound) => best = best.max(signed(bound, mover)),
                None => successors.insert(successor, promise(&self.game, &successor, mover)),
            }
        }
        let known = |successor: &Successor| self.bounds(&successor.next, measure).beside(target);
        if let Some(bound) =
            successors.best_first().filter_map(known).find(|bound| suits_mover(*bound))
        {
            return Ok(bound);
        }
        for successor in successors.best_first() {
            let bound = self.probe(&successor.next, measure, target)?;
            if suits_mover(bound) {
                return Ok(bound);
            }
            best = best.max(signed(bound, mover));
        }
        Ok(signed(best, mover))
    }

    /// Closes in on the score, or on the nearest to it that is `within` those bounds.
    fn score(
        &mut self,
        position: &Position,
        measure: Measure,
        mut within: LeadBounds,
        mut guess: i16,
    ) -> Result<i16, OutOfWork> {
        while within.least < within.most {
            let target = guess.clamp(within.least + 1, within.most);
            guess = self.probe(position, measure, target)?.clamp(within.least, within.most);
            *(if guess >= target { &mut within.least } else { &mut within.most }) = guess;
        }
        Ok(within.least)
    }

    /// Whether the move to `next` keeps the `lead` that is due to `mover`.
    fn keeps(&mut self, mover: Side, next: &Position, lead: i16) -> Result<bool, OutOfWork> {
        Ok(self.leads_by(next, lead + i16::from(mover == NORTH))? == (mover == SOUTH))
    }

    /// The fewest seeds that can stay in the Kasis when both players keep the `lead`.
    fn left_behind(&mut self, position: &Position, lead: i16) -> Result<i16, OutOfWork> {
        if position.board.is_empty() {
            return Ok(position.kasis.0.iter().map(|kasi| i16::from(kasi.seeds)).sum());
        }
        let key = BoardKey::with_kasis(position);
        if let Some(known) = self.memo.get(key, Fact::LeftBehind) {
            return Ok(known.bounds.least);
        }
        // Each Kasi keeps a seed, and an odd lead means an odd one more.
        let (fewest_possible, mut fewest) = (2 + lead.rem_euclid(2), i16::MAX);
        for hole in position.moves() {
            let next = Successor::charged(&self.game, position, hole, &mut self.budget)?.next;
            if fewest > fewest_possible && self.keeps(position.mover, &next, lead)? {
                fewest = fewest.min(self.left_behind(&next, lead)?);
            }
        }
        self.memo.entry(
            key,
            Fact::LeftBehind,
            ProvedLead::new(position, LeadBounds::exactly(fewest)),
        );
        Ok(fewest)
    }
}

impl Prover for KasiSolver {
    fn allow(&mut self, budget: Budget) {
        self.budget = budget;
    }

    fn prospect(&mut self, position: &Position) -> Result<i16, OutOfWork> {
        let measure = if self.is_last_round { Measure::Lead } else { Measure::Knockout };
        self.score(position, measure, LeadBounds { least: -1, most: 1 }, 0)
    }

    fn outcome(&self, prospect: i16) -> Option<Outcome> {
        match prospect {
            0 => self.is_last_round.then_some(Outcome::Draw),
            1.. => Some(Outcome::Win(SOUTH)),
            _ => Some(Outcome::Win(NORTH)),
        }
    }

    fn lead(&mut self, position: &Position, guess: i16) -> Result<i16, OutOfWork> {
        self.score(position, Measure::Lead, self.bounds(position, Measure::Lead), guess)
    }

    fn leads_by(&mut self, position: &Position, lead: i16) -> Result<bool, OutOfWork> {
        Ok(self.probe(position, Measure::Lead, lead)? >= lead)
    }

    fn proved_leads(&self, position: &Position) -> (i16, i16) {
        let LeadBounds { least, most } = self.bounds(position, Measure::Lead);
        (least, most)
    }

    fn won_in_all(&mut self, position: &Position, lead: i16) -> Result<u8, OutOfWork> {
        Ok(self.game.total_seeds() - self.left_behind(position, lead)? as u8)
    }

    fn best_reply(&mut self, state: &State<Pallankuli>) -> Result<Option<Hole>, OutOfWork> {
        let (position, mover) = (state.position(), state.mover());
        let (prospect, lead) = (self.prospect(position)?, self.lead(position, 0)?);
        let left_behind = self.left_behind(position, lead)?;
        let mut fallback = None;
        for Successor { hole, next } in Successor::all_in(state) {
            if self.prospect(&next)? == prospect {
                if self.keeps(mover, &next, lead)? && self.left_behind(&next, lead)? == left_behind
                {
                    return Ok(Some(hole));
                }
                fallback = fallback.or(Some(hole));
            }
        }
        Ok(fallback)
    }
}
