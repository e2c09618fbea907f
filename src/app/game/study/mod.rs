//! The tools of study: live analysis and the review under the board, and notes in the sidebar.

mod analysis;
mod badge;
mod graph;
mod notes;
mod review;

use egui::Ui;

pub(super) use badge::paint_severity;
pub(super) use notes::{line_menu, notes};

use super::Playable;
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::theme::{control, space};
use crate::app::widgets;
use crate::play::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Analysis,
    Review,
    Summary,
}

pub(super) fn show<G: Playable>(ui: &mut Ui, table: &Table<G>, tab: &mut Tab, cx: &mut Cx<'_>) {
    ui.spacing_mut().interact_size.y = control::COMPACT_HEIGHT;
    ui.spacing_mut().button_padding.y = control::COMPACT_PADDING.y;
    let summaries = table.review().and_then(|review| review.summaries());
    if *tab == Tab::Summary && summaries.is_none() {
        *tab = Tab::Review;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        let mut tabs = vec![(Tab::Analysis, tr!("analysis")), (Tab::Review, tr!("review"))];
        tabs.extend(summaries.map(|_| (Tab::Summary, tr!("summary"))));
        for (one, title) in tabs {
            if widgets::choice(ui, *tab == one, title).clicked() {
                *tab = one;
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| match tab {
            Tab::Analysis => analysis::tools(ui, table, cx),
            Tab::Review | Tab::Summary => review::tools(ui, table, cx),
        });
    });
    match (*tab, summaries) {
        (Tab::Analysis, _) => analysis::show(ui, table),
        (Tab::Summary, Some(summaries)) => review::summary(ui, table, summaries),
        _ => review::show(ui, table, cx),
    }
}
