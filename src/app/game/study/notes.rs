//! Annotating the position shown: its comment, its mark, and its place in the tree.

use egui::{Align, Button, Id, Layout, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};

use super::badge::{mark_colour, mark_name};
use crate::app::action::{Cx, shortcuts};
use crate::app::facts::Playable;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, margin, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Mode, Table};
use crate::record::{Mark, NodeId};

pub(crate) fn notes<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        ui.spacing_mut().button_padding.x = space::SMALL;
        marks(ui, table, cx);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let more = ui.add(IconButton::new(Icon::More, tr!("line-menu")).quiet());
            egui::Popup::menu(&more).show(|ui| move_menu(ui, table, cx));
        });
    });
    comment(ui, table, cx);
}

/// A button for each mark, which sets it or takes it off. Says whether one was pressed.
fn marks<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) -> bool {
    let (palette, enabled) = (Palette::of(ui.ctx()), table.allows(&Command::Mark(None)));
    let mut pressed = false;
    for mark in Mark::ALL {
        let (name, marked) = (mark_name(mark), table.record().mark(table.cursor()) == Some(mark));
        let sign = RichText::new(mark.sign()).font(bold(text_size::BODY));
        let mut button = Button::new((
            egui::Atom::grow(),
            sign.color(mark_colour(mark, palette)),
            egui::Atom::grow(),
        ))
        .gap(0.0)
        .min_size(vec2(control::COMPACT_HEIGHT + space::TINY, control::COMPACT_HEIGHT));
        if marked {
            button = button.fill(palette.selected).stroke((2.0, palette.accent));
        }
        let button = ui.add_enabled(enabled, button);
        button.widget_info(|| WidgetInfo::selected(Role::RadioButton, enabled, marked, &name));
        widgets::focus_ring(ui, &button);
        if button.on_hover_text(name).clicked() {
            cx.act(Command::Mark((!marked).then_some(mark)));
            pressed = true;
        }
    }
    pressed
}

/// Each position has its own field, or undo inside it would bring back another's text.
fn comment_id(node: NodeId) -> Id {
    Id::unique(("comment", node))
}

fn comment<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    const ROW_HEIGHT: f32 = 21.0;
    let rows = if ui.ctx().content_rect().height() < 860.0 { 2 } else { 4 };
    let height = rows as f32 * ROW_HEIGHT + 2.0 * space::MEDIUM;
    let area = ScrollArea::vertical().id_salt("comment").max_height(height);
    area.min_scrolled_height(height).show(ui, |ui| {
        let mut comment = table.record().comment(table.cursor()).to_owned();
        let field = widgets::text_area(&mut comment)
            .id(comment_id(table.cursor()))
            .hint_text(tr!("comment-hint"))
            .desired_rows(rows)
            .desired_width(f32::INFINITY)
            .margin(margin(space::LARGE, space::SMALL));
        let field = ui.add(field).accessible_name(tr!("comment"));
        // The next move would take the field away, and the letters after it would be shortcuts.
        if field.has_focus() && table.is_autoplaying() {
            cx.act(Command::ToggleAutoplay);
        }
        if field.changed() {
            cx.act(Command::Comment(comment));
        }
    });
}

/// All that can be done with the move shown.
pub(crate) fn move_menu<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    ui.spacing_mut().button_padding = control::COMPACT_PADDING;
    ui.spacing_mut().interact_size.y = control::COMPACT_HEIGHT;
    ui.spacing_mut().item_spacing = vec2(space::SMALL, space::HAIR);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    if ui.horizontal(|ui| marks(ui, table, cx)).inner {
        ui.close();
    }
    let write = ui.button(tr!("write-comment"));
    widgets::take_first_focus(ui, &write);
    if write.clicked() {
        ui.memory_mut(|memory| memory.request_focus(comment_id(table.cursor())));
        ui.close();
    }
    let groups = [
        vec![
            (tr!("promote"), Command::Promote),
            (tr!("make-main-line"), Command::MakeMainLine),
            (tr!("to-main-line"), Command::ToMainLine),
        ],
        vec![
            (tr!("toggle-fold"), Command::ToggleFold),
            (tr!("toggle-all-folds"), Command::ToggleAllFolds),
        ],
        vec![
            (tr!("try-again"), Command::TryAgain),
            (tr!("clear-drawings"), Command::ClearDrawings),
            (tr!("delete-from-here"), Command::DeleteFromHere),
        ],
    ];
    for mut group in groups {
        group.retain(|(_, command)| table.allows(command));
        if !group.is_empty() {
            ui.separator();
        }
        for (title, command) in group {
            let keys =
                shortcuts::keys_for(ui.ctx(), cx.settings, Mode::Study, &command.clone().into());
            if widgets::menu_item(ui, true, &title, keys) {
                cx.act(command);
            }
        }
    }
}
