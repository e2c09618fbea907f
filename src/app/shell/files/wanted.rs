//! What a file dialog is to ask for.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    pub(crate) title: String,
    pub(crate) folder: Option<PathBuf>,
    /// With none, it asks for a folder.
    pub(crate) extensions: &'static [&'static str],
    /// The name to offer for a new file. `None` asks for one that exists.
    pub(crate) new_name: Option<String>,
}

impl Wanted {
    pub(super) fn is_for_folder(&self) -> bool {
        self.extensions.is_empty()
    }
}
