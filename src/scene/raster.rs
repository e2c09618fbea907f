//! Pixels, by way of SVG.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::{Art, Scene};
use crate::error::{ErrorKind, Fault};
use crate::text::msg;

/// In pixels. Wider pictures would need gigabytes.
const WIDEST: u32 = 8192;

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

impl Scene {
    /// The whole picture as a PNG file, `width` pixels wide.
    pub(crate) fn to_png(&self, width: u32) -> Result<Vec<u8>, Fault> {
        let mut fonts = fontdb::Database::new();
        for font in BOLD_FONTS.into_iter().chain(SYMBOL_FONTS) {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        // These come last, for a name in another script.
        fonts.load_system_fonts();
        let fonts = FontdbResolver::new(|| fonts);
        let pixels =
            render(&self.to_svg(), &Resolvers { font: &fonts, ..Resolvers::default() }, width)?;
        pixels.encode_png().map_err(picture_failed)
    }
}

impl Art {
    /// Its size in pixels when `width` wide, and those pixels as premultiplied RGBA.
    pub(crate) fn pixels(self, width: u32) -> Result<([usize; 2], Vec<u8>), Fault> {
        let pixels = render(self.document(), &Resolvers::default(), width)?;
        Ok(([pixels.width() as usize, pixels.height() as usize], pixels.take()))
    }
}

pub(super) fn render(svg: &str, resolvers: &Resolvers<'_>, width: u32) -> Result<Pixmap, Fault> {
    let tree = Tree::from_str(svg, &Options::default(), resolvers).map_err(picture_failed)?;
    let size = tree.size();
    let height = (width as f32 * size.height() / size.width()).round().max(1.0);
    let too_wide =
        || Fault::new(ErrorKind::TooLarge, msg!("picture-width", width = width, widest = WIDEST));
    let mut pixels = (width <= WIDEST)
        .then(|| Pixmap::new(width, height as u32))
        .flatten()
        .ok_or_else(too_wide)?;
    let fit = Transform::from_scale(width as f32 / size.width(), height / size.height());
    resvg::render(&tree, fit, &mut pixels.as_mut());
    Ok(pixels)
}

fn picture_failed(cause: impl ToString) -> Fault {
    Fault::malformed(msg!("picture-failed", cause = cause.to_string()))
}
