//! The buttons for drawing on the board.

use egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use super::Playable;
use super::presenter::Presenter;
use crate::app::action::{Action, BoardCommand, Cx};
use crate::app::board::pen_colour;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, control, space};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Table};
use crate::record::Pen;

/// From the right: the pen, and while it is in hand its colours and the eraser.
pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    presenter: &Presenter<G>,
    cx: &mut Cx<'_>,
) {
    let in_hand = presenter.pen_in_hand(table);
    let (icon, name) = match in_hand {
        Some(_) => (Icon::Check, tr!("draw-done")),
        None => (Icon::Pen, tr!("draw")),
    };
    cx.on_click(&ui.add(IconButton::new(icon, name)), Action::Board(BoardCommand::TogglePen));
    let Some(in_hand) = in_hand else { return };
    let eraser = IconButton::new(Icon::Eraser, tr!("clear-drawings"));
    let button = ui.add_enabled(table.allows(&Command::ClearDrawings), eraser);
    cx.on_click(&button, Command::ClearDrawings);
    for pen in Pen::ALL.into_iter().rev() {
        if swatch(ui, pen, pen == in_hand) {
            cx.act(Action::Board(BoardCommand::ChoosePen(pen)));
        }
    }
}

fn swatch(ui: &mut Ui, pen: Pen, chosen: bool) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(control::COMPACT_HEIGHT), Sense::click());
    let (name, radius) = (say(&pen.title()), rect.width() / 2.0);
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, chosen, &name));
    ui.painter().circle_filled(rect.center(), radius - space::SMALL, pen_colour(pen));
    if chosen {
        let ring = (2.0, Palette::of(ui.ctx()).text);
        ui.painter().circle_stroke(rect.center(), radius - space::TINY, ring);
    }
    widgets::focus_ring(ui, &response);
    response.on_hover_text(name).clicked()
}
