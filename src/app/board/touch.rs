//! The pointer, the keyboard and the screen reader, reduced to a few gestures on holes or points.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{
    CursorIcon, Event, EventFilter, FocusDirection, Id, Key, Modifiers, PointerButton, Rect,
    Response, Role, Sense, Ui, Vec2, WidgetInfo,
};

use super::backdrop::paint_backdrop;
use super::paint::SceneTransform;
use crate::app::i18n::say;
use crate::app::widgets;
use crate::scene::{Layer, Ring, Xy};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture<Spot> {
    Choose {
        spot: Spot,
        secondary: bool,
    },
    /// A click on no spot.
    Miss,
    /// A drag began here.
    Grab(Xy),
    /// It ended.
    Release {
        from: Xy,
        to: Xy,
    },
    /// Escape, while there is something to cancel.
    Cancel,
}

/// What the player is doing to the board on this frame.
pub(super) struct Touch<Spot> {
    pub(super) gesture: Option<Gesture<Spot>>,
    /// Whether the gesture is the second half of a double click.
    pub(super) is_double: bool,
    pub(super) pointer: Option<Xy>,
    pub(super) hovered: Option<Spot>,
    /// In order. A quick drag can begin and end within one frame, where egui would miss it.
    pub(super) presses: Vec<Press<Spot>>,
    pub(super) focused: Option<Spot>,
    pub(super) surface: Response,
}

/// A mouse button going down or coming up.
pub(super) struct Press<Spot> {
    pub(super) button: PointerButton,
    pub(super) is_down: bool,
    pub(super) spot: Option<Spot>,
}

/// A board, as far as input is concerned.
pub(super) trait Spots {
    type Spot: Copy + Debug + Eq + Hash;

    /// In the order that Tab visits them.
    fn all(&self) -> impl Iterator<Item = (Self::Spot, Ring)>;

    fn pick(&self, at: Xy) -> Option<Self::Spot>;

    /// A spot's name and content.
    fn label(&self, spot: Self::Spot) -> Message;

    /// What its marks say.
    fn remarks(&self, spot: Self::Spot) -> Vec<Message>;

    /// Whether Escape has a selection to drop before it drops the focus.
    fn can_cancel(&self) -> bool {
        false
    }
}

/// The board's whole area, with a button for each spot.
pub(super) struct Surface {
    transform: SceneTransform,
    size: Xy,
    rect: Rect,
    id: Id,
}

impl Surface {
    /// Takes the space that is left in `ui`, for a scene of `size`.
    pub(super) fn new(ui: &mut Ui, size: Xy) -> Self {
        let (_, rect) = ui.allocate_space(ui.available_size_before_wrap().max(Vec2::ZERO));
        Self { transform: SceneTransform::fit(rect, size), size, rect, id: board_id(ui) }
    }

    /// Paints the bare board of a layout, and `layer` over it.
    pub(super) fn paint<L: Copy + Debug + Hash>(
        &self,
        ui: &Ui,
        layout: L,
        board: fn(L) -> Layer,
        layer: &Layer,
    ) {
        paint_backdrop(ui.painter(), self.rect, Id::unique(layout), || {
            (self.size, vec![board(layout)])
        });
        self.transform.paint(ui.painter(), layer.shapes());
    }

    pub(super) fn sense<S: Spots>(&self, ui: &Ui, spots: &S) -> Touch<S::Spot> {
        let buttons: Vec<_> =
            spots.all().map(|(spot, ring)| (spot, self.button(ui, spots, spot, ring))).collect();
        // This lies over the buttons, whose rectangles cannot follow the outline of a piece. They
        // are left with the keyboard and the screen reader.
        let surface = ui.interact(self.rect, self.id, Sense::CLICK | Sense::DRAG);
        let pointer = surface
            .interact_pointer_pos()
            .or(surface.hover_pos())
            .map(|at| self.transform.in_scene(at));
        let hovered = pointer.and_then(|at| spots.pick(at));

        let mut focus = buttons.iter().find(|(_, button)| button.has_focus());
        let secondary = ui.input(|input| input.modifiers.shift);
        let pressed = buttons.iter().find(|(_, button)| button.clicked());
        let mut gesture = pressed.map(|&(spot, _)| Gesture::Choose { spot, secondary });
        if surface.clicked() || surface.secondary_clicked() {
            let secondary = secondary || surface.secondary_clicked();
            gesture =
                Some(hovered.map_or(Gesture::Miss, |spot| Gesture::Choose { spot, secondary }));
        }
        gesture = gesture.or_else(|| self.drag(ui, &surface, pointer));
        if surface.clicked() || surface.secondary_clicked() || surface.drag_started() {
            focus.take().inspect(|(_, button)| button.surrender_focus());
        }
        if spots.can_cancel() && key_pressed(ui, Key::Escape) {
            gesture = Some(Gesture::Cancel);
        } else if let Some((_, button)) = focus {
            steer(ui, button, buttons.iter().map(|(_, button)| button));
        }
        let focused = focus.map(|(spot, _)| *spot);
        let (is_double, presses) = (surface.double_clicked(), self.presses(ui, spots));
        Touch { gesture, is_double, pointer, hovered, presses, focused, surface }
    }

    fn presses<S: Spots>(&self, ui: &Ui, spots: &S) -> Vec<Press<S::Spot>> {
        let press = |event: &Event| match *event {
            Event::PointerButton { pos, button, pressed, .. } => Some((pos, button, pressed)),
            _ => None,
        };
        let presses: Vec<_> = ui.input(|input| input.events.iter().filter_map(press).collect());
        let on_board = |(at, button, is_down)| {
            // A menu or a dialog may lie over the board.
            let is_clear = ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
            let spot = spots.pick(self.transform.in_scene(at)).filter(|_| is_clear);
            Press { button, is_down, spot }
        };
        presses.into_iter().map(on_board).collect()
    }

    fn button<S: Spots>(&self, ui: &Ui, spots: &S, spot: S::Spot, ring: Ring) -> Response {
        let button = ui.interact(self.transform.rect(ring), self.id.with(spot), Sense::click());
        button.widget_info(|| {
            WidgetInfo::labeled(Role::Button, ui.is_enabled(), say(&spots.label(spot)))
        });
        if ui.ctx().has_accesskit_node(button.id) {
            let remarks: Vec<_> = spots.remarks(spot).iter().map(say).collect();
            if !remarks.is_empty() {
                ui.ctx().accesskit_node_builder(button.id, |node| {
                    node.set_description(remarks.join(". "))
                });
            }
        }
        button
    }

    fn drag<Spot>(
        &self,
        ui: &Ui,
        surface: &Response,
        pointer: Option<Xy>,
    ) -> Option<Gesture<Spot>> {
        if surface.drag_started_by(PointerButton::Primary) {
            let from = self.transform.in_scene(ui.input(|input| input.pointer.press_origin())?);
            ui.data_mut(|data| data.insert_temp(self.id, from));
            return Some(Gesture::Grab(from));
        }
        if surface.dragged() {
            return None;
        }
        let from = ui.data_mut(|data| data.remove_temp::<Xy>(self.id))?;
        // Escape, or a pointer that is lost, ends a drag without letting go anywhere.
        let to = pointer.filter(|_| surface.drag_stopped_by(PointerButton::Primary));
        Some(to.map_or(Gesture::Cancel, |to| Gesture::Release { from, to }))
    }
}

impl<Spot> Touch<Spot> {
    /// Whether the player wants to be spared the rest of a replay.
    pub(super) fn skips(&self, ui: &Ui) -> bool {
        // Space belongs to whichever other button has the focus.
        let is_free = self.focused.is_some() || ui.memory(|memory| memory.focused().is_none());
        let pressed =
            matches!(self.gesture, Some(Gesture::Choose { .. } | Gesture::Miss | Gesture::Grab(_)));
        (is_free && key_pressed(ui, Key::Space)) || pressed
    }
}

pub(super) fn board_id(ui: &Ui) -> Id {
    ui.make_persistent_id("board")
}

pub(super) fn offer_click(ui: &Ui) {
    ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
}

/// Whether no text field, menu or dialog has the keyboard.
fn has_keyboard(ui: &Ui) -> bool {
    let ctx = ui.ctx();
    ui.is_enabled()
        && !ctx.text_edit_focused()
        && !ctx.any_popup_open()
        && ctx.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
}

/// Takes a plain key press that is meant for the board.
pub(crate) fn key_pressed(ui: &Ui, key: Key) -> bool {
    has_keyboard(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Which of `keys` were struck for the board in this frame, in order. One that is held down counts
/// only once.
pub(super) fn keys_struck(ui: &Ui, keys: &[Key]) -> Vec<usize> {
    let struck = |event: &Event| match event {
        Event::Key { key, pressed: true, repeat: false, modifiers, .. }
            if modifiers.matches_logically(Modifiers::NONE) =>
        {
            keys.iter().position(|wanted| wanted == key)
        }
        _ => None,
    };
    if !has_keyboard(ui) {
        return Vec::new();
    }
    ui.input(|input| input.events.iter().filter_map(struck).collect())
}

/// Arrows move the focus over the board, and no further; Escape drops it.
fn steer<'a>(ui: &Ui, focused: &Response, buttons: impl Iterator<Item = &'a Response>) {
    let keys = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
        ..Default::default()
    };
    widgets::keep_arrows(ui, focused, keys);
    if key_pressed(ui, Key::Escape) {
        return focused.surrender_focus();
    }
    let arrows = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let Some((_, heading)) = arrows.into_iter().find(|(key, _)| key_pressed(ui, *key)) else {
        return;
    };
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    let detour = |button: &Response| {
        let offset = button.rect.center() - focused.rect.center();
        let (ahead, aside) = (offset.dot(heading), offset.dot(heading.rot90()).abs());
        (ahead > focused.rect.height() / 2.0).then_some((ahead + 3.0 * aside) as u32)
    };
    let ahead = buttons.filter_map(|button| Some((detour(button)?, button)));
    if let Some((_, next)) = ahead.min_by_key(|(detour, _)| *detour) {
        next.request_focus();
        ui.ctx().request_repaint();
    }
}
