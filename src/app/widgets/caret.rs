//! Keeps the caret of a text field in step with Tamil and Sinhala.
//!
//! egui takes the nth glyph to be the nth character. A vowel sign on both sides of its consonant,
//! as in கொ or කො, is one character and two glyphs, so each would put the caret one place further
//! from the truth.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Galley, TextBuffer, TextEdit, TextStyle, Ui};

pub(super) fn singleline(text: &mut String) -> TextEdit<'_> {
    // A closure that captures nothing takes no memory, so nothing is leaked.
    let unwrapped =
        Box::leak(Box::new(|ui: &Ui, text: &dyn TextBuffer, _| lay_out(ui, text, None)));
    TextEdit::singleline(text).layouter(unwrapped)
}

pub(crate) fn text_area(text: &mut String) -> TextEdit<'_> {
    let wrapped =
        Box::leak(Box::new(|ui: &Ui, text: &dyn TextBuffer, width| lay_out(ui, text, Some(width))));
    TextEdit::multiline(text).layouter(wrapped)
}

fn lay_out(ui: &Ui, text: &dyn TextBuffer, wrap_width: Option<f32>) -> Arc<Galley> {
    let (text, font, colour) =
        (text.as_str(), TextStyle::Body.resolve(ui.style()), ui.visuals().text_color());
    let mut job = match wrap_width {
        Some(width) => LayoutJob::simple(text.to_owned(), font, colour, width),
        None => LayoutJob::simple_singleline(text.to_owned(), font, colour),
    };
    job.keep_trailing_whitespace = true;
    let mut galley = ui.painter().layout_job(job);
    let surplus = usize::from(galley.end().index).saturating_sub(text.chars().count());
    if surplus > 0 {
        forget_glyphs(Arc::make_mut(&mut galley), text, surplus);
    }
    galley
}

/// Takes the `surplus` glyphs out of the count. They are already in the mesh, so they are still
/// drawn.
fn forget_glyphs(galley: &mut Galley, text: &str, mut surplus: usize) {
    let (mut chars, mut last) = (text.chars().peekable(), ' ');
    for placed in &mut galley.rows {
        Arc::make_mut(&mut placed.row).glyphs.retain(|glyph| {
            // Every glyph of a syllable carries the syllable's first character.
            let is_due =
                |&next: &char| surplus == 0 || next == glyph.chr || continues_syllable(last, next);
            let next = chars.next_if(is_due);
            match next {
                Some(next) => last = next,
                None => surplus = surplus.saturating_sub(1),
            }
            next.is_some()
        });
        if placed.ends_with_newline {
            chars.next();
        }
    }
}

fn continues_syllable(last: char, next: char) -> bool {
    const JOINER: char = '\u{200d}';
    /// The Tamil dot, which can join two consonants, as in க்ஷ.
    const PULLI: char = '\u{bcd}';
    let is_tamil_sign = matches!(next, '\u{bbe}'..='\u{bd7}');
    let is_sinhala_sign =
        matches!(next, '\u{d82}' | '\u{d83}' | '\u{dca}'..='\u{ddf}' | '\u{df2}' | '\u{df3}');
    is_tamil_sign || is_sinhala_sign || next == JOINER || matches!(last, JOINER | PULLI)
}

#[cfg(test)]
mod tests {
    use egui::text::CCursor;
    use egui::{Context, RawInput};

    use super::{singleline, text_area};
    use crate::app::theme::install_fonts;
    use crate::text::Language;

    #[test]
    fn the_caret_has_one_place_for_each_character() {
        let ctx = Context::default();
        install_fonts(&ctx);
        let mut texts = vec!["கொகொகா abc", "க்ஷொ x\n\nපොත කෝප ප්\u{200d}රෝ y\n", "ொ ொ a", "café", ""];
        texts.extend([Language::Tamil, Language::Sinhala].map(|language| language.files()[0]));
        let mut output = ctx.run_ui(RawInput::default(), |ui| {
            for (text, field) in
                texts.iter().flat_map(|text| [singleline, text_area].map(|f| (*text, f)))
            {
                let galley = field(&mut text.to_owned()).show(ui).galley;
                assert_eq!(galley.end(), CCursor::new(text.chars().count()), "{text}");
                for (index, letter) in
                    text.chars().enumerate().filter(|(_, c)| c.is_ascii_alphabetic())
                {
                    let at = galley.layout_from_cursor(CCursor {
                        prefer_next_row: true,
                        ..CCursor::new(index)
                    });
                    assert_eq!(
                        galley.rows[at.row].glyphs[usize::from(at.column)].chr,
                        letter,
                        "{text}"
                    );
                }
            }
        });
        output.textures_delta.clear();
    }
}
