//! Exact answers about one round: can South force a target?
//!
//! Play that goes round in a circle ends with the seeds shared, which either meets the target or does
//! not. So a circle suits one player, and the other must find a way through without one. Such a way
//! is a proof whatever the path to it. A result that suits the first player may instead rest on a
//! circle back to a position still being searched: it is only *assumed* until that position is
//! settled, and is then stored or thrown away. Nothing that depended on the path is ever stored.

use rustc_hash::FxHashMap;

use super::budget::{Budget, OutOfWork};
use super::memo::{BoardKey, Memo};
use super::round::{Successor, Successors, promise, seeds_in_play, seen_twice};
use super::target::{Need, Payoff, Target};
use crate::rules::pallankuli::{Hole, Position, RoundEnd, SOUTH};
use crate::rules::{Pallankuli, State};

/// Deeper lines could overflow a thread's stack. Only house rules lead to them.
const DEEPEST: u32 = 400;

/// The seeds from the board that South is proved to get under best play.
#[derive(Clone, Copy)]
struct SeedBounds {
    least: u8,
    most: u8,
}

#[derive(Clone, Copy)]
struct Proof {
    met: bool,
    /// The place of the earliest assumption that it rests on, or [`Proof::NOTHING`].
    rests_on: usize,
}

impl Proof {
    const NOTHING: usize = usize::MAX;

    fn proved(met: bool) -> Self {
        Self { met, rests_on: Self::NOTHING }
    }
}

/// Positions taken, for now, to end as a circle would.
#[derive(Default)]
struct Assumptions {
    in_order: Vec<BoardKey>,
    places: FxHashMap<BoardKey, usize>,
}

impl Assumptions {
    fn add(&mut self, key: BoardKey) {
        self.places.entry(key).or_insert_with(|| {
            self.in_order.push(key);
            self.in_order.len() - 1
        });
    }

    /// Withdraws the latest, unless only `keep` are left.
    fn pop_above(&mut self, keep: usize) -> Option<BoardKey> {
        let key = self.in_order.get(keep..)?.last().copied()?;
        self.in_order.pop();
        self.places.remove(&key);
        Some(key)
    }
}

/// Solves positions that can follow one game in progress, within its round.
pub(super) struct Solver {
    game: Pallankuli,
    pub(super) budget: Budget,
    bounds: Memo<(), SeedBounds>,
    /// Answers for targets with gaps in them, where more seeds may be worse.
    gapped: Memo<u128, bool>,
    assumed: Assumptions,
    /// Positions that the game has had twice, so that they end the round. What is stored holds for
    /// this game only, as it takes them into account.
    seen_twice: Vec<Position>,
    depth: u32,
}

impl Solver {
    pub(super) fn new(state: &State<Pallankuli>, budget: Budget) -> Self {
        let (bounds, gapped) = (Memo::new(budget.memory), Memo::new(budget.memory));
        Self {
            game: *state.game(),
            budget,
            bounds,
            gapped,
            assumed: Assumptions::default(),
            depth: 0,
            seen_twice: seen_twice(state),
        }
    }

    /// What the round is worth to South from `position`, when both play for `payoff`.
    pub(super) fn value(&mut self, position: &Position, payoff: &Payoff) -> Result<i16, OutOfWork> {
        self.value_near(position, payoff, reserve_after_circling(position))
    }

    /// The same, which takes less work the nearer South's final reserve is to `guess`.
    pub(super) fn value_near(
        &mut self,
        position: &Position,
        payoff: &Payoff,
        guess: u8,
    ) -> Result<i16, OutOfWork> {
        Ok(payoff.rungs()[self.climb(position, payoff, guess)?].worth)
    }

    /// The target that the mover must force (as South) or prevent (as North) to get its due of
    /// `payoff`.
    pub(super) fn aim(
        &mut self,
        position: &Position,
        payoff: &Payoff,
    ) -> Result<Target, OutOfWork> {
        let rung = self.climb(position, payoff, reserve_after_circling(position))?;
        let rung = rung + usize::from(position.mover != SOUTH);
        Ok(payoff.rungs().get(rung).map_or(Target::NONE, |rung| rung.target))
    }

    /// The highest rung that South can force.
    fn climb(
        &mut self,
        position: &Position,
        payoff: &Payoff,
        guess: u8,
    ) -> Result<usize, OutOfWork> {
        let rungs = payoff.rungs();
        let (mut met, mut missed) = (0, rungs.len());
        // One rung at a time, as each proof prepares the next.
        let mut rung = rungs.partition_point(|rung| rung.target.contains(guess)) - 1;
        while missed - met > 1 {
            rung = rung.clamp(met + 1, missed - 1);
            if self.forces(position, rungs[rung].target)? {
                (met, rung) = (rung, rung + 1);
            } else {
                (missed, rung) = (rung, rung.saturating_sub(1));
            }
        }
        Ok(met)
    }

    /// Whether South can force `target`. If not, North can prevent it.
    pub(super) fn forces(
        &mut self,
        position: &Position,
        target: Target,
    ) -> Result<bool, OutOfWork> {
        if let Some(met) = self.recall(position, target) {
            return Ok(met);
        }
        self.depth = 0;
        let proof = self.search(position, target);
        while self.assumed.pop_above(0).is_some() {}
        Ok(proof?.met)
    }

    /// The least and the most that South ends with under best play, as far as is proved.
    pub(super) fn proved_range(&self, position: &Position) -> (u8, u8) {
        let stored = self.bounds.get(BoardKey::of(position), ()).copied();
        let SeedBounds { least, most } = stored.unwrap_or(SeedBounds::of(seeds_in_play(position)));
        (position.reserves[SOUTH] + least, position.reserves[SOUTH] + most)
    }

    /// The answer to [`Solver::forces`], if it takes no search.
    #[inline(always)]
    pub(super) fn recall(&self, position: &Position, target: Target) -> Option<bool> {
        let (key, need) = (BoardKey::of(position), target.need_in(position));
        if let Some(met) = need.settled() {
            return Some(met);
        }
        if let Some(bounds) = self.bounds.get(key, ())
            && let Some(met) = need.settled_by(bounds.least, bounds.most)
        {
            return Some(met);
        }
        match need.threshold() {
            Some(_) => None,
            None => self.gapped.get(key, need.gains()).copied(),
        }
    }

    fn search(&mut self, position: &Position, target: Target) -> Result<Proof, OutOfWork> {
        let wanted = position.mover == SOUTH;
        let mut successors = Successors::new(position);
        for hole in position.moves() {
            let successor = Successor::charged(&self.game, position, hole, &mut self.budget)?;
            match target.need_in(&successor.next).settled() {
                // Quicker to find again than to store.
                Some(met) if met == wanted => return Ok(Proof::proved(met)),
                Some(_) => {}
                None => {
                    successors.insert(successor, promise(&self.game, &successor, position.mover))
                }
            }
        }
        if successors.is_empty() {
            return Ok(Proof::proved(!wanted));
        }
        if self.depth == DEEPEST {
            return Err(OutOfWork);
        }
        let mark = self.assumed.in_order.len();
        self.depth += 1;
        let proof = self.try_moves(position, &successors, target)?;
        self.depth -= 1;
        Ok(self.conclude(position, target, proof, mark))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        successors: &Successors,
        target: Target,
    ) -> Result<Proof, OutOfWork> {
        let wanted = position.mover == SOUTH;
        let mut known = [None; Hole::ROW as usize];
        for (successor, known) in successors.best_first().zip(&mut known) {
            *known = self.look_up(position, &successor.next, target);
            if let Some(proof) = known.filter(|proof| proof.met == wanted) {
                return Ok(proof);
            }
        }
        let mut rests_on = Proof::NOTHING;
        for (successor, mut known) in successors.best_first().zip(known) {
            if successor.next.reserves == position.reserves {
                self.assumed.add(BoardKey::of(position));
                known = self.look_up(position, &successor.next, target);
            }
            let proof = known.map_or_else(|| self.search(&successor.next, target), Ok)?;
            rests_on = rests_on.min(proof.rests_on);
            if proof.met == wanted {
                return Ok(Proof { rests_on, ..proof });
            }
        }
        Ok(Proof { met: !wanted, rests_on })
    }

    /// Stores a proof, and settles the assumptions made since `mark`, unless it rests on earlier
    /// ones.
    fn conclude(
        &mut self,
        position: &Position,
        target: Target,
        proof: Proof,
        mark: usize,
    ) -> Proof {
        let need = target.need_in(position);
        let as_assumed = || proof.met == met_by_circling(position, target);
        if proof.rests_on < mark && as_assumed() {
            self.assumed.add(BoardKey::of(position));
            return proof;
        }
        while let Some(key) = self.assumed.pop_above(mark) {
            // What is still assumed has the same reserves as this position, and so the same need.
            if as_assumed() {
                self.store(key, need, proof.met);
            }
        }
        self.store(BoardKey::of(position), need, proof.met);
        Proof::proved(proof.met)
    }

    /// What is known or assumed about `next`, one move on from `position`.
    #[inline]
    fn look_up(&self, position: &Position, next: &Position, target: Target) -> Option<Proof> {
        if next.reserves != position.reserves {
            return self.recall(next, target).map(Proof::proved);
        }
        let met = met_by_circling(next, target);
        if self.seen_twice.contains(next) {
            return Some(Proof::proved(met));
        }
        let assumed = || {
            self.assumed
                .places
                .get(&BoardKey::of(next))
                .map(|place| Proof { met, rests_on: *place })
        };
        self.recall(next, target).map(Proof::proved).or_else(assumed)
    }

    #[inline]
    fn store(&mut self, key: BoardKey, need: Need, met: bool) {
        let Some(threshold) = need.threshold() else {
            self.gapped.entry(key, need.gains(), met);
            return;
        };
        let bounds = self.bounds.entry(key, (), SeedBounds::of(need.in_play));
        if met {
            bounds.least = bounds.least.max(threshold);
        } else {
            bounds.most = bounds.most.min(threshold - 1);
        }
    }
}

impl SeedBounds {
    fn of(in_play: u8) -> Self {
        Self { least: 0, most: in_play }
    }
}

/// South's reserve if the round ends by repetition.
#[inline]
fn reserve_after_circling(position: &Position) -> u8 {
    position.reserves[SOUTH] + Pallankuli::shares(position, RoundEnd::Repetition)[SOUTH]
}

#[inline]
fn met_by_circling(position: &Position, target: Target) -> bool {
    target.contains(reserve_after_circling(position))
}
