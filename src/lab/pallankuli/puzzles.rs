//! What makes a Pallankuli puzzle: in a game of one round, just one move wins at each of the
//! solver's turns, until the solver has more than half of the seeds.

use std::error::Error;
use std::ops::RangeInclusive;

use crate::engine::{Candidate, Engine, Limits};
use crate::lab::miner::{Mining, Seam, Solution, mine};
use crate::record::Goal;
use crate::rules::pallankuli::{COW, Event, Hole};
use crate::rules::{Outcome, Pallankuli, State};

/// The most moves that the solver makes.
const LONGEST_SOLUTION: usize = 5;
/// The fewest holes that the solver chooses the first move from.
const FEWEST_CHOICES: usize = 3;
/// The seeds on the board at the start. With fewer there is little to see, and with more no quick
/// win.
const SEEDS_IN_PLAY: RangeInclusive<u8> = 10..=30;
/// The most lifts in a move that a person can be asked to follow, in each grade.
const LONGEST_RELAY: [u32; 3] = [3, 6, 8];

/// Mines the bundled puzzles.
///
/// # Errors
/// If a file cannot be written.
pub fn mine_puzzles(mining: &Mining) -> Result<(), Box<dyn Error>> {
    mine::<Pallankuli>(mining)
}

impl Seam for Pallankuli {
    const LEVELS: &'static [u8] = &[2, 3, 4];
    const LONGEST_GAME: usize = 100;

    fn puzzle_rules() -> Self {
        Self { rounds: Some(1), ..Self::default() }
    }

    fn set_puzzle(state: &State<Self>, _: Option<Goal>, _: &[u8]) -> Option<Solution<Hole>> {
        let (position, solver, half) =
            (state.position(), state.mover(), state.game().total_seeds() / 2);
        let in_play = position.board.row_total(solver) + position.board.row_total(!solver);
        if state.moves().len() < FEWEST_CHOICES
            || !SEEDS_IN_PLAY.contains(&in_play)
            || position.board.row_total(!solver) == 0
            || position.reserve(solver) + COW > half + 1
        {
            return None;
        }
        let line = only_win(state, LONGEST_SOLUTION)?;
        let (mut replay, mut choices, mut lifts) = (state.clone(), 0, Vec::new());
        for hole in &line {
            choices += usize::from(replay.mover() == solver && replay.moves().len() > 1);
            lifts.push(0);
            let last = lifts.last_mut()?;
            replay
                .play_observed(*hole, |event| {
                    *last += u32::from(matches!(event, Event::Lift { .. }))
                })
                .ok()?;
        }
        let haul = |hole| Some(after(state, hole)?.position().reserve(solver));
        let greed_fails = state.moves().into_iter().any(|other| haul(other) > haul(line[0]));
        let grade = match (choices, greed_fails) {
            (1 | 2, false) if line.len() <= 3 => 1,
            (2.., true) if line.len() <= 4 => 2,
            (3.., true) => 3,
            _ => return None,
        };
        let difficulty = lifts.iter().sum::<u32>() + line.len() as u32;
        (lifts.into_iter().max()? <= LONGEST_RELAY[usize::from(grade - 1)]).then_some(Solution {
            line,
            grade,
            difficulty,
        })
    }
}

/// The mover's one way to a majority of the seeds within `moves` of its own, against the best
/// defence.
fn only_win(state: &State<Pallankuli>, moves: usize) -> Option<Vec<Hole>> {
    let solver = state.mover();
    let has_won = |state: &State<Pallankuli>| {
        state.position().reserve(solver) > state.game().total_seeds() / 2
    };
    let ranked = Pallankuli::analyze(state, &Limits::default());
    let wins = |candidate: &&Candidate<Hole>| candidate.forced == Some(Outcome::Win(solver));
    let [only] = ranked.iter().filter(wins).collect::<Vec<_>>()[..] else { return None };
    if moves == 0 || has_won(state) || ranked.iter().any(|candidate| !candidate.exact) {
        return None;
    }
    let (mut line, mut state) = (vec![only.mv], after(state, only.mv)?);
    if has_won(&state) {
        return Some(line);
    }
    while state.mover() != solver {
        let reply = Pallankuli::analyze(&state, &Limits::default()).first()?.mv;
        state.play(reply).ok()?;
        line.push(reply);
    }
    line.extend(only_win(&state, moves - 1)?);
    Some(line)
}

fn after(state: &State<Pallankuli>, hole: Hole) -> Option<State<Pallankuli>> {
    let mut next = state.clone();
    next.play(hole).ok().map(|()| next)
}
