//! Drawing arrows and circles on a board.

use egui::{CursorIcon, Key, Modifiers, PointerButton, Response, Ui};

use super::touch::{Gesture, Touch};
use super::{BoardOptions, HasBoard, Input};
use crate::record::{Drawing, Pen, Spot};
use crate::scene::Layer;
use crate::text::{Message, msg};

/// What is being drawn on this frame.
#[derive(Default)]
pub(super) struct Sketch {
    unfinished: Option<Drawing>,
    pub(super) finished: Option<Drawing>,
}

impl Sketch {
    /// Follows the pen, and takes from `touch` any gesture that was the pen's.
    ///
    /// The other mouse button always draws, and under [`Input::Drawing`] so does the first. A drag
    /// is an arrow and a click a circle; without a pointer, each end is chosen in turn.
    pub(super) fn follow<G: HasBoard>(
        ui: &Ui,
        touch: &mut Touch<G::Spot>,
        options: &BoardOptions<'_, G>,
    ) -> Self {
        let Some(pen) = options.pen else { return Self::default() };
        let (surface, in_hand) = (&touch.surface, options.input == Input::Drawing);
        let by_pen = |did: fn(&Response, PointerButton) -> bool| {
            did(surface, PointerButton::Secondary)
                || (in_hand && did(surface, PointerButton::Primary))
        };
        let hovered = touch.hovered.map(Into::into);
        let id = surface.id.with("sketch");
        let begun = ui.data(|data| data.get_temp::<Option<Spot>>(id)).flatten();
        let (pending, ends) = match touch.gesture {
            _ if ui.input(|input| input.key_pressed(Key::Escape)) => (None, None),
            _ if by_pen(Response::drag_started_by) => (touch.pressed.map(Into::into), None),
            _ if by_pen(Response::clicked_by) => (None, hovered.zip(hovered)),
            _ if by_pen(Response::drag_stopped_by) => (None, begun.zip(hovered)),
            Some(Gesture::Choose { spot, .. }) if in_hand => match begun {
                None => (Some(spot.into()), None),
                Some(from) => (None, Some((from, spot.into()))),
            },
            _ => (begun.filter(|_| in_hand || surface.dragged()), None),
        };
        ui.data_mut(|data| data.insert_temp(id, pending));
        if in_hand && surface.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        let aim = if surface.dragged() { hovered } else { touch.focused.map(Into::into) };
        if in_hand || surface.secondary_clicked() {
            touch.gesture = None;
        }
        let pen = pen_for(ui.input(|input| input.modifiers)).unwrap_or(pen);
        Self {
            unfinished: pending.map(|from| Drawing { pen, from, to: aim.unwrap_or(from) }),
            finished: ends.map(|(from, to)| Drawing { pen, from, to }),
        }
    }

    /// Adds the position's drawings, and the one under way.
    pub(super) fn draw<G: HasBoard>(
        &self,
        game: &G,
        layer: &mut Layer,
        options: &BoardOptions<'_, G>,
    ) {
        let drawings = [options.drawings, self.unfinished.as_slice()].concat();
        game.add_drawings(layer, &drawings, &options.style());
    }
}

/// The keys of lichess. Many desktops keep Alt and a drag for themselves, so Ctrl does as well.
fn pen_for(held: Modifiers) -> Option<Pen> {
    match (held.shift, held.alt || held.command) {
        (false, false) => None,
        (true, false) => Some(Pen::Red),
        (false, true) => Some(Pen::Blue),
        (true, true) => Some(Pen::Yellow),
    }
}

/// For a screen reader: the drawings that start on a spot.
pub(super) fn describe(drawings: &[Drawing], spot: Spot) -> impl Iterator<Item = Message> {
    drawings.iter().filter(move |drawing| drawing.from == spot).map(|drawing| {
        let colour = drawing.pen.title();
        if drawing.is_circle() {
            msg!("spot-circle", colour = colour)
        } else {
            msg!("spot-arrow", colour = colour, to = drawing.to.to_string())
        }
    })
}
