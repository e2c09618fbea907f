//! Things to do away from the game on the table, and the layout that they share: a board, and a
//! panel beside it.

mod editor;
mod learn;

use egui::{CentralPanel, Frame, Margin, Panel, RichText, ScrollArea, Ui};

pub(super) use editor::Editor;
pub(super) use learn::{Drill, Lesson, RecapScreen};

use crate::app::action::{Action, Cx};
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, margin, space, text_size};
use crate::app::widgets;
use crate::record::AnyRecord;

/// In a narrower window the panel goes above the board, with these heights, and both scroll.
const ROOM_FOR_BOTH: f32 = 520.0;
const PANEL_ABOVE: f32 = 210.0;
const BOARD_BELOW: f32 = 320.0;

pub(super) trait Activity {
    fn title(&self) -> String;

    /// Scrolls if the window is too small for it.
    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// The row at the bottom of the panel, laid out from the right.
    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// The board, and whatever goes under it.
    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>);

    /// A game under the rules that apply here.
    fn rules(&self) -> AnyRecord;

    /// Says whether it had a use for the text.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }
}

/// An activity that fills the window, while any game waits.
pub(super) struct ActivityPage {
    pub(super) activity: Box<dyn Activity>,
    /// Goes back to where the player came from.
    pub(super) leave: Action,
}

impl ActivityPage {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if ui.available_width() < ROOM_FOR_BOTH {
            let panel = Panel::top("activity above").exact_size(PANEL_ABOVE);
            widgets::scrolling_screen(ui, PANEL_ABOVE + BOARD_BELOW, |ui| {
                self.lay_out(ui, panel, cx)
            });
        } else {
            let width = (ui.available_width() * 0.3).clamp(300.0, 420.0).round();
            self.lay_out(ui, Panel::right("activity").exact_size(width), cx);
        }
    }

    fn lay_out(&mut self, ui: &mut Ui, panel: Panel, cx: &mut Cx<'_>) {
        let frame = widgets::panel(ui).inner_margin(margin(space::WIDE, space::PANEL));
        panel.resizable(false).frame(frame).show(ui, |ui| self.panel(ui, cx));
        let background = Frame::new()
            .fill(Palette::of(ui.ctx()).background)
            .inner_margin(margin(space::PANEL, space::MEDIUM));
        CentralPanel::no_frame().frame(background).show(ui, |ui| self.activity.board(ui, cx));
    }

    fn panel(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let title = RichText::new(self.activity.title()).font(bold(text_size::SUBHEADING));
        if widgets::title_row(ui, title, tr!("close")) {
            cx.act(self.leave.clone());
        }
        footer(ui, "activity buttons", |ui| {
            widgets::button_row(ui, |ui| self.activity.buttons(ui, cx))
        });
        let area = ScrollArea::vertical().id_salt(self.activity.title()).auto_shrink(false);
        area.content_margin(margin(space::TINY, space::SMALL)).show(ui, |ui| {
            self.activity.body(ui, cx);
            widgets::scroll_with_keyboard(ui);
        });
    }
}

/// Takes as much from the bottom of `ui` as its contents need.
pub(super) fn footer(ui: &mut Ui, id: &'static str, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .inner_margin(Margin { top: space::LARGE as i8, ..margin(space::TINY, space::SMALL) });
    Panel::bottom(id).resizable(false).show_separator_line(false).frame(frame).show(ui, contents);
}

/// Takes a press of the shortcut for an action that the window has no use for during an activity.
pub(super) fn shortcut_pressed(ui: &Ui, cx: &Cx<'_>, action: &Action) -> bool {
    let has_keyboard = ui.input(|input| !input.events.is_empty())
        && !ui.ctx().text_edit_focused()
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    has_keyboard
        && crate::app::action::shortcuts::all(cx.settings, Default::default())
            .iter()
            .filter(|shortcut| shortcut.action == *action)
            .any(|shortcut| ui.input_mut(|input| input.consume_shortcut(&shortcut.keys)))
}
