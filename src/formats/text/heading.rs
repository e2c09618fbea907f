//! The tags that say which game it is, under which rules, and played by whom.

use super::scan::plain;
use super::token::Row;
use crate::engine::Level;
use crate::error::{ErrorKind, Fault};
use crate::record::{Goal, Info, Puzzle, Record, RulesName, Seat};
use crate::rules::{BySide, Game, GameKind, Rules, Side, with_game};
use crate::text::{Language, excerpt, msg};

/// A text that needs more than this build knows will say so in a `Version` tag.
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) key: TagKey,
    pub(super) value: String,
    /// Written in square brackets. Without them it may be just a row of a mail.
    pub(super) is_formal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TagKey {
    Version,
    Game,
    Title,
    Event,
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
    /// It says nothing that a game holds, as `Site` does, or nothing that the moves do not.
    Other,
    /// Pasu has no such tag, but its value looks as if it would change the game.
    Unknown,
}

impl TagKey {
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.trim().chars().map(plain).collect::<String>().to_lowercase();
        Some(match name.as_str() {
            "version" => Self::Version,
            "game" | "variant" => Self::Game,
            "title" => Self::Title,
            "event" => Self::Event,
            "date" => Self::Date,
            "white" => Self::Player(Side::First),
            "black" => Self::Player(Side::Second),
            "seats" => Self::Seats,
            "rules" | "house rules" => Self::Rules,
            "ruleset" => Self::RulesName,
            "start" | "position" | "fen" => Self::Start,
            "puzzle" => Self::Puzzle,
            "result" | "termination" | "subject" => Self::Other,
            name => {
                side_named(name).map(Self::Player).or_else(|| rule_named(name).map(Self::Rule))?
            }
        })
    }
}

fn side_named(name: &str) -> Option<Side> {
    let is_named = |side: &Side| GameKind::ALL.iter().any(|game| game.side_name(*side) == name);
    Side::BOTH.into_iter().find(is_named)
}

fn rule_named(name: &str) -> Option<&'static str> {
    GameKind::ALL.into_iter().find_map(|game| {
        with_game!(game, G => G::HOUSE_RULES.iter().map(|rule| rule.key).find(|key| *key == name))
    })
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Heading {
    /// Each key but those of the rules is here once.
    tags: Vec<(Tag, Row)>,
    rules: Vec<(String, Row)>,
}

impl Heading {
    pub(super) fn add(&mut self, tag: Tag, row: Row) -> Result<(), Fault> {
        match (tag.key, self.find(tag.key)) {
            (TagKey::Other, _) => {}
            (TagKey::Unknown, _) => {
                return Err(
                    row.malformed(msg!("transcript-unknown-tag", text = excerpt(&tag.value)))
                );
            }
            (TagKey::Version, _) if tag.is_formal && tag.value != VERSION => {
                let newer = msg!("transcript-newer", version = excerpt(&tag.value));
                return Err(Fault::new(ErrorKind::Unsupported, newer));
            }
            (TagKey::Rules, _) => self.rules.push((tag.value, row)),
            (TagKey::Rule(key), _) => self.rules.push((format!("{key}={}", tag.value), row)),
            (_, None) => self.tags.push((tag, row)),
            (_, Some((earlier, _))) if earlier.is_formal => {
                if tag.is_formal && tag.value != earlier.value {
                    return Err(row.malformed(msg!("transcript-two-games")));
                }
            }
            // The later of two plain rows is the nearer to the moves.
            (key, Some(_)) => {
                self.tags.retain(|(earlier, _)| earlier.key != key);
                self.tags.push((tag, row));
            }
        }
        Ok(())
    }

    fn find(&self, key: TagKey) -> Option<&(Tag, Row)> {
        self.tags.iter().find(|(tag, _)| tag.key == key)
    }

    pub(super) fn get(&self, key: TagKey) -> Option<(&str, Row)> {
        self.find(key).map(|(tag, row)| (tag.value.as_str(), *row))
    }

    fn text(&self, key: TagKey) -> Option<String> {
        self.get(key).map(|(value, _)| value.to_owned())
    }

    pub(super) fn game(&self) -> Result<Option<GameKind>, Fault> {
        let named = |(name, row): (&str, Row)| game_named(name).map_err(|fault| row.locate(fault));
        self.get(TagKey::Game).map(named).transpose()
    }

    /// Whether it describes a game, which is then not just more moves for the one on the board. A
    /// date alone may be that of a mail.
    pub(super) fn is_of_a_game(&self) -> bool {
        let describes = |(tag, _): &(Tag, Row)| !matches!(tag.key, TagKey::Date | TagKey::Version);
        !self.rules.is_empty() || self.tags.iter().any(describes)
    }

    /// `None` if it names neither the game nor any rule, and so leaves the rules open.
    pub(super) fn rules<G: Game>(&self) -> Result<Option<G>, Fault> {
        let mut game = G::default();
        for (rules, row) in &self.rules {
            let rules: String = rules.chars().map(plain).collect();
            let rules = rules.split('=').map(str::trim).collect::<Vec<_>>().join("=");
            for rule in rules.split([' ', ',', ';']).filter(|rule| !rule.is_empty()) {
                game = match rule.split_once('=') {
                    Some((key, value)) => {
                        game.with_rule(key, value).map_err(|error| row.locate(error))?
                    }
                    None if ["default", "standard", "classic"].contains(&&*rule.to_lowercase()) => {
                        game
                    }
                    None => {
                        return Err(
                            row.malformed(msg!("transcript-not-rules", text = excerpt(&rules)))
                        );
                    }
                };
            }
        }
        Ok(self.fixes_rules().then_some(game))
    }

    fn fixes_rules(&self) -> bool {
        !self.rules.is_empty() || self.get(TagKey::Game).is_some()
    }

    pub(super) fn info(&self) -> Result<Info, Fault> {
        let title =
            self.text(TagKey::Title).or_else(|| self.text(TagKey::Event)).unwrap_or_default();
        let mut info = Info { title, date: self.text(TagKey::Date), ..Info::default() };
        for side in Side::BOTH {
            info.set_player(side, self.text(TagKey::Player(side)).unwrap_or_default());
        }
        info.seats = self.read(TagKey::Seats, read_seats)?.unwrap_or(info.seats);
        let rules_name = self.get(TagKey::RulesName).filter(|_| self.fixes_rules());
        info.rules_name = rules_name.and_then(|(name, _)| RulesName::new(name));
        info.puzzle = self.read(TagKey::Puzzle, read_puzzle)?;
        Ok(info)
    }

    fn read<T>(&self, key: TagKey, read: fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        let Some((tag, row)) = self.find(key) else { return Ok(None) };
        match read(&tag.value.to_lowercase()) {
            None if tag.is_formal => {
                Err(row.malformed(msg!("transcript-not-understood", text = excerpt(&tag.value))))
            }
            value => Ok(value),
        }
    }
}

/// The tags without which the moves of a record would make another game.
pub(super) fn setting_tags<G: Game>(record: &Record<G>) -> Vec<(String, String)> {
    let start = record.start().map(|start| ("Start".to_owned(), start.to_owned()));
    let game = ("Game".to_owned(), G::KIND.to_string());
    let name = record.rules_name().map(|name| ("Ruleset".to_owned(), name.to_string()));
    [game].into_iter().chain(rules_tag(record.game())).chain(name).chain(start).collect()
}

pub(super) fn rules_tag(game: &impl Game) -> Option<(String, String)> {
    let rules: Vec<_> =
        game.house_rules().iter().map(|(key, value)| format!("{key}={value}")).collect();
    (!rules.is_empty()).then(|| ("Rules".to_owned(), rules.join(" ")))
}

pub(super) fn info_tags(kind: GameKind, info: &Info) -> Vec<(String, String)> {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let player = |side| (kind.side_title(side).to_string(), given(info.player(side)));
    let implied = BySide::from_fn(|side| Seat::implied_by(info.player(side)));
    let seats = (info.seats.0.map(Seat::level) != implied.0.map(Seat::level))
        .then(|| info.seats.0.map(seat_text).join(", "));
    let tags = [
        ("Title".to_owned(), given(&info.title)),
        ("Date".to_owned(), info.date.clone()),
        player(Side::First),
        player(Side::Second),
        ("Seats".to_owned(), seats),
        ("Puzzle".to_owned(), info.puzzle.map(puzzle_text)),
    ];
    tags.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn seat_text(seat: Seat) -> String {
    let level = seat.level().map(Level::number);
    level.map_or_else(|| "person".to_owned(), |level| format!("level {level}"))
}

fn read_seats(text: &str) -> Option<BySide<Seat>> {
    let (first, second) = text.split_once(',')?;
    let seat = |text: &str| Seat::all().find(|seat| seat_text(*seat) == text.trim());
    Some(BySide([seat(first)?, seat(second)?]))
}

fn puzzle_text(Puzzle { grade, goal }: Puzzle) -> String {
    let grade = if grade == 0 { "ungraded".to_owned() } else { format!("grade {grade}") };
    goal.iter().fold(grade, |text, goal| format!("{text}, {}", goal.name()))
}

fn read_puzzle(text: &str) -> Option<Puzzle> {
    let mut puzzle = Puzzle::default();
    for part in text.split(',').map(str::trim).filter(|part| *part != "ungraded") {
        match part.strip_prefix("grade ") {
            Some(grade) => puzzle.grade = grade.parse().ok()?,
            None => puzzle.goal = Some(Goal::ALL.into_iter().find(|goal| goal.name() == part)?),
        }
    }
    Some(puzzle)
}
