//! The settings. Each takes effect at once.

use egui::Ui;

use super::{Dialog, WIDE};
use crate::app::action::Cx;
use crate::app::board::{SeedStyle, Speed};
use crate::app::i18n::{own_name, say, tr};
use crate::app::profile::settings::{Settings, Zoom};
use crate::app::theme::{Scale, Theme, window_size};
use crate::app::widgets::{choices, field, note};
use crate::rules::GameKind;
use crate::text::Language;

pub(crate) struct SettingsDialog;

pub(crate) fn language_choices() -> impl DoubleEndedIterator<Item = (Option<Language>, String)> {
    Language::ALL.into_iter().map(|language| (Some(language), own_name(language).to_owned()))
}

impl Dialog for SettingsDialog {
    fn title(&self) -> String {
        tr!("settings")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        cx.configure(|settings| {
            general(ui, settings);
            ui.separator();
            boards(ui, settings);
        });
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    field(ui, tr!("setting-language"), |ui| {
        choices(
            ui,
            &mut settings.language,
            [(None, tr!("language-system"))].into_iter().chain(language_choices()),
        );
    });
    field(ui, tr!("setting-theme"), |ui| {
        choices(ui, &mut settings.theme, Theme::ALL.map(|theme| (theme, say(&theme.title()))));
    });
    field(ui, tr!("setting-zoom"), |ui| {
        choices(
            ui,
            &mut settings.zoom,
            Zoom::ALL.map(|zoom| (zoom, tr!("percent", number = zoom.percent()))),
        );
        if Scale::new(window_size(ui.ctx()), settings.zoom.percent()).is_held_back() {
            note(ui, tr!("setting-zoom-note"));
        }
    });
    field(ui, tr!("setting-speed"), |ui| {
        choices(
            ui,
            &mut settings.board.speed,
            Speed::ALL.map(|speed| (speed, say(&speed.title()))),
        );
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut settings.board.reduced_motion, tr!("setting-reduced-motion"));
            ui.checkbox(&mut settings.muted, tr!("setting-mute"));
        });
    });
}

fn boards(ui: &mut Ui, settings: &mut Settings) {
    let look = &mut settings.board;
    field(ui, say(&GameKind::Pallankuli.title()), |ui| {
        choices(ui, &mut look.seeds, SeedStyle::ALL.map(|style| (style, say(&style.title()))));
        ui.checkbox(&mut look.counts, tr!("setting-counts"));
        note(ui, tr!("setting-counts-note"));
    });
    field(ui, say(&GameKind::Deviyan.title()), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.checkbox(&mut look.tilted, tr!("setting-tilted"));
        ui.checkbox(&mut look.threats, tr!("setting-threats"));
        ui.checkbox(&mut look.room, tr!("setting-room"));
    });
}
