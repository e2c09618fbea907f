//! Where the window first appears: wholly in view, on a screen of any size.

use egui::{Context, Rect, Vec2, ViewportBuilder, ViewportCommand, pos2, vec2};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::window::Window;

use crate::app::profile::settings::Geometry;
use crate::app::theme::growth;

const SMALLEST_WINDOW: Vec2 = vec2(800.0, 560.0);
/// Kept clear along each edge of the screen, as winit cannot tell where the desktop's panels are.
const PANEL: f32 = 48.0;
const TITLE_BAR: f32 = 36.0;

/// A window on its screen, in points.
#[derive(Debug, PartialEq)]
struct WindowPlace {
    /// With the title bar.
    frame: Rect,
    size: Vec2,
    least_size: Vec2,
    /// On a very small screen the desktop is left to make the most of its room.
    must_maximize: bool,
}

impl WindowPlace {
    fn new(geometry: Geometry, screen: Rect) -> Self {
        let title_bar = vec2(0.0, TITLE_BAR);
        let room = screen.shrink(PANEL).size() - title_bar;
        // Until the player has chosen a size, a large screen gets a large window.
        let grown = if geometry == Geometry::default() { growth(screen.size()) } else { 1.0 };
        let size = (wanted_size(geometry) * grown).round().min(room);
        let least_size = SMALLEST_WINDOW.min(room);
        let frame = Rect::from_center_size(screen.center(), size + title_bar);
        Self { frame, size, least_size, must_maximize: least_size != SMALLEST_WINDOW }
    }
}

fn wanted_size(geometry: Geometry) -> Vec2 {
    vec2(geometry.width.into(), geometry.height.into()).max(SMALLEST_WINDOW)
}

/// The window as it is asked for, before its screen is known.
pub(super) fn builder(geometry: Geometry) -> ViewportBuilder {
    ViewportBuilder::default()
        .with_title("Pasu")
        .with_app_id("pasu")
        .with_inner_size(wanted_size(geometry))
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_maximized(geometry.maximized)
}

/// Fits a window that has not yet been shown to its screen.
pub(super) fn place(window: &Window, geometry: Geometry, ctx: &Context) {
    let Some(screen) = screen_of(window) else { return };
    let WindowPlace { frame, size, least_size, must_maximize } = WindowPlace::new(geometry, screen);
    window.set_min_inner_size(Some(LogicalSize::new(least_size.x, least_size.y)));
    // Wayland, which tells no window its position, does the fitting itself. Its screens also seem
    // smaller than they are, as it rounds their scale up.
    let is_wayland = window.outer_position().is_err();
    if is_wayland || window.is_maximized() {
        return;
    }
    let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    window.set_outer_position(LogicalPosition::new(frame.left(), frame.top()));
    if geometry.maximized || must_maximize {
        // This waits for the first frame: X11 ignores it until the window is shown.
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

fn screen_of(window: &Window) -> Option<Rect> {
    // Wayland names no current screen until the window is shown.
    let monitor = window.current_monitor().or_else(|| window.available_monitors().next())?;
    let corner = monitor.position().to_logical(monitor.scale_factor());
    let size = monitor.size().to_logical(monitor.scale_factor());
    let screen = Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height));
    // A virtual screen may report no size at all.
    screen.shrink(2.0 * PANEL).is_positive().then_some(screen)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(1920.0, 0.0), vec2(width, height))
    }

    #[test]
    fn the_window_is_clear_of_a_panel_on_any_edge_of_any_screen() {
        let huge = Geometry { width: 3000, height: 2000, maximized: false };
        // A small laptop, and 1920×1080 at 100%, 150% and 200%.
        for (width, height) in [(1366.0, 768.0), (1920.0, 1080.0), (1280.0, 720.0), (960.0, 540.0)]
        {
            for geometry in [Geometry::default(), huge] {
                let placed = WindowPlace::new(geometry, screen(width, height));
                assert!(
                    screen(width, height).shrink(48.0).contains_rect(placed.frame),
                    "{placed:?}"
                );
                assert_eq!(placed.least_size.min(placed.size), placed.least_size);
                assert_eq!(placed.must_maximize, height < 600.0);
            }
        }
    }

    #[test]
    fn the_first_window_grows_with_a_large_screen() {
        let size =
            |width, height| WindowPlace::new(Geometry::default(), screen(width, height)).size;
        assert_eq!(size(1440.0, 900.0), vec2(1180.0, 740.0));
        assert_eq!(size(3840.0, 2160.0), vec2(2832.0, 1776.0));
    }

    #[test]
    fn a_window_that_fits_keeps_its_size() {
        let geometry = Geometry { width: 1400, height: 900, maximized: false };
        assert_eq!(WindowPlace::new(geometry, screen(1920.0, 1080.0)).size, vec2(1400.0, 900.0));
    }
}
