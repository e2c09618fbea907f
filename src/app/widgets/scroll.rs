//! Scrolling, with a pointer or without.

use egui::{CentralPanel, FocusDirection, Frame, Key, Modifiers, ScrollArea, Ui, vec2};

use crate::app::theme::{Palette, is_cramped, margin, space};

/// Lets Page Up and Page Down scroll, and brings a widget that gets the focus into view. It
/// goes at the end of a scroll area's contents.
pub(crate) fn scroll_with_keyboard(ui: &Ui) {
    scroll_with(ui, [Key::PageUp, Key::PageDown], ui.clip_rect().height() * 0.85);
    follow_focus(ui);
}

fn follow_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) =
        focused.filter(|widget| widget.gained_focus() && widget.layer_id == ui.layer_id())
        && !widget.interact_rect.contains_rect(widget.rect)
    {
        ui.scroll_to_rect(widget.rect, None);
    }
}

/// Lets a key scroll up and another down, by `distance`.
pub(crate) fn scroll_with(ui: &Ui, [up, down]: [Key; 2], distance: f32) {
    let has_keyboard = ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    for (key, delta) in [(up, distance), (down, -distance)] {
        if has_keyboard && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            ui.scroll_with_delta(vec2(0.0, delta));
        }
    }
}

/// Gives `contents` the rest of `ui` or, if that is lower than `height`, so much to scroll through.
pub(crate) fn at_least(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    if ui.available_height() >= height {
        return contents(ui);
    }
    ScrollArea::vertical().id_salt("at least").min_scrolled_height(0.0).show(ui, |ui| {
        ui.set_height(height);
        contents(ui);
        follow_focus(ui);
    });
}

/// In a cramped window, gives `contents` the height of a small one to scroll through.
pub(crate) fn tall_page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    const HEIGHT: f32 = 520.0;
    at_least(ui, if is_cramped(ui.ctx()) { HEIGHT } else { 0.0 }, contents);
}

/// Fills the window with a screen of at least that height.
pub(crate) fn scrolling_screen(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) {
    let frame =
        Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin(0.0, space::TINY));
    CentralPanel::no_frame().frame(frame).show(ui, |ui| at_least(ui, height, contents));
}
