//! The states that a table can be in.

use std::cell::OnceCell;

use super::coaching::Caution;
use crate::coach::decided::Ground;
use crate::coach::{Analysis, Coach, LookBack};
use crate::job::Job;
use crate::play::{Attempt, Mode};
use crate::record::NodeId;
use crate::rules::Game;

/// What the game is on the table for.
pub(super) enum Purpose<G: Coach> {
    /// What is played last is the game.
    Playing,
    /// Playing another way through a game that stays the main line: one that is over, or one whose
    /// review led here.
    Retrying,
    Studying,
    Solving(Box<Attempt<G>>),
}

impl<G: Coach> Purpose<G> {
    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Playing | Self::Retrying => Mode::Play,
            Self::Studying => Mode::Study,
            Self::Solving(_) => Mode::Puzzle,
        }
    }

    pub(super) fn attempt_mut(&mut self) -> Option<&mut Attempt<G>> {
        if let Self::Solving(attempt) = self { Some(attempt) } else { None }
    }
}

/// What leads on from the position shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Onward {
    /// Nothing, as it is only being looked at.
    #[default]
    Browsing,
    /// Nothing yet, but Undo or Redo led here, so it is to be played from.
    TakenBack,
    /// The game goes on: the computer takes its turn, and a forced move may be made for a person.
    Live,
    /// The same at speed, to the end of the round.
    Finishing { has_moved_for_person: bool },
    /// The moves of the line are shown one after another.
    Autoplay,
    /// So are the moves that have come from far away.
    Arriving,
}

impl Onward {
    pub(super) fn is_live(self) -> bool {
        matches!(self, Self::Live | Self::Finishing { .. })
    }
}

/// What could be played for the people at the table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AutoMoves {
    /// A person is to move, and has just one move.
    pub(super) is_forced: bool,
    /// No choice that matters is left to a person in this round.
    pub(super) has_no_choice: bool,
    /// The round has its winner, and only a few stray seeds are left.
    pub(super) is_petering_out: bool,
}

/// The computer's search for a move.
type Thought<G> = Job<<G as Game>::Move>;

/// All that belongs to the position shown. It is dropped, and its threads with it, whenever the
/// cursor moves.
#[derive(Default)]
pub(super) struct AtCursor<G: Coach> {
    pub(super) onward: Onward,
    pub(super) auto_moves: Option<AutoMoves>,
    pub(super) thought: Option<Thought<G>>,
    pub(super) analysis: Option<Analysis<G>>,
    pub(super) hint: Option<Analysis<G>>,
    /// Why the side to move has lost, if it has.
    pub(super) ground: OnceCell<Option<Ground>>,
    pub(super) look_back: Option<LookBack<G>>,
    /// The node after the mistake that was made from here, while it is being looked at.
    pub(super) examined: Option<NodeId>,
    pub(super) caution: Option<Caution<G>>,
}

/// What the player has asked the table to do by itself. Neither depends on anything else.
pub(super) struct Assistance {
    pub(super) analyses: bool,
    pub(super) plays_forced_moves: bool,
}

/// Whether the game can go into the player's results.
pub(super) enum Eligibility {
    /// On any line that has none of these moves, which were made for the computer.
    Open { moved_by_hand: Vec<NodeId> },
    /// It has counted, or never can.
    Closed,
}

impl Eligibility {
    pub(super) fn exclude(&mut self, moves: impl IntoIterator<Item = NodeId>) {
        if let Self::Open { moved_by_hand } = self {
            moved_by_hand.extend(moves);
        }
    }
}
