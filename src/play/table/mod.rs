//! One game on the table: its record, its players, and the engine's work on it.

mod commands;
mod den;
mod far;
mod forced;
mod mistakes;
mod paste;
mod puzzle;
mod result;
mod tick;
mod variations;

use std::collections::HashSet;

pub(crate) use den::{Offer, WayBack};
pub(crate) use far::FarCommand;
pub(crate) use tick::Audience;

use super::analysis::Analysis;
use super::changes::Changes;
use super::computer::Thought;
use super::last_chance::LookBack;
use super::reviewer::Reviewer;
use super::{AnswerCheck, Attempt, CurrentLine, Folds, GameResult, Mode, PauseTimer, Seats};
use crate::coach::Coach;
use crate::coach::review::Review;
use crate::far::Receipt;
use crate::job::Waker;
use crate::record::{Edit, EditError, NodeId, PlayerNames, Record};
use crate::rules::{Outcome, Side};
use crate::text::{Explain, Message, msg};

/// Something that the board and the speaker should show. The game itself is already past it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Happening {
    /// The step into this node has just been made.
    Played(NodeId),
    /// The cursor has gone on to this node along a line that was there already.
    Replayed(NodeId),
    /// The cursor is somewhere else.
    Jumped,
    /// A puzzle has a new hint, or a word on the move tried.
    Advised,
    /// A move just played has ended the game.
    Finished(Outcome),
    /// That ending goes into the player's results.
    Counted(GameResult),
    Solved,
    /// Something has come from the player far away.
    Received(Receipt),
    Refused(Message),
}

pub(crate) struct Table<G: Coach> {
    record: Record<G>,
    line: CurrentLine,
    folds: Folds,
    mode: Mode,
    changes: Changes,
    /// Whether the computer takes its turn. Playing wakes it; browsing never does.
    awake: bool,
    /// Play is a second try from the review, which leaves the game itself as the main line.
    retrying: bool,
    /// The game was over when it was opened or studied, so playing on does not replace its result.
    is_on_record: bool,
    autoplay: bool,
    analysing: bool,
    /// There in [`Mode::Puzzle`].
    attempt: Option<Attempt<G>>,
    /// There while a puzzle is open in another mode.
    answer_check: Option<AnswerCheck>,
    /// The last move ended a round, and a person has yet to ask for the next.
    between_rounds: bool,
    pause: PauseTimer,
    /// False once the game has counted, or if it never can.
    may_count: bool,
    /// The moves of the computer's side that it did not choose.
    moved_by_hand: Vec<NodeId>,
    /// Where a person chose to play on against a den.
    declined_at: Option<NodeId>,
    plays_forced_moves: bool,
    /// The round is being played out at speed.
    finishing: bool,
    /// A person has asked for that, and the table has yet to move for them.
    has_asked_to_finish: bool,
    /// Undo or Redo led to the position shown, so it is to be played from and not just looked at.
    is_taken_back: bool,
    /// The positions from which the table has moved for a person.
    played_for_person: HashSet<NodeId>,
    /// These six belong to the position at the cursor, and are dropped whenever it moves.
    auto_moves: Option<forced::AutoMoves>,
    thought: Option<Thought<G>>,
    analysis: Option<Analysis<G>>,
    hint: Option<Analysis<G>>,
    look_back: Option<LookBack<G>>,
    /// The node after the mistake that was made from here, while it is being looked at.
    examined: Option<NodeId>,
    /// The latest review to be asked for, running or not.
    reviewer: Option<Reviewer<G>>,
    review: Option<Review>,
    /// The record's revision and the end of the line, when `review` was summed up.
    reviewed_at: Option<(u64, NodeId)>,
    arrivals: far::Arrivals,
    happenings: Vec<Happening>,
    waker: Waker,
}

impl<G: Coach> Table<G> {
    pub(crate) fn new(mut record: Record<G>, mode: Mode, waker: Waker) -> Self {
        if mode == Mode::Play {
            record.return_to_far_game();
        }
        let awake = record.children(record.cursor()).next().is_none();
        let is_over = record.outcome(record.last()).is_some();
        let mut table = Self {
            line: CurrentLine::through(&record, record.cursor()),
            folds: Folds::default(),
            awake,
            may_count: !is_over,
            record,
            mode,
            changes: Changes::default(),
            retrying: false,
            is_on_record: is_over,
            autoplay: false,
            analysing: true,
            attempt: None,
            answer_check: None,
            between_rounds: false,
            pause: PauseTimer::default(),
            moved_by_hand: Vec::new(),
            declined_at: None,
            plays_forced_moves: false,
            finishing: false,
            has_asked_to_finish: false,
            is_taken_back: false,
            played_for_person: HashSet::new(),
            auto_moves: None,
            thought: None,
            analysis: None,
            hint: None,
            look_back: None,
            examined: None,
            reviewer: None,
            review: None,
            reviewed_at: None,
            arrivals: far::Arrivals::default(),
            happenings: Vec::new(),
            waker,
        };
        table.hide_trials();
        table.begin_attempt();
        table.sum_up_review();
        table
    }

    /// The game as it is on the board. See also [`Table::document`].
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

    pub(crate) fn seats(&self) -> Seats {
        self.record.info().seats
    }

    /// What the players are called on this screen.
    pub(crate) fn player_names(&self) -> PlayerNames {
        self.record.player_names(self.reader())
    }

    /// The side of the one person at this screen, if there is just one.
    pub(crate) fn reader(&self) -> Option<Side> {
        self.record.reader()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn cursor(&self) -> NodeId {
        self.record.cursor()
    }

    /// The cursor's place in the line.
    pub(crate) fn index(&self) -> usize {
        self.record.depth(self.cursor())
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

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.between_rounds
    }

    pub(crate) fn is_autoplaying(&self) -> bool {
        self.autoplay
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.analysing && self.mode == Mode::Study && !self.record.forbids_help()
    }

    pub(crate) fn set_analysing(&mut self, analysing: bool) {
        self.analysing = analysing;
        self.analysis.take_if(|_| !analysing);
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis<G>> {
        self.analysis.as_ref()
    }

    pub(crate) fn is_seeking_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.reason.is_none())
    }

    /// The move that a hint points to, and why.
    pub(crate) fn hint(&self) -> Option<(G::Move, Option<&Message>)> {
        if let Some(attempt) = &self.attempt {
            return Some((attempt.hinted_move()?, None));
        }
        let hint = self.hint.as_ref()?;
        Some((hint.ranked.first()?.mv, hint.reason.as_ref()))
    }

    pub(crate) fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// Plays a person's move.
    fn play(&mut self, mv: G::Move) {
        if self.is_computers_turn() {
            self.happenings.push(Happening::Refused(msg!("refused-computers-turn")));
        } else if self.mode == Mode::Puzzle {
            self.answer(mv);
        } else if self.mode == Mode::Play && self.is_far() {
            self.decline_offer();
            self.play_far(mv);
        } else {
            self.decline_offer();
            self.played_for_person.remove(&self.cursor());
            self.play_by_hand(mv);
        }
    }

    fn is_computers_turn_at(&self, node: NodeId) -> bool {
        self.mode == Mode::Play
            && self.seats()[self.mover_at(node)].level().is_some()
            && self.record.outcome(node).is_none()
    }

    fn next(&self) -> Option<NodeId> {
        self.line.nodes().get(self.index() + 1).copied()
    }

    fn is_after_last_move(&self) -> bool {
        self.next().and_then(|next| self.record.move_into(next)).is_none()
    }

    /// Follows up a move or an ending just added to the record, or says why it was not.
    fn advance(&mut self, added: Result<NodeId, EditError>) {
        let node = match added {
            Ok(node) => node,
            Err(error) => {
                self.rest();
                return self.happenings.push(Happening::Refused(error.explain()));
            }
        };
        let from = self.record.parent(node).unwrap_or(node);
        if self.mode == Mode::Study {
            self.changes.moved(from, node);
        } else {
            self.changes = Changes::default();
            // The game is what was played last. A refusal would only leave it a variation.
            self.line.visit(&self.record, node);
            let is_aside = self.retrying || self.is_on_record;
            if !is_aside && !self.line.follows_main_to(self.record.depth(node)) {
                self.record.apply(Edit::MakeMainLine(node)).ok();
                self.line = CurrentLine::through(&self.record, node);
            }
        }
        self.arrive(node, Happening::Played(node));
        self.awake = true;
        if self.mode != Mode::Play {
            return;
        }
        if let Some(outcome) = self.outcome() {
            self.happenings.push(Happening::Finished(outcome));
            self.count(outcome);
        } else {
            let round = |node| G::round(self.record.position(node));
            self.between_rounds = round(node) != round(from);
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
    fn arrive(&mut self, node: NodeId, how: Happening) {
        self.record.go_to(node);
        self.line.visit(&self.record, node);
        self.hide_trials();
        self.folds.reveal_cursor(&self.record, &self.line);
        self.changes.end_typing();
        self.rest();
        self.pause.reset();
        self.between_rounds = false;
        self.happenings.push(how);
    }

    /// Stops all that was going on for the position shown.
    fn rest(&mut self) {
        self.auto_moves = None;
        self.thought = None;
        self.analysis = None;
        self.hint = None;
        self.look_back = None;
        self.examined = None;
        self.awake = false;
        self.finishing = false;
        self.is_taken_back = false;
        self.autoplay = false;
        self.arrivals.is_playing_out = false;
    }
}
