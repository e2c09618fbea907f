//! Whether the desktop is dark, on the systems where the window library cannot tell.

use egui::Context;
use zbus::blocking::Connection;
use zbus::zvariant::OwnedValue;

/// The portal's other values are 0 for no preference and 2 for light.
const DARK: u32 = 1;

/// Asks the desktop portal in the background, and makes its answer the automatic theme.
pub(crate) fn follow_desktop(ctx: Context) {
    std::thread::spawn(move || {
        if colour_scheme() == Ok(DARK) {
            ctx.options_mut(|options| options.fallback_theme = egui::Theme::Dark);
            ctx.request_repaint();
        }
    });
}

fn colour_scheme() -> zbus::Result<u32> {
    // `Read`, as older portals lack `ReadOne`.
    let answer = Connection::session()?.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.portal.Settings"),
        "Read",
        &("org.freedesktop.appearance", "color-scheme"),
    )?;
    Ok(answer.body().deserialize::<OwnedValue>()?.downcast_ref()?)
}
