//! A lesson's steps at a glance: which are done, which is shown, and a way to any of them.

use std::collections::BTreeSet;
use std::ops::Range;

use egui::{Rect, Response, Sense, Ui, vec2};

use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, regular, space, text_size};
use crate::app::widgets::{self, BEAD};

/// From the edge of the list to its titles.
const INDENT: f32 = 2.0 * BEAD + space::SMALL + space::PANEL;
/// In a narrower list, a step's words take all the width.
const ROOM_TO_INDENT: f32 = 320.0;

pub(super) struct StepList<'a> {
    pub(super) titles: Vec<String>,
    pub(super) shown: usize,
    pub(super) done: &'a BTreeSet<usize>,
}

impl StepList<'_> {
    /// The steps as a list, with `body` under the title of the one shown. Returns the one that was
    /// pressed.
    pub(super) fn list(&self, ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> Option<usize> {
        let after = self.titles.len().min(self.shown + 1);
        let mut rows = self.rows(ui, 0..after);
        let mut inside = ui.available_rect_before_wrap();
        let is_indented = after > self.shown && inside.width() >= ROOM_TO_INDENT;
        inside.min.x += if is_indented { INDENT } else { 0.0 };
        let words = ui.scope_builder(egui::UiBuilder::new().max_rect(inside), body).response.rect;
        rows.extend(self.rows(ui, after..self.titles.len()));
        let title_and_next = rows.iter().skip(self.shown).take(2);
        self.reveal(ui, title_and_next.fold(words, |step, row| step.union(row.rect)));

        let centre = |row: &Response| row.rect.left_center() + vec2(BEAD + space::SMALL, 0.0);
        for (index, pair) in rows.windows(2).enumerate() {
            if index != self.shown || is_indented {
                let string = [centre(&pair[0]), centre(&pair[1])];
                ui.painter().line_segment(string, (2.0, Palette::of(ui.ctx()).line));
            }
        }
        for (index, row) in rows.iter().enumerate() {
            let (is_done, is_shown) = (self.done.contains(&index), index == self.shown);
            widgets::paint_bead(ui, centre(row), index + 1, is_done, is_shown);
        }
        rows.iter().position(Response::clicked)
    }

    /// Scrolls to the step shown when it is new, or has changed its height and can be seen whole.
    fn reveal(&self, ui: &Ui, step: Rect) {
        let (id, height) = (ui.scope_id().with("step in view"), step.height().round());
        let before = ui.data(|data| data.get_temp::<(usize, f32)>(id));
        ui.data_mut(|data| data.insert_temp(id, (self.shown, height)));
        let fits = height < ui.clip_rect().height();
        if before.is_none_or(|(shown, was)| shown != self.shown || (was != height && fits)) {
            ui.scroll_to_rect(step, None);
        }
    }

    fn rows(&self, ui: &mut Ui, steps: Range<usize>) -> Vec<Response> {
        let palette = Palette::of(ui.ctx());
        let row = |ui: &mut Ui, index: usize| {
            let (font, colour) = if index == self.shown {
                (bold(text_size::HEADLINE), palette.text)
            } else {
                (regular(text_size::BODY), palette.weak)
            };
            let width = ui.available_width();
            let title =
                ui.painter().layout(self.titles[index].clone(), font, colour, width - INDENT);
            let height = control::COMPACT_HEIGHT.max(title.size().y + space::SMALL);
            let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
            let response = self.button(ui, rect, index);
            let corner = rect.left_center() + vec2(INDENT, -title.size().y / 2.0);
            ui.painter().galley(corner, title, colour);
            response
        };
        let rows = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = space::TINY;
            steps.map(|index| row(ui, index)).collect()
        });
        rows.inner
    }

    fn button(&self, ui: &Ui, rect: Rect, index: usize) -> Response {
        let (number, title) = (index + 1, &self.titles[index]);
        let name = if self.done.contains(&index) {
            tr!("lesson-row-done", number = number, title = title)
        } else {
            tr!("lesson-row", number = number, title = title)
        };
        widgets::pressable(ui, rect, egui::Id::unique(("lesson step", index)), &name)
    }
}
