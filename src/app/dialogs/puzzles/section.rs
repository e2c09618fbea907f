//! The puzzles of a list, in groups.

use crate::app::i18n::{date, say, tr};
use crate::app::titles::player_title;
use crate::coach::Coach;
use crate::coach::puzzles::{self, Bundled, Mistake};
use crate::play::GameMistakes;
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::Side;

/// A theme's puzzles of one grade, or one game's mistakes.
pub(super) struct PuzzleGroup<'a> {
    pub(super) title: String,
    pub(super) note: String,
    pub(super) puzzles: Vec<ListedPuzzle<'a>>,
}

pub(super) struct ListedPuzzle<'a> {
    /// The one that progress is stored under.
    pub(super) name: &'a str,
    pub(super) title: String,
    pub(super) record: &'a AnyRecord,
}

impl PuzzleGroup<'_> {
    pub(super) fn themes(puzzles: &'static [Bundled]) -> impl Iterator<Item = Self> {
        let themes = puzzles.chunk_by(|a, b| (a.grade, a.theme) == (b.grade, b.theme));
        let listed = |puzzle: &'static Bundled| ListedPuzzle {
            name: puzzle.name,
            title: tr!("puzzle-number", number = puzzle.number),
            record: &puzzle.record,
        };
        let section = move |theme: &'static [Bundled]| Self {
            title: format!(
                "{} · {}",
                tr!("puzzle-grade", grade = theme[0].grade),
                say(&theme[0].theme.title())
            ),
            note: say(&theme[0].theme.note()),
            puzzles: theme.iter().map(listed).collect(),
        };
        themes.map(section)
    }
}

impl<'a> From<&'a GameMistakes> for PuzzleGroup<'a> {
    fn from(GameMistakes { game, side, mistakes }: &'a GameMistakes) -> Self {
        let name = |side| player_title(game, side);
        let listed = |mistake: &'a Mistake| ListedPuzzle {
            name: &mistake.name,
            title: tr!("mistakes-move", number = mistake.move_number),
            record: &mistake.record,
        };
        Self {
            title: name(*side),
            note: tr!("mistakes-game", opponent = name(!*side), date = date(&game.date)),
            puzzles: mistakes.iter().map(listed).collect(),
        }
    }
}

impl ListedPuzzle<'_> {
    /// What is to be found.
    pub(super) fn brief(&self) -> String {
        fn brief<G: Coach>(record: &Record<G>) -> String {
            say(&G::brief(&puzzles::task(record)))
        }
        with_record!(self.record, record => brief(record))
    }

    pub(super) fn mover(&self) -> Side {
        with_record!(self.record, record => record.state(record.root()).mover())
    }
}
