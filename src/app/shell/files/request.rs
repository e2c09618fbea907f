//! What a file dialog is to ask for.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) title: String,
    pub(crate) folder: Option<PathBuf>,
    pub(crate) extensions: &'static [&'static str],
    /// The name to offer for a new file. `None` asks for one that exists.
    pub(crate) new_name: Option<String>,
}
