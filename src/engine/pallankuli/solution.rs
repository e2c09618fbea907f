//! The whole game, solved: from which starts of a round a player can force it.
//!
//! A start is fixed by the opener's reserve, whichever side that is. The tables are computed by
//! `pallankuli-lab solve`, which `docs/engine.md` describes.

use std::str::FromStr;
use std::sync::LazyLock;

use crate::rules::{Game, Pallankuli};

static SOLUTIONS: LazyLock<Vec<Solution>> = LazyLock::new(|| {
    let sections = include_str!("../../../assets/pallankuli-solution.txt").split("\nrules").skip(1);
    sections
        .map(|section| Solution::read(section).expect("the bundled solution is well formed"))
        .collect()
});

/// What the opener can force from each start, the smallest reserve first: the rounds to a win,
/// minus the rounds to a loss, or zero for neither. In a game of fixed length only the sign is
/// kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prospects(pub(crate) Vec<i16>);

impl Prospects {
    /// For an opener with `reserve` seeds, when both players can fill a hole.
    pub(super) fn of_opener(&self, game: &Pallankuli, reserve: u8) -> i16 {
        self.0[usize::from(reserve - game.seeds)]
    }
}

impl FromStr for Prospects {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// The solution under one set of house rules, for games of every length.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub(crate) game: Pallankuli,
    pub(crate) unlimited: Prospects,
    /// For one round to play, two, and so on.
    pub(crate) fixed: Vec<Prospects>,
    /// Longer games repeat the last so many of `fixed`.
    pub(crate) period: usize,
}

impl Solution {
    /// `None` for rules that have not been solved.
    pub(super) fn of(game: &Pallankuli) -> Option<&'static Self> {
        SOLUTIONS.iter().find(|solution| solution.game == sowing_rules(game))
    }

    /// For that many rounds to play, or for no limit. With none to play there is no start.
    pub(super) fn prospects(&self, rounds: Option<u32>) -> Option<&Prospects> {
        let Some(rounds) = rounds else { return Some(&self.unlimited) };
        let row = rounds.checked_sub(1)? as usize;
        let cycle = self.fixed.len() - self.period;
        self.fixed.get(if row < cycle { row } else { cycle + (row - cycle) % self.period })
    }

    fn read(section: &str) -> Option<Self> {
        let mut rows = section.lines().filter_map(|line| Some(line.split_once(':')?.1));
        let mut rules = rows.next()?.split_whitespace().filter_map(|rule| rule.split_once('='));
        let game = rules.try_fold(Pallankuli::default(), |game, (key, value)| {
            game.with_rule(key, value).ok()
        })?;
        let unlimited = rows.next()?.parse().ok()?;
        let period = rows.next_back()?.trim().parse().ok()?;
        let fixed = rows.map(|row| row.parse().ok()).collect::<Option<_>>()?;
        Some(Self { game, unlimited, fixed, period })
    }
}

/// `game` without the house rules that make no difference inside a round.
pub(super) fn sowing_rules(game: &Pallankuli) -> Pallankuli {
    Pallankuli { rounds: None, anticlockwise: false, ..*game }
}
