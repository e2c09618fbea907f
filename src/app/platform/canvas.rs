//! Paints a frame's triangles with no graphics driver, the same on every machine.

use std::array::from_fn;
use std::collections::HashMap;
use std::num::NonZero;
use std::ops::Range;
use std::thread;

use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{ClippedPrimitive, ColorImage, ImageData, Rect, TextureId, TexturesDelta, Vec2, vec2};

/// Premultiplied red, green, blue and alpha, from 0 to 255. egui blends in gamma space.
type Colour = [f32; 4];

/// The point that decides a pixel. It is slightly off the centre, which often lies on an edge.
const CENTRE: Vec2 = vec2(0.501, 0.503);

/// The window's textures, and the painting that needs them.
#[derive(Default)]
pub(crate) struct Canvas {
    textures: HashMap<TextureId, ColorImage>,
    /// The latest frame was the last that may use these.
    freed: Vec<TextureId>,
}

impl Canvas {
    /// Takes a frame's changes to the textures, whether or not the frame is then painted.
    pub(crate) fn update(&mut self, delta: &mut TexturesDelta) {
        for id in self.freed.drain(..) {
            self.textures.remove(&id);
        }
        self.freed.extend(delta.free.drain());
        for (id, changes) in delta.set.drain() {
            for ImageDelta { image: ImageData::Color(image), pos, .. } in changes {
                if let (Some([left, top]), Some(texture)) = (pos, self.textures.get_mut(&id)) {
                    for (index, pixel) in image.pixels().iter().enumerate() {
                        let (x, y) = (index % image.width(), index / image.width());
                        texture[(left + x, top + y)] = *pixel;
                    }
                } else {
                    self.textures.insert(id, ColorImage::clone(&image));
                }
            }
        }
    }

    /// Paints rows of `width` pixels, each `0x00RRGGBB`, at `scale` pixels to a point.
    pub(crate) fn paint(
        &self,
        frame: &[ClippedPrimitive],
        scale: f32,
        pixels: &mut [u32],
        width: usize,
    ) {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let height = (pixels.len() / width).div_ceil(cores);
        thread::scope(|scope| {
            for (index, pixels) in pixels.chunks_mut(height * width).enumerate() {
                let band = Band { pixels, width, top: index * height };
                scope.spawn(move || self.paint_band(frame, scale, band));
            }
        });
    }

    fn paint_band(&self, frame: &[ClippedPrimitive], scale: f32, mut band: Band<'_>) {
        band.pixels.fill(0);
        for ClippedPrimitive { clip_rect, primitive } in frame {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = (*clip_rect * scale).intersect(band.rect());
            for corners in mesh.triangles() {
                let corners = corners.map(|index| Corner::of(mesh.vertices[index as usize], scale));
                band.fill(corners, clip, texture);
            }
        }
    }
}

/// The rows that one thread paints.
struct Band<'a> {
    pixels: &'a mut [u32],
    width: usize,
    top: usize,
}

impl Band<'_> {
    fn rect(&self) -> Rect {
        let bottom = self.top + self.pixels.len() / self.width;
        Rect::from_x_y_ranges(0.0..=self.width as f32, self.top as f32..=bottom as f32)
    }

    fn fill(&mut self, mut corners: [Corner; 3], clip: Rect, texture: &ColorImage) {
        corners.sort_by(|one, other| one.at.y.total_cmp(&other.at.y));
        let [top, middle, bottom] = corners;
        // Most triangles have one texel, and the largest have one colour too.
        let texel =
            corners.iter().all(|corner| corner.uv == top.uv).then(|| sample(texture, top.uv));
        let is_one_tint = corners.iter().all(|corner| corner.tint == top.tint);
        let plain = texel.filter(|_| is_one_tint).map(|texel| tinted(texel, top.tint));
        for y in pixels_between(top.at.y.max(clip.top()), bottom.at.y.min(clip.bottom()), CENTRE.y)
        {
            let height = y as f32 + CENTRE.y;
            let crossing = |from: Corner, to: Corner| {
                from.towards(to, (height - from.at.y) / (to.at.y - from.at.y))
            };
            let long = crossing(top, bottom);
            let short =
                if height < middle.at.y { crossing(top, middle) } else { crossing(middle, bottom) };
            let (left, right) = if long.at.x < short.at.x { (long, short) } else { (short, long) };
            let columns =
                pixels_between(left.at.x.max(clip.left()), right.at.x.min(clip.right()), CENTRE.x);
            let row = &mut self.pixels[(y - self.top) * self.width..][..self.width];
            let Some(span) = row.get_mut(columns.clone()) else { continue };
            match plain {
                Some(colour @ [.., alpha]) if alpha > 254.9 => span.fill(over(colour, 0)),
                Some(colour) => span.iter_mut().for_each(|pixel| *pixel = over(colour, *pixel)),
                None => {
                    for (pixel, x) in span.iter_mut().zip(columns) {
                        let share = (x as f32 + CENTRE.x - left.at.x) / (right.at.x - left.at.x);
                        let Corner { uv, tint, .. } = left.towards(right, share);
                        let texel = texel.unwrap_or_else(|| sample(texture, uv));
                        *pixel = over(tinted(texel, tint), *pixel);
                    }
                }
            }
        }
    }
}

/// The pixels whose centres lie from `start` to just short of `end`, so that of two triangles with
/// an edge in common, only one paints a pixel on it.
fn pixels_between(start: f32, end: f32, centre: f32) -> Range<usize> {
    (start - centre).ceil() as usize..(end - centre).ceil() as usize
}

/// A place in a triangle, in pixels, and what is to be painted there.
#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    uv: Vec2,
    tint: Colour,
}

impl Corner {
    fn of(Vertex { pos, uv, color }: Vertex, scale: f32) -> Self {
        Self { at: pos.to_vec2() * scale, uv: uv.to_vec2(), tint: color.to_array().map(f32::from) }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at + (other.at - self.at) * share,
            uv: self.uv + (other.uv - self.uv) * share,
            tint: mix(self.tint, other.tint, share),
        }
    }
}

/// Between the four nearest texels.
fn sample(texture: &ColorImage, uv: Vec2) -> Colour {
    let neighbours = |share: f32, size: usize| {
        let last = size as u32 - 1;
        let at = (share * size as f32 - 0.5).max(0.0);
        let before = last.min(at as u32);
        (before as usize, last.min(before + 1) as usize, at - before as f32)
    };
    let (left, right, across) = neighbours(uv.x, texture.width());
    let (top, bottom, down) = neighbours(uv.y, texture.height());
    let texel =
        |x: usize, y: usize| texture.pixels()[y * texture.width() + x].to_array().map(f32::from);
    let row = |y: usize| mix(texel(left, y), texel(right, y), across);
    mix(row(top), row(bottom), down)
}

fn tinted(colour: Colour, tint: Colour) -> Colour {
    from_fn(|channel| colour[channel] * tint[channel] * (1.0 / 255.0))
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

fn over([red, green, blue, alpha]: Colour, pixel: u32) -> u32 {
    let [_, old_red, old_green, old_blue] = pixel.to_be_bytes();
    let kept = 1.0 - alpha * (1.0 / 255.0);
    let blend = |new: f32, old: u8| (new + f32::from(old) * kept + 0.5) as u8;
    u32::from_be_bytes([0, blend(red, old_red), blend(green, old_green), blend(blue, old_blue)])
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Mesh, TextureOptions, pos2};
    use proptest::prelude::*;

    use super::*;

    const SIDE: usize = 16;

    fn with_white_texture() -> Canvas {
        let white = ColorImage::filled([1, 1], Color32::WHITE);
        let (mut canvas, mut delta) = (Canvas::default(), TexturesDelta::default());
        delta.push(TextureId::default(), ImageDelta::full(white, TextureOptions::LINEAR));
        canvas.update(&mut delta);
        canvas
    }

    /// A fan of half-clear triangles round the first corner.
    fn painted(canvas: &Canvas, corners: &[[f32; 2]], clip_rect: Rect) -> Vec<u32> {
        let mut mesh = Mesh::default();
        for [x, y] in corners {
            mesh.colored_vertex(pos2(*x, *y), Color32::from_white_alpha(0x80));
        }
        (2..corners.len() as u32).for_each(|index| mesh.add_triangle(0, index - 1, index));
        let frame = [ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }];
        let mut pixels = vec![0x123456; SIDE * SIDE];
        canvas.paint(&frame, 1.0, &mut pixels, SIDE);
        pixels
    }

    const SQUARE: [[f32; 2]; 5] =
        [[-9.0, -9.0], [30.0, -9.0], [30.0, 30.0], [-9.0, 30.0], [-9.0, -9.0]];

    proptest! {
        #[test]
        fn triangles_that_meet_paint_each_pixel_within_the_clip_once(
            hub in [0.0..16.0f32, 0.0..16.0f32],
            [left, right] in [0..20usize, 0..20usize],
        ) {
            let corners = [&[hub], &SQUARE[..]].concat();
            let clip = Rect::from_x_y_ranges(left as f32..=right as f32, -5.0..=99.0);
            let pixels = painted(&with_white_texture(), &corners, clip);
            for (index, pixel) in pixels.into_iter().enumerate() {
                let is_within = (left..right).contains(&(index % SIDE));
                prop_assert_eq!(pixel, if is_within { 0x808080 } else { 0 });
            }
        }

        #[test]
        fn no_triangle_is_too_odd_to_paint(corners in prop::array::uniform3([prop::num::f32::ANY; 2])) {
            let pixels = painted(&with_white_texture(), &corners, Rect::EVERYTHING);
            prop_assert!(pixels.iter().all(|pixel| [0, 0x808080].contains(pixel)));
        }
    }

    #[test]
    fn a_freed_texture_serves_its_last_frame_and_is_then_dropped() {
        let (mut canvas, mut delta) = (with_white_texture(), TexturesDelta::default());
        delta.free(TextureId::default());
        canvas.update(&mut delta);
        assert_eq!(painted(&canvas, &SQUARE, Rect::EVERYTHING), [0x808080; SIDE * SIDE]);
        canvas.update(&mut delta);
        assert!(canvas.textures.is_empty());
    }
}
