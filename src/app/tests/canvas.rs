//! Paints a frame's triangles with no graphics driver, the same on every machine.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use egui::emath::GuiRounding;
use egui::epaint::{ImageDelta, Primitive, Vertex};
use egui::{
    Color32, ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureId, TexturesDelta, pos2,
};
use egui_kittest::TestRenderer;

/// Premultiplied red, green, blue and alpha, from 0 to 1. egui blends in gamma space.
type Colour = [f32; 4];

/// The window's textures. Clones share them.
#[derive(Clone, Default)]
pub(super) struct Canvas(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl TestRenderer for Canvas {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in &delta.set {
            for ImageDelta { image: ImageData::Color(image), pos, .. } in changes {
                let Some([left, top]) = *pos else {
                    textures.insert(*id, ColorImage::clone(image));
                    continue;
                };
                let texture = textures.get_mut(id).unwrap();
                for (index, pixel) in image.pixels().iter().enumerate() {
                    texture[(left + index % image.width(), top + index / image.width())] = *pixel;
                }
            }
        }
        delta.clear();
    }
}

impl Canvas {
    /// The frame, pixel for pixel.
    pub(super) fn paint(&self, ctx: &Context, output: &FullOutput) -> ColorImage {
        let (textures, scale) = (self.0.borrow(), output.pixels_per_point);
        let window = (ctx.viewport_rect() * scale).round_to_pixels(1.0);
        let mut picture =
            ColorImage::filled([window.width() as usize, window.height() as usize], Color32::BLACK);
        for clipped in ctx.tessellate(output.shapes.clone(), scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
                fill(
                    &mut picture,
                    (clipped.clip_rect * scale).intersect(window),
                    corners,
                    &textures[&mesh.texture_id],
                );
            }
        }
        picture
    }
}

fn fill(picture: &mut ColorImage, clip: Rect, corners: [Vertex; 3], texture: &ColorImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let bounds = Rect::from_points(&[a, b, c]).expand(0.5).intersect(clip);
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        let (left, right) = span([a, b, c], y as f32 + 0.503);
        let (left, right) = ((left - 1.0).max(bounds.left()), (right + 1.0).min(bounds.right()));
        for x in left.round() as usize..right.round() as usize {
            // Slightly off the centre, which often lies on the edge between two triangles.
            let at = pos2(x as f32 + 0.501, y as f32 + 0.503);
            let weights = [area(at, b, c), area(a, at, c), area(a, b, at)]
                .map(|part| (part / area(a, b, c)) as f32);
            if !weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
                continue;
            }
            let uv = (0..3).fold(Pos2::ZERO, |uv, i| uv + corners[i].uv.to_vec2() * weights[i]);
            let tint = mix((0..3).map(|i| (corners[i].color, weights[i])));
            let texel = sample(texture, uv);
            let paint: Colour = std::array::from_fn(|i| tint[i] * texel[i]);
            let under = picture[(x, y)].to_normalized_gamma_f32();
            let blend = |i: usize| ((paint[i] + under[i] * (1.0 - paint[3])) * 255.0).round() as u8;
            picture[(x, y)] = Color32::from_rgb(blend(0), blend(1), blend(2));
        }
    }
}

/// Where a row enters and leaves a triangle. Most are long slivers, whose bounds are nearly all empty.
fn span([a, b, c]: [Pos2; 3], y: f32) -> (f32, f32) {
    let (mut left, mut right) = (f32::INFINITY, f32::NEG_INFINITY);
    for (from, to) in [(a, b), (b, c), (c, a)] {
        if (from.y <= y) != (to.y <= y) {
            let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            (left, right) = (left.min(x), right.max(x));
        }
    }
    (left, right)
}

/// Twice a triangle's area, with the sign of its winding.
fn area(a: Pos2, b: Pos2, c: Pos2) -> f64 {
    let [[ax, ay], [bx, by], [cx, cy]] = [a, b, c].map(|at| [at.x, at.y].map(f64::from));
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

/// Between the four nearest texels.
fn sample(texture: &ColorImage, uv: Pos2) -> Colour {
    let neighbours = |share: f32, size: usize| {
        let at = (share * size as f32 - 0.5).clamp(0.0, (size - 1) as f32);
        [(at as usize, 1.0 - at.fract()), (at.ceil() as usize, at.fract())]
    };
    let (columns, rows) = (neighbours(uv.x, texture.width()), neighbours(uv.y, texture.height()));
    mix(rows
        .into_iter()
        .flat_map(|(y, down)| columns.map(|(x, across)| (texture[(x, y)], down * across))))
}

fn mix(parts: impl Iterator<Item = (Color32, f32)>) -> Colour {
    parts.fold([0.0; 4], |sum, (colour, weight)| {
        let colour = colour.to_normalized_gamma_f32();
        std::array::from_fn(|i| sum[i] + colour[i] * weight)
    })
}
