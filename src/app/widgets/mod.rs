//! Small widgets that every screen shares.

mod bead;
mod caret;
mod icon;
mod list;
mod picture_choice;
mod scroll;

use egui::{
    Align, Button, Color32, ComboBox, Context, Event, EventFilter, FontId, Frame, ImeEvent, Label,
    Layout, ProgressBar, Rect, Response, RichText, Role, Sides, Stroke, Ui, UiBuilder, WidgetInfo,
    vec2,
};

pub(crate) use bead::{BEAD, paint_bead};
pub(crate) use caret::text_area;
pub(crate) use icon::{Icon, IconButton};
pub(crate) use list::{paint_line, paint_tally, pressable, tally_text};
pub(crate) use picture_choice::{Card, PictureChoice, paint_card, paint_tick, roominess};
pub(crate) use scroll::{at_least, scroll_with, scroll_with_keyboard, scrolling_screen, tall_page};

use super::theme::{Palette, bold, control, is_cramped, margin, radius, space, text_size};
use crate::app::i18n::own_name;
use crate::error::Fault;
use crate::export::CHAT_WIDTH;
use crate::scene::Scene;
use crate::text::Language;

/// The button for what most people will want to do next.
pub(crate) fn primary_button(ui: &mut Ui, text: impl Into<String>) -> Response {
    let palette = Palette::of(ui.ctx());
    let text = RichText::new(text).font(bold(text_size::BODY)).color(palette.on_accent);
    let response = ui.add(Button::new(text).fill(palette.accent).min_size(control::PRIMARY));
    focus_ring(ui, &response);
    response
}

/// One of several choices, which shows that it is chosen by weight and outline as well as by
/// colour.
pub(crate) fn choice(ui: &mut Ui, chosen: bool, text: impl Into<String>) -> Response {
    let (palette, text) = (Palette::of(ui.ctx()), text.into());
    let button = if chosen {
        Button::new(RichText::new(&text).font(bold(text_size::BODY)))
            .fill(palette.selected)
            .stroke((1.0, palette.accent))
    } else {
        Button::new(&text)
    };
    let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), chosen, &text));
    focus_ring(ui, &response);
    response
}

/// A row of [`choice`]s that sets `value`.
pub(crate) fn choices<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = space::SMALL;
        for (option, text) in options {
            if choice(ui, *value == option, text).clicked() {
                *value = option;
            }
        }
    });
}

pub(crate) fn language_list(ui: &mut Ui, list: ComboBox, chosen: &mut Language) -> Response {
    let list = list.selected_text(own_name(*chosen)).show_ui(ui, |ui| {
        for language in Language::ALL {
            ui.selectable_value(chosen, language, own_name(language));
        }
    });
    list.response
}

/// Marks the keyboard focus on a widget that paints itself.
pub(crate) fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let stroke = Stroke::new(2.5, Palette::of(ui.ctx()).focus);
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            radius::CONTROL + 1,
            stroke,
            egui::StrokeKind::Middle,
        );
    }
}

/// Stops the arrow keys from moving the focus off a widget.
pub(crate) fn keep_arrows(ui: &Ui, focused: &Response, keys: EventFilter) {
    ui.memory_mut(|memory| memory.set_focus_lock_filter(focused.id, keys));
    if focused.gained_focus() {
        // egui takes the filter only from the second frame.
        ui.ctx().request_repaint();
    }
}

/// An item of a menu, with the name of its keys. Says whether it was chosen.
pub(crate) fn menu_item(ui: &mut Ui, enabled: bool, title: &str, keys: String) -> bool {
    let response = ui.add_enabled(enabled, Button::new(title).shortcut_text(keys).gap(space::WIDE));
    response.widget_info(|| WidgetInfo::labeled(Role::MenuItem, enabled, title));
    if response.clicked() {
        ui.close();
    }
    response.clicked()
}

/// Gives a widget the focus in the first frame that it is seen, and says whether this is that one.
pub(crate) fn take_first_focus(ui: &Ui, response: &Response) -> bool {
    if ui.is_sizing_pass() {
        return false;
    }
    let pass = ui.ctx().cumulative_pass_nr();
    let last_seen = ui.data(|data| data.get_temp::<u64>(response.id));
    ui.data_mut(|data| data.insert_temp(response.id, pass));
    let is_new = last_seen.is_none_or(|last_seen| last_seen + 1 < pass);
    if is_new {
        response.request_focus();
        ui.ctx().request_repaint();
    }
    is_new
}

/// A primary button that takes the focus as it appears under a player's hands. Says whether it was
/// pressed. Space was most likely meant to skip the move before it, so it presses the button only
/// once the player has moved the focus there.
pub(crate) fn onward_button(ui: &mut Ui, text: impl Into<String>) -> bool {
    let response = primary_button(ui, text);
    let was_left = response.id.with("was left");
    if take_first_focus(ui, &response) {
        ui.data_mut(|data| data.remove::<bool>(was_left));
    } else if !response.has_focus() {
        ui.data_mut(|data| data.insert_temp(was_left, true));
    }
    let is_chosen = ui.data(|data| data.get_temp(was_left)).unwrap_or(false);
    response.clicked() && (is_chosen || !ui.input(|input| input.key_pressed(egui::Key::Space)))
}

/// A title with a cross named `close` in the corner. Says whether the cross was pressed.
pub(crate) fn title_row(ui: &mut Ui, title: RichText, close: String) -> bool {
    let cross = IconButton::new(Icon::Close, close).quiet();
    let sides = Sides::new().shrink_left().wrap();
    let (_, cross) = sides.show(ui, |ui| ui.label(title), |ui| ui.add(cross));
    cross.clicked()
}

/// Buttons laid out from the right, on further lines if need be.
pub(crate) fn button_row(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(size, layout, buttons);
}

/// Whether one of `keys` was pressed with no widget and no menu to take it.
pub(crate) fn pressed_with_no_focus(ui: &Ui, keys: &[egui::Key]) -> bool {
    let is_free = ui
        .memory(|memory| memory.focused().is_none() && memory.is_above_modal_layer(ui.layer_id()));
    is_free
        && !ui.ctx().any_popup_open()
        && ui.input(|input| keys.iter().any(|key| input.key_pressed(*key)))
}

/// A raised surface.
pub(crate) fn card(ui: &Ui) -> Frame {
    let palette = Palette::of(ui.ctx());
    Frame::new()
        .fill(palette.card)
        .stroke((1.0, palette.line))
        .corner_radius(radius::CARD)
        .inner_margin(space::PANEL)
}

/// The frame of a panel at the edge of the window.
pub(crate) fn panel(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(space::PANEL)
}

pub(crate) fn strong(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(bold(text_size::BODY)))
}

/// A quiet line of explanation.
pub(crate) fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(text_size::NOTE).weak()).wrap())
}

/// The width of a text on one line.
pub(crate) fn text_width(ui: &Ui, text: impl Into<String>, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

pub(crate) fn progress_bar(ui: &Ui, share: f32) -> ProgressBar {
    ProgressBar::new(share).fill(Palette::of(ui.ctx()).accent).desired_height(10.0)
}

/// Whether Enter has just been pressed in a text field.
pub(crate) fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// The least width in which `text` wraps without breaking a word.
pub(crate) fn longest_word(ui: &Ui, text: &str, font: &FontId) -> f32 {
    let measure = |word: &str| text_width(ui, word, font.clone());
    // The space counts: if it does not fit, egui breaks the word at an apostrophe.
    text.split_inclusive(' ').map(measure).fold(0.0, f32::max).ceil() + 1.0
}

/// Text that wraps in `rect`, centred in its height, and shrinks rather than overflow: the same
/// sentence can be twice as long in another language.
pub(crate) fn fitted_text(
    ui: &mut Ui,
    rect: Rect,
    text: &str,
    mut font: FontId,
    colour: Color32,
    align: Align,
) {
    let height = |font: &FontId| {
        ui.painter().layout(text.to_owned(), font.clone(), colour, rect.width()).size().y
    };
    while font.size > text_size::TINY && height(&font) > rect.height() + 2.0 {
        font.size -= 1.0;
    }
    let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), height(&font)));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(align)));
    ui.add(Label::new(RichText::new(text).font(font).color(colour)).wrap());
}

/// A heading and a line of explanation, in the place of a list that has no rows.
pub(crate) fn empty_state(ui: &mut Ui, title: String, text: String) {
    ui.add_space(ui.available_height() / 3.0);
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(title).font(bold(text_size::SUBHEADING)));
        note(ui, text);
    });
}

/// `area` cut into equal columns with gaps between them.
pub(crate) fn columns(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let stride = (area.width() + space::WIDE) / count as f32;
    let first = area.with_max_x(area.left() + stride - space::WIDE);
    (0..count).map(move |index| first.translate(vec2(stride * index as f32, 0.0)))
}

/// A row of a form: its name in a column of fixed width, then its controls. In a cramped window
/// they go under the name.
pub(crate) fn field(ui: &mut Ui, name: impl Into<String>, controls: impl FnOnce(&mut Ui)) {
    const NAME_WIDTH: f32 = 128.0;
    if is_cramped(ui.ctx()) {
        let name = ui.label(name.into());
        ui.vertical(|ui| ui.label_inputs_by(name.id, controls));
        return;
    }
    ui.horizontal_top(|ui| {
        let name = ui.vertical(|ui| {
            ui.set_width(NAME_WIDTH);
            ui.add_space(control::PADDING.y);
            ui.add(Label::new(name.into()).wrap())
        });
        ui.vertical(|ui| ui.label_inputs_by(name.inner.id, controls));
    });
    ui.add_space(space::SMALL);
}

/// As much of a name or a title as could ever be seen. A file may hold megabytes there, which would
/// take gigabytes to lay out.
pub(crate) fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(1024)]
}

/// A one-line text field, with room for the longest path.
pub(crate) fn text_field(text: &mut String) -> egui::TextEdit<'_> {
    let inside = margin(space::LARGE, control::PADDING.y);
    caret::singleline(text).margin(inside).desired_width(f32::INFINITY).char_limit(4096)
}

/// Takes out of this frame's input any text that is far too long for every field, and says whether
/// there was some. A comment, the longest, holds half as much.
pub(crate) fn drop_huge_text(ctx: &Context) -> bool {
    const MOST_BYTES: usize = 128 << 10;
    let is_huge = |event: &mut Event| match event {
        Event::Paste(text) | Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
            text.len() > MOST_BYTES
        }
        _ => false,
    };
    ctx.input_mut(|input| input.events.extract_if(.., is_huge).count() > 0)
}

/// A picture in pixels, as wide as suits a chat. This takes too long for the window's thread.
pub(crate) fn chat_image(picture: &Scene) -> Result<egui::ColorImage, Fault> {
    let (size, rgba) = picture.pixels(CHAT_WIDTH)?;
    Ok(egui::ColorImage::from_rgba_premultiplied(size, &rgba))
}
