//! Pasu's own file dialog.

use std::path::{Path, PathBuf};

use egui::{Button, Layout, RichText, ScrollArea, Ui};

use super::wanted::Wanted;
use crate::app::action::Cx;
use crate::app::dialogs::{self, Dialog};
use crate::app::i18n::tr;
use crate::app::theme::{bold, space, text_size};
use crate::app::widgets;
use crate::formats::has_extension;
use crate::job::{Ended, Job, Waker};
use crate::session::file_name;
use crate::store::disk;
use crate::text::{Explain, Message, msg};

pub(super) struct Browser {
    wanted: Wanted,
    folder: PathBuf,
    /// The folders, then the files that fit the wanted; or why they cannot be listed.
    entries: Result<Vec<FolderItem>, Message>,
    looking: Option<Job<Seen>>,
    waker: Waker,
    /// A name in the folder, or a whole path.
    typed: String,
    focused: bool,
    choice: Option<PathBuf>,
}

/// What a path has turned out to be.
enum Seen {
    Folder(PathBuf, Result<Vec<FolderItem>, Message>),
    File(PathBuf),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderItem {
    is_file: bool,
    sort_key: String,
    path: PathBuf,
}

impl Browser {
    pub(super) fn new(wanted: Wanted, waker: &Waker) -> Self {
        let folder =
            wanted.folder.clone().or_else(std::env::home_dir).unwrap_or_else(|| ".".into());
        let mut browser = Self {
            typed: wanted.new_name.clone().unwrap_or_default(),
            wanted,
            folder: folder.clone(),
            entries: Ok(Vec::new()),
            looking: None,
            waker: waker.clone(),
            focused: false,
            choice: None,
        };
        browser.enter(folder);
        browser
    }

    #[cfg(test)]
    pub(super) fn is_looking(&self) -> bool {
        self.looking.is_some() || self.choice.is_some()
    }

    pub(super) fn take_choice(&mut self) -> Option<PathBuf> {
        if let Some(seen) = self.looking.as_ref().and_then(Job::news) {
            self.looking = None;
            match seen {
                Ok(Seen::Folder(folder, entries)) => {
                    if self.typed_path() == folder {
                        self.typed = self.wanted.new_name.clone().unwrap_or_default();
                    }
                    (self.folder, self.entries) = (folder, entries);
                }
                Ok(Seen::File(path)) => self.choice = Some(path),
                Err(Ended) => self.entries = Err(msg!("job-died")),
            }
            self.waker.wake();
        }
        self.choice.take()
    }

    fn enter(&mut self, folder: PathBuf) {
        self.look(move |extensions| Seen::Folder(folder.clone(), list(&folder, extensions)));
    }

    fn look(&mut self, look: impl FnOnce(&[&str]) -> Seen + Send + 'static) {
        let extensions = self.wanted.extensions;
        self.looking = Some(Job::run(&self.waker, move |_| look(extensions)));
    }

    fn typed_path(&self) -> PathBuf {
        let typed = self.typed.trim();
        match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn accept(&mut self) {
        let (path, wants_file) = (self.typed_path(), !self.wanted.is_for_folder());
        self.look(move |extensions| {
            if wants_file && is_folder(&path) {
                Seen::Folder(path.clone(), list(&path, extensions))
            } else {
                Seen::File(path)
            }
        });
    }

    fn listing(&mut self, ui: &mut Ui) {
        const HEIGHT: f32 = 210.0;
        ui.set_min_size(egui::vec2(ui.available_width(), HEIGHT));
        let entries = match &self.entries {
            Ok(entries) => entries,
            Err(cause) => {
                widgets::note(ui, tr!("chooser-unreadable", cause = cause.clone()));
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

fn is_folder(path: &Path) -> bool {
    disk::metadata(path).is_ok_and(|metadata| metadata.is_dir())
}

fn list(folder: &Path, extensions: &[&str]) -> Result<Vec<FolderItem>, Message> {
    let mut entries: Vec<_> = (disk::list(folder).map_err(|fault| fault.explain())?.into_iter())
        .map(|path| FolderItem {
            is_file: !is_folder(&path),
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
        self.wanted.title.clone()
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
        let name = if self.wanted.is_for_folder() {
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
            } else if widgets::is_entered(&output.response) {
                self.accept();
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let is_for_folder = self.wanted.is_for_folder();
        let title = match self.wanted.new_name {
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
