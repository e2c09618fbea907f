//! What makes a Deviyan Keliya puzzle: the mover wins in a few moves and no fewer, and at each of
//! its turns just one move does so.

use std::error::Error;

use crate::engine::deviyan::judge::Judge;
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::score::is_decided;
use crate::engine::deviyan::terrain::room;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Level, Limits};
use crate::lab::miner::{Mining, Seam, Solution, mine};
use crate::rules::deviyan::{COWS, Deviyan, Ending, LEOPARDS, Move, Position};
use crate::rules::{Game, State};

/// The solver's moves in a puzzle, with the grade that they make.
const LENGTHS: [(i32, u8); 4] = [(2, 1), (3, 2), (4, 3), (5, 3)];
/// A position is examined only if a search this short sees a win.
const SCOUT_NODES: u64 = 3_000;
/// It is passed over if its proof takes more than this.
const PROOF_NODES: u64 = 3_000_000;
/// The most room that the leopards have in a puzzle for the cows.
const MOST_ROOM: u8 = 6;
/// The fewest moves that the solver chooses the first from.
const FEWEST_CHOICES: usize = 5;

/// Mines the bundled puzzles.
pub fn mine_puzzles(mining: &Mining) -> Result<(), Box<dyn Error>> {
    mine::<Deviyan>(mining)
}

impl Seam for Deviyan {
    /// These do not use the network, so the puzzles stay the same when it is trained again.
    const LEVELS: &'static [u8] = &[2, 3];
    const LONGEST_GAME: usize = 250;

    fn puzzle_rules() -> Self {
        Self::default()
    }

    fn set_puzzle(state: &State<Self>, wanted: &[u8]) -> Option<Solution<Move>> {
        let position = state.position();
        let end_is_near = match position.mover {
            COWS => room(position).len() <= MOST_ROOM,
            LEOPARDS => position.cows_taken() + 2 >= state.game().kills,
        };
        if !end_is_near {
            return None;
        }
        let scout =
            Player { judge: Judge::Thumb, nodes: SCOUT_NODES, ..Player::at(Level::STRONGEST) };
        let (_, score) = scout.choose(state, 0, &Limits::default())?;
        let choices = state.moves().len();
        if !is_decided(score) || score < 0 || choices < FEWEST_CHOICES {
            return None;
        }
        let table = Transpositions::for_nodes(PROOF_NODES / 4);
        let mut prover = Prover::new(*state.game(), &table, &Limits::default());
        prover.allow(PROOF_NODES);
        let (line, moves, grade) =
            LENGTHS.into_iter().filter(|(_, grade)| wanted.contains(grade)).find_map(
                |(moves, grade)| Some((only_win(&mut prover, position, moves)?, moves, grade)),
            )?;
        let difficulty = 100 * moves.unsigned_abs() + choices as u32;
        // Taking two cows that stand ready to be taken is no puzzle.
        (grade > 1 || !line[0].is_jump()).then_some(Solution { line, grade, difficulty })
    }
}

/// The mover's one way to win in exactly that many moves, against a defence that lasts as long as
/// any.
fn only_win(prover: &mut Prover<'_>, position: &Position, moves: i32) -> Option<Vec<Move>> {
    let game = Deviyan::puzzle_rules();
    if moves > 1 && !prover.winning_moves(position, moves - 1)?.is_empty() {
        return None;
    }
    let [only] = prover.winning_moves(position, moves)?[..] else { return None };
    let next = game.try_play(position, only).ok()?;
    if moves == 1 {
        return matches!(game.judge(&next)?, Ending::Enclosed | Ending::CowsTaken)
            .then(|| vec![only]);
    }
    game.moves(&next).into_iter().find_map(|reply| {
        let rest = only_win(prover, &game.try_play(&next, reply).ok()?, moves - 1)?;
        Some([only, reply].into_iter().chain(rest).collect())
    })
}
