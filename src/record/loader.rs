//! Playing a whole file's or a whole text's moves, in time that grows only with their number.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::limits::check_comment;
use super::size::Size;
use super::{Drawing, Ending, Mark, NodeId, Placement, Record, Step, Verdict};
use crate::error::Fault;
use crate::rules::Game;
use crate::text::{excerpt, msg, plain_sign};

/// Room for most games, so that the indexes seldom have to grow.
const USUAL_MOVES: usize = 100;

/// Plays many written moves into a record, leaving the limits to its caller.
///
/// [`Record::play`] looks back along the line for repetitions, and across the variations for the
/// same move. Over many moves either would take quadratic time, so this keeps an index of each.
pub(crate) struct Loader<G: Game> {
    record: Record<G>,
    size_before: Size,
    /// From the root to the latest move: the node after each number of moves.
    line: Vec<NodeId>,
    occurrences: FxHashMap<G::Position, usize>,
    /// Every child but the first, by its parent and its step.
    variations: FxHashMap<(NodeId, Step<G::Move>), NodeId>,
}

impl<G: Game> Loader<G> {
    /// Goes on from a record's cursor.
    pub(crate) fn new(record: Record<G>) -> Self {
        let played = record.ancestry(record.cursor).filter(|node| record.ending(*node).is_none());
        let line: Vec<_> = played.collect();
        let variations = record
            .nodes()
            .flat_map(|parent| record.children(parent).skip(1))
            .filter_map(|node| Some(((record.parent(node)?, record.step(node)?), node)))
            .collect();
        let size_before = record.size();
        let mut loader = Self {
            record,
            size_before,
            line: Vec::with_capacity(USUAL_MOVES),
            occurrences: FxHashMap::with_capacity_and_hasher(USUAL_MOVES, FxBuildHasher),
            variations,
        };
        line.into_iter().rev().for_each(|node| loader.push(node));
        loader
    }

    /// Plays a move as someone wrote it, perhaps with a mark. The error names the move and its
    /// number.
    pub(crate) fn play(&mut self, text: &str) -> Result<NodeId, Fault> {
        let number = self.line.len();
        let at_move = |cause| msg!("at-move", number = number, text = excerpt(text), cause = cause);
        self.play_written(text).map_err(|fault| fault.reworded(at_move))
    }

    fn play_written(&mut self, text: &str) -> Result<NodeId, Fault> {
        let plain = match text.bytes().all(|byte| byte.is_ascii_graphic()) {
            true => Cow::from(text),
            false => text.chars().map(plain_sign).collect(),
        };
        let (mv, mark) = Mark::split_off(&plain);
        let mv = mv.parse::<G::Move>()?;
        let occurrences = |next: &G::Position| self.occurrences.get(next).copied().unwrap_or(0);
        let next = self.record.after_move(self.record.cursor, mv, occurrences)?;
        let node = self.advance(Step::Move(mv), next);
        if let Some(mark) = mark {
            self.set_mark(node, mark);
        }
        self.push(node);
        Ok(node)
    }

    pub(crate) fn end(&mut self, ending: Ending) -> Result<NodeId, Fault> {
        let at_ending = |cause| msg!("at-ending", text = ending.name(G::KIND), cause = cause);
        self.record.check_ending(ending).map_err(|fault| fault.reworded(at_ending))?;
        Ok(self.advance(Step::End(ending), *self.record.position(self.record.cursor)))
    }

    /// The node of the current line after that many moves.
    pub(crate) fn node_after(&self, moves: usize) -> Option<NodeId> {
        self.line.get(moves).copied()
    }

    /// Goes back along the current line until only `moves` of it are left.
    pub(crate) fn rewind(&mut self, moves: usize) {
        for node in self.line.drain(moves + 1..) {
            self.occurrences.entry(*self.record.position(node)).and_modify(|count| *count -= 1);
        }
        self.record.cursor = self.line[moves];
    }

    /// The game so far, with its cursor after the latest step.
    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn set_comment(&mut self, node: NodeId, comment: &str) -> Result<(), Fault> {
        check_comment(comment)?;
        self.record.tree.set_comment(node, comment);
        self.record.touch();
        Ok(())
    }

    pub(crate) fn set_placement(&mut self, node: NodeId, placement: Placement) {
        self.record.tree.set_placement(node, placement);
    }

    pub(crate) fn set_mark(&mut self, node: NodeId, mark: Mark) {
        self.record.tree.set_mark(node, Some(mark));
        self.record.touch();
    }

    pub(crate) fn add_drawings(&mut self, node: NodeId, drawings: &[Drawing]) {
        self.record.tree.set_drawings(node, &[self.record.drawings(node), drawings].concat());
        self.record.touch();
    }

    pub(crate) fn set_verdict(&mut self, node: NodeId, verdict: Verdict<G::Move>) {
        self.record.tree.set_verdict(node, Arc::new(verdict));
        self.record.touch();
    }

    /// Refuses a game that has grown past what a file can hold.
    pub(crate) fn check_size(&self) -> Result<(), Fault> {
        self.record.size().check_growth(self.size_before)
    }

    pub(crate) fn finish(self) -> Record<G> {
        self.record
    }

    /// Follows a step that was played at the cursor before, or adds it.
    fn advance(&mut self, step: Step<G::Move>, next: G::Position) -> NodeId {
        let parent = self.record.cursor;
        let first = self.record.children(parent).next();
        self.record.cursor = match first {
            None => self.record.advance_to_new(step, next),
            Some(first) if self.record.step(first) == Some(step) => first,
            Some(_) => {
                let variation = self.variations.entry((parent, step));
                *variation.or_insert_with(|| self.record.advance_to_new(step, next))
            }
        };
        self.record.cursor
    }

    fn push(&mut self, node: NodeId) {
        self.line.push(node);
        *self.occurrences.entry(*self.record.position(node)).or_default() += 1;
    }
}
