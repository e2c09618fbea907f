//! The names of the tags.

use super::scan::plain;
use crate::error::Fault;
use crate::rules::{GameKind, Rules, Side, with_game};
use crate::text::Language;

pub(super) const EVENT: &str = "Event";
/// Tags of PGN that Pasu only carries, but knows when they are written as plain headers.
const USUAL_OTHERS: [&str; 4] = [EVENT, "Site", "Round", "Annotator"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) key: TagKey,
    pub(super) value: String,
    /// Written in square brackets. Without them it may be just a row of a mail.
    pub(super) is_formal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TagKey {
    Version,
    Game,
    Title,
    Date,
    Player(Side),
    Seats,
    Rules,
    /// What the players call their house rules.
    RulesName,
    /// One house rule, by its own name.
    Rule(&'static str),
    Start,
    Puzzle,
    Result,
    /// It goes with the game under this name, and means nothing to Pasu.
    Other(String),
}

impl TagKey {
    /// `None` for a name that Pasu does not know.
    pub(super) fn known(name: &str) -> Option<Self> {
        let name = name.trim().chars().map(plain).collect::<String>().to_lowercase();
        Some(match name.as_str() {
            "version" => Self::Version,
            "game" | "variant" => Self::Game,
            "title" => Self::Title,
            "date" => Self::Date,
            "white" => Self::Player(Side::First),
            "black" => Self::Player(Side::Second),
            "seats" => Self::Seats,
            "rules" | "house rules" => Self::Rules,
            "ruleset" => Self::RulesName,
            "start" | "position" | "fen" => Self::Start,
            "puzzle" => Self::Puzzle,
            "result" => Self::Result,
            name if let Some(side) = side_named(name) => Self::Player(side),
            name if let Some(rule) = rule_keys().find(|key| *key == name) => Self::Rule(rule),
            name => {
                let usual = USUAL_OTHERS.iter().find(|usual| usual.eq_ignore_ascii_case(name))?;
                Self::Other((*usual).to_owned())
            }
        })
    }

    pub(super) fn named(name: &str) -> Self {
        Self::known(name).unwrap_or_else(|| Self::Other(name.to_owned()))
    }

    /// Whether PGN would write this value to say that there is none: `?` or `????.??.??`.
    pub(super) fn is_blank(&self, value: &str) -> bool {
        match self {
            Self::Title | Self::RulesName => false,
            Self::Result if value == "*" => true,
            _ => value.contains('?') && value.chars().all(|c| "?./-".contains(c)),
        }
    }
}

fn side_named(name: &str) -> Option<Side> {
    let is_named = |side: &Side| GameKind::ALL.iter().any(|game| game.side_name(*side) == name);
    Side::BOTH.into_iter().find(is_named)
}

fn rule_keys() -> impl Iterator<Item = &'static str> {
    let keys =
        |game| with_game!(game, G => Vec::from_iter(G::HOUSE_RULES.iter().map(|rule| rule.key)));
    GameKind::ALL.into_iter().flat_map(keys)
}

/// Whether a name may be that of a house rule, mistyped.
pub(super) fn resembles_a_rule(name: &str) -> bool {
    let name = name.to_lowercase();
    rule_keys().any(|key| name.starts_with(&key[..3]) || name.contains(key))
}

/// The game with this name, or with this title in any language.
pub(super) fn game_named(name: &str) -> Result<GameKind, Fault> {
    let has_title = |game: &GameKind| {
        let mut titles =
            Language::ALL.into_iter().map(|language| game.title().in_language(language));
        titles.any(|title| title.eq_ignore_ascii_case(name.trim()))
    };
    name.parse::<GameKind>()
        .or_else(|error| GameKind::ALL.into_iter().find(has_title).ok_or(error.into()))
}
