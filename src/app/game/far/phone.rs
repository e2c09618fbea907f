//! The ways to send a turn to someone who has only a phone.

use egui::Ui;
use egui::containers::menu::MenuButton;

use crate::app::action::{Action, Cx, FarAction, Output};
use crate::app::i18n::{language, own_name, tr};
use crate::app::widgets;
use crate::play::FarCommand;
use crate::record::Record;
use crate::rules::Game;
use crate::text::Language;

pub(super) fn button<G: Game>(ui: &mut Ui, record: &Record<G>, cx: &mut Cx<'_>) {
    MenuButton::new(tr!("to-phone")).ui(ui, |ui| items(ui, record, cx));
}

fn items<G: Game>(ui: &mut Ui, record: &Record<G>, cx: &mut Cx<'_>) {
    for (title, action) in [
        (tr!("to-phone-copy"), FarAction::CopyPicture.into()),
        (tr!("to-phone-picture"), Action::Export(Output::TurnPicture)),
        (tr!("to-phone-page"), Action::Export(Output::TurnPage)),
    ] {
        if widgets::menu_item(ui, true, &title, String::new()) {
            cx.act(action);
        }
    }
    ui.separator();
    let chosen = record.far().and_then(|far| far.language).unwrap_or(language());
    ui.menu_button(tr!("reader-language"), |ui| {
        for language in Language::ALL {
            let choice = ui.radio(language == chosen, own_name(language));
            cx.on_click(&choice, FarCommand::SetLanguage(language));
        }
    });
}
