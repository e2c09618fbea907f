//! Lettering for pixels: the fonts, and the width of a text in them.

use std::sync::Arc;

use resvg::usvg::{GlyphId, Node, Options, Tree, fontdb};

use super::{Colour, Layer, Scene, Shape, Xy, xy};

/// All the lettering on a board is bold.
pub(crate) static BOLD_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
    include_bytes!("../../assets/fonts/NotoSansTamil-Bold.ttf"),
    include_bytes!("../../assets/fonts/NotoSansSinhala-Bold.ttf"),
];

/// The emoji and signs that people most often put in a name or a comment.
pub(crate) static SYMBOL_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/NotoEmoji-Subset.ttf"),
    include_bytes!("../../assets/fonts/NotoSansMath-Subset.ttf"),
    include_bytes!("../../assets/fonts/NotoSansSymbols2-Subset.ttf"),
];

/// In ems.
const SPACE: f32 = 0.26;
/// The box that every font has first.
const MISSING_GLYPH: GlyphId = GlyphId(0);
/// It would make a key of the digit before it, which no font here can.
const KEYCAP: char = '\u{20e3}';

/// `resvg` shapes a whole text in one font, and draws boxes where it needs two. So a text is cut
/// into runs that one font can set, and each is measured and placed apart.
pub(super) struct Typesetter(Options<'static>);

impl Typesetter {
    pub(super) fn new() -> Self {
        let mut options = Options::default();
        let fonts = options.fontdb_mut();
        for font in BOLD_FONTS.into_iter().chain(SYMBOL_FONTS) {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        // These come last, for a name in another script.
        fonts.load_system_fonts();
        Self(options)
    }

    pub(super) fn options(&self) -> &Options<'static> {
        &self.0
    }

    /// In ems.
    pub(super) fn width(&self, text: &str) -> f32 {
        self.measured_runs(text).iter().map(|(_, width)| width).sum()
    }

    /// Breaks a text at its spaces into as few lines of at most `ems` as can be, and those as even.
    /// A longer word has a line to itself.
    pub(super) fn wrap(&self, text: &str, ems: f32) -> Vec<String> {
        let words = Vec::from_iter(text.split_ascii_whitespace().map(|it| (it, self.width(it))));
        let within = |ems: f32| {
            let (mut lines, mut left) = (Vec::<String>::new(), 0.0);
            for &(word, width) in &words {
                left -= SPACE + width;
                match lines.last_mut() {
                    Some(line) if left >= 0.0 => line.extend([" ", word]),
                    _ => {
                        lines.push(word.to_owned());
                        left = ems - width;
                    }
                }
            }
            lines
        };
        let fewest = within(ems).len();
        let narrower = (0..20_u8).map(|step| within(ems * (1.0 - f32::from(step) / 40.0)));
        narrower.take_while(|lines| lines.len() == fewest).last().unwrap_or_default()
    }

    /// The same layer, with every text in runs.
    pub(super) fn set(&self, layer: &Layer) -> Layer {
        let mut set = Layer::default();
        for shape in layer.shapes() {
            match shape {
                Shape::Text { at, size, colour, text }
                    if runs(text).len() > 1 || has_sign(text) =>
                {
                    let mut left = at.x - size * self.width(text) / 2.0;
                    for (run, ems) in self.measured_runs(text) {
                        let width = size * ems;
                        set.add(Shape::text(xy(left + width / 2.0, at.y), *size, *colour, run));
                        left += width;
                    }
                }
                _ => set.add(shape.clone()),
            }
        }
        set
    }

    /// Each run and its width in ems. An emoji that no font has is left out, as a box would say less
    /// than nothing.
    fn measured_runs(&self, text: &str) -> Vec<(String, f32)> {
        let measured = |run: String| self.run_width(&run).map(|width| (run, width));
        runs(text).into_iter().filter_map(measured).collect()
    }

    fn run_width(&self, run: &str) -> Option<f32> {
        const SIZE: f32 = 100.0;
        let mut layer = Layer::default();
        layer.add(Shape::text(Xy::default(), SIZE, Colour::BLACK, run));
        let svg = Scene { size: xy(1.0, 1.0), board: Layer::default(), layer, cast: &[] }.to_svg();
        let tree = Tree::from_str(&svg, &self.0);
        match tree.as_ref().map(|tree| tree.root().children().last()) {
            Ok(Some(Node::Text(text))) => {
                let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                let is_boxed = has_sign(run) && glyphs.any(|glyph| glyph.id == MISSING_GLYPH);
                (!is_boxed).then(|| text.bounding_box().width() / SIZE)
            }
            // Nothing in it has an outline.
            _ => Some(SPACE * run.chars().count() as f32),
        }
    }
}

/// Characters that one font is likely to have, if it has any of them.
#[derive(Clone, Copy, PartialEq)]
enum Repertoire {
    /// Latin, Greek and Cyrillic, with digits and punctuation.
    Common,
    /// Neighbours in Unicode, as the letters of Tamil or of Sinhala are.
    Block(u32),
    /// Signs and emoji are scattered over several fonts.
    Sign(char),
}

impl Repertoire {
    /// `None` for a character that belongs with the one before it.
    fn of(character: char) -> Option<Self> {
        match character {
            '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => None,
            // Skin tones.
            '\u{1f3fb}'..='\u{1f3ff}' => None,
            '\0'..='\u{52f}' | '\u{1e00}'..='\u{20bf}' => Some(Self::Common),
            '\u{2100}'..='\u{2bff}' | '\u{1f000}'.. => Some(Self::Sign(character)),
            _ => Some(Self::Block(u32::from(character) / 128)),
        }
    }
}

fn has_sign(text: &str) -> bool {
    text.chars().any(|c| c == KEYCAP || matches!(Repertoire::of(c), Some(Repertoire::Sign(_))))
}

fn runs(text: &str) -> Vec<String> {
    let mut runs: Vec<(Repertoire, String)> = Vec::new();
    for character in text.chars().filter(|c| ![KEYCAP, '\u{fe0f}'].contains(c)) {
        let repertoire = Repertoire::of(character);
        // SVG drops a plain space from either end of a text.
        let written = if character == ' ' { '\u{a0}' } else { character };
        match runs.last_mut() {
            // Words that run from right to left must stay together.
            Some((Repertoire::Block(_), run)) if written == '\u{a0}' => run.push(written),
            Some((last, run)) if repertoire.is_none_or(|own| own == *last) => run.push(written),
            _ => runs.push((repertoire.unwrap_or(Repertoire::Common), written.into())),
        }
    }
    runs.into_iter().map(|(_, run)| run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_that_no_font_has_is_left_out_and_the_rest_of_the_name_is_set() {
        let mut options = Options::default();
        for font in BOLD_FONTS.into_iter().chain(SYMBOL_FONTS) {
            options.fontdb_mut().load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let runs = Typesetter(options).measured_runs("👨‍👩‍👧அம்மா🐄🇱🇰1️⃣🫶");
        assert_eq!(Vec::from_iter(runs.iter().map(|(run, _)| run)), ["அம்மா", "🐄", "1"]);
    }
}
