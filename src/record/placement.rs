//! Where the paragraphs of a comment stand in a text.
//!
//! A move has one comment, which is shown and edited whole. But its writer may have put the start of
//! it before the move, as in `({Safer is} 3. S4)`, and the end of it after the move's variations.

use serde::{Deserialize, Serialize};

const PARAGRAPH_BREAK: &str = "\n\n";

/// How many of a comment's first paragraphs go before its move, and how many of its last go after
/// the variations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Placement {
    pub(super) before: u16,
    pub(super) after: u16,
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

    pub(super) fn cut(self, comment: &str) -> PlacedComment<'_> {
        let whole = PlacedComment { on: comment, ..PlacedComment::default() };
        let mut placed = PlacedComment { ..whole };
        if self.before > 0 {
            let gap = placed.on.match_indices(PARAGRAPH_BREAK).nth(usize::from(self.before) - 1);
            (placed.before, placed.on) =
                gap.map_or((placed.on, ""), |(at, _)| split(placed.on, at));
        }
        if self.after > 0 {
            let gap = placed.on.rmatch_indices(PARAGRAPH_BREAK).nth(usize::from(self.after) - 1);
            (placed.on, placed.after) = gap.map_or(("", placed.on), |(at, _)| split(placed.on, at));
        }
        // An empty paragraph would be lost if it were a part by itself.
        let parts =
            [placed.before, placed.on, placed.after].into_iter().filter(|it| !it.is_empty());
        if Vec::from_iter(parts).join(PARAGRAPH_BREAK) == whole.on { placed } else { whole }
    }
}

/// A comment in its three parts, any of which may be empty.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct PlacedComment<'a> {
    pub(crate) before: &'a str,
    pub(crate) on: &'a str,
    pub(crate) after: &'a str,
}

fn split(text: &str, gap: usize) -> (&str, &str) {
    (&text[..gap], &text[gap + PARAGRAPH_BREAK.len()..])
}
