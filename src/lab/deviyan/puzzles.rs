//! What makes a Deviyan Keliya puzzle: at each of the solver's turns just one move meets the goal.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::coach::puzzles::GRADES;
use crate::engine::contest::random_opening;
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::doors;
use crate::engine::deviyan::judge::Judge;
use crate::engine::deviyan::player::Player;
use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::score::is_decided;
use crate::engine::deviyan::terrain::room;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Engine, Level, Limits};
use crate::lab::miner::{MinedAnswer, Mining, save};
use crate::record::Goal;
use crate::rules::deviyan::{COWS, Deviyan, HuntEnd, LEOPARDS, Move, Position};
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
/// The levels that play the games. They make the errors that puzzles punish, and do not use the
/// network, so the puzzles stay the same when it is trained again.
const LEVELS: [u8; 2] = [2, 3];
/// Each game opens with this many random moves, so that no two take the same course.
const OPENING_MOVES: u32 = 4;
/// A game is given up after this many moves.
const LONGEST_GAME: usize = 250;

/// Mines puzzles from the computer's games against itself, at most one to a game and no two with
/// the same solution.
pub fn mine_puzzles(mining: &Mining) -> Result<(), Box<dyn Error>> {
    let &Mining { ref folder, per_grade, seed, goal } = mining;
    let goal = match goal {
        None | Some(Goal::Win) => None,
        Some(Goal::Defend | Goal::ReachDen | Goal::DenyDen) => goal,
        Some(other) => return Err(format!("no puzzles are mined for {}", other.name()).into()),
    };
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut found: Vec<(Position, MinedAnswer<Move>)> = Vec::new();
    while found.len() < per_grade * GRADES.len() {
        let count = |grade| found.iter().filter(|(_, solution)| solution.grade == grade).count();
        let wanted: Vec<_> = GRADES.into_iter().filter(|grade| count(*grade) < per_grade).collect();
        let mut positions = self_play(&mut rng);
        positions.shuffle(&mut rng);
        let puzzle = positions.into_iter().find_map(|position| {
            let solution =
                solve(&State::from_position(Deviyan::default(), position), goal, &wanted)?;
            let is_new = found.iter().all(|(_, known)| known.line != solution.line);
            (is_new && wanted.contains(&solution.grade)).then_some((position, solution))
        });
        if let Some((position, solution)) = puzzle {
            eprintln!("grade {}: {position}", solution.grade);
            found.push((position, solution));
        }
    }
    save::<Deviyan>(folder, goal, found)
}

/// The positions of one game in which there was a move to make.
fn self_play(rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let levels = [(); 2]
        .map(|()| LEVELS.choose(rng).copied().and_then(Level::new).unwrap_or(Level::WEAKEST));
    let (mut state, _) = random_opening(&State::new(Deviyan::default()), OPENING_MOVES, rng);
    let mut positions = Vec::new();
    while positions.len() < LONGEST_GAME
        && let Some(mv) = Deviyan::choose(
            &state,
            levels[state.mover() as usize],
            rng.random(),
            &Limits::default(),
        )
    {
        positions.push(*state.position());
        state.play(mv).expect("the engine plays legal moves");
    }
    positions
}

/// The solution, if the position makes a puzzle with that goal.
fn solve(state: &State<Deviyan>, goal: Option<Goal>, wanted: &[u8]) -> Option<MinedAnswer<Move>> {
    let position = state.position();
    match goal {
        _ if state.moves().len() < FEWEST_CHOICES => None,
        None => win(state, wanted),
        Some(Goal::ReachDen) if position.mover == LEOPARDS => reach_den(position),
        Some(Goal::Defend) if position.mover == COWS => defend(position),
        Some(Goal::DenyDen) if position.mover == COWS => deny_den(position),
        Some(_) => None,
    }
}

/// The mover wins in a few moves and no fewer.
fn win(state: &State<Deviyan>, wanted: &[u8]) -> Option<MinedAnswer<Move>> {
    let position = state.position();
    let end_is_near = match position.mover {
        COWS => room(position).len() <= MOST_ROOM,
        LEOPARDS => position.cows_taken() + 2 >= state.game().kills,
    };
    if !end_is_near {
        return None;
    }
    let scout = Player { judge: Judge::Thumb, nodes: SCOUT_NODES, ..Player::master() };
    let (_, score) = scout.choose(state, 0, &Limits::default())?;
    let choices = state.moves().len();
    if !is_decided(score) || score < 0 {
        return None;
    }
    let table = Transpositions::for_nodes(PROOF_NODES / 4);
    let mut prover = Prover::new(*state.game(), &table, &Limits::default());
    prover.allow(PROOF_NODES);
    let (line, moves, grade) = LENGTHS
        .into_iter()
        .filter(|(_, grade)| wanted.contains(grade))
        .find_map(|(moves, grade)| Some((only_win(&mut prover, position, moves)?, moves, grade)))?;
    let difficulty = 100 * moves.unsigned_abs() + choices as u32;
    // Taking two cows that stand ready to be taken is no puzzle.
    (grade > 1 || !line[0].is_jump()).then_some(MinedAnswer { line, grade, difficulty })
}

/// The leopards walk into a den, and any other move on the way lets it slip.
fn reach_den(start: &Position) -> Option<MinedAnswer<Move>> {
    let game = Deviyan::default();
    doors::at_stake(&game, start)
        .filter(|_| start.in_hand <= 3 && Den::held(&game, start).is_none())?;
    let table = Transpositions::for_nodes(SCOUT_NODES * 50);
    let mut prover = Prover::with_dens(game, &table, &Limits::default());
    prover.allow(PROOF_NODES / 10);
    let line = (2..=3).find_map(|moves| only_way_in(&mut prover, start, moves))?;
    let choices = game.moves(start).len();
    let grade = 1 + u8::from(line.len() > 3) + u8::from(choices >= 2 * FEWEST_CHOICES);
    Some(MinedAnswer { line, grade, difficulty: choices as u32 })
}

/// The leopards' one way to a den that is held after exactly that many moves.
fn only_way_in(prover: &mut Prover<'_>, position: &Position, moves: u8) -> Option<Vec<Move>> {
    let game = Deviyan::default();
    let [only] = prover.moves_that_win(position, Prover::PUZZLE_PLIES - 1)?[..] else {
        return None;
    };
    let next = game.try_play(position, only).ok()?;
    if Den::held(&game, &next).is_some() || moves == 1 {
        return Den::held(&game, &next).filter(|_| moves == 1).map(|_| vec![only]);
    }
    game.moves(&next).into_iter().find_map(|reply| {
        let rest = only_way_in(prover, &game.try_play(&next, reply).ok()?, moves - 1)?;
        Some([only, reply].into_iter().chain(rest).collect())
    })
}

/// Every move of the cows but one loses a cow.
fn defend(position: &Position) -> Option<MinedAnswer<Move>> {
    let next_cow_wins = Deviyan { kills: position.taken + 1, ..Deviyan::default() };
    let table = Transpositions::for_nodes(SCOUT_NODES * 10);
    only_defence(Prover::new(next_cow_wins, &table, &Limits::default()), position)
}

/// Every move of the cows but one lets the leopards have a den.
fn deny_den(position: &Position) -> Option<MinedAnswer<Move>> {
    let game = Deviyan::default();
    doors::at_stake(&game, position).filter(|_| position.in_hand <= 3 && position.taken < 5)?;
    let table = Transpositions::for_nodes(SCOUT_NODES * 50);
    only_defence(Prover::with_dens(game, &table, &Limits::default()), position)
}

/// The one move that `prover` does not refute. The further off the last refutation is, the higher
/// the grade.
fn only_defence(mut prover: Prover<'_>, position: &Position) -> Option<MinedAnswer<Move>> {
    let game = Deviyan::default();
    prover.allow(PROOF_NODES / 3);
    let (grade, only) = (1..=3).zip([2, 4, Prover::PUZZLE_PLIES]).find_map(|(grade, plies)| {
        let safe = prover.moves_that_survive(position, plies)?;
        (safe.len() <= 1).then_some((grade, safe.first().copied()))
    })?;
    // A move that only loses later is no answer.
    let only = only.filter(|&mv| {
        prover.moves_that_survive(position, Prover::PUZZLE_PLIES) == Some(vec![mv])
    })?;
    let referee = Player { judge: Judge::Thumb, nodes: PROOF_NODES / 10, ..Player::master() };
    let after = State::from_position(game, game.try_play(position, only).ok()?);
    let (_, score) = referee.choose(&after, 0, &Limits::default())?;
    let difficulty = game.moves(position).len() as u32;
    (!is_decided(score)).then(|| MinedAnswer { line: vec![only], grade, difficulty })
}

/// The mover's one way to win in exactly that many moves, against a defence that lasts as long as
/// any.
fn only_win(prover: &mut Prover<'_>, position: &Position, moves: i32) -> Option<Vec<Move>> {
    let game = Deviyan::default();
    if moves > 1 && !prover.moves_that_win(position, 2 * moves - 3)?.is_empty() {
        return None;
    }
    let [only] = prover.moves_that_win(position, 2 * moves - 1)?[..] else { return None };
    let next = game.try_play(position, only).ok()?;
    if moves == 1 {
        return matches!(game.judge(&next)?, HuntEnd::Enclosed | HuntEnd::CowsTaken)
            .then(|| vec![only]);
    }
    game.moves(&next).into_iter().find_map(|reply| {
        let rest = only_win(prover, &game.try_play(&next, reply).ok()?, moves - 1)?;
        Some([only, reply].into_iter().chain(rest).collect())
    })
}
