//! What each operating system needs that eframe does not provide.

mod alert;
mod console;
#[cfg(target_os = "linux")]
mod fallback;
#[cfg(target_os = "macos")]
mod finder;
mod opened;
mod start;

pub(crate) use alert::fail_to_start;
pub(crate) use console::attach_console;
pub(crate) use opened::OpenedFiles;
pub(crate) use start::run_window;
