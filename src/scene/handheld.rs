//! A board for a phone: seen from close by, played by tapping, and with its moves told in stills.

use super::{Area, Depict, DiagramStyle, Layer, Ring};
use crate::record::Spot;
use crate::rules::Side;
use crate::text::{Message, msg};

/// One moment of a move.
pub(crate) struct Still {
    pub(crate) layer: Layer,
    pub(crate) caption: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tap {
    Hole,
    FreePoint,
    Piece,
}

impl Tap {
    pub(crate) fn prompt(self) -> Message {
        match self {
            Self::Hole => msg!("tap-hole"),
            Self::FreePoint => msg!("tap-point"),
            Self::Piece => msg!("tap-piece"),
        }
    }
}

/// A game that can be sent to someone who has only a phone.
pub(crate) trait Handheld: Depict {
    /// Whether the board is turned round for that side's player.
    fn is_flipped_for(side: Side) -> bool;

    /// The part of a diagram to show, so that a finger can hit each spot.
    fn close_up(&self, style: &DiagramStyle) -> Area;

    /// The part of a diagram that is the board itself.
    fn without_trays(&self, style: &DiagramStyle) -> Area {
        self.close_up(style)
    }

    /// Who played, and how far each has come: lines of facts. The side `first` is named first.
    fn score(
        &self,
        position: &Self::Position,
        first: Side,
        style: &DiagramStyle,
    ) -> Vec<Vec<Message>>;

    /// Each side that has a name, and that name.
    fn players(first: Side, style: &DiagramStyle) -> Vec<Message> {
        let named =
            [first, !first].into_iter().filter(|side| !style.names[*side].trim().is_empty());
        let player = |side| {
            msg!(
                "page-player",
                side = Self::KIND.side_title(side),
                name = style.name(Self::KIND, side)
            )
        };
        named.map(player).collect()
    }

    /// How much a move won, if it is one to show in place of a board that the game has cleared.
    fn haul(_events: &[Self::Event]) -> Option<u8> {
        None
    }

    /// What the close-up leaves out, in words.
    fn standing(&self, position: &Self::Position) -> Vec<Message>;

    /// Every spot and where it is, in the order for a list.
    fn spots(&self, style: &DiagramStyle) -> Vec<(Spot, Ring)>;

    /// Names the spots that the bare board does not, for someone who must answer in writing.
    fn name_spots(
        &self,
        layer: &mut Layer,
        position: &Self::Position,
        last: &[Self::Event],
        style: &DiagramStyle,
    );

    /// The spots to tap for a move, in order.
    fn taps(mv: Self::Move) -> Vec<Spot>;

    /// What to tap first, to make one of `moves`.
    fn first_tap(moves: &[Self::Move]) -> Tap;

    /// How to make one of `moves` in writing.
    fn how_to_answer(moves: &[Self::Move]) -> Message;

    /// The moments between `before` and the end of the move that reported `events`: the `most`
    /// telling ones.
    fn stills(
        &self,
        before: &Self::Position,
        events: &[Self::Event],
        style: &DiagramStyle,
        most: usize,
    ) -> Vec<Still>;

    /// What a whole move did.
    fn summary(events: &[Self::Event]) -> Vec<Message>;
}
