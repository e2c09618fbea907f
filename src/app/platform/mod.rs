//! What each operating system needs that eframe does not provide.

mod alert;
#[cfg(target_os = "macos")]
mod appkit;
mod browser;
#[cfg(any(windows, test))]
pub(super) mod canvas;
mod console;
mod control_click;
#[cfg(target_os = "linux")]
mod fallback;
mod orca;
mod program;
mod requests;
#[cfg(windows)]
mod software;
mod start;

pub(crate) use alert::fail_to_start;
pub(crate) use browser::open_in_browser;
pub(crate) use console::attach_console;
pub(crate) use control_click::ControlClick;
pub(crate) use orca::has_old_orca;
pub(crate) use program::{Create, Program};
pub(crate) use requests::{SystemRequests, come_forward};
pub(crate) use start::run_window;

/// Call this on the main thread before the event loop starts, or the file that launched Pasu is
/// missed.
pub(crate) fn listen() -> SystemRequests {
    let requests = SystemRequests::default();
    #[cfg(target_os = "macos")]
    appkit::deliver_to(requests.clone());
    requests
}
