//! What the moves' numbers say: that none is missing, where a variation branches, and how far into
//! the game the list begins.

use std::collections::HashMap;

use super::grammar::{Line, NotedStep};
use super::token::{Dots, Number, Row};
use crate::error::Fault;
use crate::text::{Message, msg};

/// How many moves came before a list, by its first number. It has one count for each way of
/// numbering that the list fits, and none if its first move has no number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MovesBefore {
    pub(crate) singly: Option<usize>,
    /// Only a guess in a game in which a player has passed.
    pub(crate) in_pairs: Option<usize>,
}

impl MovesBefore {
    pub(crate) fn may_be(self, moves: usize) -> bool {
        self.singly == Some(moves) || self.in_pairs == Some(moves)
    }

    pub(crate) fn is_unknown(self) -> bool {
        self == Self::default()
    }

    /// The number of the first move, unless the list may be the start of a game.
    pub(crate) fn late_start(self) -> Option<usize> {
        self.singly.or(self.in_pairs).filter(|_| !self.may_be(0)).map(|moves| moves + 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    /// `1. S7 2. N4 3. S1`
    Singly,
    /// `1. S7 N4 2. S1`
    Pairs,
}

/// A move's number, whether it is written or not, and whether it is the second of a pair.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Label(usize, bool);

impl Scheme {
    fn label(self, number: Number) -> Label {
        Label(number.value, self == Self::Pairs && number.dots == Dots::Ellipsis)
    }

    fn next(self, Label(number, is_second): Label) -> Label {
        if self == Self::Singly || is_second {
            Label(number + 1, false)
        } else {
            Label(number, true)
        }
    }
}

type Misfit = (Row, Message);

/// Checks the numbers, and moves each variation to the move whose number it has.
pub(super) fn settle(lines: &mut [Line]) -> Result<MovesBefore, Fault> {
    let [pairs, singly] = [Scheme::Pairs, Scheme::Singly].map(|scheme| forks(lines, scheme));
    let main = &lines[0].entries;
    let before = main.first().and_then(|entry| entry.number).map(|number| {
        let (earlier, is_second) = (number.value.saturating_sub(1), number.dots == Dots::Ellipsis);
        let numbers_each = main.len() > 1 && main.iter().all(|entry| entry.number.is_some());
        MovesBefore {
            singly: (singly.is_ok() && !(is_second && earlier == 0)).then_some(earlier),
            in_pairs: (pairs.is_ok() && !(numbers_each && singly.is_ok()))
                .then_some(2 * earlier + usize::from(is_second)),
        }
    });
    let forks = match (pairs, singly) {
        (Ok(forks), _) | (_, Ok(forks)) => forks,
        (Err(pairs), Err(singly)) => {
            let (row, cause) = if singly.0 > pairs.0 { singly } else { pairs };
            return Err(row.malformed(cause));
        }
    };
    for branch in lines.iter_mut().flat_map(|line| &mut line.branches) {
        branch.fork = forks[branch.line];
    }
    Ok(before.unwrap_or_default())
}

/// For each line, the index of the entry of its parent that it takes the place of.
fn forks(lines: &[Line], scheme: Scheme) -> Result<Vec<usize>, Misfit> {
    let mut forks = vec![0; lines.len()];
    // A line comes after its parent, which sets this.
    let mut firsts = vec![Label(1, false); lines.len()];
    for (index, line) in lines.iter().enumerate() {
        let labels = labels(&line.entries, firsts[index], scheme)?;
        let (mut places, mut passed) = (HashMap::new(), 0);
        for branch in &line.branches {
            let mut fork = branch.fork;
            let first = lines[branch.line].entries.first().filter(|_| branch.is_bracketed);
            if let Some(NotedStep { number: Some(number), row, .. }) = first {
                places.extend((passed..=fork).map(|place| (labels[place], place)));
                passed = fork + 1;
                let no_fork = || (*row, msg!("transcript-no-fork", number = number.value));
                fork = *places.get(&scheme.label(*number)).ok_or_else(no_fork)?;
            }
            (forks[branch.line], firsts[branch.line]) = (fork, labels[fork]);
        }
    }
    Ok(forks)
}

/// `first` is for a first move that has no number.
fn labels(entries: &[NotedStep], first: Label, scheme: Scheme) -> Result<Vec<Label>, Misfit> {
    let mut labels = Vec::<Label>::with_capacity(entries.len());
    let starts_unnumbered = entries.first().is_some_and(|entry| entry.number.is_none());
    let mut last_written = starts_unnumbered.then_some(first.0);
    // Until a pair is found to have one move, a number may be written before each of its two.
    let mut pairs_are_whole = scheme == Scheme::Pairs && !starts_unnumbered;
    for entry in entries {
        let due = labels.last().map_or(first, |last| scheme.next(*last));
        let mut label = entry.number.map_or(due, |number| scheme.label(number));
        let (Label(number, is_second), restarts) = (label, entry.opens_round && label.0 == 1);
        if let Some(last) = last_written.filter(|_| entry.number.is_some() && !restarts) {
            if scheme == Scheme::Pairs && number == last + 1 {
                // A pass makes a turn of one move, or of three.
                pairs_are_whole &= !due.1;
            } else if number == last && (is_second || (pairs_are_whole && due.1)) {
                label.1 = true;
            } else if number != due.0 || (number == last && scheme == Scheme::Pairs) {
                let cause = match number {
                    1 => msg!("transcript-two-games"),
                    _ => msg!("transcript-out-of-order", number = number, last = last),
                };
                return Err((entry.row, cause));
            }
        }
        last_written = entry.number.map(|number| number.value).or(last_written);
        labels.push(label);
    }
    Ok(labels)
}
