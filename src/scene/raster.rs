//! Pixels, by way of SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::typesetter::Typesetter;
use super::{Art, Scene};
use crate::error::{ErrorKind, Fault};
use crate::text::msg;

/// In pixels. Wider pictures would need gigabytes.
const WIDEST: u32 = 8192;

impl Scene {
    /// The whole picture as a PNG file, `width` pixels wide.
    pub(crate) fn to_png(&self, width: u32) -> Result<Vec<u8>, Fault> {
        self.render(width)?.encode_png().map_err(picture_failed)
    }

    /// Its size in pixels when `width` wide, and those pixels as RGBA.
    pub(crate) fn pixels(&self, width: u32) -> Result<([usize; 2], Vec<u8>), Fault> {
        self.render(width).map(taken_apart)
    }

    fn render(&self, width: u32) -> Result<Pixmap, Fault> {
        let typesetter = Typesetter::new();
        let (board, layer) = (typesetter.set(&self.board), typesetter.set(&self.layer));
        render(&Self { board, layer, ..*self }.to_svg(), typesetter.options(), width)
    }
}

impl Art {
    /// Its size in pixels when `width` wide, and those pixels as premultiplied RGBA.
    pub(crate) fn pixels(self, width: u32) -> Result<([usize; 2], Vec<u8>), Fault> {
        render(self.document(), &Options::default(), width).map(taken_apart)
    }
}

fn taken_apart(pixels: Pixmap) -> ([usize; 2], Vec<u8>) {
    ([pixels.width() as usize, pixels.height() as usize], pixels.take())
}

pub(super) fn render(svg: &str, options: &Options<'_>, width: u32) -> Result<Pixmap, Fault> {
    let tree = Tree::from_str(svg, options).map_err(picture_failed)?;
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
