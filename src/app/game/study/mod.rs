//! The tools of study: live analysis and the review under the board, and in the sidebar the notes
//! on the move shown.

mod analysis;
pub(crate) mod badge;
mod engine_line;
mod graph;
mod library;
mod notes;
mod review;

use egui::{RichText, Ui};

pub(super) use notes::{move_menu, notes};

use super::Playable;
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::theme::{control, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Table};

/// With less width, the tools go under the tabs.
const ROOM_FOR_ONE_ROW: f32 = 440.0;
/// The width that every tab's name needs beside the review's tools.
const ROOM_FOR_ALL: f32 = 760.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Analysis,
    Review,
    Summary,
    Library,
}

/// In a lower panel the tools scroll.
pub(super) fn least_height(width: f32) -> f32 {
    if width < ROOM_FOR_ONE_ROW { 180.0 } else { 140.0 }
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
    let is_narrow = ui.available_width() < ROOM_FOR_ONE_ROW;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        let mut tabs = vec![(Tab::Analysis, tr!("analysis")), (Tab::Review, tr!("review"))];
        tabs.extend(finished.map(|_| (Tab::Summary, tr!("summary"))));
        let is_full = finished.is_some() || *tab == Tab::Review;
        let is_crowded = is_narrow || (is_full && ui.available_width() < ROOM_FOR_ALL);
        tabs.extend((!is_crowded).then(|| (Tab::Library, tr!("library-tab"))));
        for (one, title) in tabs {
            if widgets::choice(ui, *tab == one, title).clicked() {
                *tab = one;
            }
        }
        if is_crowded && ui.add(IconButton::new(Icon::Games, tr!("library-tab"))).clicked() {
            *tab = Tab::Library;
        }
        if !is_narrow {
            tools(ui, table, *tab, cx);
        }
    });
    if is_narrow {
        ui.horizontal(|ui| tools(ui, table, *tab, cx));
    }
    match (*tab, finished) {
        (Tab::Analysis | Tab::Review, _) if table.record().forbids_help() => {
            drop(widgets::note(ui, tr!("far-hints-off")))
        }
        (Tab::Analysis, _) => return analysis::show(ui, table, cx).unwrap_or_default(),
        (Tab::Summary, Some(review)) => review::summary(ui, table, review),
        (Tab::Library, _) => library::show(ui, table, cx),
        _ => review::show(ui, table, cx),
    }
    Vec::new()
}

/// A tab's own buttons, from the right.
fn tools<G: Playable>(ui: &mut Ui, table: &Table<G>, tab: Tab, cx: &mut Cx<'_>) {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| match tab {
        Tab::Analysis | Tab::Review if table.record().forbids_help() => {}
        Tab::Analysis => analysis::tools(ui, table, cx),
        Tab::Library => library::tools(ui, cx),
        Tab::Review | Tab::Summary => review::tools(ui, table, cx),
    });
}

/// A line of small text, and after it a link to what can be done about it.
fn remark(ui: &mut Ui, text: RichText, offer: Option<(String, Command)>, cx: &mut Cx<'_>) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            ui.label(text.size(text_size::NOTE));
            if let Some((name, command)) = offer
                && ui.link(RichText::new(name).size(text_size::NOTE).underline()).clicked()
            {
                cx.act(command);
            }
        });
    });
}
