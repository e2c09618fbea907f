//! One game on the table: its record, its players, and the engine's work on it.

mod commands;
mod puzzle;

pub(crate) use puzzle::Attempt;

use super::analysis::{self, Analysis};
use super::changes::Changes;
use super::computer::Thought;
use super::line::index_of;
use super::{CurrentLine, Mode, Review, Seat, Seats, Waker};
use crate::engine::Engine;
use crate::record::{Edit, NodeId, Record};
use crate::rules::{Outcome, Side};
use crate::text::{Explain, Message, msg};

/// Something that the board and the speaker should show. The game itself is already past it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening<G: Engine> {
    /// The step into this node has just been made.
    Played(NodeId),
    /// The cursor has gone on to this node along a line that was there already.
    Replayed(NodeId),
    /// The cursor is somewhere else.
    Jumped,
    /// A wrong answer to a puzzle, to be shown and then taken back.
    Tried(G::Move),
    /// A move just played has ended the game.
    Finished(Outcome),
    Solved,
    Refused(Message),
}

pub(crate) struct Table<G: Engine> {
    record: Record<G>,
    line: CurrentLine,
    mode: Mode,
    changes: Changes,
    /// Whether the computer takes its turn. Playing wakes it; browsing never does.
    awake: bool,
    /// Play is a second try from the review, which leaves the game itself as the main line.
    retrying: bool,
    autoplay: bool,
    analysing: bool,
    attempt: Attempt,
    /// These three belong to the position at the cursor, and are dropped whenever it moves.
    thought: Option<Thought<G>>,
    analysis: Option<Analysis<G>>,
    hint: Option<Analysis<G>>,
    review: Option<Review<G>>,
    happenings: Vec<Happening<G>>,
    waker: Waker,
}

impl<G: Engine> Table<G> {
    pub(crate) fn new(record: Record<G>, mode: Mode, waker: Waker) -> Self {
        let awake = record.children(record.cursor()).next().is_none();
        let mut table = Self {
            line: CurrentLine::through(&record, record.cursor()),
            awake,
            record,
            mode,
            changes: Changes::default(),
            retrying: false,
            autoplay: false,
            analysing: true,
            attempt: Attempt::Fresh,
            thought: None,
            analysis: None,
            hint: None,
            review: None,
            happenings: Vec::new(),
            waker,
        };
        table.begin_attempt();
        table
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Whether the position shown lies on the main line.
    pub(crate) fn is_on_main_line(&self) -> bool {
        self.line.follows_main_to(self.index())
    }

    pub(crate) fn line(&self) -> &CurrentLine {
        &self.line
    }

    /// The nodes of the line that may be seen: a puzzle hides its answer.
    pub(crate) fn visible_line(&self) -> &[NodeId] {
        let nodes = self.line.nodes();
        if self.mode == Mode::Puzzle { &nodes[..=self.index()] } else { nodes }
    }

    pub(crate) fn seats(&self) -> Seats {
        Seats::of(self.record.info())
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.record.cursor()
    }

    /// The cursor's place in the line.
    pub(crate) fn index(&self) -> usize {
        index_of(&self.record, self.cursor())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.record.outcome(self.cursor())
    }

    pub(crate) fn mover_at(&self, node: NodeId) -> Side {
        self.record.game().mover(self.record.position(node))
    }

    /// Whether the game is waiting for the computer, thinking or not.
    pub(crate) fn is_computers_turn(&self) -> bool {
        self.is_computers_turn_at(self.cursor())
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.awake && self.is_computers_turn()
    }

    pub(crate) fn is_autoplaying(&self) -> bool {
        self.autoplay
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.analysing && self.mode == Mode::Study
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis<G>> {
        self.analysis.as_ref()
    }

    pub(crate) fn is_seeking_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.reason.is_none() && hint.is_running())
    }

    /// The move that a hint points to, and why. A puzzle's hint is its own answer, whatever the
    /// engine says.
    pub(crate) fn hint(&self) -> Option<(G::Move, Option<&Message>)> {
        let hint = self.hint.as_ref()?;
        let best = hint.ranked.first()?.mv;
        let mv = if self.mode == Mode::Puzzle { self.next_answer()? } else { best };
        Some((mv, hint.reason.as_ref().filter(|_| mv == best)))
    }

    pub(crate) fn review(&self) -> Option<&Review<G>> {
        self.review.as_ref()
    }

    pub(crate) fn take_happenings(&mut self) -> Vec<Happening<G>> {
        std::mem::take(&mut self.happenings)
    }

    /// Plays a person's move.
    pub(crate) fn play(&mut self, mv: G::Move) {
        if self.is_computers_turn() {
            self.happenings.push(Happening::Refused(msg!("refused-computers-turn")));
        } else if self.mode == Mode::Puzzle {
            self.answer(mv);
        } else {
            self.advance(|record| record.play(mv));
        }
    }

    /// Collects the workers' news and starts what is due.
    pub(crate) fn poll(&mut self) {
        if self.thought.is_none()
            && self.is_thinking()
            && let Seat::Computer(level) = self.seats()[self.mover_at(self.cursor())]
        {
            self.thought =
                Some(Thought::start(self.record.state(self.cursor()), level, &self.waker));
        }
        if self.analysis.is_none() && self.is_analysing() && self.outcome().is_none() {
            self.analysis = Some(Analysis::start(
                self.record.state(self.cursor()),
                analysis::DEEPENING,
                &self.waker,
            ));
        }
        self.analysis.iter_mut().chain(&mut self.hint).for_each(Analysis::poll);
        self.review.iter_mut().for_each(Review::poll);
    }

    /// Whether [`Table::proceed`] has a move to make, now or once the computer has thought.
    pub(crate) fn is_due(&self) -> bool {
        self.is_thinking() || self.autoplay || self.is_puzzles_turn()
    }

    /// Makes the move that is nobody's to click: the computer's, a puzzle's reply, or autoplay's
    /// next. The window calls this once the player has seen the move before.
    pub(crate) fn proceed(&mut self) {
        if let Some(mv) = self.thought.as_mut().and_then(Thought::reply) {
            self.advance(|record| record.play(mv));
        } else if self.is_puzzles_turn() {
            self.follow_solution();
        } else if self.autoplay {
            self.step_forward();
            self.autoplay = self.next().is_some();
        }
    }

    fn is_computers_turn_at(&self, node: NodeId) -> bool {
        self.mode == Mode::Play
            && self.seats()[self.mover_at(node)] != Seat::Person
            && self.record.outcome(node).is_none()
    }

    fn next(&self) -> Option<NodeId> {
        self.line.nodes().get(self.index() + 1).copied()
    }

    /// Adds a move or an ending at the cursor.
    fn advance<E: Explain>(&mut self, step: impl FnOnce(&mut Record<G>) -> Result<NodeId, E>) {
        let from = self.cursor();
        let node = match step(&mut self.record) {
            Ok(node) => node,
            Err(error) => {
                self.rest();
                return self.happenings.push(Happening::Refused(error.explain()));
            }
        };
        if self.mode == Mode::Study {
            self.changes.moved(from, node);
        } else {
            self.changes = Changes::default();
            // The game is what was played last. A refusal would only leave it a variation.
            self.line.visit(&self.record, node);
            if !self.retrying && !self.line.follows_main_to(index_of(&self.record, node)) {
                self.record.apply(Edit::MakeMainLine(node)).ok();
                self.line = CurrentLine::through(&self.record, node);
            }
        }
        self.arrive(node, Happening::Played(node));
        self.awake = true;
        if let Some(outcome) = self.outcome().filter(|_| self.mode == Mode::Play) {
            self.happenings.push(Happening::Finished(outcome));
        }
    }

    fn step_forward(&mut self) {
        if let Some(node) = self.next() {
            self.arrive(node, Happening::Replayed(node));
        }
    }

    fn jump(&mut self, node: NodeId) {
        self.arrive(node, Happening::Jumped);
    }

    /// The one place where the cursor moves.
    fn arrive(&mut self, node: NodeId, how: Happening<G>) {
        self.record.go_to(node);
        self.line.visit(&self.record, node);
        self.changes.pause();
        self.rest();
        self.happenings.push(how);
    }

    /// Stops all that was going on for the position shown.
    fn rest(&mut self) {
        (self.thought, self.analysis, self.hint) = (None, None, None);
        (self.awake, self.autoplay) = (false, false);
    }
}
