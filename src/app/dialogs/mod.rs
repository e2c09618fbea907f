//! Dialogs, and the frame that they share.

mod about;
mod details;
mod far;
mod house_rules;
mod learn;
mod line_choice;
mod message_box;
mod new_game;
mod paste;
mod pictures;
mod position_tile;
mod puzzle_fields;
mod puzzles;
mod rename;
mod rename_person;
mod settings;
mod share;
mod worksheet;

use egui::{Align2, Context, Frame, Id, Key, Modal, Response, RichText, ScrollArea, Ui, Vec2};

use crate::app::theme::{Palette, bold, control, is_cramped, radius, space, text_size};

pub(super) use about::About;
pub(super) use details::Details;
pub(super) use far::{Invitation, fork_choice, fork_text, reader_language, reply_choice};
pub(super) use house_rules::{
    ChosenRules, HouseRules, describe_rules, rules_title, short_rules_title,
};
pub(super) use learn::Learn;
pub(super) use message_box::MessageBox;
pub(super) use new_game::{NewGame, seat_players};
pub(super) use paste::paste_choice;
pub(super) use puzzles::Puzzles;
pub(super) use rename::Rename;
pub(super) use rename_person::RenamePerson;
pub(super) use settings::{SettingsDialog, language_choices};
pub(super) use share::Share;
pub(super) use worksheet::WorksheetDialog;

use super::action::Cx;
use super::i18n::tr;
use super::widgets;

const NARROW: f32 = 440.0;
pub(super) const WIDE: f32 = 640.0;
/// For rows of pictures.
const GALLERY: f32 = 1000.0;

/// A modal dialog. It closes itself with [`Ui::close`]; Escape closes any.
pub(super) trait Dialog {
    fn title(&self) -> String;

    fn width(&self) -> f32 {
        NARROW
    }

    /// Shows a dialog that was opened from this one in its place, and says whether there is one.
    fn show_inner(&mut self, _: &Context, _: &mut Cx<'_>) -> bool {
        false
    }

    /// Whether it holds no question and nothing typed, so that closing it unasked loses nothing.
    fn only_tells(&self) -> bool {
        false
    }

    /// What stays in view above the body, unless the window is cramped.
    fn header(&mut self, _: &mut Ui, _: &mut Cx<'_>) {}

    /// Scrolls if the window is too small for it.
    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// The row at the bottom, laid out from the right.
    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        default_button(ui, tr!("close"));
    }
}

/// The open dialogs. Only the latest shows.
#[derive(Default)]
pub(super) struct Dialogs(Vec<Box<dyn Dialog>>);

impl Dialogs {
    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.0.push(Box::new(dialog));
    }

    pub(super) fn only_tell(&self) -> bool {
        self.0.iter().all(|dialog| dialog.only_tells())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn show(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        let Some(dialog) = self.0.last_mut() else { return };
        if !show(dialog.as_mut(), ctx, cx) {
            self.0.pop();
        }
    }
}

/// Shows a dialog for one frame, and says whether it stays open.
pub(super) fn show(dialog: &mut dyn Dialog, ctx: &Context, cx: &mut Cx<'_>) -> bool {
    /// The title, a row of buttons and the margins.
    const CHROME: f32 = 140.0;
    if dialog.show_inner(ctx, cx) {
        return true;
    }
    let (title, room) = (dialog.title(), ctx.content_rect().size());
    // The width is part of the id and the title is not, as the language can change while it is
    // open.
    let id = Id::unique(("dialog", dialog.width() as u32));
    let modal = Modal::new(id).frame(
        Frame::popup(&ctx.global_style()).corner_radius(radius::DIALOG).inner_margin(space::WIDE),
    );
    // A wide dialog changes its height as it is used. Hung from the top, it moves nothing above the
    // change.
    let top = if dialog.width() > NARROW { ((room.y - 560.0) / 4.0).max(0.0) + 10.0 } else { 0.0 };
    let anchor = if top > 0.0 { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
    let modal = modal.area(Modal::default_area(id).anchor(anchor, [0.0, top]));
    let response = modal.show(ctx, |ui| {
        ui.set_width(dialog.width().min(room.x - 64.0));
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(egui::Role::Dialog);
            node.set_label(title.as_str());
        });
        if widgets::title_row(ui, RichText::new(&title).heading(), tr!("dismiss")) {
            ui.close();
        }
        ui.add_space(space::SMALL);
        let above_header = ui.cursor().top();
        let is_cramped = is_cramped(ctx);
        if !is_cramped {
            dialog.header(ui, cx);
        }
        let more_rows: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let height = room.y - CHROME - top - (ui.cursor().top() - above_header) - more_rows;
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        area.content_margin(space::TINY).show(ui, |ui| {
            if is_cramped {
                dialog.header(ui, cx);
            }
            dialog.body(ui, cx);
            widgets::scroll_with_keyboard(ui);
        });
        ui.add_space(space::LARGE);
        let buttons = ui.scope(|ui| widgets::button_row(ui, |ui| dialog.buttons(ui, cx)));
        let needed =
            if is_cramped { buttons.response.rect.height() - control::HEIGHT } else { 0.0 };
        if (needed - more_rows).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, needed));
            ctx.request_repaint();
        }
    });
    let closes = response.should_close();
    if closes {
        ctx.request_repaint();
    }
    !closes
}

/// The heading of a group of choices, with its place among them if they come in an order.
fn heading(ui: &mut Ui, number: Option<u8>, text: String) {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(space::WIDE * (widgets::roominess(ui) - 0.9).max(0.0));
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            if let Some(number) = number {
                let (_, disc) = ui.allocate_space(Vec2::splat(20.0));
                let (palette, font) = (Palette::of(ui.ctx()), bold(text_size::SMALL));
                ui.painter().circle_filled(disc.center(), disc.width() / 2.0, palette.accent);
                ui.painter().text(
                    disc.center(),
                    Align2::CENTER_CENTER,
                    number,
                    font,
                    palette.on_accent,
                );
            }
            widgets::strong(ui, text);
        });
    });
}

/// Two halves side by side, or in a cramped window one above the other. The keyboard goes through
/// all of the left one first.
fn two_columns(ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Ui)) {
    let (room, gap) = (ui.available_rect_before_wrap(), space::WIDE * widgets::roominess(ui));
    let height_id = ui.next_auto_id().with("upper half's height");
    let upper: f32 = ui.data(|data| data.get_temp(height_id)).unwrap_or_default();
    let [left, right] = if is_cramped(ui.ctx()) {
        [room, room.translate(Vec2::DOWN * (upper + gap))]
    } else {
        let middle = room.center().x;
        [
            room.with_max_x((middle - gap / 2.0).floor()),
            room.with_min_x((middle + gap / 2.0).ceil()),
        ]
    };
    let mut column = |name, rect| ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    let (mut left, mut right) = (column("left", left), column("right", right));
    contents(&mut left, &mut right);
    if is_cramped(ui.ctx()) && (left.min_rect().height() - upper).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(height_id, left.min_rect().height()));
        ui.ctx().request_repaint();
    }
    ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
}

/// The primary button, which closes the dialog, and whether it was pressed. It takes the keyboard
/// focus when the dialog opens, and Enter whenever nothing else has the focus.
pub(super) fn default_button(ui: &mut Ui, text: String) -> bool {
    let response = widgets::primary_button(ui, text);
    widgets::take_first_focus(ui, &response);
    let is_pressed = response.clicked() || widgets::pressed_with_no_focus(ui, &[Key::Enter]);
    if is_pressed {
        ui.close();
    }
    is_pressed
}

pub(super) fn cancel_button(ui: &mut Ui) -> Response {
    let response = ui.button(tr!("cancel"));
    if response.clicked() {
        ui.close();
    }
    response
}
