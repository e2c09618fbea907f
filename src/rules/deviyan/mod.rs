//! Deviyan Keliya, Sri Lanka's cows and leopards.

mod board;
mod check;
mod generate;
mod moves;
mod point;
mod position;
mod setup;
mod triangle;

pub(crate) use board::{Jump, LINES, Symmetry};
pub use moves::Move;
pub use point::Point;
pub(crate) use point::Points;
pub(crate) use position::Phase;
pub use position::Position;
pub(crate) use setup::Setup;
pub(crate) use triangle::Triangle;

use super::house::{choice, limit};
use super::{Game, GameKind, HouseRule, IllegalMove, Outcome, PositionError, Repeats, Rules, Side};
use crate::text::{Message, msg};

/// The two leopards, who move first.
pub const LEOPARDS: Side = Side::First;
/// The twenty-four cows.
pub const COWS: Side = Side::Second;

/// The cows in a game.
pub(crate) const HERD: u8 = 24;
/// The leopards in a game.
pub(crate) const PAIR: u8 = 2;

/// Deviyan Keliya under one set of house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deviyan {
    /// The cows that the leopards must take.
    pub(crate) kills: u8,
    /// The steps that the cows have for an enclosure. `None` is unlimited.
    pub(crate) patience: Option<u16>,
    pub(crate) count_from: CountFrom,
    pub(crate) must_capture: bool,
    pub(crate) chains: bool,
}

/// What last starts the count of the cows' steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CountFrom {
    Capture,
    Placement,
}

impl Default for Deviyan {
    fn default() -> Self {
        Self {
            kills: 8,
            patience: Some(200),
            count_from: CountFrom::Capture,
            must_capture: false,
            chains: false,
        }
    }
}

/// One thing that happens during a move. A chain reports a jump for each cow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Place { side: Side, at: Point },
    Step { side: Side, from: Point, to: Point },
    Jump { from: Point, over: Point, to: Point },
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HuntEnd {
    Enclosed,
    CowsTaken,
    CowsCannotMove,
    OutOfPatience,
}

impl HuntEnd {
    #[inline]
    pub(crate) fn winner(self) -> Side {
        if self == Self::Enclosed { COWS } else { LEOPARDS }
    }
}

impl Deviyan {
    /// Rules under which no game drags on: `docs/engine-deviyan.md` gives the reason for the limit.
    pub(crate) const BRISK: Self = Self {
        kills: 8,
        patience: Some(50),
        count_from: CountFrom::Placement,
        must_capture: false,
        chains: false,
    };

    #[inline]
    pub(crate) fn judge(&self, position: &Position) -> Option<HuntEnd> {
        if position.cows_taken() >= self.kills {
            Some(HuntEnd::CowsTaken)
        } else if position.must_place() {
            None
        } else if position.mover == LEOPARDS {
            (!position.can_step(LEOPARDS) && !position.can_jump()).then_some(HuntEnd::Enclosed)
        } else if self.steps_left(position) == Some(0) {
            Some(HuntEnd::OutOfPatience)
        } else {
            (!position.can_step(COWS)).then_some(HuntEnd::CowsCannotMove)
        }
    }

    /// The position after one jump, with the cows to move. A chain applies this again.
    #[inline]
    pub(crate) fn after_jump(&self, position: &Position, from: Point, jump: Jump) -> Position {
        Position {
            leopards: position.leopards.without(from).with(jump.to),
            cows: position.cows.without(jump.over),
            steps: if self.count_from == CountFrom::Capture { 0 } else { position.steps },
            in_hand: position.in_hand,
            taken: position.taken + 1,
            mover: COWS,
        }
    }

    /// The steps that the cows still have for an enclosure, if there is a limit.
    #[inline]
    pub(crate) fn steps_left(&self, position: &Position) -> Option<u32> {
        self.patience.map(|patience| u32::from(patience).saturating_sub(position.steps))
    }

    /// The same, once every cow is placed and the steps are being counted.
    pub(crate) fn countdown(&self, position: &Position) -> Option<u32> {
        self.steps_left(position).filter(|_| position.in_hand == 0)
    }
}

impl Game for Deviyan {
    const KIND: GameKind = GameKind::Deviyan;
    type Position = Position;
    type Move = Move;

    fn start(&self) -> Position {
        Position::START
    }

    fn parse_position(&self, text: &str) -> Result<Position, PositionError> {
        text.parse::<Setup>()?.validate()
    }

    fn mover(&self, position: &Position) -> Side {
        position.mover
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(position, |mv, _| moves.push(mv));
        moves
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.judge(position).map(|ending| Outcome::Win(ending.winner()))
    }

    fn perft(&self, position: &Position, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.for_each_move(position, |_, _| count += 1),
            _ => self.for_each_move(position, |_, next| count += self.perft(&next, depth - 1)),
        }
        count
    }
}

impl Rules<Position, Move> for Deviyan {
    const HOUSE_RULES: &'static [HouseRule<Self>] = &[
        choice!("kills", kills: "8" => 8, "12" => 12, "24" => 24),
        limit!("patience", patience: 20..=999),
        choice!("count-from", count_from:
            "capture" => CountFrom::Capture, "placement" => CountFrom::Placement),
        choice!("must-capture", must_capture: "no" => false, "yes" => true),
        choice!("chains", chains: "no" => false, "yes" => true),
    ];

    const LENGTH_RULES: &'static [&'static str] = &["patience", "count-from"];

    type Event = Event;

    fn play_observed(
        &self,
        position: &Position,
        mv: Move,
        _: impl Repeats<Position>,
        observer: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let next = self.try_play(position, mv)?;
        mv.events(position.mover).for_each(observer);
        Ok(next)
    }

    fn one_leg_further(&self, position: &Position, begun: Option<Move>) -> Vec<Move> {
        match begun {
            None => Self { chains: false, ..*self }.moves(position),
            Some(mv) if self.chains && mv.is_jump() => {
                let landed = self.try_play(position, mv).into_iter();
                let jumps =
                    landed.flat_map(|landed| landed.jumps_from(mv.to()).collect::<Vec<_>>());
                jumps.filter_map(|jump| mv.then_jump(jump.to)).collect()
            }
            Some(_) => Vec::new(),
        }
    }

    fn can_recur(earlier: &Position, later: &Position) -> bool {
        (earlier.in_hand, earlier.taken) == (later.in_hand, later.taken)
    }

    fn round(_: &Position) -> Option<u32> {
        None
    }

    fn timeless(position: &Position) -> Position {
        Position { steps: 0, ..*position }
    }

    fn images(position: &Position) -> Vec<Position> {
        let image = |turn: Symmetry| Position {
            leopards: turn.points(position.leopards),
            cows: turn.points(position.cows),
            ..*position
        };
        Symmetry::all().map(image).collect()
    }

    fn move_from_image(mv: Move, image: usize) -> Move {
        Symmetry::all().nth(image).map_or(mv, |turn| mv.turned(turn.inverse()))
    }

    fn ending(&self, position: &Position) -> Option<Message> {
        Some(match self.judge(position)? {
            HuntEnd::Enclosed => msg!("ending-enclosed"),
            HuntEnd::CowsTaken => msg!("ending-cows-taken", cows = position.cows_taken()),
            HuntEnd::CowsCannotMove => msg!("ending-cows-cannot-move"),
            HuntEnd::OutOfPatience => msg!("ending-out-of-patience", steps = position.steps),
        })
    }
}
