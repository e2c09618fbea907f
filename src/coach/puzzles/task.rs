//! Puzzles: what one asks, whether a move does it, and why.

use crate::coach::explain::Narrator;
use crate::coach::review::appraise;
use crate::coach::{self, Coach};
use crate::engine::{Candidate, Chance, Effort, Limits};
use crate::record::{Goal, Severity};
use crate::rules::{Game, Outcome, Side, State};
use crate::text::{Message, msg};

/// The solver's moves that the engine will follow up, or check for an author.
const MOST_FOLLOWED: usize = 8;

/// The word on a move that the solver has tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling<M> {
    /// It meets the goal. `sequel` is the rest of a solution from it, against the best defence.
    Right { sequel: Vec<M> },
    /// `refutation` is the play after it that shows why it does not. `why` gives no answer away.
    Wrong { refutation: Vec<M>, why: Message },
}

/// What each game knows of its puzzles. `played` is always the moves since a task's start.
pub(crate) trait Tutor: Narrator {
    /// Whether the game has the task's goal, and the answer ends by reaching it.
    fn reaches_goal(task: &Task<Self>) -> bool;

    /// The goal in the game's terms.
    fn brief(task: &Task<Self>) -> Message;

    /// How much of the goal has been reached, where that can be counted.
    fn headway(_: &Task<Self>, _played: &[Self::Move]) -> Option<Message> {
        None
    }

    /// Rules on a legal move by exhaustive search. `None` if that cannot settle it.
    fn prove(
        task: &Task<Self>,
        played: &[Self::Move],
        mv: Self::Move,
        limits: &Limits,
    ) -> Option<Ruling<Self::Move>>;

    /// How `tried` falls short of `answer`, which is not named.
    fn shortfall(
        state: &State<Self>,
        answer: &Candidate<Self::Move>,
        tried: &Candidate<Self::Move>,
    ) -> Message;

    /// The first hint: what kind of move `mv` is.
    fn idea(goal: Goal, state: &State<Self>, mv: Self::Move) -> Message;

    /// The second: where to look.
    fn pointer(state: &State<Self>, mv: Self::Move) -> (Message, Vec<Self::Place>);

    /// Sentences on what the first move of `line`, which ends the solution, does and is for.
    fn explain(task: &Task<Self>, state: &State<Self>, line: &[Self::Move]) -> Vec<Message>;
}

/// A position, a goal, and one way to reach it. The side that starts is the solver.
#[derive(Clone, Debug)]
pub(crate) struct Task<G: Game> {
    pub(crate) start: State<G>,
    pub(crate) goal: Goal,
    /// Both sides' moves, all legal.
    pub(crate) answer: Vec<G::Move>,
    /// How many of them are the solver's.
    pub(crate) moves: usize,
}

impl<G: Coach> Task<G> {
    /// Where the answer does not reach `goal`, the task is to win, or else to find the best move.
    pub(crate) fn new(start: State<G>, goal: Option<Goal>, answer: Vec<G::Move>) -> Self {
        let mut task = Self { start, goal: Goal::Best, answer, moves: 0 };
        task.moves = task.moves_made(&task.answer);
        goal.into_iter().chain([Goal::Win]).find_map(|goal| task.with_goal(goal)).unwrap_or(task)
    }

    /// The same with another goal, if the answer reaches that.
    pub(crate) fn with_goal(&self, goal: Goal) -> Option<Self> {
        Some(Self { goal, ..self.clone() })
            .filter(|task| goal == Goal::Best || (task.moves > 0 && G::reaches_goal(task)))
    }

    pub(crate) fn solver(&self) -> Side {
        self.start.mover()
    }

    pub(crate) fn after(&self, played: &[G::Move]) -> State<G> {
        let mut state = self.start.clone();
        played.iter().try_for_each(|mv| state.play(*mv)).ok();
        state
    }

    /// How many of `played` are the solver's.
    pub(crate) fn moves_made(&self, played: &[G::Move]) -> usize {
        let mut state = self.start.clone();
        let movers = played.iter().map_while(|mv| {
            let mover = state.mover();
            state.play(*mv).ok().map(|()| mover)
        });
        movers.filter(|mover| *mover == self.solver()).count()
    }

    /// The solver's moves that are left after `played` and one more.
    pub(crate) fn moves_to_follow(&self, played: &[G::Move]) -> usize {
        self.moves.saturating_sub(self.moves_made(played) + 1)
    }

    /// Rules on `mv`, played where the solution has `answer`. `None` if either is illegal.
    pub(crate) fn judge(
        &self,
        played: &[G::Move],
        mv: G::Move,
        answer: G::Move,
        limits: &Limits,
    ) -> Option<Ruling<G::Move>> {
        let state = self.after(played);
        let mut next = state.clone();
        next.play(mv).ok()?;
        if next.outcome() == Some(Outcome::Win(self.solver())) {
            return Some(Ruling::Right { sequel: Vec::new() });
        } else if let Some(ruling) = G::prove(self, played, mv, limits) {
            return Some(ruling);
        }
        let values = coach::answer(&state, Effort::USUAL, limits)?;
        // Of countless chains, the answer has only some.
        let value = |mv| {
            let listed = values.candidate(mv).cloned();
            listed.or_else(|| Some(G::glance(&state, mv, limits)?.played))
        };
        let (answer, tried) = (value(answer)?, value(mv)?);
        Some(if is_as_good(&state, &answer, &tried) {
            Ruling::Right { sequel: self.sequel(next, &tried.line[1..], played, limits) }
        } else {
            let reply = tried.line.get(1).copied().or_else(|| best_move(&next, limits));
            let refutation = Vec::from_iter(reply.filter(|_| next.mover() != self.solver()));
            Ruling::Wrong { refutation, why: G::shortfall(&state, &answer, &tried) }
        })
    }

    /// The play from `state` until the solver has made its moves: the `expected` line, and then the
    /// engine's.
    fn sequel(
        &self,
        mut state: State<G>,
        expected: &[G::Move],
        played: &[G::Move],
        limits: &Limits,
    ) -> Vec<G::Move> {
        let (mut line, mut left) = (Vec::new(), self.moves_to_follow(played).min(MOST_FOLLOWED));
        while left > 0
            && let Some(mv) =
                expected.get(line.len()).copied().or_else(|| best_move(&state, limits))
        {
            left -= usize::from(state.mover() == self.solver());
            if state.play(mv).is_err() {
                break;
            }
            line.push(mv);
        }
        line
    }

    /// What the engine has against the answer, if anything: the first of the solver's moves that
    /// fails against the best defence, or that another move beats.
    pub(crate) fn objection(&self, limits: &Limits) -> Option<Message> {
        let turns = (0..self.answer.len()).map(|index| (index, self.after(&self.answer[..index])));
        let solvers = turns.filter(|(_, state)| state.mover() == self.solver());
        solvers.take(MOST_FOLLOWED).find_map(|(index, state)| {
            let (played, mv) = (&self.answer[..index], self.answer[index]);
            let why = match G::prove(self, played, mv, limits) {
                Some(Ruling::Right { .. }) => return None,
                Some(Ruling::Wrong { why, .. }) => why,
                None => {
                    let loss = appraise(&state, mv, limits)?.loss;
                    (loss.severity > Severity::None).then_some(loss.text)?
                }
            };
            Some(msg!("puzzle-objection", number = index + 1, why = why))
        })
    }
}

/// Whether `tried` does as well for a puzzle as `answer`: it is no fault, and keeps a proved win.
pub(crate) fn is_as_good<G: Coach>(
    state: &State<G>,
    answer: &Candidate<G::Move>,
    tried: &Candidate<G::Move>,
) -> bool {
    let is_sure = |candidate: &Candidate<_>| candidate.value.chance() == Some(Chance::CERTAIN);
    let loss = state.game().loss(state.position(), answer, tried);
    loss.severity == Severity::None && (is_sure(tried) || !is_sure(answer))
}

/// The move that looks best at a glance. `None` if the game is over.
pub(crate) fn best_move<G: Coach>(state: &State<G>, limits: &Limits) -> Option<G::Move> {
    Some(G::glance(state, G::any_move(state)?, limits)?.best().mv)
}

/// The same, if it is the turn of the solver's opponent.
pub(crate) fn best_reply<G: Coach>(
    state: &State<G>,
    solver: Side,
    limits: &Limits,
) -> Option<G::Move> {
    if state.mover() == solver { None } else { best_move(state, limits) }
}

/// What a move would report.
pub(crate) fn events<G: Game>(state: &State<G>, mv: G::Move) -> Vec<G::Event> {
    state.clone().play_for_events(mv).unwrap_or_default()
}
