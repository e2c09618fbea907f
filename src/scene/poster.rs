//! A board between a heading and a few sentences, to be read in a chat on a phone.

use super::typesetter::Typesetter;
use super::{Area, Colour, Layer, Scene, Shape, xy};

const PAPER: Colour = Colour::hex(0xf7f1e6);
const INK: Colour = Colour::hex(0x33241a);
const BAND: Colour = Colour::hex(0x5b2a12);
const ON_BAND: Colour = Colour::hex(0xfffaf0);
const GOLD: Colour = Colour::hex(0xffd25e);

pub(crate) struct Poster {
    pub(crate) heading: String,
    pub(crate) score: Vec<String>,
    pub(crate) subheading: String,
    /// Paragraphs under the board.
    pub(crate) news: Vec<String>,
    /// What the reader is to do.
    pub(crate) request: Option<String>,
}

impl Poster {
    /// `part` is how much of the diagram to show.
    pub(crate) fn around(&self, diagram: &Scene, part: Area) -> Scene {
        let Area { centre, reach } = part;
        let mut sheet = Sheet::new(2.0 * reach.x);
        let mut title = vec![(&self.heading, 62.0, ON_BAND)];
        title.extend(self.score.iter().map(|score| (score, 42.0, ON_BAND)));
        title.push((&self.subheading, 34.0, GOLD));
        sheet.band(BAND, &title);
        sheet.paint(PAPER, 14.0 * sheet.unit());
        // The bands lie over the diagram, and hide the rest of it.
        let mut ground = Layer::default();
        let shift = xy(0.0, sheet.height) + reach - centre;
        ground.add(sheet.strip(PAPER, 2.0 * reach.y));
        diagram.shifted(shift).for_each(|shape| ground.add(shape));
        sheet.band(PAPER, &Vec::from_iter(self.news.iter().map(|news| (news, 38.0, INK))));
        if let Some(request) = &self.request {
            sheet.band(GOLD, &[(request, 42.0, INK)]);
        }
        let size = xy(sheet.width, sheet.height.floor());
        Scene { size, board: ground, layer: sheet.layer, cast: &[] }
    }
}

/// A picture that grows downwards.
struct Sheet {
    typesetter: Typesetter,
    layer: Layer,
    width: f32,
    height: f32,
}

impl Sheet {
    fn new(width: f32) -> Self {
        Self { typesetter: Typesetter::new(), layer: Layer::default(), width, height: 0.0 }
    }

    /// Lettering is measured in thousandths of the width, since every picture fills the same chat.
    fn unit(&self) -> f32 {
        self.width / 1000.0
    }

    /// The next strip of the sheet, in one colour.
    fn strip(&mut self, colour: Colour, height: f32) -> Shape {
        // It reaches under the next one, or a seam would show.
        let (top, bottom) = (self.height, self.height + height + 2.0);
        let corners = [xy(0.0, top), xy(self.width, top), xy(self.width, bottom), xy(0.0, bottom)];
        self.height += height;
        Shape::filled(corners.into(), colour)
    }

    fn paint(&mut self, colour: Colour, height: f32) {
        let strip = self.strip(colour, height);
        self.layer.add(strip);
    }

    /// Adds paragraphs, each with its size and colour, on a ground.
    fn band(&mut self, ground: Colour, paragraphs: &[(&String, f32, Colour)]) {
        let (unit, mut lines) = (self.unit(), Vec::new());
        let (room, padding) = (920.0 * unit, 24.0 * unit);
        let mut top = self.height + padding;
        for &(text, size, colour) in paragraphs {
            let (size, leading) = (size * unit, 1.45 * size * unit);
            for line in text.lines().flat_map(|line| self.typesetter.wrap(line, room / size)) {
                let size = size.min(room / self.typesetter.width(&line));
                let at = xy(self.width / 2.0, top + leading / 2.0);
                lines.push(Shape::text(at, size, colour, line));
                top += leading;
            }
        }
        self.paint(ground, top + padding - self.height);
        lines.into_iter().for_each(|line| self.layer.add(line));
    }
}
