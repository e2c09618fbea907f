//! What both games' puzzle miners share.

use std::error::Error;
use std::path::{Path, PathBuf};

use crate::record::{Edit, Goal, Info, Puzzle, Record};
use crate::rules::Game;

/// What to mine, as the command line of either game's tool gives it.
#[derive(clap::Args)]
pub struct Mining {
    pub(super) folder: PathBuf,
    /// The puzzles of each grade, and in Pallankuli of each theme.
    #[arg(long, default_value_t = 4)]
    pub(super) per_grade: usize,
    /// The same seed gives the same puzzles.
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
    /// What the puzzles ask for. Without it, Deviyan Keliya's are wins and Pallankuli's are of every
    /// theme.
    #[arg(long)]
    pub(super) goal: Option<Goal>,
}

/// A puzzle's solution, which the engine has proved to be the only one.
pub(super) struct MinedAnswer<M> {
    /// Both sides' moves. The first and the last are the solver's.
    pub(super) line: Vec<M>,
    pub(super) grade: u8,
    /// Orders the puzzles of one grade.
    pub(super) difficulty: u32,
}

/// Saves puzzles under the default rules in `folder` as `01.pasu` and so on, the easiest first.
pub(super) fn save<G: Game>(
    folder: &Path,
    goal: Option<Goal>,
    mut found: Vec<(G::Position, MinedAnswer<G::Move>)>,
) -> Result<(), Box<dyn Error>> {
    found.sort_by_key(|(_, solution)| (solution.grade, solution.difficulty));
    std::fs::create_dir_all(folder)?;
    for (number, (position, MinedAnswer { line, grade, .. })) in (1..).zip(found) {
        let mut record = Record::from_start(G::default(), &position.to_string())?;
        line.into_iter().try_for_each(|mv| record.play(mv).map(drop))?;
        record
            .apply(Edit::Info(Info { puzzle: Some(Puzzle { grade, goal }), ..Info::default() }))?;
        record.save(&folder.join(format!("{number:02}.pasu")))?;
    }
    Ok(())
}
