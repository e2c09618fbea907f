//! Small boards in a grid.

use egui::{Align, Layout, Response, Sense, Ui, UiBuilder, vec2};

use crate::app::board::{Look, paint_miniature};
use crate::app::theme::{control, is_cramped, space};
use crate::app::widgets;
use crate::record::{AnyRecord, with_record};
use crate::rules::GameKind;

/// The height of a picture that suits a game's board, as a share of its width.
pub(super) fn shape_for(kind: GameKind) -> f32 {
    match kind {
        GameKind::Pallankuli => 0.46,
        GameKind::Deviyan => 0.8,
    }
}

/// A record's first position.
pub(super) fn paint_start(ui: &Ui, rect: egui::Rect, record: &AnyRecord, look: Look) {
    with_record!(record, record => {
        let start = record.position(record.root());
        paint_miniature(ui, rect, record.game(), start, Look { counts: false, ..look });
    });
}

/// Lays `items` out in rows. `tile` is given each with the width of a column.
pub(super) fn grid<T>(ui: &mut Ui, items: &[T], mut tile: impl FnMut(&mut Ui, f32, &T)) {
    let columns = if is_cramped(ui.ctx()) { 2 } else { 4 };
    let gaps = space::LARGE * (columns - 1) as f32;
    let width = ((ui.available_width() - gaps) / columns as f32).floor();
    for row in items.chunks(columns) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::LARGE;
            row.iter().for_each(|item| tile(ui, width, item));
        });
    }
}

pub(super) struct PositionTile<'a> {
    /// It is shown at its start.
    pub(super) record: &'a AnyRecord,
    pub(super) look: Look,
    pub(super) width: f32,
    /// As [`shape_for`] gives it.
    pub(super) shape: f32,
    pub(super) sense: Sense,
    pub(super) chosen: bool,
}

impl PositionTile<'_> {
    /// `caption` fills the line under the picture, from the right.
    pub(super) fn show(self, ui: &mut Ui, caption: impl FnOnce(&mut Ui)) -> Response {
        let size = vec2(self.width, (self.width * self.shape).round() + control::HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        let inside = rect.shrink(space::SMALL);
        let (picture, line) = inside.split_top_bottom_at_y(inside.bottom() - control::HEIGHT);
        widgets::paint_card(ui, &response, self.chosen, picture, || {
            paint_start(ui, picture, self.record, self.look)
        });
        let layout = Layout::right_to_left(Align::Center);
        let mut line = ui.new_child(UiBuilder::new().max_rect(line).layout(layout));
        line.style_mut().interaction.selectable_labels = false;
        caption(&mut line);
        response
    }
}
