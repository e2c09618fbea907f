//! How large everything is drawn, so that no screen has to look after large windows by itself.
//!
//! Sizes here are in the system's own points: the display's scale factor is already in them.

use egui::{Context, Vec2, vec2};

/// The most room that a screen is laid out for. In a larger window everything grows alike.
const ROOMIEST: Vec2 = vec2(1440.0, 900.0);
/// In a smaller window everything shrinks alike.
const SNUG: Vec2 = vec2(720.0, 500.0);
/// For the sake of large text the screens give way, down to this much room.
const TIGHTEST: Vec2 = vec2(400.0, 280.0);
/// With less than this, parts that stand side by side go one above another, and pages scroll.
const CRAMPED: Vec2 = vec2(560.0, 340.0);
const LEAST_ZOOM: f32 = 0.5;

/// How much larger things are drawn in a window of this size. It goes by tenths, so that dragging
/// the window's edge does not draw the fonts anew in every frame.
pub(crate) fn growth(window: Vec2) -> f32 {
    ((window * 10.0 / ROOMIEST).min_elem().floor() / 10.0).max(1.0)
}

/// The zoom that the window and the player's text size call for, and the most that there is room for.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    wanted: f32,
    most: f32,
}

impl Scale {
    pub(crate) fn new(window: Vec2, text_percent: u16) -> Self {
        let shrinking = (window / SNUG).min_elem().clamp(LEAST_ZOOM, 1.0);
        Self {
            wanted: growth(window) * shrinking * f32::from(text_percent) / 100.0,
            most: (window / TIGHTEST).min_elem().max(LEAST_ZOOM),
        }
    }

    pub(crate) fn zoom(self) -> f32 {
        self.wanted.min(self.most)
    }

    /// Whether text is visibly smaller than the player asked for.
    pub(crate) fn is_held_back(self) -> bool {
        self.most < 0.98 * self.wanted
    }
}

/// Whether very large text has left the screens little room.
pub(crate) fn is_cramped(ctx: &Context) -> bool {
    (ctx.content_rect().size() / CRAMPED).min_elem() < 1.0
}

/// Going by way of whole pixels gives the same answer at any zoom, which so cannot hunt.
pub(crate) fn window_size(ctx: &Context) -> Vec2 {
    let pixels = (ctx.viewport_rect().size() * ctx.pixels_per_point()).round();
    pixels / ctx.native_pixels_per_point().unwrap_or(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_window_grows_everything_and_the_players_text_size_comes_on_top() {
        for (width, height, percent, zoom) in [
            (800.0, 560.0, 100, 1.0),
            (1440.0, 900.0, 100, 1.0),
            (1920.0, 1080.0, 100, 1.2),
            (2560.0, 1440.0, 100, 1.6),
            (2560.0, 1440.0, 150, 2.4),
            (3840.0, 2160.0, 100, 2.4),
            (3840.0, 2160.0, 75, 1.8),
            (3840.0, 700.0, 100, 1.0),
        ] {
            let scale = Scale::new(vec2(width, height), percent);
            assert!((scale.zoom() - zoom).abs() < 0.001, "{width}×{height} at {percent}%");
            assert!(!scale.is_held_back());
        }
    }

    #[test]
    fn the_largest_text_fits_the_smallest_window() {
        assert_eq!(Scale::new(vec2(800.0, 560.0), 200).zoom(), 2.0);
    }

    #[test]
    fn the_largest_text_leaves_the_screens_their_least_room() {
        for window in [vec2(720.0, 560.0), vec2(1024.0, 520.0)] {
            let scale = Scale::new(window, 200);
            assert!(scale.is_held_back());
            assert!(((window / scale.zoom() / TIGHTEST).min_elem() - 1.0).abs() < 0.001);
        }
    }
}
