//! The disk, and the small files that Pasu keeps there between runs.

pub(crate) mod disk;
mod folders;
mod json;
pub(crate) mod json_file;
mod mirror;
mod path;
mod stamp;
#[cfg(test)]
mod tests;

pub use disk::SaveError;
pub(crate) use disk::{FileState, write_atomically};
pub(crate) use folders::Folders;
pub(crate) use json::{merge, salvage};
pub(crate) use mirror::Mirror;
pub(crate) use path::StoredPath;
pub(crate) use stamp::Stamp;
