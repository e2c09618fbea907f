//! Each board as plain shapes. The window, SVG and PNG all draw from these.

mod art;
#[cfg(test)]
mod contrast_tests;
pub(crate) mod deviyan;
mod drawings;
mod geometry;
mod handheld;
mod marks;
mod motion;
pub(crate) mod pallankuli;
mod poster;
mod raster;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod typesetter;
mod wood;

use serde::{Deserialize, Serialize};

pub(crate) use art::Art;
#[cfg(feature = "gui")]
pub(crate) use drawings::ink;
pub(crate) use geometry::{Area, Xy, xy};
pub(crate) use handheld::{Handheld, Still, Tap};
pub(crate) use marks::{Ring, SpotMark, Tone};
pub(crate) use poster::Poster;
pub(crate) use shape::{Colour, Fill, Pose, Shape, Stroke};
pub(crate) use typesetter::{BOLD_FONTS, SYMBOL_FONTS};

use crate::record::Drawing;
use crate::rules::{BySide, Game, GameKind, Side};
use crate::text::{Language, Message, msg};

/// A game that can be drawn.
pub(crate) trait Depict: Game {
    /// A position, with the marks of the move into it, which reported `last`.
    fn diagram(
        &self,
        position: &Self::Position,
        last: &[Self::Event],
        style: &DiagramStyle,
    ) -> Scene;

    /// The part of a diagram that changes from move to move, which costs far less to draw.
    fn layer(
        &self,
        position: &Self::Position,
        last: &[Self::Event],
        style: &DiagramStyle,
    ) -> Layer {
        self.drawn_on(position, last, &[], style)
    }

    /// Adds a person's arrows and circles to a layer.
    fn add_drawings(&self, layer: &mut Layer, drawings: &[Drawing], style: &DiagramStyle);

    /// [`Depict::layer`] with a person's arrows and circles on it.
    fn drawn_on(
        &self,
        position: &Self::Position,
        last: &[Self::Event],
        drawings: &[Drawing],
        style: &DiagramStyle,
    ) -> Layer;

    /// How to play, for a reader who has only the picture: paragraphs of sentences.
    fn rules_in_brief(&self) -> Vec<Vec<Message>>;

    /// An empty board in plain ink, to print and play on.
    fn printable(&self) -> Scene;

    /// A position in plain ink, to print small.
    fn in_ink(&self, position: &Self::Position, language: Language) -> Scene;
}

/// How a board is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DiagramStyle {
    /// An empty name stands for the side's title.
    pub(crate) names: BySide<String>,
    pub(crate) language: Language,
    /// Seen from the second side's seat.
    pub(crate) flipped: bool,
    /// Pallankuli: a numeral at each hole.
    pub(crate) counts: bool,
    pub(crate) seeds: SeedStyle,
    /// Deviyan Keliya: in perspective.
    pub(crate) tilted: bool,
    pub(crate) high_contrast: bool,
    pub(crate) faint_coordinates: bool,
    /// The players have stopped, so that no tray is the mover's.
    pub(crate) stopped: bool,
    /// Pallankuli: names and numerals that can be read on a phone.
    pub(crate) large_print: bool,
}

impl DiagramStyle {
    fn name(&self, game: GameKind, side: Side) -> String {
        match self.names[side].trim() {
            "" => game.side_title(side).in_language(self.language),
            name => name.to_owned(),
        }
    }
}

/// What Pallankuli is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SeedStyle {
    #[default]
    Cowrie,
    Tamarind,
}

impl SeedStyle {
    pub(crate) const ALL: [Self; 2] = [Self::Cowrie, Self::Tamarind];

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Cowrie => msg!("seeds-cowrie"),
            Self::Tamarind => msg!("seeds-tamarind"),
        }
    }
}

/// A picture: the bare board, and over it the layer that changes from move to move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) size: Xy,
    pub(crate) board: Layer,
    pub(crate) layer: Layer,
    /// Every piece that the layer of any position may use.
    cast: &'static [Art],
}

impl Scene {
    /// Only that part of it.
    pub(crate) fn cropped(&self, part: Area) -> Self {
        let mut layer = Layer::default();
        self.shifted(part.reach - part.centre).for_each(|shape| layer.add(shape));
        Self { size: part.reach * 2.0, board: Layer::default(), layer, cast: &[] }
    }

    fn shifted(&self, shift: Xy) -> impl Iterator<Item = Shape> {
        let shapes = self.board.shapes().iter().chain(self.layer.shapes());
        shapes.map(move |shape| shape.clone().shifted(shift))
    }
}

/// Shapes, from back to front.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Layer {
    shapes: Vec<Shape>,
    /// Where each part of `shapes` ends. A part is something that recurs whole, such as one hole's
    /// seeds.
    part_ends: Vec<usize>,
}

impl Layer {
    pub(crate) fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    pub(crate) fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub(crate) fn sprite(&mut self, art: Art, pose: Pose) {
        self.add(Shape::Sprite { art, pose });
    }

    fn end_part(&mut self) {
        self.part_ends.push(self.shapes.len());
    }

    fn parts(&self) -> impl Iterator<Item = &[Shape]> {
        let starts = [0].into_iter().chain(self.part_ends.iter().copied());
        let ends = self.part_ends.iter().copied().chain([self.shapes.len()]);
        starts
            .zip(ends)
            .map(|(start, end)| &self.shapes[start..end])
            .filter(|part| !part.is_empty())
    }
}
