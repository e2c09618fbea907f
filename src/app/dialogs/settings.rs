//! The settings. Each takes effect at once.

use egui::Ui;

use super::{Dialog, GALLERY, heading, pictures, two_columns};
use crate::app::action::Cx;
use crate::app::board::{Look, SeedStyle, Speed, paint_holes, paint_position};
use crate::app::facts::Playable;
use crate::app::i18n::{own_name, say, tr};
use crate::app::profile::settings::{Settings, Zoom};
use crate::app::theme::{Scale, Theme, control, window_size};
use crate::app::widgets::{PictureChoice, note};
use crate::rules::{Deviyan, Game, GameKind, Pallankuli};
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
        GALLERY
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let look = cx.look();
        cx.configure(|settings| {
            two_columns(ui, |left, right| {
                general(left, settings);
                pallankuli(right, settings, look);
                deviyan(right, &mut settings.board, look);
            });
        });
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
    heading(ui, None, tr!("setting-language"));
    let languages = [(None, tr!("language-system"))].into_iter().chain(language_choices());
    PictureChoice::new(Language::ALL.len() + 1, 20.0).set(
        ui,
        &mut settings.language,
        languages,
        |ui, rect, language| pictures::language(ui, rect, *language),
    );

    heading(ui, None, tr!("setting-theme"));
    PictureChoice::new(Theme::ALL.len(), 32.0).set(
        ui,
        &mut settings.theme,
        Theme::ALL.map(|theme| (theme, say(&theme.title()))),
        |ui, rect, theme| pictures::theme(ui, rect, *theme),
    );

    heading(ui, None, tr!("setting-zoom"));
    PictureChoice::new(Zoom::ALL.len(), 20.0).set(
        ui,
        &mut settings.zoom,
        Zoom::ALL.map(|zoom| (zoom, tr!("percent", number = zoom.percent()))),
        |ui, rect, zoom| pictures::text_size(ui, rect, zoom.percent()),
    );
    if Scale::new(window_size(ui.ctx()), settings.zoom.percent()).is_held_back() {
        let window = ui.input(|input| [input.viewport().maximized, input.viewport().fullscreen]);
        let fills_screen = window.contains(&Some(true));
        note(ui, if fills_screen { tr!("setting-zoom-most") } else { tr!("setting-zoom-note") });
    }

    heading(ui, None, tr!("setting-speed"));
    PictureChoice::new(Speed::ALL.len(), 18.0).set(
        ui,
        &mut settings.board.speed,
        Speed::ALL.map(|speed| (speed, say(&speed.title()))),
        |ui, rect, speed| pictures::speed(ui, rect, *speed),
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = control::TEXT_ROW;
        ui.checkbox(&mut settings.board.reduced_motion, tr!("setting-reduced-motion"));
        ui.checkbox(&mut settings.muted, tr!("setting-mute"));
    });
}

fn pallankuli(ui: &mut Ui, settings: &mut Settings, look: Look) {
    heading(ui, None, say(&GameKind::Pallankuli.title()));
    let game = Pallankuli::default();
    PictureChoice::new(SeedStyle::ALL.len(), 54.0).set(
        ui,
        &mut settings.board.seeds,
        SeedStyle::ALL.map(|seeds| (seeds, say(&seeds.title()))),
        |ui, rect, &seeds| paint_holes(ui, rect, &game, &game.start(), Look { seeds, ..look }),
    );
    ui.spacing_mut().interact_size.y = control::TEXT_ROW;
    ui.checkbox(&mut settings.board.counts, tr!("setting-counts"));
    note(ui, tr!("setting-counts-note"));
    ui.checkbox(&mut settings.plays_forced_moves, tr!("setting-forced-moves"));
}

fn deviyan(ui: &mut Ui, chosen: &mut Look, look: Look) {
    heading(ui, None, say(&GameKind::Deviyan.title()));
    let game = Deviyan::default();
    let position = game.parse_position(Deviyan::PICTURE).unwrap_or_else(|_| game.start());
    PictureChoice::new(2, 58.0).set(
        ui,
        &mut chosen.tilted,
        [(false, tr!("setting-flat")), (true, tr!("setting-tilted"))],
        |ui, rect, &tilted| paint_position(ui, rect, &game, &position, Look { tilted, ..look }),
    );
    ui.checkbox(&mut chosen.threats, tr!("setting-threats"));
    ui.checkbox(&mut chosen.room, tr!("setting-room"));
}
