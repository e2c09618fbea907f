//! The tags that say which game it is, under which rules, and played by whom.

use std::collections::BTreeMap;

use super::scan::plain;
use super::tag::{EVENT, Tag, TagKey, game_named, resembles_a_rule};
use super::token::{Row, TokenKind};
use super::words::{is_tag_name, simple_tokens};
use crate::engine::Level;
use crate::error::{ErrorKind, Fault};
use crate::record::{Ending, Goal, Info, Puzzle, RulesName, Seat};
use crate::rules::{BySide, Game, GameKind, Side};
use crate::text::{excerpt, msg};

/// A text that needs more than this build knows will say so in a `Version` tag.
const VERSION: &str = "1";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Heading {
    /// Each key is here once.
    tags: Vec<(Tag, Row)>,
    rules: Vec<(String, Row)>,
    others: BTreeMap<String, String>,
}

impl Heading {
    pub(super) fn add(&mut self, tag: Tag, row: Row) -> Result<(), Fault> {
        match (&tag.key, self.find(&tag.key)) {
            (TagKey::Other(name), _) if may_change_game(name, &tag.value) => {
                let refusal =
                    msg!("transcript-unknown-tag", text = excerpt(&tag.value), tag = excerpt(name));
                return Err(row.malformed(refusal));
            }
            (TagKey::Other(name), _) => {
                let kept = self.others.entry(name.clone()).or_insert_with(|| tag.value.clone());
                if *kept != tag.value {
                    kept.extend(["; ", &tag.value]);
                }
            }
            (TagKey::Version, _) if tag.is_formal && tag.value != VERSION => {
                let newer = msg!("transcript-newer", version = excerpt(&tag.value));
                return Err(Fault::new(ErrorKind::Unsupported, newer));
            }
            (TagKey::Rules, _) => self.rules.push((tag.value, row)),
            (TagKey::Rule(key), _) => self.rules.push((format!("{key}={}", tag.value), row)),
            (_, Some((earlier, _))) if earlier.is_formal => {
                if tag.is_formal && tag.value != earlier.value {
                    return Err(row.malformed(msg!("transcript-two-games")));
                }
            }
            // The later of two plain rows is the nearer to the moves.
            (key, _) => {
                self.tags.retain(|(earlier, _)| earlier.key != *key);
                self.tags.push((tag, row));
            }
        }
        Ok(())
    }

    fn find(&self, key: &TagKey) -> Option<&(Tag, Row)> {
        self.tags.iter().find(|(tag, _)| tag.key == *key)
    }

    pub(super) fn get(&self, key: TagKey) -> Option<(&str, Row)> {
        self.find(&key).map(|(tag, row)| (tag.value.as_str(), *row))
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
        !self.rules.is_empty() || self.others.contains_key(EVENT) || self.tags.iter().any(describes)
    }

    /// Whether it has tags such as Pasu and PGN write, whose moves always close with a result.
    pub(super) fn promises_a_result(&self) -> bool {
        self.tags.iter().any(|(tag, _)| tag.is_formal && tag.key != TagKey::Start)
    }

    /// Whether it starts as Pasu's own do, and has no tag of another program's.
    pub(super) fn is_as_pasu_writes(&self, game: GameKind) -> bool {
        let first = self.tags.iter().find(|(tag, _)| tag.is_formal);
        first.is_some_and(|(tag, _)| tag.key == TagKey::Game && tag.value == game.to_string())
            && self.others.is_empty()
            && self.find(&TagKey::Result).is_none_or(|(tag, _)| !tag.is_formal)
    }

    /// Whether moves under it are played as they would be under no heading.
    pub(super) fn has_usual_setting(&self) -> bool {
        self.rules.is_empty() && self.get(TagKey::Start).is_none()
    }

    /// `None` if it names neither the game nor any rule, and so leaves the rules open.
    pub(super) fn rules<G: Game>(&self) -> Result<Option<G>, Fault> {
        let mut game = G::default();
        for (rules, row) in &self.rules {
            let rules: String = rules.chars().map(plain).collect();
            let rules = rules.split('=').map(str::trim).collect::<Vec<_>>().join("=");
            for rule in rules.split([' ', ',', ';']).filter(|rule| !rule.is_empty()) {
                if let Some((key, value)) = rule.split_once('=') {
                    game = game.with_rule(key, value).map_err(|error| row.locate(error))?;
                } else if !["default", "standard", "classic"].contains(&&*rule.to_lowercase()) {
                    let text = excerpt(&rules);
                    return Err(row.malformed(msg!("transcript-not-rules", text = text)));
                }
            }
        }
        Ok(self.fixes_rules().then_some(game))
    }

    fn fixes_rules(&self) -> bool {
        !self.rules.is_empty() || self.get(TagKey::Game).is_some()
    }

    pub(super) fn info(&self) -> Result<Info, Fault> {
        let title = self.text(TagKey::Title).or_else(|| self.others.get(EVENT).cloned());
        let mut info = Info {
            title: title.unwrap_or_default(),
            date: self.text(TagKey::Date),
            tags: self.others.clone(),
            ..Info::default()
        };
        for side in Side::BOTH {
            info.set_player(side, self.text(TagKey::Player(side)).unwrap_or_default());
        }
        info.seats = self.read(TagKey::Seats, read_seats)?.unwrap_or(info.seats);
        let rules_name = self.get(TagKey::RulesName).filter(|_| self.fixes_rules());
        info.rules_name = rules_name.and_then(|(name, _)| RulesName::new(name));
        info.puzzle = self.read(TagKey::Puzzle, read_puzzle)?;
        Ok(info)
    }

    /// How the `Result` tag says that the game ended, if it says that it did.
    pub(super) fn ending(&self, kind: GameKind) -> Result<Option<Ending>, Fault> {
        let side_in = |words: &[&str]| {
            let name = words.join(" ");
            let is_named = |side: &Side| {
                let player = self.get(TagKey::Player(*side)).map(|(name, _)| name.to_lowercase());
                name == kind.side_name(*side) || player.as_ref() == Some(&name)
            };
            Side::BOTH.into_iter().find(is_named)
        };
        let read = |value: &str| {
            let value: String = value.chars().map(plain).collect();
            let words = value.split([' ', '-', ':', ',', '.', '!']);
            let words: Vec<_> = words.filter(|word| !["", "a", "the"].contains(word)).collect();
            Some(match words[..] {
                [] | ["ongoing" | "unfinished" | "unknown", ..] | ["in", "progress"] => None,
                ["1", "0", ..] => Some(Ending::Awarded(Side::First)),
                ["0", "1", ..] => Some(Ending::Awarded(Side::Second)),
                ["1/2" | "½" | "=" | "draw" | "drawn" | "tie", ..] | ["0", "5", "0", "5"] => {
                    Some(Ending::DrawAgreed)
                }
                [ref loser @ .., "resigned" | "resigns"] => Some(Ending::Resigned(side_in(loser)?)),
                [ref winner @ .., "won" | "wins" | "win"] | ref winner => {
                    Some(Ending::Awarded(side_in(winner)?))
                }
            })
        };
        Ok(self.read(TagKey::Result, read)?.flatten())
    }

    fn read<T>(&self, key: TagKey, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Fault> {
        let Some((tag, row)) = self.find(&key) else { return Ok(None) };
        match read(&tag.value.to_lowercase()) {
            None if tag.is_formal && key == TagKey::Result => {
                Err(row.malformed(msg!("transcript-not-result", text = excerpt(&tag.value))))
            }
            None if tag.is_formal => Err(row.not_understood(&tag.value)),
            value => Ok(value),
        }
    }
}

/// Whether a tag that Pasu does not know looks like a rule, a position or the moves.
fn may_change_game(name: &str, value: &str) -> bool {
    let is_setting = |kind| matches!(kind, TokenKind::Position(..) | TokenKind::Tag(_));
    let has_moves = || simple_tokens(value).any(|kind| kind.is_notation());
    (value == "yes" && resembles_a_rule(name))
        || simple_tokens(value).any(is_setting)
        || (name.eq_ignore_ascii_case("moves") && has_moves())
}

/// Whether a text can carry this among the tags that mean nothing to Pasu.
pub(in crate::formats) fn is_other_tag(name: &str, value: &str) -> bool {
    is_tag_name(name)
        && TagKey::named(name) == TagKey::Other(name.to_owned())
        && !may_change_game(name, value)
}

pub(super) fn seat_text(seat: Seat) -> String {
    let level = seat.level().map(Level::number);
    level.map_or_else(|| "person".to_owned(), |level| format!("level {level}"))
}

fn read_seats(text: &str) -> Option<BySide<Seat>> {
    let (first, second) = text.split_once(',')?;
    let seat = |text: &str| Seat::all().find(|seat| seat_text(*seat) == text.trim());
    Some(BySide([seat(first)?, seat(second)?]))
}

pub(super) fn puzzle_text(Puzzle { grade, goal }: Puzzle) -> String {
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
