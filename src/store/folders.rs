//! Where Pasu keeps a user's files.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Folders {
    /// Where this system keeps a program's files for the user.
    pub(crate) fn of_user() -> Self {
        match ProjectDirs::from("", "", "Pasu") {
            Some(dirs) => Self {
                config: dirs.config_dir().to_owned(),
                data: dirs.data_dir().to_owned(),
                cache: dirs.cache_dir().to_owned(),
            },
            // A user with no home folder can still play.
            None => Self::within(&std::env::temp_dir().join("pasu")),
        }
    }

    pub(crate) fn within(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned(), cache: folder.join("cache") }
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    pub(crate) fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(crate) fn worksheet(&self) -> PathBuf {
        self.data.join("worksheet.json")
    }

    /// The file that says where the library is, once another place has been chosen.
    pub(crate) fn library_choice(&self) -> PathBuf {
        self.config.join("library.json")
    }

    /// Where the library is until then.
    pub(crate) fn library(&self) -> PathBuf {
        self.data.join("library")
    }

    /// For games on their way into the library.
    pub(crate) fn waiting(&self) -> PathBuf {
        self.data.join("waiting")
    }

    pub(crate) fn deleted(&self) -> PathBuf {
        self.data.join("deleted")
    }

    /// The list of the files outside the library that its games came from or were saved to.
    pub(crate) fn own_files(&self) -> PathBuf {
        self.data.join("own-files.json")
    }

    /// The list of the games that are played through a shared folder.
    pub(crate) fn shared_folders(&self) -> PathBuf {
        self.data.join("shared-folders.json")
    }

    pub(crate) fn library_index(&self) -> PathBuf {
        self.cache.join("library-index")
    }

    pub(crate) fn cache(&self) -> PathBuf {
        self.cache.clone()
    }

    /// Where Pasu 0.1.0 kept the game of each window.
    pub(crate) fn autosaves(&self) -> PathBuf {
        self.data.join("autosave")
    }
}
