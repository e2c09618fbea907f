//! Drawing arrows and circles on a board.

use egui::{CursorIcon, Key, Modifiers, PointerButton, Ui};

use super::touch::{Gesture, Press, Touch};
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
        let draws = |press: &&Press<G::Spot>| {
            press.button == PointerButton::Secondary
                || (in_hand && press.button == PointerButton::Primary)
        };
        let id = surface.id.with("sketch");
        let mut pending = ui.data(|data| data.get_temp::<Option<Spot>>(id)).flatten();
        let mut ends = None;
        for press in touch.presses.iter().filter(draws) {
            let spot = press.spot.map(Into::into);
            if press.is_down {
                pending = spot;
            } else {
                ends = pending.take().zip(spot);
            }
        }
        if let Some(Gesture::Choose { spot, .. }) = touch.gesture
            && in_hand
            && touch.presses.is_empty()
        {
            ends = pending.zip(Some(spot.into()));
            pending = ends.is_none().then(|| spot.into());
        }
        let (is_held, escapes) =
            ui.input(|input| (input.pointer.any_down(), input.key_pressed(Key::Escape)));
        pending.take_if(|_| escapes || !(in_hand || is_held));
        ui.data_mut(|data| data.insert_temp(id, pending));
        if in_hand && surface.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        let aim = if is_held { touch.hovered } else { touch.focused }.map(Into::into);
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
