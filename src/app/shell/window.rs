//! Keeping the window itself in step with the settings: its theme, zoom, size and title.

use egui::{Context, Vec2, ViewportCommand, vec2};

use crate::app::profile::settings::Settings;
use crate::app::theme::Theme;

/// Zoom gives way before the screens have less room than this.
const SMALLEST_CONTENT: Vec2 = vec2(720.0, 500.0);
const LEAST_ZOOM: f32 = 0.5;

/// What has been sent to egui. Sending it again would cost a repaint.
#[derive(Default)]
pub(crate) struct Window {
    style: Option<(Theme, bool)>,
    title: String,
}

impl Window {
    pub(crate) fn follow(&mut self, ctx: &Context, settings: &mut Settings) {
        let style = (settings.theme, settings.board.reduced_motion);
        if self.style.replace(style) != Some(style) {
            settings.theme.apply(ctx, settings.board.reduced_motion);
            ctx.request_repaint();
        }

        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        let room = (size / SMALLEST_CONTENT).min_elem().max(LEAST_ZOOM);
        let zoom = (f32::from(settings.zoom.percent()) / 100.0).min(room);
        // Rounding in the size must not make the zoom hunt.
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }

        let (maximized, full_screen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if full_screen != Some(true) {
            settings.window.maximized = maximized == Some(true);
            if !settings.window.maximized {
                (settings.window.width, settings.window.height) = (size.x as u16, size.y as u16);
            }
        }
    }

    pub(crate) fn set_title(&mut self, ctx: &Context, title: String) {
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
