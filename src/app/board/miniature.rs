//! Small boards and parts of boards, with no lettering that could not be read.

use egui::{Id, Painter, Rect, Ui, vec2};

use super::backdrop::paint_backdrop;
use super::paint::SceneTransform;
use super::{BoardOptions, HasBoard, Look};
use crate::app::i18n::language;
use crate::rules::pallankuli::{Hole, Position, SOUTH};
use crate::rules::{Deviyan, GameKind, Pallankuli};
use crate::scene::{Area, DiagramStyle, Layer, Shape, Xy, deviyan, pallankuli, xy};

/// In points.
const SMALLEST_LETTERING: f32 = 6.5;
/// In units of a scene.
const THICKEST_STROKE: f32 = 16.0;

/// A part of a scene, on the screen.
pub(super) struct Viewport {
    painter: Painter,
    rect: Rect,
    size: Xy,
    /// Where all of the scene would lie.
    whole: Rect,
}

impl Viewport {
    /// Shows `area` of a scene of `size` as large as fits in `rect`, and whatever else then does.
    pub(super) fn new(ui: &Ui, rect: Rect, size: Xy, area: Area) -> Self {
        let scale = (rect.size() / vec2(area.reach.x, area.reach.y)).min_elem() / 2.0;
        // The view slides along the scene rather than run off its end.
        let half = (rect.width() / scale).min(size.x) / 2.0;
        let across = area.centre.x.max(half).min(size.x - half);
        let origin = rect.center() - vec2(across, area.centre.y) * scale;
        let whole = Rect::from_min_size(origin, vec2(size.x, size.y) * scale);
        Self { painter: ui.painter().with_clip_rect(rect), rect, size, whole }
    }

    /// Points to a unit of the scene.
    pub(super) fn scale(&self) -> f32 {
        self.whole.width() / self.size.x
    }

    /// A bare board, less the names of its places, and what lies still on it. `draw` is called only
    /// if the picture `id` is new here.
    pub(super) fn paint_still(&self, id: Id, draw: impl FnOnce() -> (Layer, Layer)) {
        paint_backdrop(&self.painter, self.whole, id.with("miniature"), || {
            let (board, layer) = draw();
            (
                self.size,
                vec![self.visible(&board, f32::INFINITY), self.visible(&layer, SMALLEST_LETTERING)],
            )
        });
    }

    pub(super) fn paint(&self, layer: &Layer) {
        SceneTransform::fit(self.whole, self.size)
            .paint(&self.painter, self.visible(layer, SMALLEST_LETTERING).shapes());
    }

    fn visible(&self, layer: &Layer, smallest_lettering: f32) -> Layer {
        let (transform, scale) = (SceneTransform::fit(self.whole, self.size), self.scale());
        let is_visible = |shape: &&Shape| match shape {
            Shape::Text { at, size, text, .. } => {
                let extent = vec2(0.7 * text.chars().count() as f32, 1.0) * *size * scale;
                extent.y >= smallest_lettering
                    && self
                        .rect
                        .contains_rect(Rect::from_center_size(transform.on_screen(*at), extent))
            }
            Shape::Sprite { art, pose } => {
                let reach = 2.0 * art.bounds().reach.length() * pose.scale.length() * scale;
                self.rect.expand(reach).contains(transform.on_screen(pose.at))
            }
            Shape::Line { points, .. } | Shape::Polygon { points, .. } => {
                let points: Vec<_> = points.iter().map(|at| transform.on_screen(*at)).collect();
                Rect::from_points(&points).expand(THICKEST_STROKE * scale).intersects(self.rect)
            }
            Shape::Oval { .. } => true,
        };
        let mut visible = Layer::default();
        layer.shapes().iter().filter(is_visible).for_each(|shape| visible.add(shape.clone()));
        visible
    }

    fn paint_position<G: HasBoard>(&self, game: &G, position: &G::Position, look: Look) {
        self.paint_still(Id::unique((game.house_rules(), position, look, language())), || {
            let scene = game.diagram(position, &[], &BoardOptions::<G>::new(look).style());
            (scene.board, scene.layer)
        });
    }
}

/// A position on a flat board without its trays, as large as fits in `rect`.
pub(crate) fn paint_miniature<G: HasBoard>(
    ui: &Ui,
    rect: Rect,
    game: &G,
    position: &G::Position,
    look: Look,
) {
    let (size, board) = match G::KIND {
        GameKind::Pallankuli => {
            (pallankuli::Layout::SIZE, Area { centre: xy(500.0, 332.0), reach: xy(492.0, 208.0) })
        }
        GameKind::Deviyan => {
            let size = deviyan::Layout::new(&Deviyan::default(), &DiagramStyle::default()).size();
            (size, Area { centre: size * 0.5, reach: xy(0.485, 0.5) * size.y })
        }
    };
    let shape = vec2(board.reach.x, board.reach.y);
    let fitted = Rect::from_center_size(rect.center(), shape * (rect.size() / shape).min_elem());
    Viewport::new(ui, fitted, size, board).paint_position(
        game,
        position,
        Look { tilted: false, ..look },
    );
}

/// The middle of South's row, near enough to tell the seeds apart. Its sides fall between holes.
pub(crate) fn paint_holes(ui: &Ui, rect: Rect, game: &Pallankuli, position: &Position, look: Look) {
    let layout = pallankuli::Layout::new(game, &DiagramStyle::default());
    let middle = layout.hole(Hole::middle(SOUTH));
    let holes = if rect.aspect_ratio() < 3.2 { 3.0 } else { 5.0 };
    let reach = xy(1.0, 1.0 / rect.aspect_ratio()) * (holes * pallankuli::Layout::PITCH / 2.0);
    // Any height that the holes leave goes to the edge of the board, and not to the other row.
    let drop = (reach.y - 1.1 * middle.radii.y).clamp(0.0, 0.25 * middle.radii.y);
    let area = Area { centre: middle.centre + xy(0.0, drop), reach };
    Viewport::new(ui, rect, pallankuli::Layout::SIZE, area).paint_position(game, position, look);
}
