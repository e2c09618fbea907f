//! The part of the card that is about a shared folder.

use egui::{Label, RichText, Ui};

use crate::app::action::{Action, Cx, FarAction, Request};
use crate::app::i18n::tr;
use crate::app::theme::Palette;
use crate::app::widgets;
use crate::far::folder::{Delivery, DeliveryProblem};
use crate::library::Catalog;
use crate::record::Record;
use crate::rules::Game;
use crate::session::file_name;
use crate::text::{Who, printable};

/// Stands in for the buttons that copy and paste. `name` is the other player's.
pub(super) fn show(ui: &mut Ui, delivery: &Delivery, name: Who) {
    let trouble = delivery.problem.clone().map(|problem| match problem {
        DeliveryProblem::Unwritten(cause) => tr!("shared-unwritten", cause = cause),
        DeliveryProblem::Unreadable(cause) => tr!("shared-unreadable", cause = cause),
    });
    let folder = file_name(delivery.folder());
    let response = match trouble {
        Some(text) => {
            ui.add(Label::new(RichText::new(text).color(Palette::of(ui.ctx()).bad)).wrap())
        }
        None if delivery.theirs.is_some() => {
            widgets::note(ui, tr!("shared-through", folder = folder))
        }
        None => {
            let file = file_name(&delivery.file);
            ui.add(
                Label::new(tr!("shared-invite", name = name, folder = folder, file = file)).wrap(),
            )
        }
    };
    response.on_hover_text(printable(&delivery.folder().to_string_lossy()));
}

pub(super) fn offer(ui: &mut Ui, cx: &mut Cx<'_>) {
    let button = ui.button(tr!("shared-begin")).on_hover_text(tr!("shared-begin-hint"));
    cx.on_click(&button, FarAction::ChooseFolder);
}

pub(super) fn menu_item<G: Game>(
    record: &Record<G>,
    catalog: &Catalog,
) -> Option<(String, Action)> {
    match catalog.delivery(record.far()?.id) {
        Some(_) => Some((tr!("shared-stop"), Request::StopSharing.into())),
        None => (!record.is_far_game_over())
            .then(|| (tr!("shared-begin"), FarAction::ChooseFolder.into())),
    }
}
