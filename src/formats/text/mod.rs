//! A game as text, which `docs/reference/text.md` describes.
//!
//! Reading goes in steps: `lex` cuts the text into tokens, `read` shares them out among its games,
//! `sift` drops the talk round each, `grammar` and `numbering` make lines of play of the rest, and
//! `play` puts those through the rules.

mod codes;
mod escape;
mod grammar;
mod heading;
mod lex;
mod notation;
mod numbering;
mod play;
mod read;
mod reply;
mod scan;
mod sift;
mod tag;
mod token;
mod words;
mod write;

pub(super) use heading::is_other_tag;
pub(crate) use play::Misplay;
pub(crate) use read::pasted_position;
pub(super) use read::{Found, find};
pub(crate) use reply::leading_moves;
pub(super) use scan::rows;
pub(crate) use write::games_to_text;

use grammar::Parsed;
use numbering::MovesBefore;
use token::Deed;

use crate::error::Fault;
use crate::rules::GameKind;

/// A game, or part of one, that has been read from a text but not yet played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub(crate) kind: GameKind,
    pub(crate) moves_before: MovesBefore,
    parsed: Parsed,
    close: Close,
}

/// How a game's text stops.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Close {
    /// With a result, or in a form that needs none.
    Whole,
    /// Between two moves, where more was to be expected.
    Missing,
    /// In the middle of a move, an ending or a result.
    Cut(Fault),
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
}
