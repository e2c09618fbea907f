//! The settings and the progress.

pub(super) mod settings;

use std::path::Path;

use self::settings::Settings;
use crate::coach::puzzles::{Worksheet, WorksheetEdit};
use crate::play::Progress;
use crate::store::{self, Folders, SharedFile};
use crate::text::Message;

pub(crate) struct Profile {
    pub(crate) folders: Folders,
    /// This window's. Another's changes go into the file, and show here at the next start.
    pub(crate) settings: Settings,
    /// This window's settings when it last stored them.
    stored: Settings,
    settings_file: SharedFile<Settings>,
    progress: SharedFile<Progress>,
    worksheet: SharedFile<Worksheet>,
}

impl Profile {
    pub(crate) fn load(folders: Folders) -> Self {
        let settings_file = SharedFile::<Settings>::load(folders.settings());
        let progress = SharedFile::load(folders.progress());
        let worksheet = SharedFile::load(folders.worksheet());
        let settings = settings_file.value().clone();
        Self { folders, stored: settings.clone(), settings, settings_file, progress, worksheet }
    }

    pub(crate) fn progress(&self) -> &Progress {
        self.progress.value()
    }

    pub(crate) fn achieve(&mut self, change: impl FnOnce(&mut Progress)) {
        self.progress.update(change);
    }

    pub(crate) fn worksheet(&self) -> &Worksheet {
        self.worksheet.value()
    }

    pub(crate) fn edit_worksheet(&mut self, edit: WorksheetEdit) {
        self.worksheet.update(|worksheet| worksheet.apply(edit));
    }

    /// Puts a file first among the recent ones, which all windows share.
    pub(crate) fn remember_file(&mut self, path: &Path) {
        self.settings_file.update(|settings| settings.remember_file(path));
        self.settings.recent.clone_from(&self.settings_file.value().recent);
        self.stored.recent.clone_from(&self.settings.recent);
    }

    /// Writes the settings if they have changed. The window's size changes with every frame of a
    /// drag, so it waits for [`Profile::close`] or the next real change.
    pub(crate) fn store_changes(&mut self) {
        let window = std::mem::replace(&mut self.settings.window, self.stored.window);
        let changed = self.settings != self.stored;
        self.settings.window = window;
        if changed {
            self.store();
        }
    }

    pub(crate) fn close(&mut self) {
        if self.settings != self.stored {
            self.store();
        }
    }

    pub(crate) fn take_trouble(&mut self) -> Option<Message> {
        let trouble = self.settings_file.take_trouble().or_else(|| self.progress.take_trouble());
        trouble.or_else(|| self.worksheet.take_trouble())
    }

    /// Writes only what this window has changed, and takes up the rules that others have named.
    fn store(&mut self) {
        let before = std::mem::replace(&mut self.stored, self.settings.clone());
        let after = &self.settings;
        self.settings_file.update(|shared| {
            *shared = store::merge(shared, &before, after).unwrap_or_else(|| after.clone());
        });
        self.settings.named_rules.clone_from(&self.settings_file.value().named_rules);
        self.stored.named_rules.clone_from(&self.settings.named_rules);
    }
}
