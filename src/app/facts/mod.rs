//! What the window has to say about each game. Everything else on the screen is written once.

mod deviyan;
mod pallankuli;
mod round_end;

use crate::app::board::HasBoard;
use crate::coach::{Coach, Narrator};
use crate::record::{NodeId, Record};
use crate::rules::{BySide, Side};
use crate::text::Message;

/// A game that the window can show.
pub(crate) trait Playable: Coach + HasBoard<Spot = <Self as Narrator>::Place> {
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

    /// How a side is doing, while the board has `counts` and is in `position` or on its way from
    /// there. `flipped` is how the board is seen.
    fn standing(
        &self,
        position: &Self::Position,
        counts: &Self::Counts,
        side: Side,
        flipped: bool,
    ) -> Standing;

    /// The round or the phase that the game is in.
    fn stage(&self, position: &Self::Position) -> Message;

    /// The same in full, for Study.
    fn stage_in_full(&self, position: &Self::Position) -> Message {
        self.stage(position)
    }

    /// Something that went well for the loser of a game. `line` is its nodes, the last first.
    fn consolation(record: &Record<Self>, line: &[NodeId], loser: Side) -> Option<Message>;

    /// What the den in a position means for the game, in a sentence or two, if one is held.
    fn explain_den(&self, _position: &Self::Position) -> Option<Message> {
        None
    }

    /// Where the keyboard focus enters the board.
    fn first_spot(mover: Side) -> Option<Self::Spot>;

    /// What the mover has to do.
    fn prompt(&self, position: &Self::Position) -> Message;

    /// What a move brought a side, for the list of moves. It is nothing where the notation shows it.
    fn gain(_events: &[Self::Event], _side: Side) -> u8 {
        0
    }

    /// What came of the round, if the move from `before` to `after` ended one.
    fn round_summary(
        &self,
        _before: &Self::Position,
        _events: &[Self::Event],
        _after: &Self::Position,
    ) -> Option<RoundSummary> {
        None
    }
}

/// What came of the round, if the step into `node` ended one.
pub(super) fn round_summary<G: Playable>(record: &Record<G>, node: NodeId) -> Option<RoundSummary> {
    record.game().round_summary(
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

/// What a player's card tells. Even the smallest has the `score` and the `holdings`.
#[derive(Default)]
pub(crate) struct Standing {
    /// The count by which the sides are compared, if they count the same thing.
    pub(crate) score: Option<Message>,
    /// What else the side has on the board.
    pub(crate) holdings: Vec<Message>,
    /// How far it has come towards its goal, from 0 to 1, if that can be counted.
    pub(crate) progress: Option<f32>,
    /// How it stands, in words.
    pub(crate) outlook: Option<Message>,
    /// Its holes from the left, unless they are all plain ones.
    pub(crate) row: Vec<HoleKind>,
    /// A sentence for each Kasi that it has claimed, in either row.
    pub(crate) claims: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HoleKind {
    Open,
    Blind,
    Kasi,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundSummary {
    pub(crate) round: u32,
    /// Who won it.
    pub(crate) title: Message,
    /// The score, if the game is over for a reason that does not give it.
    pub(crate) final_score: Option<Message>,
    /// What each side held at its end.
    pub(crate) seeds: BySide<u8>,
    /// Why it ended, what the Kasis paid, and who opens the next.
    pub(crate) details: Vec<Message>,
    /// Where each side's seeds then went, which is nowhere if the game is over.
    pub(crate) refills: BySide<Vec<Message>>,
}
