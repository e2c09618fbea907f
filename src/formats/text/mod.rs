//! A game as text, which `docs/text.md` describes.
//!
//! Reading goes in four steps: `lex` cuts the text into tokens, `sift` drops the talk round the
//! game, `grammar` and `numbering` make lines of play of the rest, and `play` puts those through the
//! rules.

mod escape;
mod grammar;
mod heading;
mod lex;
mod line;
mod notation;
mod numbering;
mod play;
mod read;
mod reply;
mod scan;
mod sift;
mod tags;
mod token;
mod words;
mod write;

pub(crate) use play::Misplay;
pub(crate) use read::{Pasted, pasted_position};
pub(crate) use reply::leading_moves;

use grammar::Parsed;
use numbering::MovesBefore;
use token::Deed;

use crate::rules::GameKind;

/// A game, or part of one, that has been read from a text but not yet played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub(crate) kind: GameKind,
    pub(crate) moves_before: MovesBefore,
    parsed: Parsed,
}

impl Transcript {
    /// Whether it is only moves, with no heading or position to say where they are played.
    pub(crate) fn is_bare(&self) -> bool {
        !self.parsed.heading.is_of_a_game() && self.parsed.start.is_none()
    }

    /// The steps of its main line.
    pub(crate) fn length(&self) -> usize {
        self.parsed.lines[0].entries.len()
    }

    /// Its move, if it is one move and no more.
    pub(crate) fn lone_move(&self) -> Option<&str> {
        let [line] = self.parsed.lines.as_slice() else { return None };
        let [entry] = line.entries.as_slice() else { return None };
        let Deed::Move(mv) = &entry.step.deed else { return None };
        (entry.notes.is_empty() && line.opening.is_empty()).then_some(mv)
    }

    /// Its moves, if it is one line of them with no heading.
    pub(crate) fn bare_moves(&self) -> Option<Vec<&str>> {
        let [line] = self.parsed.lines.as_slice() else { return None };
        let moves = line.entries.iter().map(|entry| match &entry.step.deed {
            Deed::Move(mv) if self.is_bare() => Some(mv.as_str()),
            _ => None,
        });
        moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())
    }

    /// Whether, by its number or by being alone, its first move is the next after `played`.
    pub(crate) fn follows_on(&self, played: usize) -> bool {
        self.moves_before.may_be(played) || (self.moves_before.is_unknown() && self.length() == 1)
    }
}
