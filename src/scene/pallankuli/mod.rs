//! The Pallankuli board: two rows of hollows, with a tray on each side for the reserves.

mod arrangement;
mod board;
mod handheld;
mod heap;
mod ink;
mod layout;
mod markers;
mod seeds;
pub(crate) mod sowing;
pub(crate) mod words;

pub(crate) use arrangement::{Flight, Heap, SeedArrangement};
pub(crate) use layout::Layout;
pub(crate) use seeds::{Hand, Motion};

use super::wood::{Finish, SHADE};
use super::{
    Area, Art, Colour, Depict, DiagramStyle, Layer, Pose, Ring, Scene, Shape, SpotMark, Tone, Xy,
    xy,
};
use crate::record::{Drawing, Spot};
use crate::rules::pallankuli::{Event, Position, SOUTH};
use crate::rules::{Game, Pallankuli, Side};
use crate::text::{Language, Message};

impl Depict for Pallankuli {
    fn diagram(&self, position: &Position, last: &[Event], style: &DiagramStyle) -> Scene {
        scene(Layout::new(self, style).board(), self.layer(position, last, style))
    }

    fn drawn_on(
        &self,
        position: &Position,
        last: &[Event],
        drawings: &[Drawing],
        style: &DiagramStyle,
    ) -> Layer {
        let layout = Layout::new(self, style);
        let mut layer = Layer::default();
        layout.mark_move(&mut layer, last);
        let arrangement = SeedArrangement::at(self, position);
        layout.draw_arrangement(&mut layer, &arrangement, &Motion::default(), style);
        self.add_drawings(&mut layer, drawings, style);
        layer.end_part();
        // The numerals lie over any ring. At the end of a game they would all be zeros.
        if style.counts && (self.kasi || self.outcome(position).is_none()) {
            layout.draw_counts(&mut layer, &arrangement, &Motion::default());
        }
        layer
    }

    fn add_drawings(&self, layer: &mut Layer, drawings: &[Drawing], style: &DiagramStyle) {
        let layout = Layout::new(self, style);
        layer.add_drawings(drawings, |spot| match spot {
            Spot::Hole(hole) => Some(layout.hole(hole)),
            Spot::Point(_) => None,
        });
    }

    fn rules_in_brief(&self) -> Vec<Vec<Message>> {
        words::rules_in_brief(self)
    }

    fn printable(&self) -> Scene {
        let layout = Layout { finish: Finish::Ink, ..Layout::new(self, &DiagramStyle::default()) };
        scene(layout.board(), Layer::default())
    }

    fn in_ink(&self, position: &Position, language: Language) -> Scene {
        let layout = Layout { finish: Finish::Ink, ..Layout::new(self, &DiagramStyle::default()) };
        layout.in_ink(position, language)
    }
}

fn scene(board: Layer, layer: Layer) -> Scene {
    let cast = &[Art::CowrieBack, Art::CowrieMouth, Art::Tamarind, Art::Stick, Art::Hand];
    Scene { size: Layout::SIZE, board, layer, cast }
}

impl Layout {
    /// Marks where a move began and what it captured, unless the board has been cleared since.
    pub(crate) fn mark_move(self, layer: &mut Layer, events: &[Event]) {
        let Some(hole) = sowing::first_hole(events) else { return };
        if events.iter().any(|event| matches!(event, Event::RoundEnd { .. })) {
            return;
        }
        layer.mark(self.hole(hole), SpotMark::Origin);
        layer.end_part();
        for event in events {
            if let Event::Capture { hole, seeds, .. } = *event {
                layer.badge(
                    self.hole(hole).centre,
                    self.lettering(),
                    Tone::Played,
                    &format!("+{seeds}"),
                );
                layer.end_part();
            }
        }
    }
}

/// A side's emblem and its size: the board in small, with that side's row lit and filled.
pub(crate) fn emblem(side: Side) -> (Xy, Layer) {
    let (size, mut layer) = (xy(64.0, 64.0), Layer::default());
    let board = Area { centre: size * 0.5, reach: xy(31.0, 31.0) };
    layer.add(Shape::filled(board.outline(16.0), Colour::hex(0x8c4624)));
    let row = |owner| board.centre + xy(0.0, if owner == SOUTH { 14.5 } else { -14.5 });
    let lit = Area { centre: row(side), reach: xy(31.0, 16.5) };
    layer.add(Shape::filled(lit.outline(16.0), Colour::hex(0xf2b84b)));
    for owner in Side::BOTH {
        for column in [-14.0, 14.0] {
            let centre = row(owner) + xy(column, 0.0);
            layer.add(Ring { centre, radii: xy(11.0, 11.0) }.shape(Some(SHADE.faded(0.5)), None));
            if owner == side {
                layer.sprite(Art::CowrieMouth, Pose::new(centre, 0.9).turned(-1.0));
            }
        }
    }
    (size, layer)
}
