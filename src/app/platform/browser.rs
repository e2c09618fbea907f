//! Showing a page in the system's web browser.

use std::path::{Path, absolute};
use std::process::{Command, Stdio};

/// Says whether it could. It may not return until the browser is closed.
pub(crate) fn open_in_browser(page: &Path) -> bool {
    let (program, options): (_, &[&str]) = if cfg!(windows) {
        ("rundll32", &["url.dll,FileProtocolHandler"])
    } else if cfg!(target_os = "macos") {
        ("open", &[])
    } else {
        ("xdg-open", &[])
    };
    // A relative path could begin with a dash, and pass for an option.
    let status = absolute(page).and_then(|page| {
        Command::new(program).args(options).arg(page).stdin(Stdio::null()).status()
    });
    status.is_ok_and(|status| status.success())
}
