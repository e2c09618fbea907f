//! Coach: its switch, and what it has to say during a game.

use egui::{RichText, Ui};

use super::Playable;
use super::words::{all_told, told};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::profile::settings::CoachSetting;
use crate::app::theme::{bold, text_size};
use crate::app::widgets;
use crate::play::Table;
use crate::text::Message;

pub(super) fn switch<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let mut is_on = cx.settings.coach.is_on();
    if table.can_be_coached()
        && ui.checkbox(&mut is_on, tr!("coach")).on_hover_text(tr!("coach-note")).changed()
    {
        cx.configure(|settings| {
            settings.coach = if is_on { CoachSetting::On } else { CoachSetting::Off }
        });
    }
}

/// What to watch on the board or, while that is nothing, why Coach has come on by itself.
pub(super) fn remark<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &Cx<'_>) {
    if let Some((warning, _)) = watched(table) {
        widgets::note(ui, told(table, &warning));
    } else if table.is_coached() && cx.settings.coach != CoachSetting::On {
        widgets::note(ui, tr!("coach-first-games"));
    }
}

/// A place that the coach points to, and why.
pub(super) fn watched<G: Playable>(table: &Table<G>) -> Option<(Message, G::Spot)> {
    let record = table.record();
    let applies = table.is_coached() && table.outcome().is_none();
    applies.then(|| record.game().place_to_watch(record.position(table.cursor())))?
}

pub(super) fn caution<G: Playable>(table: &Table<G>) -> String {
    table.caution().map(|why| told(table, &why.headline)).unwrap_or_default()
}

/// What the move would lead to, a paragraph to a move.
pub(super) fn show_caution<G: Playable>(ui: &mut Ui, table: &Table<G>) {
    let Some(why) = table.caution() else { return };
    for sentences in &why.played.sentences {
        ui.label(RichText::new(all_told(table, sentences)).size(text_size::NOTE));
    }
    ui.label(RichText::new(all_told(table, &why.played.upshot)).font(bold(text_size::NOTE)));
}
