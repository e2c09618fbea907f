//! Pallankuli, the Tamil sowing game.

mod board;
mod event;
mod hole;
mod kasi;
mod open_holes;
mod position;
mod presets;
mod round;
mod setup;
mod sow;

pub(crate) use event::{Event, Halt, RoundEnd, Takings};
pub use hole::Hole;
pub(crate) use hole::letter;
pub(crate) use kasi::Kasi;
pub use position::Position;
pub(crate) use setup::Setup;

use super::house::{choice, limit, number};
use super::{Game, GameKind, HouseRule, IllegalMove, Outcome, PositionError, Repeats, Rules, Side};
use crate::text::{Message, Who, msg};

/// The player with the near row, who opens the first round.
pub const SOUTH: Side = Side::First;
/// The player with the far row.
pub const NORTH: Side = Side::Second;

/// South or North, for a sentence.
pub(crate) fn who(side: Side) -> Who {
    Pallankuli::KIND.who(side)
}

/// Pallankuli under one set of house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pallankuli {
    /// `None` plays until one side cannot fill a hole.
    pub(crate) rounds: Option<u16>,
    /// Seeds to a hole.
    pub(crate) seeds: u8,
    pub(crate) capture: Capture,
    pub(crate) cow: CowGoesTo,
    /// The seeds in a hole that make a cow.
    pub(crate) cow_size: u8,
    /// Whether seeds too few to fill a hole stay in the reserve, leaving that hole blind.
    pub(crate) keeps_leftover: bool,
    /// Whether the middle holes are banks.
    pub(crate) kasi: bool,
    /// Whether a mover with no seeds ends the round instead of passing.
    pub(crate) empty_row_ends_round: bool,
    /// Only mirrors the drawing.
    pub(crate) anticlockwise: bool,
}

/// What a sowing takes when the next hole is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    /// The hole opposite the empty one.
    Opposite,
    /// The open hole after the empty one.
    Beyond,
    /// The hole beyond, and the one opposite that.
    Both,
    /// The hole beyond. If that had seeds and so has the next, the sowing goes on from there.
    Onward,
    /// The hole beyond. If that had seeds and the next is empty, the one beyond that, and so on.
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CowGoesTo {
    Owner,
    Sower,
    Nobody,
}

impl Default for Pallankuli {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Pallankuli {
    /// All the seeds in the game.
    #[inline]
    pub(crate) fn total_seeds(&self) -> u8 {
        2 * (self.seeds_in_a_row() + u8::from(self.kasi))
    }

    /// What a player needs to fill every hole.
    #[inline]
    pub(crate) fn seeds_in_a_row(&self) -> u8 {
        self.seeds * (Hole::ROW - u8::from(self.kasi))
    }

    #[inline(always)]
    pub(crate) fn is_kasi(&self, hole: Hole) -> bool {
        self.kasi && hole.is_middle()
    }

    fn check(&self, position: &Position, hole: Hole) -> Result<(), IllegalMove> {
        if position.board.is_empty() {
            return Err(IllegalMove::game_over());
        }
        let mover = Self::KIND.who(position.mover);
        Err(IllegalMove::new(match position.seeds(hole) {
            _ if hole.owner() != position.mover => {
                msg!("illegal-not-your-hole", hole = hole, mover = mover)
            }
            _ if self.is_kasi(hole) => msg!("illegal-kasi", hole = hole),
            None => msg!("illegal-blind-hole", hole = hole),
            Some(0) => msg!("illegal-empty-hole", hole = hole),
            Some(_) => return Ok(()),
        }))
    }
}

impl Game for Pallankuli {
    const KIND: GameKind = GameKind::Pallankuli;
    type Position = Position;
    type Move = Hole;

    fn start(&self) -> Position {
        self.round_start(self.seeds_in_a_row(), SOUTH, 1)
    }

    fn parse_position(&self, text: &str) -> Result<Position, PositionError> {
        text.parse::<Setup>()?.validate(self)
    }

    fn mover(&self, position: &Position) -> Side {
        position.mover
    }

    fn moves(&self, position: &Position) -> Vec<Hole> {
        position.moves().collect()
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position
            .board
            .is_empty()
            .then(|| position.reserves.leader().map_or(Outcome::Draw, Outcome::Win))
    }

    fn perft(&self, position: &Position, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let below = |hole| {
            let mut next = *position;
            self.sow(&mut next, hole, &mut |_| {});
            match self.hand_over(&mut next, &mut |_| {}) {
                _ if depth == 1 => 1,
                Some(_) => 0,
                None => self.perft(&next, depth - 1),
            }
        };
        position.moves().map(below).sum()
    }
}

impl Rules<Position, Hole> for Pallankuli {
    const HOUSE_RULES: &'static [HouseRule<Self>] = &[
        limit!("rounds", rounds: 1..=99),
        number!("seeds", seeds: 3..=12),
        choice!("capture", capture: "opposite" => Capture::Opposite, "beyond" => Capture::Beyond, "both" => Capture::Both, "onward" => Capture::Onward, "run" => Capture::Run),
        choice!("cow", cow: "owner" => CowGoesTo::Owner, "sower" => CowGoesTo::Sower, "none" => CowGoesTo::Nobody),
        number!("cow-size", cow_size: 3..=6),
        choice!("leftover", keeps_leftover: "hole" => false, "reserve" => true),
        choice!("kasi", kasi: "no" => false, "yes" => true),
        choice!("round-end", empty_row_ends_round: "board-empty" => false, "row-empty" => true),
        choice!("direction", anticlockwise: "clockwise" => false, "anticlockwise" => true),
    ];

    const LENGTH_RULES: &'static [&'static str] = &["rounds"];

    type Event = Event;

    fn play_observed(
        &self,
        position: &Position,
        hole: Hole,
        repeats: impl Repeats<Position>,
        mut observer: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        self.check(position, hole)?;
        let mut next = *position;
        self.sow(&mut next, hole, &mut observer);
        let repeated = |next: &Position| Self::can_recur(position, next) && repeats(next) >= 2;
        let end = self.hand_over(&mut next, &mut observer);
        if let Some(end) = end.or_else(|| repeated(&next).then_some(RoundEnd::Repetition)) {
            next.mover = position.mover;
            self.end_round(&mut next, end, &mut observer);
        }
        Ok(next)
    }

    fn one_leg_further(&self, position: &Position, begun: Option<Hole>) -> Vec<Hole> {
        begun.map_or_else(|| self.moves(position), |_| Vec::new())
    }

    fn can_recur(earlier: &Position, later: &Position) -> bool {
        (earlier.round, earlier.reserves, earlier.kasis)
            == (later.round, later.reserves, later.kasis)
    }

    fn round(position: &Position) -> Option<u32> {
        Some(position.round)
    }

    fn rules_from(self, position: &Position) -> Self {
        let played = u16::try_from(position.round - 1).unwrap_or(u16::MAX);
        Self { rounds: self.rounds.map(|rounds| rounds.saturating_sub(played).max(1)), ..self }
    }

    fn timeless(position: &Position) -> Position {
        Position { round: 1, ..*position }
    }

    fn ends_alike(one: &Position, other: &Position) -> bool {
        // A game that is over keeps its last mover.
        Position { mover: other.mover, ..*one } == *other
    }

    fn ending(&self, position: &Position) -> Option<Message> {
        let Outcome::Win(winner) = self.outcome(position)? else {
            return Some(msg!("ending-equal-seeds", seeds = position.reserve(SOUTH)));
        };
        let (most, least) = (position.reserve(winner), position.reserve(!winner));
        Some(if least < self.seeds {
            msg!("ending-cannot-fill", loser = Self::KIND.who(!winner), seeds = least)
        } else {
            msg!("ending-more-seeds", winner = Self::KIND.who(winner), most = most, least = least)
        })
    }
}
