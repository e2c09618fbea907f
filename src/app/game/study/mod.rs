//! The tools of study: live analysis and the review under the board, and in the sidebar the whole
//! game and its notes.

mod analysis;
pub(super) mod badge;
mod engine_line;
mod graph;
mod notes;
mod review;
mod tree;

use egui::Ui;

pub(super) use notes::notes;
pub(super) use tree::MoveTree;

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

/// Returns the moves from the cursor that are pointed at, for the board to show.
pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    tab: &mut Tab,
    cx: &mut Cx<'_>,
) -> Vec<G::Move> {
    ui.spacing_mut().interact_size.y = control::COMPACT_HEIGHT;
    ui.spacing_mut().button_padding.y = control::COMPACT_PADDING.y;
    let finished = table.review().filter(|_| table.review_progress().is_none());
    if *tab == Tab::Summary && finished.is_none() {
        *tab = Tab::Review;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        let mut tabs = vec![(Tab::Analysis, tr!("analysis")), (Tab::Review, tr!("review"))];
        tabs.extend(finished.map(|_| (Tab::Summary, tr!("summary"))));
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
    match (*tab, finished) {
        (Tab::Analysis, _) => return analysis::show(ui, table, cx).unwrap_or_default(),
        (Tab::Summary, Some(review)) => review::summary(ui, table, review),
        _ => review::show(ui, table, cx),
    }
    Vec::new()
}
