//! The player's results against each level.

use egui::{Grid, Ui};

use super::{Dialog, WIDE};
use crate::app::action::Cx;
use crate::app::game::level_title;
use crate::app::i18n::{say, tr};
use crate::app::theme::text_size;
use crate::app::widgets;
use crate::engine::Level;
use crate::play::{LevelResults, Progress};
use crate::rules::GameKind;

pub(crate) struct Results;

impl Dialog for Results {
    fn title(&self) -> String {
        tr!("results")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.columns(GameKind::ALL.len(), |columns| {
            for (ui, kind) in columns.iter_mut().zip(GameKind::ALL) {
                widgets::card(ui).show(ui, |ui| ui.vertical(|ui| table(ui, kind, cx.progress)));
            }
        });
        widgets::note(ui, tr!("results-note"));
    }
}

fn table(ui: &mut Ui, kind: GameKind, progress: &Progress) {
    ui.take_available_width();
    widgets::strong(ui, say(&kind.title()));
    Grid::new(kind).min_row_height(22.0).min_col_width(30.0).show(ui, |ui| {
        for heading in [tr!("level"), tr!("results-won"), tr!("results-drawn"), tr!("results-lost")]
        {
            ui.label(egui::RichText::new(heading).small().weak());
        }
        ui.end_row();
        for level in Level::all() {
            let LevelResults { won, drawn, lost } = progress.score(kind, level);
            ui.label(
                egui::RichText::new(format!("{} {}", level.number(), say(&level.title())))
                    .size(text_size::NOTE),
            );
            for count in [won, drawn, lost] {
                ui.label(if count == 0 { "–".to_owned() } else { count.to_string() });
            }
            ui.end_row();
        }
    });
    widgets::note(ui, tr!("level-suggested", level = level_title(progress.suggested_level(kind))));
}
