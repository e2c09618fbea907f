//! Annotating the position shown: its comment, its mark, and its place in the tree.

use egui::{Align, Button, Layout, ScrollArea, Ui};

use crate::app::action::Cx;
use crate::app::game::Playable;
use crate::app::i18n::tr;
use crate::app::theme::{margin, space};
use crate::app::widgets;
use crate::play::{Command, Table};
use crate::record::{Mark, NodeId};

pub(crate) fn notes<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let (record, node) = (table.record(), table.cursor());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        ui.add_enabled_ui(table.allows(&Command::Mark(None)), |ui| {
            for (mark, name) in [
                (Mark::Good, tr!("mark-good")),
                (Mark::Mistake, tr!("mark-mistake")),
                (Mark::Blunder, tr!("mark-blunder")),
            ] {
                let marked = record.mark(node) == Some(mark);
                let button = widgets::choice(ui, marked, mark.to_string());
                if button.accessible_name(&name).on_hover_text(name).clicked() {
                    cx.act(Command::Mark((!marked).then_some(mark)));
                }
            }
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.menu_button(tr!("line-menu"), |ui| line_menu(ui, table, cx));
        });
    });
    comment(ui, record.comment(node), node, cx);
}

fn comment(ui: &mut Ui, comment: &str, node: NodeId, cx: &mut Cx<'_>) {
    const ROW_HEIGHT: f32 = 21.0;
    let rows = if ui.ctx().content_rect().height() < 680.0 { 3 } else { 5 };
    let height = rows as f32 * ROW_HEIGHT + 2.0 * space::MEDIUM;
    let area = ScrollArea::vertical().id_salt("comment").max_height(height);
    area.min_scrolled_height(height).show(ui, |ui| {
        let mut comment = comment.to_owned();
        // Each position has its own field, or undo inside it would bring back another's text.
        let field = widgets::text_area(&mut comment)
            .id_salt(node)
            .hint_text(tr!("comment-hint"))
            .desired_rows(rows)
            .desired_width(f32::INFINITY)
            .margin(margin(space::LARGE, space::SMALL));
        if ui.add(field).accessible_name(tr!("comment")).changed() {
            cx.act(Command::Comment(comment));
        }
    });
}

pub(crate) fn line_menu<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let items = [
        (tr!("make-main-line"), Command::MakeMainLine),
        (tr!("delete-from-here"), Command::DeleteFromHere),
        (tr!("try-again"), Command::TryAgain),
    ];
    ui.spacing_mut().button_padding.x = space::LARGE;
    for (title, command) in items {
        if ui.add_enabled(table.allows(&command), Button::new(title)).clicked() {
            cx.act(command);
            ui.close();
        }
    }
}
