//! What the window has to say about each game. Everything else on the screen is written once.

mod deviyan;
mod pallankuli;

use crate::app::board::HasBoard;
use crate::engine::Engine;
use crate::engine::tutor::Tutor;
use crate::record::{NodeId, Record};
use crate::rules::Side;
use crate::text::Message;

/// A game that the window can show.
pub(crate) trait Playable: Engine + HasBoard<Spot = <Self as Tutor>::Place> {
    /// Its name in its own script.
    const OWN_NAME: &'static str;
    /// The position on the start screen.
    const PICTURE: &'static str;
    /// Whether showing a move takes long enough to be worth pausing.
    const SLOW_MOVES: bool = false;
    /// Whether each side has its own part of the board: a player then sits behind it, and the name
    /// of a move shows whose it is.
    const SIDES_HAVE_ROWS: bool = false;

    /// The house rules that New Game offers the first time.
    fn first_game() -> Self;

    fn presets() -> Vec<Preset<Self>>;

    /// The number that matters most to a side, and what it counts.
    fn tally(&self, position: &Self::Position, side: Side) -> (u32, Message);

    /// Anything else worth knowing about a side.
    fn side_note(_position: &Self::Position, _side: Side) -> Option<Message> {
        None
    }

    /// Where the game stands, a line to each fact.
    fn situation(&self, position: &Self::Position) -> Vec<Message>;

    /// What the den in a position means for the game, in a sentence or two, if one is held.
    fn explain_den(&self, _position: &Self::Position) -> Option<Message> {
        None
    }

    /// Where the keyboard focus enters the board.
    fn first_spot(mover: Side) -> Option<Self::Spot>;

    /// What the mover has to do.
    fn prompt(position: &Self::Position) -> Message;

    /// What a move brought the mover, for the history. It is nothing where the notation shows it.
    fn gain(_events: &[Self::Event], _mover: Side) -> u8 {
        0
    }

    /// What came of the round, if the move from `before` to `after` ended one.
    fn round_summary(
        _before: &Self::Position,
        _events: &[Self::Event],
        _after: &Self::Position,
    ) -> Option<RoundSummary> {
        None
    }
}

/// What came of the round, if the step into `node` ended one.
pub(super) fn round_summary<G: Playable>(record: &Record<G>, node: NodeId) -> Option<RoundSummary> {
    G::round_summary(
        record.position(record.parent(node)?),
        &record.events(node),
        record.position(node),
    )
}

/// A named set of house rules.
pub(crate) struct Preset<G> {
    /// Its messages are `preset-NAME` and `preset-NAME-note`, which may quote any house rule.
    pub(crate) name: &'static str,
    pub(crate) game: G,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundSummary {
    /// Who won it.
    pub(crate) title: Message,
    /// The first side's seeds and the second's, as `45–39`.
    pub(crate) score: String,
    /// Why it ended, and which holes close or reopen.
    pub(crate) details: Vec<Message>,
}
