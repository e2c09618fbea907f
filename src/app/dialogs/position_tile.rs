//! Small boards in a grid.

use egui::{Align, Layout, Response, Sense, StrokeKind, Ui, UiBuilder, vec2};

use crate::app::board::{Look, paint_position};
use crate::app::theme::{Palette, control, radius, space};
use crate::app::widgets;
use crate::record::{AnyRecord, with_record};

const COLUMNS: usize = 4;
/// A picture's height, as a share of its width.
const SHAPE: f32 = 0.72;

/// Lays `items` out in rows. `tile` is given each with the width of a column.
pub(super) fn grid<T>(ui: &mut Ui, items: &[T], mut tile: impl FnMut(&mut Ui, f32, &T)) {
    let gaps = space::LARGE * (COLUMNS - 1) as f32;
    let width = ((ui.available_width() - gaps) / COLUMNS as f32).floor();
    for row in items.chunks(COLUMNS) {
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
    pub(super) sense: Sense,
    pub(super) chosen: bool,
}

impl PositionTile<'_> {
    /// `caption` fills the line under the picture, from the right.
    pub(super) fn show(self, ui: &mut Ui, caption: impl FnOnce(&mut Ui)) -> Response {
        let size = vec2(self.width, (self.width * SHAPE).round() + control::HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        let palette = Palette::of(ui.ctx());
        let (fill, edge) = if self.chosen {
            (palette.selected, (2.0, palette.accent))
        } else if response.hovered() && self.sense.senses_click() {
            (palette.hover, (1.0, palette.accent))
        } else {
            (palette.card, (1.0, palette.line))
        };
        ui.painter().rect(rect, radius::CONTROL, fill, edge, StrokeKind::Inside);
        widgets::focus_ring(ui, &response);

        let inside = rect.shrink(space::SMALL);
        let (picture, line) = inside.split_top_bottom_at_y(inside.bottom() - control::HEIGHT);
        let look = Look { tilted: false, counts: false, ..self.look };
        with_record!(self.record, record => {
            paint_position(ui, picture, record.game(), record.position(record.root()), look);
        });
        let layout = Layout::right_to_left(Align::Center);
        let mut line = ui.new_child(UiBuilder::new().max_rect(line).layout(layout));
        line.style_mut().interaction.selectable_labels = false;
        caption(&mut line);
        response
    }
}
