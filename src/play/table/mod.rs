//! One game on the table: its record, its players, and the engine's work on it.

mod coaching;
mod commands;
mod decided;
mod far;
mod forced;
mod mistakes;
mod paste;
mod puzzle;
mod result;
mod state;
mod tick;
mod variations;

use std::collections::HashSet;

pub(crate) use decided::{Offer, WayBack};
pub(crate) use tick::Audience;

use self::coaching::Coaching;
use self::state::{Assistance, AtCursor, Eligibility, Onward, Purpose};
use super::changes::Changes;
use super::outline::Folds;
use super::{CurrentLine, GameResult, Mode, PauseTimer, Seats};
use crate::coach::puzzles::AnswerCheck;
use crate::coach::review::{Review, Reviewer};
use crate::coach::{Analysis, Coach};
use crate::engine::contest::MoveSeeds;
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
    /// A puzzle has a new hint or a word on the move tried, or the coach has a caution.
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
    purpose: Purpose<G>,
    here: AtCursor<G>,
    /// The last move ended a round, and a person has yet to ask for the next.
    is_between_rounds: bool,
    pause: PauseTimer,
    seeds: MoveSeeds,
    assistance: Assistance,
    coaching: Coaching<G>,
    changes: Changes,
    eligibility: Eligibility,
    /// Where a person chose to play on in a game that is decided.
    declined_at: Option<NodeId>,
    /// The positions from which the table has moved for a person.
    played_for_person: HashSet<NodeId>,
    /// There while a puzzle is open and is not being solved.
    answer_check: Option<AnswerCheck>,
    /// The latest review to be asked for, running or not.
    reviewer: Option<Reviewer<G>>,
    review: Option<Review>,
    /// The record's revision and the end of the line, when `review` was summed up.
    reviewed_at: Option<(u64, NodeId)>,
    /// What came of the last thing to arrive from far away, until the player here does something.
    receipt: Option<Receipt>,
    happenings: Vec<Happening>,
    waker: Waker,
}

impl<G: Coach> Table<G> {
    pub(crate) fn new(mut record: Record<G>, mode: Mode, waker: Waker) -> Self {
        if mode == Mode::Play {
            record.return_to_far_game();
        }
        let eligibility = match record.outcome(record.last()) {
            Some(_) => Eligibility::Closed,
            None => Eligibility::Open { moved_by_hand: Vec::new() },
        };
        let mut table = Self {
            line: CurrentLine::through(&record, record.cursor()),
            record,
            folds: Folds::default(),
            purpose: Purpose::Studying,
            here: AtCursor::default(),
            is_between_rounds: false,
            pause: PauseTimer::default(),
            seeds: MoveSeeds::new(rand::random()),
            assistance: Assistance { analyses: true, plays_forced_moves: false },
            coaching: Coaching::default(),
            changes: Changes::default(),
            eligibility,
            declined_at: None,
            played_for_person: HashSet::new(),
            answer_check: None,
            reviewer: None,
            review: None,
            reviewed_at: None,
            receipt: None,
            happenings: Vec::new(),
            waker,
        };
        table.begin(mode);
        if mode == Mode::Play && !table.is_far() && !table.is_on_main_line() {
            // A game that was left in a variation must not become that variation at the first click.
            table.purpose = Purpose::Retrying;
        }
        if !table.seats().has_person() && table.index() > 0 {
            // Merely opening a game between two levels must not add moves to it.
            table.rest();
        }
        table.happenings.extend(table.record.warning().map(Happening::Refused));
        table.hide_trials();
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
        self.record.names_on_screen()
    }

    /// The side of the one person at this screen, if there is just one.
    pub(crate) fn reader(&self) -> Option<Side> {
        self.record.reader()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.purpose.mode()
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

    /// Why a person cannot move now, if it is the computer's turn.
    pub(crate) fn reason_to_wait(&self) -> Option<Message> {
        self.is_computers_turn().then(|| match self.caution() {
            Some(_) => msg!("coach-waiting"),
            None => msg!("refused-computers-turn"),
        })
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.here.onward.is_live() && self.is_computers_turn()
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.is_between_rounds
    }

    pub(crate) fn is_autoplaying(&self) -> bool {
        self.here.onward == Onward::Autoplay
    }

    pub(crate) fn is_analysing(&self) -> bool {
        self.assistance.analyses && self.mode() == Mode::Study && !self.record.forbids_help()
    }

    pub(crate) fn set_analysing(&mut self, analysing: bool) {
        self.assistance.analyses = analysing;
        self.here.analysis.take_if(|_| !analysing);
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis<G>> {
        self.here.analysis.as_ref()
    }

    pub(crate) fn is_seeking_hint(&self) -> bool {
        self.here.hint.as_ref().is_some_and(|hint| hint.answer().is_none())
    }

    /// The move that a hint points to, and why.
    pub(crate) fn hint(&self) -> Option<(G::Move, Option<&Message>)> {
        if let Some(attempt) = self.attempt() {
            return Some((attempt.hinted_move()?, None));
        }
        let answer = self.here.hint.as_ref()?.answer()?;
        Some((answer.best().mv, Some(&answer.reason)))
    }

    /// What a hint has to say against the move that looks best at first sight.
    pub(crate) fn hint_warning(&self) -> Option<&Message> {
        self.here.hint.as_ref()?.answer()?.warning.as_ref()
    }

    pub(crate) fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// Plays a person's move.
    fn play(&mut self, mv: G::Move) {
        if let Some(reason) = self.reason_to_wait() {
            self.refuse(reason);
        } else if self.mode() == Mode::Puzzle {
            self.answer(mv);
        } else if self.mode() == Mode::Play && self.is_far() {
            self.decline_offer();
            self.play_far(mv);
        } else {
            self.decline_offer();
            let from = self.cursor();
            self.played_for_person.remove(&from);
            self.play_by_hand(mv);
            if self.mode() == Mode::Play && self.cursor() != from {
                self.watch_move();
            }
        }
    }

    fn is_computers_turn_at(&self, node: NodeId) -> bool {
        self.mode() == Mode::Play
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
                return self.refuse(error.explain());
            }
        };
        let from = self.record.parent(node).unwrap_or(node);
        if self.mode() != Mode::Study {
            self.changes = Changes::default();
            // The game is what was played last. A refusal would only leave it a variation.
            self.line.visit(&self.record, node);
            let is_the_game = matches!(self.purpose, Purpose::Playing);
            if is_the_game && !self.line.follows_main_to(self.record.depth(node)) {
                self.record.apply(Edit::MakeMainLine(node)).ok();
                self.line = CurrentLine::through(&self.record, node);
            }
        }
        self.arrive(node, Happening::Played(node));
        self.here.onward = Onward::Live;
        if self.mode() != Mode::Play {
            return;
        }
        if let Some(outcome) = self.outcome() {
            self.happenings.push(Happening::Finished(outcome));
            self.count(outcome);
        } else {
            let round = |node| G::round(self.record.position(node));
            self.is_between_rounds = round(node) != round(from);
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
        self.is_between_rounds = false;
        self.happenings.push(how);
    }

    /// Stops all that was going on for the position shown.
    fn rest(&mut self) {
        self.here = AtCursor::default();
    }

    fn refuse(&mut self, reason: Message) {
        self.happenings.push(Happening::Refused(reason));
    }

    /// Lets the game go on, unless an earlier position is being looked at.
    fn go_on_if_at_end(&mut self) {
        if self.next().is_none() {
            self.here.onward = Onward::Live;
        }
    }

    fn begin(&mut self, mode: Mode) {
        self.purpose = match mode {
            Mode::Play if self.record.outcome(self.record.last()).is_some() => Purpose::Retrying,
            Mode::Play => Purpose::Playing,
            Mode::Study => Purpose::Studying,
            Mode::Puzzle => return self.begin_attempt(),
        };
        self.go_on_if_at_end();
    }
}
