//! Pictures that seldom change, kept as triangles from frame to frame.

use std::sync::Arc;

use egui::cache::FramePublisher;
use egui::epaint::Tessellator;
use egui::{Id, Mesh, Painter, Rect};

use super::paint::SceneTransform;
use crate::scene::{Layer, Shape, Xy};

struct Backdrop {
    transform: SceneTransform,
    /// Each mesh, with the text and art that go over it.
    strata: Vec<(Arc<Mesh>, Vec<Shape>)>,
}

/// Paints a picture, as large as fits in `rect`. `draw` gives its size and layers, and is called
/// only if the picture `id` was not in the same place on the last frame.
pub(super) fn paint_backdrop(
    painter: &Painter,
    rect: Rect,
    id: Id,
    draw: impl FnOnce() -> (Xy, Vec<Layer>),
) {
    type Cache = FramePublisher<Id, Arc<Backdrop>>;
    let place = [rect.left(), rect.top(), rect.right(), rect.bottom(), painter.pixels_per_point()];
    let (ctx, id) = (painter.ctx(), id.with(place.map(f32::to_bits)));
    let backdrop = ctx.memory_mut(|memory| memory.caches.cache::<Cache>().get(&id).cloned());
    let backdrop = backdrop.unwrap_or_else(|| {
        let (size, layers) = draw();
        Arc::new(Backdrop::new(painter, SceneTransform::fit(rect, size), &layers))
    });
    for (mesh, textured) in &backdrop.strata {
        painter.add(egui::Shape::Mesh(Arc::clone(mesh)));
        backdrop.transform.paint(painter, textured);
    }
    ctx.memory_mut(|memory| memory.caches.cache::<Cache>().set(id, backdrop));
}

impl Backdrop {
    fn new(painter: &Painter, transform: SceneTransform, layers: &[Layer]) -> Self {
        let options = painter.ctx().tessellation_options(|options| *options);
        let mut tessellator =
            Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new());
        let mut strata = Vec::new();
        let (mut mesh, mut textured) = (Mesh::default(), Vec::new());
        for shape in layers.iter().flat_map(Layer::shapes) {
            let Some(geometry) = transform.geometry(shape, painter.pixels_per_point()) else {
                textured.push(shape.clone());
                continue;
            };
            if !textured.is_empty() {
                strata.push((Arc::new(std::mem::take(&mut mesh)), std::mem::take(&mut textured)));
            }
            tessellator.tessellate_shape(geometry, &mut mesh);
        }
        strata.push((Arc::new(mesh), textured));
        Self { transform, strata }
    }
}
