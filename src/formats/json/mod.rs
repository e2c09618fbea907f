//! The `.pasu` format, which `docs/reference/file-format.md` describes.

mod bookmark;
mod far;
mod lines;
mod read;
mod review;
mod value;
mod write;

const FORMAT: &str = "pasu";
const VERSION: u64 = 1;
