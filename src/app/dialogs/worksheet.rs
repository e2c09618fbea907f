//! The worksheet: its title, and the positions on it.

use egui::{Align, Button, Layout, Sense, Ui};

use super::position_tile::{PositionTile, grid, shape_for};
use super::{Dialog, GALLERY};
use crate::app::action::{Action, Cx, DialogKind, Output};
use crate::app::i18n::tr;
use crate::app::theme::space;
use crate::app::widgets::{self, Icon, IconButton};
use crate::coach::puzzles::{Exercise, Worksheet, WorksheetEdit};

const LONGEST_TITLE: usize = 80;

pub(crate) struct WorksheetDialog {
    title: String,
    on_table: Option<Exercise>,
    /// What was last removed, for Undo.
    removed: Vec<Exercise>,
}

impl WorksheetDialog {
    pub(crate) fn new(worksheet: &Worksheet, on_table: Option<Exercise>) -> Self {
        Self { title: widgets::clipped(&worksheet.title).to_owned(), on_table, removed: Vec::new() }
    }

    fn remove(&mut self, exercises: Vec<Exercise>, cx: &mut Cx<'_>) {
        self.removed.clone_from(&exercises);
        cx.act(WorksheetEdit::Remove(exercises));
    }

    /// From the right.
    fn caption(&mut self, ui: &mut Ui, exercise: &Exercise, number: usize, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let remove = IconButton::new(Icon::Close, tr!("worksheet-remove", number = number));
        if ui.add(remove.quiet()).clicked() {
            self.remove(vec![exercise.clone()], cx);
        }
        let earlier = IconButton::new(Icon::Previous, tr!("worksheet-earlier", number = number));
        if number > 1 && ui.add(earlier.quiet()).clicked() {
            cx.act(WorksheetEdit::MoveEarlier(exercise.clone()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(space::MEDIUM);
            widgets::strong(ui, number.to_string());
        });
    }
}

impl Dialog for WorksheetDialog {
    fn title(&self) -> String {
        tr!("worksheet")
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::field(ui, tr!("details-title"), |ui| {
            let title = widgets::text_field(&mut self.title).char_limit(LONGEST_TITLE);
            if ui.add(title).changed() {
                cx.act(WorksheetEdit::Title(self.title.clone()));
            }
        });
        ui.horizontal_wrapped(|ui| {
            let button = ui.button(tr!("worksheet-add-puzzles"));
            cx.on_click(&button, Action::Show(DialogKind::PickPuzzles));
            let new = self.on_table.clone().filter(|one| !cx.worksheet.exercises.contains(one));
            if ui.add_enabled(new.is_some(), Button::new(tr!("worksheet-add-position"))).clicked() {
                cx.act(WorksheetEdit::Add(Vec::from_iter(new)));
            }
        });
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let numbered: Vec<_> = cx.worksheet.exercises.iter().zip(1..).collect();
        if numbered.is_empty() {
            ui.label(tr!("worksheet-empty"));
        }
        let shapes = numbered.iter().map(|(exercise, _)| shape_for(exercise.0.kind()));
        let shape = shapes.fold(0.0, f32::max);
        grid(ui, &numbered, |ui, width, &(exercise, number)| {
            let (record, look, sense) = (&exercise.0, cx.look(), Sense::hover());
            let tile = PositionTile { record, look, width, shape, sense, chosen: false };
            tile.show(ui, |ui| self.caption(ui, exercise, number, cx));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let exercises = &cx.worksheet.exercises;
        if !exercises.is_empty() && widgets::primary_button(ui, tr!("worksheet-save")).clicked() {
            cx.act(Action::Export(Output::Worksheet));
            ui.close();
        }
        if ui.button(tr!("close")).clicked() {
            ui.close();
        }
        if !exercises.is_empty() && ui.button(tr!("worksheet-clear")).clicked() {
            self.remove(exercises.clone(), cx);
        }
        if !self.removed.is_empty() && ui.button(tr!("undo")).clicked() {
            cx.act(WorksheetEdit::Add(std::mem::take(&mut self.removed)));
        }
    }
}
