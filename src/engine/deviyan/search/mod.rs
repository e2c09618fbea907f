//! Alpha-beta search below the root.
//!
//! A decided score is always a proof. Every short cut returns an opinion, and no move is skipped
//! while all those tried so far lose.

mod horizon;
mod opinions;

use super::chains;
use super::children::{self, Child, History};
use super::den;
use super::judge::{Judge, for_mover};
use super::meter::Meter;
use super::network::ONE;
use super::pens::StalePens;
use super::score::{BEST_GUESS, DEN, INFINITE, LONGEST, Score, WIN, is_decided, plies, seen_from};
use super::terrain::Threats;
use super::transpositions::{AMPLE_STEPS, Bound, Key, Transposition, Transpositions};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Points, Position};
use opinions::Opinions;

/// What going round in a circle costs the cows, who are the side that must get on.
const CIRCLING: Score = 12;
/// What each step costs the cows once they have few left.
const HASTE: Score = 5;
/// How far an opinion is expected to move in one ply, at most.
const SWING: Score = 10;
/// No more plies than this are skipped on the strength of that.
const SHORT_CUT_PLIES: i32 = 5;

/// How a search spends its effort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Breadth {
    /// Every move to the same depth, and no further.
    Full,
    /// Promising lines deeply, others less so, and exchanges to their end.
    Selective,
}

/// Whether a line ends where the leopards are proved safe for ever.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dens {
    Known,
    Ignored,
}

/// The scores that still matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct ScoreWindow {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl ScoreWindow {
    pub(super) const OPEN: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether the score is above `alpha`.
    pub(super) fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    fn is_narrow(self) -> bool {
        self.beta - self.alpha == 1
    }
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub(super) game: Deviyan,
    pub(super) judge: Judge,
    pub(super) meter: Meter,
    /// Jumps that land here are overlooked. While there are any, nothing is proved.
    pub(super) blind_spots: Points,
    pub(super) dens: Dens,
    pub(super) stale_pens: StalePens,
    pub(super) breadth: Breadth,
    table: &'a Transpositions,
    opinions: Opinions,
    history: History,
    /// The children of every position on the path.
    stack: Vec<Child>,
    /// The positions from the root to the parent of the current one.
    path: Vec<Position>,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        game: Deviyan,
        judge: Judge,
        breadth: Breadth,
        table: &'a Transpositions,
        meter: Meter,
    ) -> Self {
        let (history, stack, path) =
            (History::new(), Vec::with_capacity(256), Vec::with_capacity(32));
        Self {
            game,
            judge,
            meter,
            blind_spots: Points::NONE,
            dens: Dens::Ignored,
            stale_pens: StalePens::default(),
            breadth,
            table,
            opinions: Opinions::beside(table),
            history,
            stack,
            path,
        }
    }

    /// What the move from `parent` to `child` is worth to its mover, looking `depth` plies beyond
    /// it.
    #[inline]
    pub(super) fn after(
        &mut self,
        parent: &Position,
        child: &Position,
        depth: i32,
        window: ScoreWindow,
    ) -> Score {
        self.path.push(*parent);
        let score = -self.node(child, depth, window.for_opponent());
        self.path.pop();
        score
    }

    /// The best play from `position` that the table remembers, up to `length` moves.
    pub(super) fn line(&self, mut position: Position, length: usize) -> Vec<Move> {
        let mut line = Vec::new();
        while line.len() < length
            && let Some(entry) = self.table.get(Key::new(&self.game, &position))
        {
            let mut children = Vec::new();
            children::push_all(&self.game, &position, &mut children);
            let Some(best) = children.get(usize::from(entry.best)) else { break };
            let mut found = None;
            chains::for_each_move(&self.game, &position, |mv, next| {
                found = found.or((next == best.position).then_some(mv))
            });
            line.extend(found);
            position = best.position;
        }
        line
    }

    /// The score of a position, that many plies from the root, which is over or in a table.
    #[inline]
    pub(super) fn known(&self, position: &Position, ply: i32) -> Option<Score> {
        if let Some(ending) = self.game.judge(position) {
            return Some(if ending.winner() == position.mover { WIN - ply } else { ply - WIN });
        }
        let held = self.dens == Dens::Known && den::leopards_hold(&self.game, position);
        held.then(|| for_mover(position, ply - DEN))
    }

    fn node(&mut self, position: &Position, depth: i32, mut window: ScoreWindow) -> Score {
        self.meter.charge(1);
        let ply = self.path.len() as i32;
        if let Some(score) = self.known(position, ply) {
            return score;
        }
        let selective = self.breadth == Breadth::Selective;
        if self.meter.is_spent() || ply >= LONGEST || (depth <= 0 && !selective) {
            return self.opinion(position);
        }
        if depth <= 0 {
            return self.quiesce(position, window);
        }
        // Nothing here can beat a win that is nearer the root.
        window = ScoreWindow {
            alpha: window.alpha.max(ply - WIN),
            beta: window.beta.min(WIN - ply - 1),
        };
        if window.alpha >= window.beta {
            return window.alpha;
        }
        if selective && self.is_circling(position, depth) {
            return self.opinion(position)
                + if position.mover == COWS { -CIRCLING } else { CIRCLING };
        }

        let key = Key::new(&self.game, position);
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| settled_by(entry, depth, ply, window)) {
            return score;
        }
        if selective && let Some(score) = self.short_cut(position, depth, window) {
            return score;
        }

        let start = self.stack.len();
        let complete = children::push_all(&self.game, position, &mut self.stack);
        self.sift(position, start);
        // With no move remembered the order is poor, and a shallower search finds one cheaply.
        let depth = depth - i32::from(selective && entry.is_none() && depth >= 4);
        let found = self.best_child(position, start, entry.map(|entry| entry.best), depth, window);
        self.stack.truncate(start);
        let Some((score, best)) = found else { return self.opinion(position) };
        // A move that was left out might not lose.
        let score = if complete { score } else { score.max(-BEST_GUESS) };

        let bound = match score {
            _ if score >= window.beta => Bound::AtLeast,
            _ if score > window.alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let best = entry
            .filter(|_| bound == Bound::AtMost && !is_decided(score))
            .map_or(best, |entry| entry.best);
        self.table.put(
            key,
            Transposition { score: seen_from(score, -ply), bound, depth: depth as u8, best },
        );
        score
    }

    /// The best score among the children from `start` on, and the number of the child that has it.
    fn best_child(
        &mut self,
        parent: &Position,
        start: usize,
        remembered: Option<u16>,
        depth: i32,
        mut window: ScoreWindow,
    ) -> Option<(Score, u16)> {
        let mut best: Option<(Score, u16)> = None;
        let narrow = window.is_narrow();
        // The remembered move often ends the search, so the others are not rated until it fails.
        let mut unrated = start;
        if let Some(place) =
            self.stack[start..].iter().position(|child| Some(child.number) == remembered)
        {
            self.stack[start + place].promise = i32::MAX;
            unrated += 1;
        }
        for index in start..self.stack.len() {
            if index == unrated {
                let lures = self.judge.lures(parent);
                let threats = self.threats(parent);
                self.history.rate(parent, threats, &lures, &mut self.stack[index..]);
            }
            let (child, tried) = (children::pick(&mut self.stack[index..]), (index - start) as i32);
            let may_slight = self.breadth == Breadth::Selective
                && child.promise < History::URGENT
                && best.is_some_and(|(score, _)| score > 0 || !is_decided(score));
            let slight = if may_slight { slight(parent, depth, tried, -child.promise) } else { 0 };
            let too_late = parent.mover == COWS && tried >= 4 + 2 * depth * depth;
            if may_slight && narrow && (slight >= depth || too_late) {
                break;
            }
            let reduction = (slight - i32::from(!narrow)).min(depth - 2);
            let mut score = INFINITE;
            if tried > 0 {
                let probe = ScoreWindow::above(window.alpha);
                if reduction > 0 {
                    score = self.after(parent, &child.position, depth - 1 - reduction, probe);
                }
                if score > window.alpha && !narrow {
                    score = self.after(parent, &child.position, depth - 1, probe);
                }
            }
            if score > window.alpha {
                score = self.after(parent, &child.position, depth - 1, window);
            }
            if self.meter.is_spent() {
                return None;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, child.number));
            }
            if score >= window.beta {
                self.history.reward(parent, &self.stack[start..=index], depth);
                break;
            }
            window.alpha = window.alpha.max(score);
        }
        best
    }

    /// A score for a quiet position that is so good for its mover that no move need be tried.
    fn short_cut(&mut self, position: &Position, depth: i32, window: ScoreWindow) -> Option<Score> {
        if !window.is_narrow()
            || depth > SHORT_CUT_PLIES
            || is_decided(window.beta)
            || self.patience_ends_within(position, depth)
            || (position.mover == COWS && self.threats(position).any())
        {
            return None;
        }
        let least = self.opinion(position) - SWING * depth;
        (least >= window.beta).then_some(least)
    }

    /// What the position is worth to its mover, without looking ahead.
    #[inline]
    pub(super) fn opinion(&mut self, position: &Position) -> Score {
        // A jump gives the cows all their steps back, so late in the count it may not be worth
        // making.
        let steps_left =
            self.game.steps_left(position).filter(|_| self.breadth == Breadth::Selective);
        let short = steps_left.map_or(0, |left| AMPLE_STEPS.saturating_sub(left));
        let opinion = self.opinions.recall_or(position, || self.judge.score(position));
        opinion - for_mover(position, HASTE * short as Score + self.stale_pens.cost(position))
    }

    #[inline]
    fn threats(&self, position: &Position) -> Threats {
        let threats = Threats::in_position(position);
        if (threats.landings & !self.blind_spots).is_empty() { Threats::default() } else { threats }
    }

    /// Pays for the children from `start` on, which chains can make many, and drops those
    /// overlooked.
    #[inline]
    fn sift(&mut self, parent: &Position, start: usize) {
        if self.game.chains && parent.mover == LEOPARDS {
            self.meter.charge((self.stack.len() - start) as u64);
        }
        if !self.blind_spots.is_empty() {
            let overlooked = |child: &mut Child| {
                child.position.taken > parent.taken && self.blind_spots.contains(child.to)
            };
            self.stack.extract_if(start.., overlooked).for_each(drop);
        }
    }

    fn is_circling(&self, position: &Position, depth: i32) -> bool {
        let same = |earlier: &Position| {
            (earlier.cows, earlier.leopards) == (position.cows, position.leopards)
        };
        position.steps >= 2
            && !self.patience_ends_within(position, depth)
            && self.path.iter().rev().skip(3).step_by(2).any(same)
    }

    fn patience_ends_within(&self, position: &Position, depth: i32) -> bool {
        self.game.steps_left(position).is_some_and(|left| left as i32 <= depth)
    }
}

/// The score that an entry gives, if it makes a search needless.
fn settled_by(entry: Transposition, depth: i32, ply: i32, window: ScoreWindow) -> Option<Score> {
    let score = seen_from(entry.score, ply);
    let (at_least, at_most) = (entry.bound != Bound::AtMost, entry.bound != Bound::AtLeast);
    let proved = is_decided(score) && if score > 0 { at_least } else { at_most };
    let usable = if proved { plies(score) <= LONGEST } else { i32::from(entry.depth) >= depth };
    let cuts = (at_least && score >= window.beta) || (at_most && score <= window.alpha);
    // A proof says nothing against a quicker one, unless its search was deep enough to find that
    // too.
    let in_its_favour =
        !proved || i32::from(entry.depth) >= depth || (score >= window.beta) == (score > 0);
    (window.is_narrow() && usable && cuts && in_its_favour).then_some(score)
}

/// How many plies less a quiet move deserves, for coming late and for the `doubt` by which it looks
/// worse than the best. The cows have many moves, mostly idle ones.
#[inline]
pub(super) fn slight(parent: &Position, depth: i32, tried: i32, doubt: i32) -> i32 {
    let lateness = (depth.ilog2() * (tried + 1).ilog2()) as i32;
    let sixteenths = match parent.mover {
        COWS => 8 + 6 * lateness + 20 * doubt / ONE,
        LEOPARDS => 4 * lateness + 26 * doubt / ONE,
    };
    sixteenths / 16
}
