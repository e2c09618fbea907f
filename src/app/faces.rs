//! The face of the animal that plays each level.

use egui::{Painter, Rect, Ui, Vec2};

use super::board::paint_art;
use crate::engine::Level;
use crate::scene::Art;

/// In the order of the message `character`, which names them.
const FACES: [Art; 6] =
    [Art::Hare, Art::Squirrel, Art::Parrot, Art::Monkey, Art::Jackal, Art::Elephant];

pub(super) fn paint(painter: &Painter, rect: Rect, level: Level) {
    paint_art(painter, rect, FACES[usize::from(level.number() - 1)]);
}

/// Takes a square of that `size` for it.
pub(super) fn show(ui: &mut Ui, level: Level, size: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    paint(ui.painter(), rect, level);
}
