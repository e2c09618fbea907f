//! What the player has chosen, kept between runs.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::board::Look;
use crate::app::theme::Theme;
use crate::play::Seats;
use crate::record::RulesName;
use crate::rules::{BySide, GameKind};
use crate::store::StoredPath;
use crate::text::Language;

const RECENT_FILES: usize = 8;
const GAMES_AFTER_A_LESSON: u8 = 3;

/// A key that is missing takes its default, so settings can be added without a new version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) zoom: Zoom,
    pub(crate) muted: bool,
    /// Whether Study shows what each move is worth.
    pub(crate) live_analysis: bool,
    /// Whether a person's only move is played without a click.
    pub(crate) plays_forced_moves: bool,
    /// Whether Play shows the list of moves, and the coordinates at full strength.
    pub(crate) shows_notation: bool,
    pub(crate) coach: CoachSetting,
    pub(crate) board: Look,
    pub(crate) window: Geometry,
    /// The latest first.
    pub(crate) recent: Vec<StoredPath>,
    /// What New Game was last given, for each game.
    pub(crate) new_game: BTreeMap<GameKind, GameChoices>,
    /// The house rules that the player has named and kept, for each game.
    pub(crate) named_rules: BTreeMap<GameKind, BTreeMap<RulesName, RuleValues>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            language: None,
            theme: Theme::default(),
            zoom: Zoom::default(),
            muted: false,
            live_analysis: true,
            plays_forced_moves: false,
            shows_notation: false,
            coach: CoachSetting::default(),
            board: Look::default(),
            window: Geometry::default(),
            recent: Vec::new(),
            new_game: BTreeMap::new(),
            named_rules: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub(super) fn remember_file(&mut self, path: &Path) {
        self.recent.retain(|recent| recent.0 != path);
        self.recent.insert(0, StoredPath(path.to_owned()));
        self.recent.truncate(RECENT_FILES);
    }
}

/// Whether Coach helps in games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CoachSetting {
    /// Off until a lesson is finished, as the player has not chosen.
    #[default]
    AfterLesson,
    ForGames(u8),
    On,
    Off,
}

impl CoachSetting {
    pub(crate) fn is_on(self) -> bool {
        matches!(self, Self::ForGames(_) | Self::On)
    }

    pub(crate) fn follow_lesson(&mut self) {
        if !matches!(self, Self::On | Self::Off) {
            *self = Self::ForGames(GAMES_AFTER_A_LESSON);
        }
    }

    pub(crate) fn count_game(&mut self) {
        if let Self::ForGames(left) = *self {
            *self = if left > 1 { Self::ForGames(left - 1) } else { Self::AfterLesson };
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameChoices {
    pub(crate) seats: Seats,
    pub(crate) names: BySide<String>,
    pub(crate) rules: RuleValues,
    pub(crate) rules_name: Option<RulesName>,
}

/// House rules, as keys and values.
pub(crate) type RuleValues = BTreeMap<String, String>;

impl GameChoices {
    /// The name of the computer's opponent, which may be empty.
    pub(crate) fn own_name(&self) -> &str {
        self.seats.duel().map_or("", |(person, _)| &self.names[person])
    }
}

/// The size of text and controls, in per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Zoom(u16);

impl Default for Zoom {
    fn default() -> Self {
        Self(100)
    }
}

impl Zoom {
    pub(crate) const ALL: [Self; 7] =
        [Self(75), Self(90), Self(100), Self(110), Self(125), Self(150), Self(200)];

    pub(crate) fn percent(self) -> u16 {
        self.clamp(Self::ALL[0], Self::ALL[Self::ALL.len() - 1]).0
    }

    pub(crate) fn larger(self) -> Self {
        Self::ALL.into_iter().find(|zoom| *zoom > self).unwrap_or(self)
    }

    pub(crate) fn smaller(self) -> Self {
        Self::ALL.into_iter().rfind(|zoom| *zoom < self).unwrap_or(self)
    }
}

/// The window's size in the system's own points, which neither its scale nor Pasu's zoom changes.
/// The position is not kept: the window opens in the middle of the screen, so it cannot be lost off
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Geometry {
    pub(crate) width: u16,
    pub(crate) height: u16,
    pub(crate) maximized: bool,
}

impl Default for Geometry {
    fn default() -> Self {
        Self { width: 1180, height: 740, maximized: false }
    }
}
