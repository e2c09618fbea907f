//! The settings and the progress.

pub(super) mod settings;

use std::path::PathBuf;
use std::time::Duration;

use self::settings::Settings;
use crate::coach::puzzles::{Worksheet, WorksheetEdit};
use crate::play::Progress;
use crate::store::{self, Folders, Mirror};
use crate::text::Message;

pub(crate) struct Profile {
    pub(crate) folders: Folders,
    /// This window's. Another's changes go into the file, and show here at the next start.
    pub(crate) settings: Settings,
    /// This window's settings when it last stored them.
    stored: Settings,
    settings_file: Mirror<Settings>,
    progress: Mirror<Progress>,
    worksheet: Mirror<Worksheet>,
}

impl Profile {
    pub(crate) fn load(folders: Folders) -> Self {
        let settings_file = Mirror::<Settings>::load(folders.settings());
        let progress = Mirror::load(folders.progress());
        let worksheet = Mirror::load(folders.worksheet());
        let settings = settings_file.value().clone();
        Self { folders, stored: settings.clone(), settings, settings_file, progress, worksheet }
    }

    pub(crate) fn progress(&self) -> &Progress {
        self.progress.value()
    }

    pub(crate) fn achieve(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.progress.update(change);
    }

    pub(crate) fn worksheet(&self) -> &Worksheet {
        self.worksheet.value()
    }

    pub(crate) fn edit_worksheet(&mut self, edit: WorksheetEdit) {
        self.worksheet.update(move |worksheet| worksheet.apply(edit.clone()));
    }

    /// Puts a file first among the recent ones, which all windows share.
    pub(crate) fn remember_file(&mut self, path: PathBuf) {
        self.settings_file.update(move |settings| settings.remember_file(&path));
    }

    /// Writes the settings if they have changed, and returns any trouble with the files. The window's
    /// size changes with every frame of a drag, so it waits for [`Profile::close`] or a real change.
    pub(crate) fn store_changes(&mut self) -> Option<Message> {
        let window = std::mem::replace(&mut self.settings.window, self.stored.window);
        let changed = self.settings != self.stored;
        self.settings.window = window;
        if changed {
            self.store();
        }
        let trouble = self.settings_file.poll();
        // These two belong to all windows.
        let Settings { recent, named_rules, .. } = self.settings_file.value();
        for own in [&mut self.settings, &mut self.stored] {
            own.recent.clone_from(recent);
            own.named_rules.clone_from(named_rules);
        }
        trouble.or_else(|| self.progress.poll()).or_else(|| self.worksheet.poll())
    }

    pub(crate) fn close(&mut self, patience: Duration) {
        if self.settings != self.stored {
            self.store();
        }
        self.flush(patience);
    }

    /// Waits until the files have every change, but for none of them longer than `patience`.
    pub(crate) fn flush(&self, patience: Duration) {
        self.settings_file.flush(patience);
        self.progress.flush(patience);
        self.worksheet.flush(patience);
    }

    /// Writes only what this window has changed.
    fn store(&mut self) {
        let after = self.settings.clone();
        let before = std::mem::replace(&mut self.stored, after.clone());
        self.settings_file.update(move |shared| {
            *shared = store::merge(shared, &before, &after).unwrap_or_else(|| after.clone());
        });
    }
}
