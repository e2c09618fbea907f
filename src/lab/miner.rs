//! Mining puzzles from the computer's games against itself.

use std::error::Error;
use std::path::PathBuf;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::engine::contest::random_opening;
use crate::engine::{Engine, Level, Limits};
use crate::record::{Edit, Goal, Info, Puzzle, Record};
use crate::rules::State;

/// Puzzles are graded from 1 to this.
const GRADES: usize = 3;
/// Each game opens with this many random moves, so that no two take the same course.
const OPENING_MOVES: u32 = 4;

/// A puzzle's solution, which the engine has proved to be the only one.
pub(crate) struct Solution<M> {
    /// Both sides' moves. The first and the last are the solver's.
    pub(crate) line: Vec<M>,
    /// From 1 to 3.
    pub(crate) grade: u8,
    /// Orders the puzzles of one grade.
    pub(crate) difficulty: u32,
}

/// What the miner needs to know about a game.
pub(crate) trait Seam: Engine {
    /// The levels that play the games. Weak ones make the errors that puzzles punish.
    const LEVELS: &'static [u8];
    /// A game is given up after this many moves.
    const LONGEST_GAME: usize;

    /// The rules that the games are played and the puzzles are set under.
    fn puzzle_rules() -> Self;

    /// The solution, if the position makes a puzzle of one of the `wanted` grades.
    fn set_puzzle(
        state: &State<Self>,
        goal: Option<Goal>,
        wanted: &[u8],
    ) -> Option<Solution<Self::Move>>;
}

/// What to mine, as the command line of either game's tool gives it.
#[derive(clap::Args)]
pub struct Mining {
    folder: PathBuf,
    #[arg(long, default_value_t = 12)]
    per_grade: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// What a Deviyan Keliya puzzle asks for, if not a win.
    #[arg(long)]
    goal: Option<Goal>,
}

/// Finds `per_grade` puzzles of each grade, at most one to a game and no two with the same
/// solution, and saves them in `folder` as `01.pasu` and so on, the easiest first. The same seed
/// gives the same puzzles.
pub(crate) fn mine<G: Seam>(mining: &Mining) -> Result<(), Box<dyn Error>> {
    let &Mining { ref folder, per_grade, seed, goal } = mining;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut found: Vec<(G::Position, Solution<G::Move>)> = Vec::new();
    while found.len() < per_grade * GRADES {
        let count = |grade| found.iter().filter(|(_, solution)| solution.grade == grade).count();
        let wanted: Vec<_> = (1..=GRADES as u8).filter(|grade| count(*grade) < per_grade).collect();
        let mut positions = self_play::<G>(&mut rng);
        positions.shuffle(&mut rng);
        let puzzle = positions.into_iter().find_map(|position| {
            let solution =
                G::set_puzzle(&State::from_position(G::puzzle_rules(), position), goal, &wanted)?;
            let is_new = found.iter().all(|(_, known)| known.line != solution.line);
            (is_new && wanted.contains(&solution.grade)).then_some((position, solution))
        });
        found.extend(
            puzzle
                .inspect(|(position, solution)| eprintln!("grade {}: {position}", solution.grade)),
        );
    }
    found.sort_by_key(|(_, solution)| (solution.grade, solution.difficulty));
    std::fs::create_dir_all(folder)?;
    for (number, (position, solution)) in (1..).zip(found) {
        let mut record = Record::from_start(G::puzzle_rules(), &position.to_string())?;
        solution.line.into_iter().try_for_each(|mv| record.play(mv).map(drop))?;
        record.apply(Edit::Info(Info {
            puzzle: Some(Puzzle { grade: solution.grade, goal }),
            ..Info::default()
        }))?;
        record.save(&folder.join(format!("{number:02}.pasu")))?;
    }
    Ok(())
}

/// The positions of one game in which there was a move to make.
fn self_play<G: Seam>(rng: &mut Xoshiro256PlusPlus) -> Vec<G::Position> {
    let levels = [(); 2]
        .map(|()| G::LEVELS.choose(rng).copied().and_then(Level::new).unwrap_or(Level::WEAKEST));
    let (mut state, _) = random_opening(&State::new(G::puzzle_rules()), OPENING_MOVES, rng);
    let mut positions = Vec::new();
    while positions.len() < G::LONGEST_GAME
        && let Some(mv) =
            G::choose(&state, levels[state.mover() as usize], rng.random(), &Limits::default())
    {
        positions.push(*state.position());
        state.play(mv).expect("the engine plays legal moves");
    }
    positions
}
