//! Pixels, by way of SVG.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::{Art, Scene};
use crate::text::{Explain, Message, explained_error, msg};

/// In pixels. Wider pictures would need gigabytes.
const WIDEST: u32 = 8192;

/// All the lettering on a board is bold.
pub(crate) static BOLD_FONTS: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
    include_bytes!("../../assets/fonts/NotoSansTamil-Bold.ttf"),
    include_bytes!("../../assets/fonts/NotoSansSinhala-Bold.ttf"),
];

/// A picture that could not be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PictureError(Message);

impl PictureError {
    fn failed(cause: impl ToString) -> Self {
        Self(msg!("picture-failed", cause = cause.to_string()))
    }
}

impl Explain for PictureError {
    fn explain(&self) -> Message {
        self.0.clone()
    }
}
explained_error!(PictureError);

impl Scene {
    /// The whole picture as a PNG file, `width` pixels wide.
    pub(crate) fn to_png(&self, width: u32) -> Result<Vec<u8>, PictureError> {
        let mut fonts = fontdb::Database::new();
        for font in BOLD_FONTS {
            fonts.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let fonts = FontdbResolver::new(|| fonts);
        let pixels =
            render(&self.to_svg(), &Resolvers { font: &fonts, ..Resolvers::default() }, width)?;
        pixels.encode_png().map_err(PictureError::failed)
    }
}

impl Art {
    /// Its size in pixels when `width` wide, and those pixels as premultiplied RGBA.
    pub(crate) fn pixels(self, width: u32) -> Result<([usize; 2], Vec<u8>), PictureError> {
        let pixels = render(self.document(), &Resolvers::default(), width)?;
        Ok(([pixels.width() as usize, pixels.height() as usize], pixels.take()))
    }
}

fn render(svg: &str, resolvers: &Resolvers<'_>, width: u32) -> Result<Pixmap, PictureError> {
    let tree = Tree::from_str(svg, &Options::default(), resolvers).map_err(PictureError::failed)?;
    let size = tree.size();
    let height = (width as f32 * size.height() / size.width()).round().max(1.0);
    let mut pixels = (width <= WIDEST)
        .then(|| Pixmap::new(width, height as u32))
        .flatten()
        .ok_or_else(|| PictureError(msg!("picture-width", width = width, widest = WIDEST)))?;
    let fit = Transform::from_scale(width as f32 / size.width(), height / size.height());
    resvg::render(&tree, fit, &mut pixels.as_mut());
    Ok(pixels)
}
