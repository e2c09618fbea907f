//! Whether the desktop is dark, on the systems where the window library cannot tell.

use std::process::Command;

use egui::Context;

/// Asks the desktop portal in the background, and makes its answer the automatic theme.
pub(crate) fn follow_desktop(ctx: Context) {
    if cfg!(any(windows, target_os = "macos")) {
        return;
    }
    std::thread::spawn(move || {
        let answer = Command::new("gdbus")
            .args([
                "call",
                "--session",
                "--timeout",
                "2",
                "--dest",
                "org.freedesktop.portal.Desktop",
            ])
            .args(["--object-path", "/org/freedesktop/portal/desktop"])
            .args(["--method", "org.freedesktop.portal.Settings.Read"])
            .args(["org.freedesktop.appearance", "color-scheme"])
            .output();
        // The portal's values are 0 for no preference, 1 for dark and 2 for light.
        if answer.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).contains("<uint32 1>"))
        {
            ctx.options_mut(|options| options.fallback_theme = egui::Theme::Dark);
            ctx.request_repaint();
        }
    });
}
