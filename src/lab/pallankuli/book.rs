//! Solving the openings of a preset.

use std::error::Error;

use super::PRESETS;
use crate::engine::pallankuli::ranking::OpeningSolver;
use crate::lab::BookOrder;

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
