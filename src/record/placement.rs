//! Where the paragraphs of a comment stand in a text.
//!
//! A move has one comment, which is shown and edited whole. But its writer may have put the start of
//! it before the move, as in `({Safer is} 3. S4)`, and the end of it after the move's variations.

use serde::{Deserialize, Serialize};

use super::{NodeId, Record};
use crate::rules::Game;

const PARAGRAPH_BREAK: &str = "\n\n";

/// How many of a comment's first paragraphs go before its move, and how many of its last go after
/// the variations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placement {
    before: u16,
    after: u16,
}

impl Placement {
    pub(crate) fn of<'a>(
        before: impl Iterator<Item = &'a str>,
        after: impl Iterator<Item = &'a str>,
    ) -> Self {
        fn paragraphs<'a>(texts: impl Iterator<Item = &'a str>) -> u16 {
            let count = texts.flat_map(|text| text.split(PARAGRAPH_BREAK)).count();
            count.try_into().unwrap_or(u16::MAX)
        }
        Self { before: paragraphs(before), after: paragraphs(after) }
    }
}

/// A comment in its three parts, any of which may be empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct PlacedComment<'a> {
    pub(crate) before: &'a str,
    pub(crate) on: &'a str,
    pub(crate) after: &'a str,
}

impl<G: Game> Record<G> {
    pub(crate) fn placement(&self, node: NodeId) -> Option<Placement> {
        Some(self.tree[node].placement).filter(|placement| *placement != Placement::default())
    }

    /// Words whose place has gone, as when the variations are deleted, are on the move.
    pub(crate) fn placed_comment(&self, node: NodeId) -> PlacedComment<'_> {
        let whole = PlacedComment { on: self.comment(node), ..PlacedComment::default() };
        let Some(placement) = self.placement(node) else { return whole };
        let (mut placed, is_variation) = (PlacedComment { ..whole }, self.starts_variation(node));
        if placement.before > 0 && (is_variation || self.move_into(node).is_some()) {
            let gap =
                placed.on.match_indices(PARAGRAPH_BREAK).nth(usize::from(placement.before) - 1);
            (placed.before, placed.on) =
                gap.map_or((placed.on, ""), |(at, _)| split(placed.on, at));
        }
        if placement.after > 0 && !is_variation && self.later_siblings(node).next().is_some() {
            let gap =
                placed.on.rmatch_indices(PARAGRAPH_BREAK).nth(usize::from(placement.after) - 1);
            (placed.on, placed.after) = gap.map_or(("", placed.on), |(at, _)| split(placed.on, at));
        }
        // An empty paragraph would be lost if it were a part by itself.
        let parts =
            [placed.before, placed.on, placed.after].into_iter().filter(|it| !it.is_empty());
        if Vec::from_iter(parts).join(PARAGRAPH_BREAK) == whole.on { placed } else { whole }
    }
}

fn split(text: &str, gap: usize) -> (&str, &str) {
    (&text[..gap], &text[gap + PARAGRAPH_BREAK.len()..])
}
