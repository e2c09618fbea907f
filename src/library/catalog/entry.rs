//! One game in a file, as it is listed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use chrono::{NaiveDate, NaiveDateTime};

use super::participant::Participant;
use super::position::{PositionImages, PositionKey};
use super::spelling::searchable;
use super::summary::GameSummary;
use crate::far::FarStatus;
use crate::formats::Address;
use crate::library::notes::{Counted, LibraryNotes};
use crate::library::tally::PlayerResult;
use crate::record::{AnyRecord, GameDate};
use crate::rules::Side;
use crate::store::FileState;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) path: PathBuf,
    /// As in its [`Address`].
    pub(crate) number: Option<usize>,
    pub(crate) summary: GameSummary,
    /// When it was played or, if it does not say, when its file was last changed.
    pub(crate) date: GameDate,
    /// What the game will wait for once a turn that is in its shared folder has been seen.
    pub(crate) unread: Option<FarStatus>,
    pub(in crate::library) state: FileState,
    /// Its file's name and age where they stand in for its own, as a search compares them.
    pub(super) words: String,
    /// The other versions of the same game, if this one stands for it in a catalog.
    pub(super) other_versions: Vec<Arc<Entry>>,
    /// The other files that have just what this one has.
    pub(super) copies: Vec<Arc<Entry>>,
}

impl Entry {
    pub(in crate::library) fn new(path: PathBuf, state: FileState, summary: GameSummary) -> Self {
        let date = summary.date.as_deref().and_then(GameDate::read);
        let mut words = if date.is_some() { String::new() } else { format!("{}\n", state.day()) };
        let date = date.unwrap_or_else(|| state.day().into());
        // The names that Pasu gives have an id in them, which short words would match by chance.
        if summary.notes.is_none() {
            words += &searchable(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        let (other_versions, copies) = (Vec::new(), Vec::new());
        Self {
            path,
            number: None,
            summary,
            date,
            unread: None,
            state,
            words,
            other_versions,
            copies,
        }
    }

    pub(in crate::library) fn numbered(self, number: Option<usize>) -> Self {
        Self { number, ..self }
    }

    pub(crate) fn address(&self) -> Address {
        Address { path: self.path.clone(), number: self.number }
    }

    pub(crate) fn is_at(&self, address: &Address) -> bool {
        self.number == address.number && self.path.as_os_str() == address.path.as_os_str()
    }

    /// For a game that is only to be compared with others, where its file's age does not matter.
    pub(in crate::library) fn ageless(path: PathBuf, record: AnyRecord) -> Self {
        Self::new(path, FileState { size: 0, modified: Duration::ZERO }, GameSummary::of(record))
    }

    pub(in crate::library) fn with_unread(&self, unread: Option<FarStatus>) -> Self {
        Self { unread, ..self.clone() }
    }

    /// Every file of the game, this one first.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Self> {
        self.versions().flat_map(Self::with_copies)
    }

    pub(crate) fn with_copies(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.copies.iter().map(|entry| &**entry))
    }

    /// Those that differ from each other.
    pub(crate) fn versions(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.other_versions.iter().map(|entry| &**entry))
    }

    /// The version to go on with: the one that was changed last, leaving out earlier saves of this.
    pub(crate) fn last_played(&self) -> &Self {
        let is_earlier = |version: &Self| self.summary.moves.starts_with(&version.summary.moves);
        let forks = self.versions().filter(|it| self.summary.far.is_none() && !is_earlier(it));
        forks.chain([self]).max_by_key(|version| version.state.modified).unwrap_or(self)
    }

    /// The first version that reaches a position, and the image of it that it reaches first.
    pub(crate) fn version_reaching(
        &self,
        position: &PositionImages,
    ) -> Option<(&Self, PositionKey)> {
        self.versions().find_map(|version| {
            let positions = &version.summary.positions;
            Some((version, positions[position.place_in(positions)?]))
        })
    }

    /// `word` must have been made [`searchable`].
    pub(super) fn has_word(&self, word: &str) -> bool {
        self.summary.words.contains(word) || self.words.contains(word)
    }

    /// When its file was.
    pub(crate) fn last_changed(&self) -> NaiveDateTime {
        self.state.time()
    }

    pub(super) fn counted(&self) -> Option<Counted> {
        self.notes()?.counted
    }

    pub(in crate::library) fn notes(&self) -> Option<&LibraryNotes> {
        self.summary.notes.as_ref()
    }

    /// Whether it is no game, but carries results from before there was a library.
    pub(super) fn is_only_results(&self) -> bool {
        self.summary.length == 0 && self.notes().is_some_and(|notes| !notes.earlier.is_empty())
    }

    /// Whether someone has begun the game, and may want to go on with it.
    pub(crate) fn is_in_progress(&self) -> bool {
        let summary = &self.summary;
        if let Some((_, status)) = summary.far {
            return status != FarStatus::Over;
        }
        summary.outcome().is_none()
            && summary.length > 0
            && !summary.is_puzzle
            && summary.seats.has_person()
    }

    pub(crate) fn was_left_in_study(&self) -> bool {
        self.notes().is_some_and(|notes| notes.study)
    }

    pub(crate) fn side_of(&self, player: &Participant) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.summary.players[*side] == *player)
    }

    /// How it ended for a person. A result that has counted stands, whatever was taken back later.
    pub(crate) fn result_of(&self, person: &Participant) -> Option<PlayerResult> {
        let side = self.side_of(person)?;
        let counted = self.counted().filter(|counted| counted.side == side);
        counted.map(|it| it.result).or(self.summary.outcome().map(|it| PlayerResult::of(side, it)))
    }

    /// The day that it was played, and the time to tell the games of one day apart.
    pub(super) fn when(&self) -> (Option<NaiveDate>, Duration) {
        (self.date.earliest(), self.state.modified)
    }
}

/// What should be a game, and cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damaged {
    pub(crate) path: PathBuf,
    /// As in an [`Address`].
    pub(crate) number: Option<usize>,
    pub(crate) cause: Message,
    /// Whether the trouble is with the disk, and the file may well be sound.
    pub(crate) may_pass: bool,
}
