//! A scene's shapes, through egui's painter.

use egui::epaint::{EllipseShape, PathShape, Vertex};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, TextureId, Vec2, pos2, vec2};

use super::sprites::Sprites;
use crate::app::theme::bold;
use crate::scene::{Area, Art, Colour, Fill, Pose, Ring, Shape, Stroke, Xy, xy};

/// Where on the screen a scene lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SceneTransform {
    origin: Pos2,
    /// Points to a unit of the scene.
    scale: f32,
}

impl SceneTransform {
    /// A scene of `size`, as large as fits in the middle of `rect`.
    pub(super) fn fit(rect: Rect, size: Xy) -> Self {
        let size = vec2(size.x, size.y);
        let scale = (rect.size() / size).min_elem().clamp(0.01, 20.0);
        Self { origin: rect.center() - size * scale / 2.0, scale }
    }

    pub(super) fn on_screen(self, at: Xy) -> Pos2 {
        self.origin + vec2(at.x, at.y) * self.scale
    }

    pub(super) fn in_scene(self, at: Pos2) -> Xy {
        let Vec2 { x, y } = (at - self.origin) / self.scale;
        xy(x, y)
    }

    pub(super) fn rect(self, ring: Ring) -> Rect {
        Rect::from_min_max(
            self.on_screen(ring.at(xy(-1.0, -1.0))),
            self.on_screen(ring.at(xy(1.0, 1.0))),
        )
    }

    pub(super) fn paint(self, painter: &Painter, shapes: &[Shape]) {
        Sprites::with(painter.ctx(), |sprites| {
            for shape in shapes {
                match shape {
                    Shape::Text { at, size, colour, text } => {
                        // Whole pixels keep the font atlas small while the window is resized.
                        let pixels = painter.pixels_per_point();
                        let font = bold((size * self.scale * pixels).round().max(1.0) / pixels);
                        painter.text(
                            self.on_screen(*at),
                            Align2::CENTER_CENTER,
                            text,
                            font,
                            tint(*colour),
                        );
                    }
                    Shape::Sprite { art, pose } => {
                        painter.extend(self.sprite(painter, sprites, *art, *pose))
                    }
                    _ => painter.extend(self.geometry(shape, painter.pixels_per_point())),
                }
            }
        });
    }

    fn sprite(
        self,
        painter: &Painter,
        sprites: &mut Sprites,
        art: Art,
        pose: Pose,
    ) -> Option<egui::Shape> {
        let pixels = pose.scale.x * self.scale * painter.pixels_per_point();
        let (texture, Area { centre, reach }) = sprites.get(painter.ctx(), art, pixels)?;
        let corners = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)].map(|uv| {
            let corner = centre + reach.stretched(xy(2.0 * uv.x - 1.0, 2.0 * uv.y - 1.0));
            Vertex { pos: self.on_screen(pose.place(corner)), uv, color: Color32::WHITE }
        });
        Some(fan(texture, corners.into()))
    }

    /// Nothing for text and art, which need textures.
    pub(super) fn geometry(self, shape: &Shape, pixels_per_point: f32) -> Option<egui::Shape> {
        let path =
            |points: &[Xy]| points.iter().map(|point| self.on_screen(*point)).collect::<Vec<_>>();
        let pen = |stroke: Option<Stroke>| {
            stroke.map_or(egui::Stroke::NONE, |Stroke { width, colour }| {
                let pixels = width * self.scale * pixels_per_point;
                // egui folds a line just under a pixel wide over itself, which leaves specks.
                let pixels = if (0.88..1.02).contains(&pixels) { 1.02 } else { pixels };
                egui::Stroke::new(pixels / pixels_per_point, tint(colour))
            })
        };
        let flat = |fill: Option<Colour>| fill.map_or(Color32::TRANSPARENT, tint);
        Some(match shape {
            Shape::Line { points, stroke } => egui::Shape::line(path(points), pen(Some(*stroke))),
            Shape::Polygon { points, fill, stroke } => {
                let inside = match *fill {
                    Some(Fill::Shaded(top, bottom)) => {
                        shaded(&path(points), tint(top), tint(bottom))
                    }
                    Some(Fill::Flat(colour)) => {
                        PathShape::convex_polygon(path(points), tint(colour), egui::Stroke::NONE)
                            .into()
                    }
                    None => egui::Shape::Noop,
                };
                vec![inside, egui::Shape::closed_line(path(points), pen(*stroke))].into()
            }
            Shape::Oval { centre, radii, fill, stroke } => {
                // egui strokes outside an ellipse, and a scene along its edge.
                let inset = stroke.map_or(0.0, |stroke| stroke.width / 2.0);
                let radius = vec2(radii.x - inset, radii.y - inset) * self.scale;
                let oval = EllipseShape::stroke(self.on_screen(*centre), radius, pen(*stroke));
                EllipseShape { fill: flat(*fill), ..oval }.into()
            }
            Shape::Text { .. } | Shape::Sprite { .. } => return None,
        })
    }
}

/// One piece of art, as large as fits in `rect`.
pub(crate) fn paint_art(painter: &Painter, rect: Rect, art: Art) {
    let bounds = art.bounds();
    let pose = Pose::new(bounds.reach - bounds.centre, 1.0);
    SceneTransform::fit(rect, bounds.reach * 2.0).paint(painter, &[Shape::Sprite { art, pose }]);
}

pub(super) fn tint(Colour([red, green, blue, alpha]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn shaded(points: &[Pos2], top: Color32, bottom: Color32) -> egui::Shape {
    let bounds = Rect::from_points(points);
    let vertex = |at: &Pos2| {
        Vertex::untextured(*at, top.lerp_to_gamma(bottom, (at.y - bounds.top()) / bounds.height()))
    };
    fan(TextureId::default(), points.iter().map(vertex).collect())
}

fn fan(texture: TextureId, vertices: Vec<Vertex>) -> egui::Shape {
    let indices = (2..vertices.len() as u32).flat_map(|last| [0, last - 1, last]).collect();
    Mesh { indices, vertices, ..Mesh::with_texture(texture) }.into()
}
