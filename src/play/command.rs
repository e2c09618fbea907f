//! What a person can ask of a game, other than a move.

use serde::{Deserialize, Serialize};

use crate::record::{Ending, Info, Mark, NodeId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    /// The computer takes its turns, and a new move becomes the main line.
    #[default]
    Play,
    /// The computer never moves by itself, and a new move is a variation.
    Study,
    /// The main line is hidden, and only its moves are accepted.
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    Undo,
    Redo,
    /// One move along the line.
    Step(Direction),
    /// To that end of the line.
    Skip(Direction),
    GoTo(NodeId),
    /// To the neighbouring alternative to the move shown.
    SwitchVariation(Direction),
    ToggleAutoplay,

    SetMode(Mode),
    /// Lets a waiting computer think, or makes a thinking one answer.
    MoveNow,
    /// Stops a game between two computers, until [`Command::MoveNow`].
    Pause,
    Hint,
    End(Ending),

    Comment(String),
    Mark(Option<Mark>),
    MakeMainLine,
    DeleteFromHere,
    SetInfo(Info),

    ToggleAnalysis,
    StartReview,
    CancelReview,
    GoToMistake(Direction),
    /// Takes back the move shown. A game against the computer is played on from there; in any other
    /// the analysis is turned off, so that it does not give the answer away.
    TryAgain,
}
