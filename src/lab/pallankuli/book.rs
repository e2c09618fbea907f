//! Solving the openings of a preset, and checking the books that come of it.

use std::error::Error;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rustc_hash::FxHashMap;

use super::{PRESETS, successors};
use crate::engine::contest::random_opening;
use crate::engine::pallankuli::book;
use crate::engine::pallankuli::ranking::OpeningSolver;
use crate::engine::pallankuli::round::{lead, signed};
use crate::engine::{Engine, Level, Limits};
use crate::lab::BookOrder;
use crate::rules::pallankuli::{Position, RoundEnd, SOUTH};
use crate::rules::{Pallankuli, State};

/// People's first moves are little better than guesses, so the book is wide.
const SPREAD: u64 = 6;

/// Writes the book of the preset with that English name, with about `megabytes` for the search.
///
/// # Errors
/// If there is no such preset, or the file cannot be read or written.
pub fn write_book(preset: &str, order: &BookOrder, megabytes: usize) -> Result<(), Box<dyn Error>> {
    let found = PRESETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(preset));
    let (_, game) = *found.ok_or("no preset has that name")?;
    let mut solver = OpeningSolver::new(game, megabytes << 20);
    order.write(game, SPREAD, |state| {
        (state.position().round == 1).then(|| solver.solve(state))?
    })?;
    Ok(())
}

/// Prints, for each preset with a book, how much of a first round is exact, and whether a plain
/// solver agrees with the book.
pub fn measure_books() {
    for (name, game) in PRESETS {
        if book::entries(&State::new(game)).is_some() {
            println!("{name}: {}; {}", exact_moves(game), confirm(game));
        }
    }
}

/// Level 3 plays both sides.
fn exact_moves(game: Pallankuli) -> String {
    const GAMES: u64 = 20;
    const OPENING: usize = 4;
    let (level, limits) = (Level::new(3).expect("there is such a level"), Limits::default());
    let rounds: Vec<Vec<bool>> = (0..GAMES)
        .map(|seed| {
            let mut state = State::new(game);
            let step = || {
                let is_on = state.position().round == 1;
                let mv = is_on.then(|| Pallankuli::choose(&state, level, seed, &limits))??;
                let is_exact = Pallankuli::analyze(&state, &limits).iter().all(|it| it.exact);
                state.play(mv).ok().map(|()| is_exact)
            };
            std::iter::from_fn(step).collect()
        })
        .collect();
    let share = |moves: usize| {
        let all = || rounds.iter().flat_map(|round| round.iter().take(moves));
        format!("{} of {}", all().filter(|is_exact| **is_exact).count(), all().count())
    };
    format!("exact in {} opening positions, and {} in all", share(OPENING), share(usize::MAX))
}

/// The sample is of late positions, as the early ones are beyond a plain solver.
fn confirm(game: Pallankuli) -> String {
    const SAMPLE: usize = 10;
    const MOVES: u32 = 5;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let openings = std::iter::repeat_with(|| random_opening(&State::new(game), MOVES, &mut rng).0);
    let check = |state: State<Pallankuli>| {
        let most = book::entries(&state)?.iter().map(|entry| entry.figures[0]).max()?;
        let lead = signed(most, state.mover());
        let reaches = |target| PlainSolver::new(game, target).reaches(state.position());
        Some(reaches(lead)? && !reaches(lead + 1)?)
    };
    let agreed = openings.filter_map(check).take(SAMPLE).filter(|agrees| *agrees).count();
    format!("the plain solver agrees in {agreed} of {SAMPLE}")
}

/// Whether South can end the round `target` seeds ahead. It shares only the sowing with the engine.
struct PlainSolver {
    game: Pallankuli,
    target: i16,
    known: FxHashMap<Position, bool>,
    path: Vec<Position>,
}

impl PlainSolver {
    const MOST_POSITIONS: usize = 14_000_000;

    fn new(game: Pallankuli, target: i16) -> Self {
        Self { game, target, known: FxHashMap::default(), path: Vec::new() }
    }

    /// `None` if there are too many positions.
    fn reaches(&mut self, position: &Position) -> Option<bool> {
        let ahead = lead(position, SOUTH);
        let rest = i16::from(self.game.total_seeds() - position.reserves.0.iter().sum::<u8>());
        if position.board.is_empty() || ahead - rest >= self.target || ahead + rest < self.target {
            return Some(ahead >= self.target);
        }
        if self.path.contains(position) {
            return self.reaches(&Pallankuli::settled(position, RoundEnd::Repetition));
        }
        if let Some(known) = self.known.get(position) {
            return Some(*known);
        }
        let mut nexts: Vec<_> = successors(&self.game, position).map(|(_, next)| next).collect();
        nexts.sort_by_key(|next| -lead(next, position.mover));
        let wanted = position.mover == SOUTH;
        self.path.push(*position);
        let found = nexts.iter().map(|next| self.reaches(next)).find(|it| *it != Some(!wanted));
        self.path.pop();
        let answer = found.unwrap_or(Some(!wanted))?;
        self.known.insert(*position, answer);
        (self.known.len() < Self::MOST_POSITIONS).then_some(answer)
    }
}
