//! The `[%…]` codes of PGN. Those that draw are kept, and the rest, such as a clock's, passed over.

use super::escape::unescape;
use crate::record::{Drawing, Pen};
use crate::rules::GameKind;

/// The words and the drawings between curly brackets. What only looks like a code stays among the words.
pub(super) fn in_comment(written: &str, game: GameKind) -> (String, Vec<String>) {
    let (mut words, mut drawings, mut rest) = (String::new(), Vec::new(), written);
    while let Some((before, code)) = rest.split_once("[%")
        && let Some((code, after)) = code.split_once(']')
    {
        words += before;
        rest = after;
        let drawn = drawings_in(code);
        let can_be_drawn = drawn.iter().all(|text| Drawing::parse(game, text).is_some());
        if !code.starts_with(char::is_alphabetic) || !can_be_drawn {
            words.extend(["[%", code, "]"]);
            continue;
        }
        drawings.extend(drawn);
        if words.ends_with(char::is_whitespace) {
            rest = rest.trim_start_matches(' ');
        }
    }
    (unescape(&(words + rest)), drawings)
}

/// The drawings in a code outside any comment, where Pasu writes them. There, one that names just a
/// spot is a drawing even if its colour is mistyped, so that the reader is told.
pub(super) fn bare(code: &str) -> Vec<String> {
    let spots = code.split_once(' ').unwrap_or_default().1;
    let in_green = format!("green {spots}");
    let names_spots = GameKind::ALL.iter().any(|game| Drawing::parse(*game, &in_green).is_some());
    match drawings_in(code) {
        drawings if drawings.is_empty() && names_spots => vec![code.to_owned()],
        drawings => drawings,
    }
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
