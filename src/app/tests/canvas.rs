//! A picture of the window, painted as on a computer with no graphics driver.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Color32, ColorImage, Context, FullOutput, TexturesDelta};
use egui_kittest::TestRenderer;

use crate::app::platform::canvas;

/// Clones share their textures.
#[derive(Clone, Default)]
pub(super) struct Canvas(Rc<RefCell<canvas::Canvas>>);

impl TestRenderer for Canvas {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

impl Canvas {
    /// The frame, pixel for pixel.
    pub(super) fn paint(&self, ctx: &Context, output: &FullOutput) -> ColorImage {
        let scale = output.pixels_per_point;
        let size = (ctx.viewport_rect().size() * scale).round();
        let (width, height) = (size.x as usize, size.y as usize);
        let mut pixels = vec![0; width * height];
        let frame = ctx.tessellate(output.shapes.clone(), scale);
        self.0.borrow().paint(&frame, scale, &mut pixels, width);
        let colour = |[_, red, green, blue]: [u8; 4]| Color32::from_rgb(red, green, blue);
        let pixels = pixels.into_iter().map(u32::to_be_bytes).map(colour);
        ColorImage::new([width, height], pixels.collect())
    }
}
