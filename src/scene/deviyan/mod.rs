//! The Deviyan Keliya board, with the cows' tray on its left and the leopards' on its right.

mod arrangement;
mod board;
mod handheld;
mod ink;
mod layout;
mod pieces;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(crate) use arrangement::{Flight, PieceArrangement, Stand};
pub(crate) use layout::Layout;
pub(crate) use pieces::{Motion, figure};

use super::wood::Finish;
use super::{Art, Depict, DiagramStyle, Layer, Scene, SpotMark, Tone};
use crate::engine::deviyan::den::Den;
use crate::record::{Drawing, Spot};
use crate::rules::Deviyan;
use crate::rules::deviyan::{Event, Position};
use crate::text::{Language, Message};

impl Depict for Deviyan {
    fn diagram(&self, position: &Position, last: &[Event], style: &DiagramStyle) -> Scene {
        scene(Layout::new(self, style), self.layer(position, last, style))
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
        if let Some(den) = Den::held(self, position) {
            layout.shade_den(&mut layer, den);
        }
        layout.mark_move(&mut layer, last);
        let arrangement = PieceArrangement::at(self, position);
        layout.draw_arrangement(&mut layer, &arrangement, &Motion::default(), style);
        self.add_drawings(&mut layer, drawings, style);
        layer
    }

    fn add_drawings(&self, layer: &mut Layer, drawings: &[Drawing], style: &DiagramStyle) {
        let layout = Layout::new(self, style);
        layer.add_drawings(drawings, |spot| match spot {
            Spot::Point(point) => Some(layout.point(point)),
            Spot::Hole(_) => None,
        });
    }

    fn rules_in_brief(&self) -> Vec<Vec<Message>> {
        words::rules_in_brief(self)
    }

    fn printable(&self) -> Scene {
        let layout = Layout { finish: Finish::Ink, ..Layout::new(self, &DiagramStyle::default()) };
        scene(layout, Layer::default())
    }

    fn in_ink(&self, position: &Position, language: Language) -> Scene {
        let layout = Layout { finish: Finish::Ink, ..Layout::new(self, &DiagramStyle::default()) };
        layout.in_ink(position, self.countdown(position), language)
    }
}

fn scene(layout: Layout, layer: Layer) -> Scene {
    Scene {
        size: layout.size(),
        board: layout.board(),
        layer,
        cast: &[Art::Cow, Art::Leopard, Art::Shadow],
    }
}

impl Layout {
    pub(crate) fn shade_den(self, layer: &mut Layer, den: Den) {
        layer.region(self.triangle(den.triangle), Tone::Danger);
        layer.end_part();
    }

    /// Marks where a move began and ended, and where it took cows.
    pub(crate) fn mark_move(self, layer: &mut Layer, events: &[Event]) {
        for event in events {
            if let Event::Step { from, .. } | Event::Jump { from, .. } = *event {
                layer.mark(self.point(from).scaled(0.7), SpotMark::Origin);
                layer.end_part();
            }
            if let Event::Jump { over, .. } = *event {
                layer.mark(self.point(over), SpotMark::Taken);
                layer.end_part();
            }
        }
        if let Some(
            &(Event::Place { at: to, .. } | Event::Step { to, .. } | Event::Jump { to, .. }),
        ) = events.last()
        {
            layer.mark(self.footing(to), SpotMark::Arrival);
            layer.end_part();
        }
    }
}
