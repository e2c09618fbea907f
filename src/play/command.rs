//! What a person can ask of a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::far::{Incoming, Letter, Proposal, Reply, Reported};
use crate::formats::Transcript;
use crate::record::{Drawing, Ending, Info, Mark, NodeId};
use crate::rules::{Game, Side};
use crate::text::{Explain, Language, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    /// The computer takes its turns, and a new move becomes the main line.
    #[default]
    Play,
    /// The computer never moves by itself, and a new move is a variation.
    Study,
    /// The main line is hidden, and is to be found.
    Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

/// A move of any game, as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notation(String);

impl Notation {
    pub(super) fn parse<G: Game>(&self) -> Result<G::Move, Message> {
        self.0.parse::<G::Move>().map_err(|error| error.explain())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    /// A person's move. [`Command::play`] makes one.
    Play(Notation),
    /// Moves from the cursor on, as one change. [`Command::play_line`] makes one.
    PlayLine(Vec<Notation>),
    /// Lets the game go on from the end of a round.
    NextRound,
    /// Plays the round out at speed, once no choice that matters is left to a person.
    FinishRound,
    Undo,
    Redo,
    /// One move along the line.
    Step(Direction),
    /// To that end of the line.
    Skip(Direction),
    GoTo(NodeId),
    /// To a node, with the main moves after it as the line.
    Follow(NodeId),
    /// To where the line leaves the main line, with that as the line again.
    ToMainLine,
    /// To the neighbouring alternative to the move shown.
    SwitchVariation(Direction),
    ToggleAutoplay,
    /// Of the variation that the cursor is in.
    ToggleFold,
    /// Of the variation that starts with this node.
    ToggleFoldAt(NodeId),
    ToggleAllFolds,

    SetMode(Mode),
    /// Lets a waiting computer think, or makes a thinking one answer.
    MoveNow,
    /// Stops a game between two computers, until [`Command::MoveNow`], or the finishing of a round.
    Pause,
    Hint,
    /// Plays on from a move that the coach has spoken against.
    KeepMove,
    /// Gives up a puzzle.
    ShowSolution,
    End(Ending),
    /// Declines the offer that is made to a person who has lost, or the computer's resignation.
    PlayOn,
    /// Brings that offer back.
    Reconsider,
    /// Takes it up, by going back to the last move that might have saved the game.
    GoToLastChance,
    Far(FarCommand),

    Comment(String),
    Mark(Option<Mark>),
    /// Adds a drawing to the position shown, or takes it off if it is there.
    Draw(Drawing),
    ClearDrawings,
    /// Swaps the variation that the cursor is in with the line that it branches from.
    Promote,
    MakeMainLine,
    DeleteFromHere,
    SetInfo(Info),
    /// Adds a text's lines and notes after that node.
    Paste(NodeId, Arc<Transcript>),

    ToggleAnalysis,
    /// About the position that is being analysed.
    ThinkLonger,
    StopThinking,
    StartReview,
    CancelReview,
    /// Into the game, as marks, comments in that language, and better lines.
    WriteReview(Language),
    /// To the position before it.
    GoToMistake(Direction),
    /// Takes back the move judged. A game against the computer is played on from there; in any other
    /// the analysis is turned off, so that it does not give the answer away.
    TryAgain,
}

impl Command {
    pub(crate) fn play(mv: impl ToString) -> Self {
        Self::Play(Notation(mv.to_string()))
    }

    pub(crate) fn play_line(moves: &[impl ToString]) -> Self {
        Self::PlayLine(moves.iter().map(|mv| Notation(mv.to_string())).collect())
    }

    /// Whether asking for this shows that the person has done with the last move and its summary.
    pub(crate) fn moves_on(&self) -> bool {
        matches!(
            self,
            Self::NextRound
                | Self::Hint
                | Self::ShowSolution
                | Self::MoveNow
                | Self::ToggleAutoplay
                | Self::SetMode(_)
                | Self::StartReview
        )
    }
}

/// What a person can ask in a game against someone far away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FarCommand {
    Receive(Arc<Letter>),
    /// Takes in a letter that came by itself and has no news, leaving the window as it is.
    ReceiveQuietly(Arc<Letter>),
    Reply(Reply),
    Report(Reported),
    /// The other player is being told everything, so nothing can be undone any more.
    Send,
    Propose(Proposal),
    Withdraw,
    /// Yes or no, to the other player's offer.
    Answer(bool),
    /// Ends a fork with the line of that side's player.
    Settle(Side),
    SetLanguage(Language),
    ShowLastTurn,
}

impl From<Incoming> for FarCommand {
    fn from(incoming: Incoming) -> Self {
        match incoming {
            Incoming::Letter(letter) => Self::Receive(letter),
            Incoming::Reply(reply) => Self::Reply(reply),
        }
    }
}

impl From<FarCommand> for Command {
    fn from(command: FarCommand) -> Self {
        Self::Far(command)
    }
}
