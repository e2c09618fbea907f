//! The settings and the progress, and the folders that they live in.

pub(super) mod settings;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use self::settings::Settings;
use crate::play::Progress;
use crate::store;
use crate::text::{Explain, Message};

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// Where this system keeps a program's files for the user.
    pub(crate) fn of_user() -> Self {
        match ProjectDirs::from("", "", "Pasu") {
            Some(dirs) => {
                Self { config: dirs.config_dir().to_owned(), data: dirs.data_dir().to_owned() }
            }
            // A user with no home folder can still play.
            None => Self::within(&std::env::temp_dir().join("pasu")),
        }
    }

    pub(crate) fn within(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub(crate) fn autosave(&self) -> PathBuf {
        self.data.join("autosave")
    }

    fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }
}

pub(crate) struct Profile {
    pub(crate) folders: Folders,
    pub(crate) settings: Settings,
    progress: Progress,
    /// The settings as the file has them.
    stored: Settings,
    /// What went wrong, and has not yet been shown.
    troubles: Vec<Message>,
}

impl Profile {
    pub(crate) fn load(folders: Folders) -> Self {
        let (settings, bad_settings): (Settings, _) = store::load(&folders.settings());
        let (progress, bad_progress) = store::load(&folders.progress());
        let troubles = bad_settings.into_iter().chain(bad_progress).collect();
        Self { folders, stored: settings.clone(), settings, progress, troubles }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Changes the progress, on top of whatever another window has stored meanwhile.
    pub(crate) fn achieve(&mut self, change: impl Fn(&mut Progress)) {
        let path = self.folders.progress();
        let (stored, trouble) = store::load(&path);
        let mut progress = if trouble.is_some() { self.progress.clone() } else { stored };
        change(&mut progress);
        self.troubles.extend(trouble);
        match store::save(&path, &progress) {
            Ok(()) => self.progress = progress,
            Err(error) => {
                change(&mut self.progress);
                self.troubles.push(error.explain());
            }
        }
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
        self.troubles.pop()
    }

    fn store(&mut self) {
        self.stored = self.settings.clone();
        self.troubles.extend(
            store::save(&self.folders.settings(), &self.settings)
                .err()
                .map(|error| error.explain()),
        );
    }
}
