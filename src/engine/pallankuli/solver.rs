//! Exact answers about one round: can South force a goal?
//!
//! Play that goes round in a circle ends with the seeds shared, which either meets the goal or does not.
//! So a circle suits one player, and the other must find a way through without one. Such a way is a
//! proof whatever the path to it. A result that suits the first player may instead rest on a circle back
//! to a position still being searched: it is only *assumed* until that position is settled, and is then
//! stored or thrown away. Nothing that depended on the path is ever stored.

use std::cmp::Reverse;

use super::goal::{Goal, Need, Payoff};
use super::memo::{Key, Map, Memo};
use super::round::{Steps, ended, lead, seeds_in_play, seen_twice};
use super::work::{Meter, Spent};
use crate::rules::pallankuli::{Position, RoundEnd, SOUTH};
use crate::rules::{Pallankuli, State};

/// Deeper lines could overflow a thread's stack. Only house rules lead to them.
const DEEPEST: u32 = 700;

/// The seeds from the board that South is proved to get under best play.
#[derive(Clone, Copy)]
struct Bounds {
    least: u8,
    most: u8,
}

#[derive(Clone, Copy)]
struct Finding {
    met: bool,
    /// The place of the earliest assumption that it rests on, or [`Finding::NOTHING`].
    rests_on: usize,
}

impl Finding {
    const NOTHING: usize = usize::MAX;

    fn proved(met: bool) -> Self {
        Self { met, rests_on: Self::NOTHING }
    }
}

/// Positions taken, for now, to end as a circle would.
#[derive(Default)]
struct Assumptions {
    in_order: Vec<Key>,
    places: Map<Key, usize>,
}

impl Assumptions {
    fn add(&mut self, key: Key) {
        self.places.entry(key).or_insert_with(|| {
            self.in_order.push(key);
            self.in_order.len() - 1
        });
    }

    /// Withdraws the latest, unless only `keep` are left.
    fn pop_above(&mut self, keep: usize) -> Option<Key> {
        let key = self.in_order.get(keep..)?.last().copied()?;
        self.in_order.pop();
        self.places.remove(&key);
        Some(key)
    }
}

/// Solves positions that can follow one game in progress, within its round.
pub(super) struct Solver {
    game: Pallankuli,
    pub(super) meter: Meter,
    bounds: Memo<(), Bounds>,
    /// Answers for goals with gaps in them, where more seeds may be worse.
    gapped: Memo<u128, bool>,
    assumed: Assumptions,
    /// Positions that the game has had twice, so that they end the round. What is stored holds for
    /// this game only, as it takes them into account.
    spent: Vec<Position>,
    depth: u32,
}

impl Solver {
    pub(super) fn new(state: &State<Pallankuli>, meter: Meter) -> Self {
        let (bounds, gapped) = (Memo::new(), Memo::new());
        Self {
            game: *state.game(),
            meter,
            bounds,
            gapped,
            assumed: Assumptions::default(),
            depth: 0,
            spent: seen_twice(state),
        }
    }

    /// What the round is worth to South from `position`, when both play for `payoff`.
    pub(super) fn value(&mut self, position: &Position, payoff: &Payoff) -> Result<i16, Spent> {
        Ok(payoff.rungs()[self.climb(position, payoff)?].worth)
    }

    /// The goal that the mover must force (as South) or prevent (as North) to get its due of `payoff`.
    pub(super) fn aim(&mut self, position: &Position, payoff: &Payoff) -> Result<Goal, Spent> {
        let rung = self.climb(position, payoff)? + usize::from(position.mover != SOUTH);
        Ok(payoff.rungs().get(rung).map_or(Goal::NONE, |rung| rung.goal))
    }

    /// The highest rung that South can force.
    fn climb(&mut self, position: &Position, payoff: &Payoff) -> Result<usize, Spent> {
        let rungs = payoff.rungs();
        let (mut met, mut missed) = (0, rungs.len());
        while missed - met > 1 {
            let middle = met.midpoint(missed);
            *if self.forces(position, rungs[middle].goal)? { &mut met } else { &mut missed } = middle;
        }
        Ok(met)
    }

    /// Whether South can force `goal`. If not, North can prevent it.
    pub(super) fn forces(&mut self, position: &Position, goal: Goal) -> Result<bool, Spent> {
        if let Some(met) = self.recall(position, goal) {
            return Ok(met);
        }
        self.depth = 0;
        let finding = self.search(position, goal);
        while self.assumed.pop_above(0).is_some() {}
        Ok(finding?.met)
    }

    /// The least and the most that South ends with under best play, as far as is proved.
    pub(super) fn proved_range(&self, position: &Position) -> (u8, u8) {
        let Bounds { least, most } =
            self.bounds.get(Key::of(position), ()).copied().unwrap_or(Bounds::of(position));
        (position.reserves[SOUTH] + least, position.reserves[SOUTH] + most)
    }

    /// The answer to [`Solver::forces`], if it takes no search.
    #[inline]
    pub(super) fn recall(&self, position: &Position, goal: Goal) -> Option<bool> {
        let (key, need) = (Key::of(position), goal.need_in(position));
        need.settled_by(0, seeds_in_play(position))
            .or_else(|| {
                self.bounds.get(key, ()).and_then(|bounds| need.settled_by(bounds.least, bounds.most))
            })
            .or_else(|| need.threshold().is_none().then(|| self.gapped.get(key, need.gains).copied())?)
    }

    fn search(&mut self, position: &Position, goal: Goal) -> Result<Finding, Spent> {
        if self.depth == DEEPEST {
            return Err(Spent);
        }
        let mark = self.assumed.in_order.len();
        self.depth += 1;
        let finding = self.try_moves(position, goal)?;
        self.depth -= 1;

        let as_assumed = finding.met == met_by_circling(position, goal);
        if as_assumed && finding.rests_on < mark {
            self.assumed.add(Key::of(position));
            return Ok(finding);
        }
        while let Some(key) = self.assumed.pop_above(mark) {
            // What is still assumed has the same reserves as this position, and so the same need.
            if as_assumed {
                self.store(key, position, goal.need_in(position), finding.met);
            }
        }
        self.store(Key::of(position), position, goal.need_in(position), finding.met);
        Ok(Finding::proved(finding.met))
    }

    fn try_moves(&mut self, position: &Position, goal: Goal) -> Result<Finding, Spent> {
        let wanted = position.mover == SOUTH;
        let mut steps = Steps::of(&self.game, position, &mut self.meter)?;
        let steps = steps.as_mut_slice();
        let mut rests_on = Finding::NOTHING;
        let mut open = 0;
        for index in 0..steps.len() {
            match self.look_up(position, &steps[index].next, goal) {
                Some(finding) if finding.met == wanted => return Ok(finding),
                Some(finding) => rests_on = rests_on.min(finding.rests_on),
                None => {
                    steps[open] = steps[index];
                    open += 1;
                }
            }
        }
        steps[..open].sort_by_key(|step| Reverse(lead(&step.next, position.mover)));
        for step in &steps[..open] {
            if step.next.reserves == position.reserves {
                self.assumed.add(Key::of(position));
            }
            let finding = match self.look_up(position, &step.next, goal) {
                Some(finding) => finding,
                None => self.search(&step.next, goal)?,
            };
            rests_on = rests_on.min(finding.rests_on);
            if finding.met == wanted {
                return Ok(Finding { rests_on, ..finding });
            }
        }
        Ok(Finding { met: !wanted, rests_on })
    }

    /// What is known or assumed about `next`, one move on from `position`.
    #[inline]
    fn look_up(&self, position: &Position, next: &Position, goal: Goal) -> Option<Finding> {
        if next.reserves != position.reserves {
            return self.recall(next, goal).map(Finding::proved);
        }
        let met = met_by_circling(next, goal);
        if self.spent.contains(next) {
            return Some(Finding::proved(met));
        }
        let assumed =
            || self.assumed.places.get(&Key::of(next)).map(|place| Finding { met, rests_on: *place });
        self.recall(next, goal).map(Finding::proved).or_else(assumed)
    }

    /// Records an answer for the position `key`, which has as many seeds in play as `like`.
    #[inline]
    fn store(&mut self, key: Key, like: &Position, need: Need, met: bool) {
        let Some(threshold) = need.threshold() else {
            self.gapped.entry(key, need.gains, met);
            return;
        };
        let bounds = self.bounds.entry(key, (), Bounds::of(like));
        if met {
            bounds.least = bounds.least.max(threshold);
        } else {
            bounds.most = bounds.most.min(threshold - 1);
        }
    }
}

impl Bounds {
    fn of(position: &Position) -> Self {
        Self { least: 0, most: seeds_in_play(position) }
    }
}

#[inline]
fn met_by_circling(position: &Position, goal: Goal) -> bool {
    goal.contains(ended(position, RoundEnd::Repetition).reserves[SOUTH])
}
