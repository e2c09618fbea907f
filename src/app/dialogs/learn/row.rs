//! One line of a course: a card that starts a step, and a button for the practice that goes with it.

use egui::{Button, CursorIcon, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::action::{Action, Cx};
use crate::app::dialogs::pictures;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, is_cramped, radius, regular, space, text_size};
use crate::app::widgets;
use crate::play::NextStep;
use crate::rules::{GameKind, Side};

/// In the smallest window, which has room for eight.
const HEIGHT: f32 = 42.0;
/// The width of the number at a card's left, and of the piece at its right.
const MARGIN: f32 = 42.0;

pub(super) struct CourseRow {
    pub(super) step: NextStep,
    pub(super) title: String,
    pub(super) note: String,
    /// The side that it is for, if it is not for both.
    pub(super) side: Option<Side>,
    pub(super) is_done: bool,
    pub(super) practice: Option<Practice>,
}

pub(super) struct Practice {
    pub(super) title: String,
    /// For a screen reader.
    pub(super) name: String,
    pub(super) action: Action,
}

impl Practice {
    pub(super) fn new(title: String, action: Action) -> Self {
        Self { name: title.clone(), title, action }
    }

    /// The width that the widest of the rows' buttons needs.
    pub(super) fn column(ui: &Ui, rows: &[CourseRow]) -> f32 {
        let width =
            |practice: &Self| widgets::text_width(ui, &practice.title, regular(text_size::BODY));
        let widest = rows.iter().flat_map(|row| &row.practice).map(width).fold(0.0, f32::max);
        widest.ceil() + 2.0 * ui.spacing().button_padding.x + space::TINY
    }

    fn show(&self, ui: &mut Ui, size: Vec2, cx: &mut Cx<'_>) {
        let response = ui.add_sized(size, Button::new(&self.title).corner_radius(radius::MENU));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.name));
        if response.clicked() {
            cx.act(self.action.clone());
            ui.close();
        }
    }
}

impl CourseRow {
    /// Returns the card's response. `column` is kept free for the practice, which in a cramped
    /// window goes under the card.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        kind: GameKind,
        number: usize,
        is_next: bool,
        column: f32,
        cx: &mut Cx<'_>,
    ) -> Response {
        let palette = Palette::of(ui.ctx());
        let is_cramped = is_cramped(ui.ctx());
        let width = ui.available_width() - if is_cramped { 0.0 } else { column + space::MEDIUM };
        let room = width - MARGIN - if self.side.is_some() { MARGIN } else { space::LARGE };
        let set = |text: &String, font, ink| ui.painter().layout(text.clone(), font, ink, room);
        let title = set(&self.title, bold(text_size::BODY), palette.text);
        let ink = if is_next { palette.text } else { palette.weak };
        let note = set(&self.note, regular(text_size::NOTE), ink);
        let words = title.size().y + note.size().y;
        let height = (HEIGHT * widgets::roominess(ui).min(1.4)).max(words + space::TINY).round();

        let line = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::MEDIUM;
            let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name()));
            widgets::paint_card(ui, &response, is_next, Rect::NOTHING, || {});
            let inset = vec2(MARGIN / 2.0, 0.0);
            widgets::paint_bead(ui, rect.left_center() + inset, number, self.is_done, is_next);
            let corner = pos2(rect.left() + MARGIN, (rect.center().y - words / 2.0).round());
            ui.painter().galley(corner + vec2(0.0, title.size().y), note, ink);
            ui.painter().galley(corner, title, palette.text);
            if let Some(side) = self.side {
                let token = Rect::from_center_size(rect.right_center() - inset, Vec2::splat(32.0));
                pictures::side(ui, token, kind, side);
            }
            if let Some(practice) = self.practice.as_ref().filter(|_| !is_cramped) {
                practice.show(ui, vec2(column, height), cx);
            }
            response.on_hover_cursor(CursorIcon::PointingHand)
        });
        if let Some(practice) = self.practice.as_ref().filter(|_| is_cramped) {
            practice.show(ui, vec2(column, control::HEIGHT), cx);
        }
        line.inner
    }

    /// For a screen reader.
    fn name(&self) -> String {
        let title = &self.title;
        let title = if self.is_done { tr!("course-done", title = title) } else { title.clone() };
        format!("{title}. {}", self.note)
    }
}
