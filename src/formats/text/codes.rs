//! The `[%…]` codes of PGN. Those that draw are kept, and the rest, such as a clock's, passed over.

use super::escape::unescape;
use super::token::Comment;
use crate::record::{Pen, Spot};
use crate::rules::GameKind;

/// What stands between curly brackets. What only looks like a code stays among the words.
pub(super) fn comment(written: &str) -> Comment {
    let (mut words, mut drawings, mut rest) = (String::new(), Vec::new(), written);
    while let Some((before, code)) = rest.split_once("[%")
        && let Some((code, after)) = code.split_once(']')
    {
        words += before;
        let drawn = drawings_in(code);
        if !code.starts_with(char::is_alphabetic) || !drawn.iter().all(|it| names_spots(it)) {
            words.extend(["[%", code, "]"]);
            rest = after;
            continue;
        }
        drawings.extend(drawn);
        let has_gap = words.ends_with(char::is_whitespace);
        rest = if has_gap { after.trim_start_matches(' ') } else { after };
    }
    Comment { words: unescape(&(words + rest)), drawings }
}

/// A code outside any comment, where Pasu writes its drawings. There, one that names just a spot
/// is a drawing even if its colour is mistyped, so that the reader is told.
pub(super) fn bare(code: &str) -> Comment {
    let mut drawings = drawings_in(code);
    if drawings.is_empty() && names_spots(code) {
        drawings.push(code.to_owned());
    }
    Comment { drawings, ..Comment::default() }
}

fn names_spots(drawing: &str) -> bool {
    let is_spot = |name| GameKind::ALL.iter().any(|game| Spot::named(*game, name).is_some());
    drawing.split_once(' ').is_some_and(|(_, spots)| spots.split('-').all(is_spot))
}

/// `green S4`, or the circles and arrows of chess programs: `csl GS4,RN1` and `cal Ge5e7`.
fn drawings_in(code: &str) -> Vec<String> {
    let mut words = code.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
    let name = words.next().unwrap_or_default().to_lowercase();
    let of_chess = |item: &str| {
        let item = item.replace('-', "").to_lowercase();
        let pen = Pen::ALL.into_iter().find(|pen| item.starts_with(&pen.name()[..1]));
        let spots = item.get(1..).unwrap_or_default();
        let (from, to) = spots.split_at_checked(2).unwrap_or_default();
        format!(
            "{} {from}-{}",
            pen.unwrap_or_default().name(),
            if to.is_empty() { from } else { to }
        )
    };
    match name.as_str() {
        "csl" | "cal" => words.map(of_chess).collect(),
        pen if Pen::ALL.iter().any(|known| known.name() == pen) => {
            words.map(|spots| format!("{pen} {spots}")).collect()
        }
        _ => Vec::new(),
    }
}
