//! The card in the sidebar from which a turn is sent, and on which the answer arrives.

mod folder;
mod phone;
mod words;

use egui::{Key, Label, Popup, TextStyle, Ui};

pub(crate) use words::{prompt, receipt_text, reported_title, status_title};

use super::Playable;
use crate::app::action::{Action, Cx, FarAction};
use crate::app::dialogs::{fork_text, reader_language};
use crate::app::i18n::{language, say, tr};
use crate::app::theme::{Palette, control, space};
use crate::app::widgets::{self, Icon, IconButton};
use crate::far::{FarGame, FarStatus, News, Receipt};
use crate::play::{FarCommand, Table};
use crate::record::Record;

#[derive(Default)]
pub(super) struct FarCard {
    /// A reply that is being typed, as when it has come to a phone.
    typed: String,
}

impl FarCard {
    /// Shows nothing in any other game.
    pub(super) fn show<G: Playable>(&mut self, ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
        let record = table.record();
        let Some(far) = record.far_game() else { return };
        let (status, name, palette) = (far.status(), far.their_name(), Palette::of(ui.ctx()));
        let edge = match status {
            FarStatus::Forked => palette.bad,
            FarStatus::ToConfirm | FarStatus::ToAnswer(_) | FarStatus::ToSend => palette.accent,
            _ => palette.line,
        };
        widgets::card(ui).stroke((1.0, edge)).inner_margin(space::LARGE).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::Vec2::splat(space::SMALL);
            ui.spacing_mut().interact_size.y = control::COMPACT_HEIGHT;
            ui.spacing_mut().button_padding = control::COMPACT_PADDING;
            egui::Sides::new().shrink_left().wrap().show(
                ui,
                |ui| widgets::strong(ui, status_title(status, name.clone())),
                |ui| {
                    let more = ui.add(IconButton::new(Icon::Dots, tr!("far-more")));
                    Popup::menu(&more).show(|ui| menu(ui, far, cx));
                },
            );
            if let Some(text) = explanation(table, status) {
                ui.add(Label::new(text).wrap());
            }
            if let Some(proposal) = far.my_offer() {
                widgets::note(ui, words::own_offer_text(proposal));
            } else if status == FarStatus::ToMove && record.forbids_help() {
                widgets::note(ui, tr!("far-hints-off"));
            }
            let delivery = cx.catalog.delivery(far.state.id);
            let is_asked =
                matches!(status, FarStatus::Forked | FarStatus::ToConfirm | FarStatus::ToAnswer(_));
            if is_asked || (delivery.is_none() && status != FarStatus::ToMove) {
                ui.horizontal_wrapped(|ui| self.buttons(ui, far, cx));
            }
            delivery.into_iter().for_each(|delivery| folder::show(ui, delivery, name.clone()));
        });
    }

    fn buttons<G: Playable>(&mut self, ui: &mut Ui, far: FarGame<'_, G>, cx: &mut Cx<'_>) {
        let record = far.record;
        let mut primary = |ui: &mut Ui, title, action: Action| {
            cx.on_click(&widgets::primary_button(ui, title), action);
        };
        match far.status() {
            FarStatus::Forked => primary(ui, tr!("far-compare"), FarAction::Compare.into()),
            FarStatus::ToConfirm => {
                primary(ui, tr!("far-confirm-yes"), FarCommand::Settle(!far.here).into());
                cx.on_click(&ui.button(tr!("far-confirm-no")), FarCommand::Settle(far.here));
            }
            FarStatus::ToAnswer(_) => {
                for (title, agrees) in [(tr!("far-agree"), true), (tr!("far-decline"), false)] {
                    cx.on_click(&ui.button(title), FarCommand::Answer(agrees));
                }
            }
            FarStatus::ToSend => {
                primary(ui, tr!("far-copy"), FarAction::CopyMessage.into());
                phone::button(ui, record, cx);
                choose_language(ui, record, cx);
                folder::offer(ui, cx);
            }
            FarStatus::Waiting => {
                primary(ui, tr!("far-paste"), Action::RequestPaste);
                phone::button(ui, record, cx);
                self.reply_field(ui, cx);
            }
            FarStatus::Over => phone::button(ui, record, cx),
            FarStatus::ToMove => {}
        }
    }

    fn reply_field(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let hint = tr!("far-type");
        let font = TextStyle::Body.resolve(ui.style());
        let least = widgets::text_width(ui, &hint, font);
        if ui.available_size_before_wrap().x < least + 2.0 * space::LARGE {
            ui.end_row();
        }
        let field = widgets::text_field(&mut self.typed).hint_text(hint);
        let response = ui.add(field.desired_width(ui.available_size_before_wrap().x));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(tr!("far-type-name")));
        let is_entered = response.lost_focus()
            && ui.input_mut(|input| input.consume_key(Default::default(), Key::Enter));
        if is_entered && !self.typed.trim().is_empty() {
            cx.act(Action::Paste(std::mem::take(&mut self.typed)));
        }
    }
}

/// Why the game is waiting, or what has just arrived.
fn explanation<G: Playable>(table: &Table<G>, status: FarStatus) -> Option<String> {
    let record = table.record();
    let far = record.far_game()?;
    // The other receipts change nothing, and are only remarked on under the board.
    let news = table.receipt().filter(|receipt| matches!(receipt, Receipt::News(_)));
    match (status, &far.state.fork, news) {
        (_, Some(fork), _) => Some(fork_text(far, fork.cause)),
        (
            FarStatus::ToAnswer(proposal),
            _,
            None | Some(Receipt::News(News { offer: None, .. })),
        ) => Some(say(&far.proposal_line(!far.here, proposal))),
        (_, _, Some(news)) => receipt_text(record, news),
        (FarStatus::ToSend, ..) if far.state.has_declined() => Some(tr!("far-declined")),
        (FarStatus::ToSend | FarStatus::Waiting | FarStatus::ToMove, ..) => {
            far.recent_take_back().map(words::taken_back_text)
        }
        _ => None,
    }
}

fn choose_language<G: Playable>(ui: &mut Ui, record: &Record<G>, cx: &mut Cx<'_>) {
    let before = record.far().and_then(|far| far.language).unwrap_or(language());
    let mut chosen = before;
    reader_language(ui, &mut chosen);
    if chosen != before {
        cx.act(FarCommand::SetLanguage(chosen));
    }
}

fn menu<G: Playable>(ui: &mut Ui, far: FarGame<'_, G>, cx: &mut Cx<'_>) {
    let folder_item = folder::menu_item(far.record, cx.catalog);
    let mut item = |ui: &mut Ui, title: String, action: Action| {
        if widgets::menu_item(ui, true, &title, String::new()) {
            cx.act(action);
        }
    };
    item(ui, tr!("far-copy"), FarAction::CopyMessage.into());
    item(ui, tr!("far-paste"), Action::RequestPaste);
    item(ui, tr!("far-show-turn"), FarCommand::ShowLastTurn.into());
    folder_item.into_iter().for_each(|(title, action)| item(ui, title, action));
    if far.is_in_play() {
        ui.separator();
        for proposal in far.proposals() {
            item(ui, words::proposal_title(proposal), FarCommand::Propose(proposal).into());
        }
        if far.my_offer().is_some() {
            item(ui, tr!("far-withdraw"), FarCommand::Withdraw.into());
        }
        item(ui, tr!("menu-resign"), Action::AskToResign);
    }
    for (index, reported) in far.reportable().into_iter().enumerate() {
        if index == 0 {
            ui.separator();
        }
        let title = words::reported_title(reported, far.their_name());
        if far.report_ends_game(reported) {
            item(ui, format!("{title}…"), FarAction::AskToEnd(reported).into());
        } else {
            item(ui, title, FarCommand::Report(reported).into());
        }
    }
}
