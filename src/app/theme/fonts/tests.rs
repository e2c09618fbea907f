use std::collections::BTreeSet;
use std::sync::Arc;

use egui::epaint::text::Glyph;
use egui::{Context, FontId, Galley, Label, RawInput, RichText, TextEdit, Ui};

use super::{bold, install_fonts};
use crate::app::i18n::own_name;
use crate::text::Language;

/// Large, so that rounding to pixels hides nothing.
const SIZE: f32 = 40.0;

/// Runs `check` in a window that has the bundled fonts, once for each weight.
fn in_each_weight(mut check: impl FnMut(&mut Ui, &FontId)) {
    let ctx = Context::default();
    install_fonts(&ctx);
    let mut output = ctx.run_ui(RawInput::default(), |ui| {
        for font in [FontId::proportional(SIZE), bold(SIZE)] {
            check(ui, &font);
        }
    });
    output.textures_delta.clear();
}

fn label(ui: &mut Ui, font: &FontId, text: &str) -> Arc<Galley> {
    Label::new(RichText::new(text).font(font.clone())).extend().layout_in_ui(ui).1
}

fn field(ui: &mut Ui, font: &FontId, text: &str) -> Arc<Galley> {
    TextEdit::singleline(&mut text.to_owned()).font(font.clone()).show(ui).galley
}

/// Runs `check` with a function that gives the glyphs drawn for a text, in labels and then in text
/// fields.
fn in_labels_and_fields(check: impl Fn(&mut dyn FnMut(&str) -> Vec<Glyph>)) {
    in_each_weight(|ui, font| {
        for widget in [label, field] {
            check(&mut |text| {
                let galley = widget(ui, font, text);
                galley.rows[0]
                    .glyphs
                    .iter()
                    .filter(|glyph| !glyph.uv_rect.is_nothing())
                    .copied()
                    .collect()
            });
        }
    });
}

/// Enough to tell the glyphs of these tests apart.
fn widths(glyphs: &[Glyph]) -> Vec<f32> {
    glyphs.iter().map(|glyph| glyph.advance_width).collect()
}

#[test]
fn every_character_of_every_language_has_a_glyph() {
    in_each_weight(|ui, font| {
        let is_drawn = |c: &char| ui.fonts_mut(|fonts| fonts.has_glyph(font, *c));
        assert!(!is_drawn(&'అ'), "no Telugu font is bundled");
        for language in Language::ALL {
            let lines = language.files().iter().flat_map(|file| file.lines());
            let text = lines.filter(|line| !line.starts_with('#')).chain([own_name(language)]);
            let mut missing: BTreeSet<_> = text.flat_map(str::chars).collect();
            missing.retain(|c| !is_drawn(c));
            assert_eq!(missing, BTreeSet::new(), "{language:?}");
        }
    });
}

#[test]
fn a_vowel_sign_that_is_written_first_goes_before_its_consonant() {
    in_labels_and_fields(|drawn| {
        for (consonant, before, around) in [("க", "கெ", "கொ"), ("ක", "කෙ", "කො")]
        {
            let [consonant, before, around] =
                [consonant, before, around].map(|text| widths(&drawn(text)));
            assert_ne!(before[0], consonant[0]);
            assert_eq!(before[1..], consonant);
            assert_eq!((around[0], around.len()), (before[0], 3));
        }
    });
}

#[test]
fn tamil_letters_fuse_with_their_vowels() {
    in_labels_and_fields(|drawn| {
        assert_eq!(drawn("கு").len(), 1);
        assert_ne!(widths(&drawn("கு")), widths(&drawn("க")));
    });
}

#[test]
fn a_joiner_makes_a_sinhala_conjunct_even_among_latin_letters() {
    in_labels_and_fields(|drawn| {
        let mut width = |text: &str| widths(&drawn(text)).iter().sum::<f32>();
        // In the conjunct, ර is a stroke under the letter before it and takes no room.
        let saved = width("ර") * 0.8;
        assert!(width("ශ්\u{200d}රී") < width("ශ්රී") - saved);
        assert!(width("a ශ්\u{200d}රී b") < width("a ශ්රී b") - saved);
    });
}

#[test]
fn the_scripts_share_a_baseline_and_are_not_clipped_by_their_line() {
    in_each_weight(|ui, font| {
        // The size of the text in fields.
        let font = &FontId::new(15.0, font.family.clone());
        let galley = label(ui, font, "Pasu É பல்லாங்குழி கூ ශ්\u{200d}රී කෙළිය ක්\u{200d}රූ ඇදුම");
        let glyphs = &galley.rows[0].glyphs;
        assert!(glyphs.iter().all(|glyph| glyph.pos.y == glyphs[0].pos.y));
        assert_eq!(galley.size().y, label(ui, font, "Pasu").size().y);
        // A text field clips one point outside its line.
        let (line, ink) = (galley.rect.expand(1.0), galley.mesh_bounds);
        assert!(
            line.top() <= ink.top() && ink.bottom() <= line.bottom(),
            "{ink:?} is outside {line:?}"
        );
    });
}

#[test]
fn common_emoji_and_signs_need_no_font_from_the_system() {
    in_each_weight(|ui, font| {
        let mut missing = "👍🙂❤🐄🐆🎉🙏😂🤔✓✗→←★−".to_owned();
        missing.retain(|c| !ui.fonts_mut(|fonts| fonts.has_glyph(font, c)));
        assert_eq!(missing, "");
    });
}
