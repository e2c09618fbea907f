//! What every game provides.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use super::{GameKind, HouseRule, IllegalMove, ParseMoveError, PositionError, RuleError, Side};
use crate::text::{Message, excerpt, msg};

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side won.
    Win(Side),
    /// Neither side won.
    Draw,
}

/// A game under one set of house rules. The default value has the default rules.
///
/// A position is only made by the rules, so it is always a possible one; use it with the rules that
/// made it. To play moves, see [`State`](super::State). Only Pasu's own games implement this trait.
#[expect(
    private_bounds,
    reason = "the private half seals the trait and keeps the public API small"
)]
pub trait Game:
    Rules<Self::Position, Self::Move> + Copy + Debug + Default + Eq + Send + Sync + 'static
{
    /// Which game this is.
    const KIND: GameKind;

    /// The board and whose move it is. It displays in the one-line notation.
    type Position: Copy + Debug + Display + Eq + Hash + Send + Sync + 'static;

    /// One move. It displays and parses in the move notation.
    type Move: Copy
        + Debug
        + Display
        + Eq
        + Hash
        + FromStr<Err = ParseMoveError>
        + Send
        + Sync
        + 'static;

    /// The usual starting position.
    fn start(&self) -> Self::Position;

    /// Reads a position to start from.
    ///
    /// # Errors
    /// If the text is not in the notation, or the position is impossible under these rules.
    fn parse_position(&self, text: &str) -> Result<Self::Position, PositionError>;

    /// The side to move.
    fn mover(&self, position: &Self::Position) -> Side;

    /// The legal moves, which are none exactly when the game is over.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    /// How the game came out, if it is over.
    fn outcome(&self, position: &Self::Position) -> Option<Outcome>;

    /// The number of sequences of exactly `depth` moves, inside one round and ignoring repetition.
    /// It recurses `depth` calls deep.
    fn perft(&self, position: &Self::Position, depth: u32) -> u64;

    /// These rules with one house rule changed, as in `with_rule("capture", "beyond")`.
    ///
    /// # Errors
    /// If the game has no such rule, or the rule has no such value.
    fn with_rule(mut self, key: &str, value: &str) -> Result<Self, RuleError> {
        let found = Self::HOUSE_RULES.iter().find(|rule| key.trim().eq_ignore_ascii_case(rule.key));
        let rule = found.ok_or_else(|| {
            let known: Vec<_> = Self::HOUSE_RULES.iter().map(|rule| rule.key).collect();
            let game = Self::KIND.title();
            RuleError::new(msg!(
                "unknown-rule",
                key = excerpt(key),
                game = game,
                known = known.join(", ")
            ))
        })?;
        rule.set(&mut self, value)?;
        Ok(self)
    }

    /// The house rules that differ from the default, as keys and values for [`Game::with_rule`].
    fn house_rules(&self) -> Vec<(&'static str, String)> {
        let changed =
            Self::HOUSE_RULES.iter().filter(|rule| rule.get(self) != rule.get(&Self::default()));
        changed.map(|rule| (rule.key, rule.get(self))).collect()
    }
}

/// Every combination of the house rules, but for limits on the length of a game.
pub(crate) fn all_rules<G: Game>() -> Vec<G> {
    let vary = |games: Vec<G>, rule: &HouseRule<G>| {
        let variants =
            |game: G| rule.values().flat_map(move |value| game.with_rule(rule.key, &value));
        games.into_iter().flat_map(variants).collect()
    };
    let is_limit = |rule: &&HouseRule<G>| rule.words.contains(&"unlimited");
    G::HOUSE_RULES.iter().filter(|rule| !is_limit(rule)).fold(vec![G::default()], vary)
}

/// Says how often a position has come up before in the line being played.
pub(crate) trait Repeats<Position>: FnOnce(&Position) -> usize {}
impl<Position, F: FnOnce(&Position) -> usize> Repeats<Position> for F {}

/// The half of [`Game`] that only Pasu itself uses.
pub(crate) trait Rules<Position, Move>: Sized + 'static {
    const HOUSE_RULES: &'static [HouseRule<Self>];

    /// The keys of those that change only how long a game may last.
    const LENGTH_RULES: &'static [&'static str];

    /// One thing that happens during a move.
    type Event: Copy + Debug + PartialEq + Send + 'static;

    /// Plays a move and reports each thing that happens, in order. A refused move reports nothing.
    fn play_observed(
        &self,
        position: &Position,
        mv: Move,
        repeats: impl Repeats<Position>,
        observer: impl FnMut(Self::Event),
    ) -> Result<Position, IllegalMove>;

    /// The legal moves of one leg, or those that add one leg to `begun`. They are few, however many
    /// whole moves there are.
    fn one_leg_further(&self, position: &Position, begun: Option<Move>) -> Vec<Move>;

    /// False once something that cannot be undone lies between the two positions, so that neither
    /// `earlier` nor anything before it can come up again.
    fn can_recur(earlier: &Position, later: &Position) -> bool;

    /// The round that a position belongs to, from 1. `None` in a game without rounds.
    fn round(position: &Position) -> Option<u32>;

    /// The rules under which a game that starts at `position` goes on as this one would.
    fn rules_from(self, _position: &Position) -> Self {
        self
    }

    /// The same board and mover, without the round or any count of steps.
    fn timeless(position: &Position) -> Position;

    /// The position under each turn or mirroring of the board that leaves the game the same. The
    /// position itself comes first.
    fn images(position: &Position) -> Vec<Position>
    where
        Position: Copy,
    {
        vec![*position]
    }

    /// The move in a position that matches a move in the image of it with this index.
    fn move_from_image(mv: Move, _image: usize) -> Move {
        mv
    }

    /// Whether two positions just after the end of a round make it the same end.
    fn ends_alike(one: &Position, other: &Position) -> bool
    where
        Position: PartialEq,
    {
        one == other
    }

    /// Why the game is over, if it is.
    fn ending(&self, position: &Position) -> Option<Message>;
}
