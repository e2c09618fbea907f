//! The puzzles and sample games that come with Pasu. Each is an ordinary game file.

use std::sync::OnceLock;

use super::theme::PuzzleTheme;
use crate::coach::Idea;
use crate::record::AnyRecord;
use crate::rules::GameKind;

/// A puzzle inside the program.
#[derive(Clone, Debug)]
pub(crate) struct Bundled {
    /// Its path under `assets`, less the extension. Progress is stored under it, so it must never
    /// be given to another puzzle.
    pub(crate) name: &'static str,
    /// Its place among its game's puzzles, from 1.
    pub(crate) number: usize,
    pub(crate) theme: PuzzleTheme,
    pub(crate) grade: u8,
    pub(crate) record: AnyRecord,
}

/// A path under `assets`, less the extension, and the file's text.
type File = (&'static str, &'static str);

macro_rules! files {
    ($folder:literal) => {
        files!($folder: "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12")
    };
    ($folder:literal: $($file:literal)+) => {
        &[$((
            concat!($folder, "/", $file),
            include_str!(concat!("../../../assets/", $folder, "/", $file, ".pasu")),
        )),+]
    };
}

fn themes(kind: GameKind) -> &'static [(PuzzleTheme, &'static [File])] {
    match kind {
        GameKind::Pallankuli => &[
            (PuzzleTheme::Cow, files!("puzzles/pallankuli/cow")),
            (PuzzleTheme::Capture, files!("puzzles/pallankuli/capture")),
            (PuzzleTheme::Relay, files!("puzzles/pallankuli/relay")),
            (PuzzleTheme::Gift, files!("puzzles/pallankuli/gift")),
            (PuzzleTheme::Starve, files!("puzzles/pallankuli/starve")),
            (PuzzleTheme::Quiet, files!("puzzles/pallankuli/quiet")),
        ],
        GameKind::Deviyan => &[
            (PuzzleTheme::Defend, files!("puzzles/deviyan/defend")),
            (
                PuzzleTheme::LastCow,
                files! { "puzzles/deviyan":
                    "01" "02" "03" "04" "05" "06" "13" "14" "15" "16"
                    "25" "26" "27" "28" "29" "30" "31" "32"
                },
            ),
            (
                PuzzleTheme::Enclose,
                files! { "puzzles/deviyan":
                    "07" "08" "09" "10" "11" "12" "17" "18" "19" "20" "21" "22" "23" "24"
                    "33" "34" "35" "36"
                },
            ),
            (PuzzleTheme::ReachDen, files!("puzzles/deviyan/reach-den")),
            (PuzzleTheme::DenyDen, files!("puzzles/deviyan/deny-den")),
        ],
    }
}

fn read(text: &str) -> Option<AnyRecord> {
    AnyRecord::from_bytes(text.as_bytes()).ok()
}

/// A game's puzzles in the order of its course: idea by idea, each from easy to hard.
pub(crate) fn bundled(kind: GameKind) -> &'static [Bundled] {
    static COURSES: [OnceLock<Vec<Bundled>>; GameKind::ALL.len()] = [const { OnceLock::new() }; _];
    COURSES[kind as usize].get_or_init(|| {
        let of_theme = |&(theme, files): &(PuzzleTheme, &'static [File])| {
            files.iter().filter_map(move |&(name, text)| {
                let record = read(text)?;
                let grade = record.info().puzzle?.grade;
                Some(Bundled { name, number: 0, theme, grade, record })
            })
        };
        let mut course: Vec<_> = themes(kind).iter().flat_map(of_theme).collect();
        course.sort_by_key(|puzzle| (puzzle.theme.idea(), puzzle.grade, puzzle.theme));
        course.iter_mut().zip(1..).for_each(|(puzzle, number)| puzzle.number = number);
        course
    })
}

impl Bundled {
    pub(crate) fn named(kind: GameKind, name: &str) -> Option<&'static Self> {
        bundled(kind).iter().find(|puzzle| puzzle.name == name)
    }
}

/// Those that are practice for an idea. There may be none.
pub(crate) fn puzzles_on(idea: Idea) -> &'static [Bundled] {
    let mut sets = bundled(idea.game()).chunk_by(|a, b| a.theme.idea() == b.theme.idea());
    sets.find(|set| set[0].theme.idea() == idea).unwrap_or_default()
}

/// The next puzzle on the same idea that is not solved, going on round to the first.
pub(crate) fn next_unsolved(
    after: &Bundled,
    is_solved: impl Fn(&str) -> bool,
) -> Option<&'static Bundled> {
    let puzzles = puzzles_on(after.theme.idea());
    let later = puzzles.iter().filter(|puzzle| puzzle.number > after.number);
    let earlier = puzzles.iter().filter(|puzzle| puzzle.number < after.number);
    later.chain(earlier).find(|puzzle| !is_solved(puzzle.name))
}

/// The annotated games.
pub(crate) fn samples() -> impl Iterator<Item = AnyRecord> {
    files!("samples": "pallankuli" "deviyan").iter().filter_map(|(_, text)| read(text))
}
