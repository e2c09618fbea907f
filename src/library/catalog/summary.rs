//! All that lists, searches and results need to know of a game, so that its file can stay shut.

use std::fmt::Write;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::participant::Participant;
use super::position::PositionKey;
use super::spelling::searchable;
use crate::coach::review::accuracy;
use crate::far::{FarId, FarStatus};
use crate::library::notes::LibraryNotes;
use crate::library::tally::PlayerResult;
use crate::record::{
    AnyRecord, GameDate, GameId, Record, RulesName, Seats, WrittenSide, is_placeholder, with_record,
};
use crate::rules::{BySide, Game, GameKind, Outcome, Side};

/// The house rules that differ from the default, as keys and values.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ChangedRules(pub(crate) Vec<(String, String)>);

impl ChangedRules {
    pub(crate) fn of<G: Game>(game: &G) -> Self {
        Self(game.house_rules().into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub(crate) fn game<G: Game>(&self) -> G {
        let apply =
            |game: G, (key, value): &(String, String)| game.with_rule(key, value).unwrap_or(game);
        self.0.iter().fold(G::default(), apply)
    }

    /// Whether the two differ at most in how long a game may last.
    pub(super) fn play_like<G: Game>(&self, other: &Self) -> bool {
        let shapes_play = |(key, _): &&(String, String)| !G::LENGTH_RULES.contains(&key.as_str());
        self.0.iter().filter(shapes_play).eq(other.0.iter().filter(shapes_play))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameSummary {
    pub(crate) kind: GameKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rules: ChangedRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rules_name: Option<RulesName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) title: String,
    /// Its round in a tournament, from the `Round` tag.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) round: String,
    /// As it was typed.
    pub(crate) date: Option<String>,
    /// As they were typed.
    pub(crate) names: BySide<String>,
    pub(crate) players: BySide<Participant>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) seats: Seats,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) far: Option<(FarId, FarStatus)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_puzzle: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_coached: bool,
    /// It is a text that lacks its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) seems_cut_short: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) has_own_start: bool,
    /// The number of moves in the main line.
    pub(crate) length: usize,
    /// The first side's, at the end of the main line.
    pub(super) result: Option<PlayerResult>,
    /// Where an unfinished game was left, or how a finished one ended, in the notation.
    pub(crate) position: String,
    /// Whose turn it is there.
    #[serde(with = "WrittenSide")]
    pub(crate) mover: Side,
    /// From 0 to 100, once the whole game has been reviewed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) accuracy: BySide<Option<u8>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) notes: Option<LibraryNotes>,
    /// The main line, with a space between moves.
    pub(in crate::library) moves: String,
    /// A digest of its comments, marks and drawings, and of where they stand.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) annotations: u64,
    /// It is against the computer, which did not choose all its moves here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) was_not_counted: bool,
    /// Alike in all the files that may be one game by their rules, start and players.
    pub(super) setting: u64,
    /// Of a game that has moves and no id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) fingerprint: Option<GameId>,
    /// Its first line.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) first_comment: Option<String>,
    /// Its title, date, names, rules, tags and comments, one to a line, as a search compares them.
    pub(super) words: String,
    /// The start, the position after each move of the main line, then those of the variations.
    #[serde(skip)]
    pub(in crate::library) positions: Vec<PositionKey>,
}

/// Reading the cached summaries is most of the time that it takes to list a library, so they leave
/// out what most games lack.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl GameSummary {
    pub(in crate::library) fn of(mut record: AnyRecord) -> Self {
        let notes = LibraryNotes::take(&mut record);
        with_record!(record, record => Self::of_game(record, notes))
    }

    fn of_game<G: Game>(mut record: Record<G>, notes: Option<LibraryNotes>) -> Self {
        let bookmark = record.take_bookmark();
        let (info, outcome) = (record.info(), record.outcome(record.far_tip()));
        let counts = match outcome {
            Some(_) => notes.as_ref().is_some_and(|notes| notes.counted.is_some()),
            None => bookmark.is_none_or(|bookmark| bookmark.counts),
        };
        let left_at =
            record.far().map(|_| record.far_tip()).or(bookmark.map(|bookmark| bookmark.node));
        let left_at = left_at.filter(|_| outcome.is_none());
        let shown = record.position(left_at.unwrap_or(record.cursor()));
        let comments: Vec<_> = record
            .nodes()
            .map(|node| record.comment(node))
            .filter(|text| !text.is_empty())
            .collect();
        // Depth first, the main line comes before any variation.
        let played = record.nodes().filter(|node| record.ending(*node).is_none());
        let given = |text: &String| if is_placeholder(text) { String::new() } else { text.clone() };
        let round = info.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("round"));
        let mut summary = Self {
            kind: G::KIND,
            rules: ChangedRules::of(record.game()),
            rules_name: info.rules_name.clone(),
            title: given(&info.title),
            round: round.map(|(_, round)| given(round)).unwrap_or_default(),
            date: info.date.clone().filter(|date| GameDate::read(date).is_some()),
            names: BySide::from_fn(|side| given(&info.players[side])),
            players: Participant::both(info.seats, &info.players, notes.as_ref()),
            seats: info.seats,
            far: record.far().map(|far| far.id).zip(record.far_status()),
            seems_cut_short: record.warning().is_some(),
            is_puzzle: info.puzzle.is_some(),
            is_coached: info.is_coached(),
            has_own_start: record.start().is_some(),
            length: record.move_number(record.last()),
            result: outcome.map(|outcome| PlayerResult::of(Side::First, outcome)),
            position: shown.to_string(),
            mover: record.game().mover(shown),
            accuracy: BySide::from_fn(|side| accuracy(&record, side)),
            notes,
            moves: main_line_text(&record),
            annotations: annotations(&record),
            was_not_counted: info.seats.duel().is_some() && !counts,
            setting: 0,
            fingerprint: None,
            first_comment: comments.first().and_then(|it| it.lines().next()).map(str::to_owned),
            words: String::new(),
            positions: played.map(|node| PositionKey::of::<G>(record.position(node))).collect(),
        };
        summary.words = summary.words_with(info.tags.values().map(String::as_str).chain(comments));
        summary.setting = setting(&summary);
        if summary.notes.is_none() {
            summary.fingerprint = fingerprint(&summary);
        }
        summary
    }

    fn words_with<'a>(&self, notes: impl Iterator<Item = &'a str>) -> String {
        let Self { kind, rules, rules_name, title, date, names, .. } = self;
        let read_date = date.as_deref().and_then(GameDate::read).map(|date| date.to_string());
        let rules: Vec<_> = rules.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let texts =
            [title].into_iter().chain(date).chain(&names.0).chain(&rules).map(String::as_str);
        let texts = texts.chain(read_date.as_deref());
        let texts = texts.chain(rules_name.as_ref().map(RulesName::as_str)).chain(kind.spellings());
        texts.map(searchable).chain(notes.map(searchable)).map(|text| text + "\n").collect()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.result.map(|result| result.outcome(Side::First))
    }

    /// Whether it is more than bare moves, from which many games may go on.
    pub(super) fn is_particular(&self) -> bool {
        self.date.is_some() || self.outcome().is_some()
    }

    pub(crate) fn is_reviewed(&self) -> bool {
        self.accuracy.0.iter().any(Option::is_some)
    }

    /// Whether the main line reaches a position.
    pub(crate) fn passes_through(&self, position: PositionKey) -> bool {
        self.main_positions().contains(&position)
    }

    pub(super) fn main_positions(&self) -> &[PositionKey] {
        self.positions.get(..=self.length).unwrap_or_default()
    }
}

/// With a space between moves.
pub(in crate::library) fn main_line_text<G: Game>(record: &Record<G>) -> String {
    let mut text = String::new();
    for mv in record.main_line().filter_map(|node| record.move_into(node)) {
        write!(text, "{mv} ").ok();
    }
    text.pop();
    text
}

fn annotations<G: Game>(record: &Record<G>) -> u64 {
    let notes = record.nodes().map(|it| (record.comment(it), record.mark(it), record.drawings(it)));
    let given = notes.enumerate().filter(|(_, notes)| *notes != ("", None, &[]));
    given.fold(0, |digest, notes| FxBuildHasher.hash_one((digest, notes)))
}

/// A digest of the rules, the start and the players. Game text does not say who sat at the screen,
/// so "you" and nobody are one here.
fn setting(summary: &GameSummary) -> u64 {
    let players = summary.players.0.each_ref().map(|player| match player {
        Participant::You => &Participant::Unknown,
        player => player,
    });
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    hasher.hash_one((summary.positions.first(), &summary.rules, summary.is_puzzle, players))
}

/// A number that every exact copy of a game works out alike, so that they stay one game whatever is
/// then changed in each.
fn fingerprint(summary: &GameSummary) -> Option<GameId> {
    let GameSummary { kind, rules, title, round, date, names, moves, .. } = summary;
    (summary.length > 0).then(|| {
        let heading = (kind, rules, title, round, date, &names.0, summary.result);
        let heading = serde_json::to_string(&heading).unwrap_or_default();
        GameId::adopted(crc32fast::hash((heading + moves).as_bytes()))
    })
}
