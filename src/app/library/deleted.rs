//! The games that have been deleted on this computer.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Align, Label, Layout, ScrollArea, Ui, vec2};

use super::{row, words};
use crate::app::action::{Cx, LibraryAction, Request};
use crate::app::i18n::tr;
use crate::app::theme::space;
use crate::app::widgets;
use crate::library::{Catalog, Entry};
use crate::session::file_name;

pub(super) fn show(ui: &mut Ui, deleted: &Catalog, cx: &mut Cx<'_>) {
    if deleted.is_empty() {
        return widgets::empty_state(ui, tr!("deleted-none"), tr!("deleted-note"));
    }
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(tr!("deleted-erase-all")).clicked() {
                let games = deleted.files().map(|entry| entry.path.clone());
                let damaged = deleted.damaged().iter().map(|file| file.path.clone());
                let files = BTreeSet::from_iter(games.chain(damaged));
                cx.act(LibraryAction::AskToErase(Vec::from_iter(files)));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(tr!("deleted-note")).wrap())
            });
        });
    });
    ui.add_space(space::SMALL);
    let games: Vec<&Entry> = deleted.games().map(|entry| &**entry).collect();
    let count = games.len() + deleted.damaged().len();
    widgets::card(ui).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, row::HEIGHT, count, |ui, rows| {
            for index in rows {
                match games.get(index) {
                    Some(game) => {
                        let files = BTreeSet::from_iter(game.files().map(|file| file.path.clone()));
                        line(ui, &words::description(game), Vec::from_iter(files), cx);
                    }
                    None => {
                        let path = &deleted.damaged()[index - games.len()].path;
                        line(
                            ui,
                            &tr!("library-damaged", name = file_name(path)),
                            vec![path.clone()],
                            cx,
                        );
                    }
                }
            }
            widgets::scroll_with_keyboard(ui);
        });
    });
}

fn line(ui: &mut Ui, description: &str, files: Vec<PathBuf>, cx: &mut Cx<'_>) {
    let size = vec2(ui.available_width(), row::HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.set_min_size(size);
        cx.on_click(&ui.button(tr!("deleted-restore")), Request::Restore(files));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(description).truncate())
        });
    });
}
