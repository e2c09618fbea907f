//! Pasu's own file dialog.

use std::path::{Path, PathBuf};

use egui::{Button, Key, Layout, RichText, ScrollArea, Ui};

use super::{Request, file_name, has_extension};
use crate::app::action::Cx;
use crate::app::dialogs::{self, Dialog};
use crate::app::i18n::tr;
use crate::app::theme::{bold, space, text_size};
use crate::app::widgets;

pub(super) struct Browser {
    request: Request,
    folder: PathBuf,
    /// The folders, then the files that fit the request; or why they cannot be listed.
    entries: Result<Vec<FolderItem>, String>,
    /// A name in the folder, or a whole path.
    typed: String,
    focused: bool,
    choice: Option<PathBuf>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderItem {
    is_file: bool,
    sort_key: String,
    path: PathBuf,
}

impl Browser {
    pub(super) fn new(request: Request) -> Self {
        let folder =
            request.folder.clone().or_else(std::env::home_dir).unwrap_or_else(|| ".".into());
        let (entries, typed) =
            (list(&folder, request.extensions), request.new_name.clone().unwrap_or_default());
        Self { request, folder, entries, typed, focused: false, choice: None }
    }

    pub(super) fn take_choice(&mut self) -> Option<PathBuf> {
        self.choice.take()
    }

    fn enter(&mut self, folder: PathBuf) {
        self.entries = list(&folder, self.request.extensions);
        self.folder = folder;
    }

    fn accept(&mut self) {
        let typed = self.typed.trim();
        let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        };
        if path.is_dir() && !self.request.is_for_folder() {
            self.typed = self.request.new_name.clone().unwrap_or_default();
            self.enter(path);
        } else {
            self.choice = Some(path);
        }
    }

    fn listing(&mut self, ui: &mut Ui) {
        const HEIGHT: f32 = 210.0;
        ui.set_min_size(egui::vec2(ui.available_width(), HEIGHT));
        let entries = match &self.entries {
            Ok(entries) => entries,
            Err(cause) => {
                widgets::note(ui, tr!("chooser-unreadable", cause = cause));
                return;
            }
        };
        let mut folder = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let (area, row_height) =
            (ScrollArea::vertical().id_salt(&self.folder), ui.spacing().interact_size.y);
        area.max_height(HEIGHT).auto_shrink(false).show_rows(
            ui,
            row_height,
            entries.len(),
            |ui, rows| {
                ui.with_layout(Layout::top_down_justified(egui::Align::Min), |ui| {
                    for FolderItem { is_file, path, .. } in &entries[rows] {
                        let name = file_name(path);
                        let text = if *is_file {
                            RichText::new(&name)
                        } else {
                            RichText::new(format!("{name}/")).font(bold(text_size::BODY))
                        };
                        let response = ui.add(
                            Button::selectable(*is_file && name == self.typed, text).truncate(),
                        );
                        if !is_file && response.clicked() {
                            folder = Some(path.clone());
                        } else if response.double_clicked() {
                            self.choice = Some(path.clone());
                        } else if response.clicked() {
                            self.typed = name;
                        }
                    }
                });
            },
        );
        if let Some(folder) = folder {
            self.enter(folder);
        }
    }
}

fn list(folder: &Path, extensions: &[&str]) -> Result<Vec<FolderItem>, String> {
    let mut entries: Vec<_> = (folder.read_dir().map_err(|error| error.to_string())?.flatten())
        .map(|entry| entry.path())
        .map(|path| FolderItem {
            is_file: !path.is_dir(),
            sort_key: file_name(&path).to_lowercase(),
            path,
        })
        .filter(|entry| {
            !entry.sort_key.starts_with('.')
                && (!entry.is_file || has_extension(&entry.path, extensions))
        })
        .collect();
    entries.sort();
    Ok(entries)
}

impl Dialog for Browser {
    fn title(&self) -> String {
        self.request.title.clone()
    }

    fn width(&self) -> f32 {
        dialogs::WIDE
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        ui.horizontal(|ui| {
            let parent = self.folder.parent().map(Path::to_owned);
            if ui.add_enabled(parent.is_some(), Button::new(tr!("chooser-up"))).clicked()
                && let Some(parent) = parent
            {
                self.enter(parent);
            }
            ui.add(egui::Label::new(self.folder.to_string_lossy()).truncate());
        });
        widgets::card(ui).inner_margin(space::SMALL).show(ui, |ui| self.listing(ui));
        let name = if self.request.is_for_folder() {
            tr!("chooser-folder-name")
        } else {
            tr!("chooser-name")
        };
        widgets::field(ui, name, |ui| {
            let mut output = widgets::text_field(&mut self.typed).show(ui);
            if !std::mem::replace(&mut self.focused, true) {
                output.response.request_focus();
                output
                    .state
                    .cursor
                    .set_char_range(Some(egui::text::CCursorRange::select_all(&output.galley)));
                output.state.store(ui.ctx(), output.response.id);
            } else if output.response.lost_focus()
                && ui.input(|input| input.key_pressed(Key::Enter))
            {
                self.accept();
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let is_for_folder = self.request.is_for_folder();
        let title = match self.request.new_name {
            _ if is_for_folder => tr!("chooser-use-folder"),
            Some(_) => tr!("menu-save"),
            None => tr!("open"),
        };
        let is_ready = is_for_folder || !self.typed.trim().is_empty();
        if ui.add_enabled_ui(is_ready, |ui| widgets::primary_button(ui, title)).inner.clicked() {
            self.accept();
        }
        dialogs::cancel_button(ui);
    }
}
