//! Showing a page in the system's web browser.

use std::path::{Path, absolute};

/// Says whether it could. It may not return until the browser is closed.
pub(crate) fn open_in_browser(page: &Path) -> bool {
    // A relative path could begin with a dash, and pass for an option.
    absolute(page).is_ok_and(|page| open(&page))
}

#[cfg(not(windows))]
fn open(page: &Path) -> bool {
    use std::process::{Command, Stdio};

    let program = if cfg!(target_os = "macos") { "open" } else { "xdg-open" };
    let status = Command::new(program).arg(page).stdin(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}

/// The programs that could do this for Pasu never say that they have failed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot open a document")]
fn open(page: &Path) -> bool {
    use std::ffi::c_void;
    use std::os::windows::ffi::OsStrExt;
    use std::ptr::null;

    const SHOW_NORMAL: i32 = 1;
    const HIGHEST_ERROR: isize = 32;

    #[link(name = "shell32")]
    unsafe extern "system" {
        fn ShellExecuteW(
            window: *const c_void,
            verb: *const u16,
            file: *const u16,
            parameters: *const u16,
            folder: *const u16,
            show: i32,
        ) -> isize;
    }

    let file: Vec<u16> = page.as_os_str().encode_wide().chain([0]).collect();
    // SAFETY: that is the function's signature, `file` ends in a zero, and the rest may be null.
    let answer =
        unsafe { ShellExecuteW(null(), null(), file.as_ptr(), null(), null(), SHOW_NORMAL) };
    answer > HIGHEST_ERROR
}
