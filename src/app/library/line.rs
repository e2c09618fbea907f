//! A line about a game, in which the players' names give way before the words round them do.

use std::cmp::Reverse;

use egui::{Align2, Color32, FontId, Rect, Ui};

use crate::app::titles::player_title;
use crate::app::widgets::{clipped, paint_line, text_width};
use crate::library::Entry;
use crate::rules::Side;

/// The letters that a shortened name keeps, at least and at most.
const LETTERS: std::ops::RangeInclusive<usize> = 3..=48;

pub(super) fn paint(ui: &Ui, rect: Rect, entry: &Entry, text: &str, font: FontId, colour: Color32) {
    let names = Side::BOTH.map(|side| player_title(entry, side));
    let fits = |text: &str| text_width(ui, clipped(text), font.clone()) <= rect.width();
    let text = shortened(text, names, fits);
    paint_line(ui, rect, Align2::LEFT_CENTER, &text, font, colour);
}

fn shortened(text: &str, mut names: [String; 2], fits: impl Fn(&str) -> bool) -> String {
    // One name may be part of the other.
    names.sort_by_key(|name| Reverse(name.len()));
    let keeping = |letters: usize| {
        names.iter().fold(text.to_owned(), |text, name| match name.char_indices().nth(letters) {
            Some((end, _)) => text.replace(name, &format!("{}…", name[..end].trim_end())),
            None => text,
        })
    };
    let mut tries = std::iter::once(text.to_owned()).chain(LETTERS.rev().map(keeping));
    tries.find(|text| fits(text)).unwrap_or_else(|| text.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_hides_neither_the_result_nor_the_other_player() {
        let names = ["Anu", "Kanagaratnam Sivapalan"].map(str::to_owned);
        let within =
            |room, text| shortened(text, names.clone(), |text| text.chars().count() <= room);
        assert_eq!(within(14, "Kanagaratnam Sivapalan won"), "Kanagarat… won");
        assert_eq!(within(14, "Kanagaratnam Sivapalan – Anu"), "Kanagar… – Anu");
        assert_eq!(within(14, "Anu won"), "Anu won");
        assert_eq!(within(14, "A title with no names in it"), "A title with no names in it");
    }
}
