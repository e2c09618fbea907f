//! Art as textures, each made for the size at which it is seen.

use std::collections::HashMap;

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};

use crate::scene::{Area, Art};

/// Texture pixels to a screen pixel, at least. With fewer, art that is turned or moving looks soft.
const OVERSAMPLING: f32 = 1.35;
/// Every graphics driver takes a texture this large.
const LARGEST: f32 = 2048.0;

/// Sizes go up by half an octave at a time, so that resizing the window makes only a few of each.
#[derive(Clone, Default)]
pub(super) struct Sprites(HashMap<(Art, i8), Option<(TextureHandle, Area)>>);

impl Sprites {
    pub(super) fn with(ctx: &Context, paint: impl FnOnce(&mut Self)) {
        let id = Id::unique("board-sprites");
        let mut sprites = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(id)));
        paint(&mut sprites);
        ctx.data_mut(|data| data.insert_temp(id, sprites));
    }

    /// A texture for `art` seen at `pixels` to one of its units, and the area that the texture
    /// covers.
    pub(super) fn get(
        &mut self,
        ctx: &Context,
        art: Art,
        pixels: f32,
    ) -> Option<(TextureId, Area)> {
        let size = (2.0 * (pixels * OVERSAMPLING).log2()).ceil().clamp(-6.0, 10.0) as i8;
        let sprite = self.0.entry((art, size)).or_insert_with(|| {
            let bounds = art.bounds();
            let largest = LARGEST / 2.0 / bounds.reach.x.max(bounds.reach.y);
            let scale = (f32::from(size) / 2.0).exp2().min(largest);
            let (size, pixels) = art.pixels((2.0 * bounds.reach.x * scale) as u32).ok()?;
            let image = ColorImage::from_rgba_premultiplied(size, &pixels);
            Some((ctx.load_texture(format!("{art:?}"), image, TextureOptions::LINEAR), bounds))
        });
        sprite.as_ref().map(|(texture, bounds)| (texture.id(), *bounds))
    }
}
