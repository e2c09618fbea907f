//! Keeping the window itself in step with the settings: its theme, zoom, size and title.

use egui::{Context, ViewportCommand};

use crate::app::profile::settings::Settings;
use crate::app::theme::{Scale, Theme, window_size};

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

        let size = window_size(ctx);
        let zoom = Scale::new(size, settings.zoom.percent()).zoom();
        if (zoom - ctx.zoom_factor()).abs() > 0.01 {
            ctx.set_zoom_factor(zoom);
        }

        let (maximized, full_screen) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if full_screen != Some(true) {
            settings.window.maximized = maximized == Some(true);
            if !settings.window.maximized {
                let size = size.round();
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
