//! Composing Pallankuli puzzles. Real games have heaps too big to count by eye, so boards are drawn
//! at random, and one is kept if at each of the solver's turns just one move meets a theme's goal.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::coach::pallankuli::tutor::count::GoalCount;
use crate::coach::puzzles::{GRADES, PuzzleTheme, events};
use crate::engine::{Engine, Limits};
use crate::lab::miner::{MinedAnswer, Mining, save};
use crate::record::Goal;
use crate::rules::pallankuli::{Event, Hole, Position, SOUTH, Setup, Takings};
use crate::rules::{BySide, Pallankuli, State};

const THEMES: [(PuzzleTheme, Goal); 6] = [
    (PuzzleTheme::Cow, Goal::Cow),
    (PuzzleTheme::Capture, Goal::Take),
    (PuzzleTheme::Relay, Goal::Take),
    (PuzzleTheme::Gift, Goal::Defend),
    (PuzzleTheme::Starve, Goal::Starve),
    (PuzzleTheme::Quiet, Goal::Take),
];
/// The fewest holes that the solver chooses the first move from.
const FEWEST_CHOICES: usize = 6;
/// The fewest seeds that are worth asking for.
const LEAST_PRIZE: i16 = 3;

/// What a grade allows.
struct Standard {
    /// The solver's moves. A quiet move needs another after it.
    moves: usize,
    /// A hole's seeds are drawn from these.
    heaps: &'static [u8],
    /// The most lifts in any move of the solution.
    lifts: usize,
    /// Moves chosen at random solve it once in this many tries, or less often.
    odds: usize,
}

const STANDARDS: [Standard; GRADES.len()] = [
    Standard { moves: 1, heaps: &[1, 1, 1, 2, 2, 3, 3, 5], lifts: 3, odds: 6 },
    Standard { moves: 2, heaps: &[1, 1, 1, 2, 2, 3, 3, 5, 6], lifts: 3, odds: 25 },
    Standard { moves: 3, heaps: &[1, 1, 1, 2, 2, 3, 3, 5, 6, 7], lifts: 4, odds: 100 },
];

/// Composes the bundled puzzles, each theme in a folder of its own.
///
/// # Errors
/// If a file cannot be written.
pub fn mine_puzzles(mining: &Mining) -> Result<(), Box<dyn Error>> {
    let is_wanted =
        |(_, goal): &(PuzzleTheme, Goal)| mining.goal.is_none_or(|wanted| wanted == *goal);
    for (theme, goal) in THEMES.into_iter().filter(is_wanted) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(mining.seed ^ (theme as u64) << 32);
        let mut found: Vec<(Position, MinedAnswer<Hole>)> = Vec::new();
        for (grade, standard) in GRADES.into_iter().zip(&STANDARDS) {
            let (wanted, mut boards) = (found.len() + mining.per_grade, 0_u64);
            // So that no one hole is a good guess.
            let most_alike = mining.per_grade.div_ceil(usize::from(Hole::ROW));
            while found.len() < wanted {
                boards += 1;
                let Some(start) = random_board(standard, &mut rng) else { continue };
                let Some(solution) = solve(theme, goal, grade, standard, start) else { continue };
                let alike = found
                    .iter()
                    .filter(|(_, known)| known.grade == grade && known.line[0] == solution.line[0]);
                if alike.count() < most_alike && is_best_play(start, solution.line[0]) {
                    found.push((start, solution));
                }
            }
            eprintln!("{}, grade {grade}: {boards} boards", theme.name());
        }
        save::<Pallankuli>(&mining.folder.join(theme.name()), Some(goal), found)?;
    }
    Ok(())
}

/// South's row is full or nearly so, and North's anything from sparse to crowded.
fn random_board(standard: &Standard, rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let game = Pallankuli::default();
    let filled = BySide([0.9, rng.random_range(0.1..0.8)]);
    let mut holes = [Some(0); Hole::COUNT];
    for hole in Hole::all() {
        if rng.random_bool(filled[hole.owner()]) {
            holes[hole.index()] = standard.heaps.choose(rng).copied();
        }
    }
    let spare = game.total_seeds().checked_sub(holes.iter().flatten().sum())?;
    let reserves = BySide([spare / 2, spare.div_ceil(2)]);
    let start = Setup { holes, claims: BySide::default(), reserves, mover: SOUTH, opener: SOUTH }
        .validate(&game)
        .ok()?;
    (start.moves().count() >= FEWEST_CHOICES && start.board.row_total(!SOUTH) > 0).then_some(start)
}

/// The solution, if the board makes a puzzle of that theme and standard.
fn solve(
    theme: PuzzleTheme,
    goal: Goal,
    grade: u8,
    standard: &Standard,
    start: Position,
) -> Option<MinedAnswer<Hole>> {
    let moves = if theme == PuzzleTheme::Quiet { standard.moves.max(2) } else { standard.moves };
    let mut tally = GoalCount::new(Pallankuli::default(), start, goal, moves)?;
    let quota = match goal {
        Goal::Take => Some(tally.prospect()).filter(|seeds| *seeds >= LEAST_PRIZE)?,
        Goal::Defend => 0,
        _ => 1,
    };
    let (mut line, mut sowings, mut odds) = (Vec::new(), Vec::new(), 1);
    for turn in 0..2 * moves - 1 {
        let is_early = goal != Goal::Defend && tally.count >= quota;
        if is_early || tally.is_solvers_turn() != (turn % 2 == 0) {
            return None;
        }
        let hole = if tally.is_solvers_turn() {
            odds *= tally.moves().count();
            let mut good = tally.moves().filter(|hole| tally.after(*hole).prospect() >= quota);
            good.next().filter(|_| good.next().is_none())?
        } else {
            tally.best_move()?
        };
        sowings.push(events(&State::from_position(Pallankuli::default(), tally.position), hole));
        line.push(hole);
        tally = tally.after(hole);
    }
    let is_plain = |events: &Vec<Event>| {
        lifts(events) <= standard.lifts
            && !events.iter().any(|event| matches!(event, Event::RoundEnd { .. }))
    };
    let is_fit = odds >= standard.odds && sowings.iter().all(is_plain);
    let difficulty = sowings.iter().map(Vec::len).sum::<usize>() as u32;
    (is_fit && shows(theme, grade, start, &sowings)).then_some(MinedAnswer {
        line,
        grade,
        difficulty,
    })
}

fn lifts(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Lift { .. })).count()
}

/// Whether a solution, given as what each of its moves reports, is an example of the theme.
fn shows(theme: PuzzleTheme, grade: u8, start: Position, sowings: &[Vec<Event>]) -> bool {
    let [first, last] = [0, sowings.len() - 1].map(|index| sowings[index].as_slice());
    let prize = Takings::of(last);
    let is_capture = prize.cows[SOUTH] == 0 && i16::from(prize.captured[SOUTH]) >= LEAST_PRIZE;
    match theme {
        PuzzleTheme::Cow => grade > 1 || lifts(last) == 1,
        PuzzleTheme::Capture => is_capture && lifts(last) == 1,
        PuzzleTheme::Relay => is_capture && lifts(last) > 1,
        PuzzleTheme::Quiet => {
            let state = State::from_position(Pallankuli::default(), start);
            let tempts = |hole| Takings::of(&events(&state, hole)).seeds(SOUTH) > 1;
            let is_short = grade > 1 || sowings.iter().all(|events| lifts(events) == 1);
            Takings::of(first).seeds(SOUTH) == 0 && start.moves().any(tempts) && is_short
        }
        _ => grade > 1 || lifts(last) <= 2,
    }
}

/// Whether the move is also the best for the whole round, so that the puzzle teaches nothing false.
fn is_best_play(start: Position, hole: Hole) -> bool {
    let one_round = Pallankuli { rounds: Some(1), ..Pallankuli::default() };
    let ranked = Pallankuli::analyze(&State::from_position(one_round, start), &Limits::default());
    ranked.iter().any(|one| one.mv == hole && one.exact && one.value == ranked[0].value)
}
