//! Solving the whole game, backwards from its last round.

use std::io::{self, Write};

use crate::engine::pallankuli::solution::{Prospects, Solution};
use crate::engine::pallankuli::starts::solve_start;
use crate::rules::pallankuli::{Capture, CowGoesTo};
use crate::rules::{Game, Pallankuli, all_rules};

const HEADING: &str = "\
# The solution of Pallankuli. `pallankuli-lab solve` writes this file; docs/engine.md explains it.
# A row has a number for each reserve that the opener of a round can have, the smallest first.
# unlimited: the rounds in which the opener forces a win, or minus those in which it is beaten; 0 if neither.
# 1, 2, …: with that many rounds to play, 1 is a win for the opener, 0 a draw and -1 a loss.
# period: longer games repeat that many of the last rows.";

/// Writes the contents of `assets/pallankuli-solution.txt`.
///
/// # Errors
/// If the output fails, or a round cannot be solved.
pub fn write_solutions(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADING}")?;
    for game in solvable_rules() {
        let solution =
            solve(game).ok_or_else(|| io::Error::other(format!("too deep: {game:?}")))?;
        let rules = game.house_rules().into_iter().map(|(key, value)| format!(" {key}={value}"));
        writeln!(out, "\nrules:{}", rules.collect::<String>())?;
        write_row(out, "unlimited", &solution.unlimited)?;
        for (rounds, prospects) in (1..).zip(&solution.fixed) {
            write_row(out, &format!("{rounds}"), prospects)?;
        }
        writeln!(out, "period: {}", solution.period)?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, label: &str, prospects: &Prospects) -> io::Result<()> {
    write!(out, "{label}:")?;
    prospects.0.iter().try_for_each(|entry| write!(out, " {entry}"))?;
    writeln!(out)
}

/// Five or six seeds, cows of four, no Kasi, and a capture that ends the turn at once.
fn solvable_rules() -> impl Iterator<Item = Pallankuli> {
    all_rules::<Pallankuli>().into_iter().filter(|game| {
        matches!(game.seeds, 5 | 6)
            && game.cow != CowGoesTo::Nobody
            && game.cow_size == Pallankuli::CLASSIC.cow_size
            && !matches!(game.capture, Capture::Onward | Capture::Run)
            && !game.kasi
            && !game.anticlockwise
    })
}

fn solve(game: Pallankuli) -> Option<Solution> {
    // Each pass finds the wins that take one round more. When it finds none, there are no more.
    let mut unlimited = earlier_round(&game, None)?;
    loop {
        let deeper = earlier_round(&game, Some(&unlimited))?;
        if deeper == unlimited {
            break;
        }
        unlimited = deeper;
    }
    let mut fixed = vec![earlier_round(&Pallankuli { rounds: Some(1), ..game }, None)?];
    loop {
        let longer = earlier_round(&Pallankuli { rounds: Some(2), ..game }, fixed.last())?;
        if let Some(first) = fixed.iter().position(|row| *row == longer) {
            return Some(Solution { game, unlimited, period: fixed.len() - first, fixed });
        }
        fixed.push(longer);
    }
}

fn earlier_round(game: &Pallankuli, next: Option<&Prospects>) -> Option<Prospects> {
    let reserves = game.seeds..=game.total_seeds() - game.seeds;
    reserves.map(|reserve| solve_start(game, reserve, next)).collect::<Option<_>>().map(Prospects)
}
