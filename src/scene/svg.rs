//! A scene as SVG.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use super::{Area, Art, Colour, Fill, Layer, Pose, Scene, Shape, Stroke, Xy, xy};
use crate::text::is_command;

const FONTS: &str = "'Noto Sans','Noto Sans Tamil','Noto Sans Sinhala',sans-serif";
/// From the middle of a capital down to its baseline, in ems.
const BASELINE: f32 = 0.36;

impl Scene {
    /// The whole picture, on white.
    pub(crate) fn to_svg(&self) -> String {
        let (board, layer) = (self.board.shapes(), self.layer.shapes());
        let paper = r##"<rect width="100%" height="100%" fill="#fff"/>"##;
        let body = format!("{paper}{}{}", Shapes(board), Shapes(layer));
        Self::document(self.whole(), art_in(board).chain(art_in(layer)).collect(), &body)
    }

    /// A part of the picture on no background, with every piece defined. What is in its
    /// `<g id="layer">` can give way to the [`Layer::svg_parts`] of any position in the same game and
    /// style.
    pub(crate) fn board_svg(&self, part: Area) -> String {
        let board = self.board.shapes();
        let body =
            format!(r#"{}<g id="layer">{}</g>"#, Shapes(board), self.layer.svg_parts().concat());
        Self::document(part, art_in(board).chain(self.cast.iter().copied()).collect(), &body)
    }

    pub(crate) fn whole(&self) -> Area {
        Area { centre: self.size * 0.5, reach: self.size * 0.5 }
    }

    fn document(part: Area, cast: BTreeSet<Art>, body: &str) -> String {
        let Xy { x: left, y: top } = part.centre - part.reach;
        let Xy { x: width, y: height } = part.reach * 2.0;
        let define = |art: Art| {
            let markup: Vec<_> = art.markup().lines().map(str::trim).collect();
            format!(r#"<g id="{}">{}</g>"#, art.name(), markup.join(" "))
        };
        let definitions: String = cast.into_iter().map(define).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" \
             font-family=\"{FONTS}\" font-weight=\"700\" text-anchor=\"middle\" stroke-linejoin=\"round\">\
             <defs>{definitions}</defs>{body}</svg>\n"
        )
    }
}

impl Layer {
    /// Markup to be joined in order. The same parts recur in many positions, so a page of a whole
    /// game need store each only once.
    pub(crate) fn svg_parts(&self) -> Vec<String> {
        self.parts().map(|part| Shapes(part).to_string()).collect()
    }
}

fn art_in(shapes: &[Shape]) -> impl Iterator<Item = Art> {
    shapes
        .iter()
        .filter_map(|shape| if let Shape::Sprite { art, .. } = shape { Some(*art) } else { None })
}

struct Shapes<'a>(&'a [Shape]);

impl Display for Shapes<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, shape)| write_shape(f, index, shape))
    }
}

fn write_shape(f: &mut Formatter<'_>, index: usize, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Line { points, stroke } => {
            write!(f, r#"<path d="{}"{}/>"#, Path(points), Paint(None, Some(*stroke)))
        }
        Shape::Polygon { points, fill: Some(Fill::Shaded(top, bottom)), stroke } => {
            write!(
                f,
                r#"<linearGradient id="shade{index}" x2="0" y2="1"><stop stop-color="{top}"/>"#
            )?;
            write!(f, r#"<stop offset="1" stop-color="{bottom}"/></linearGradient>"#)?;
            write!(
                f,
                r#"<path d="{}z" fill="url(#shade{index})"{}/>"#,
                Path(points),
                StrokeAttributes(*stroke)
            )
        }
        Shape::Polygon { points, fill, stroke } => {
            let fill = if let Some(Fill::Flat(colour)) = fill { Some(*colour) } else { None };
            write!(f, r#"<path d="{}z"{}/>"#, Path(points), Paint(fill, *stroke))
        }
        Shape::Oval { centre, radii, fill, stroke } => {
            let [x, y, rx, ry] = [centre.x, centre.y, radii.x, radii.y].map(tenths);
            write!(
                f,
                r#"<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"{}/>"#,
                Paint(*fill, *stroke)
            )
        }
        Shape::Text { at, size, colour, text } => {
            let [x, y, size] = [at.x, at.y + size * BASELINE, *size].map(tenths);
            let paint = Paint(Some(*colour), None);
            write!(f, r#"<text x="{x}" y="{y}" font-size="{size}"{paint}>{}</text>"#, Escaped(text))
        }
        Shape::Sprite { art, pose: Pose { at, scale, turn } } => {
            write!(
                f,
                r##"<use href="#{}" transform="translate({} {})"##,
                art.name(),
                tenths(at.x),
                tenths(at.y)
            )?;
            if *turn != 0.0 {
                write!(f, "rotate({})", turn.to_degrees().round())?;
            }
            if *scale != xy(1.0, 1.0) {
                write!(f, "scale({:.2} {:.2})", scale.x, scale.y)?;
            }
            f.write_str(r#""/>"#)
        }
    }
}

fn tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

struct Path<'a>(&'a [Xy]);

impl Display for Path<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Relative steps are shorter. They join rounded points, so that errors do not add up.
        f.write_str("m")?;
        let mut last = Xy::default();
        for point in self.0.iter().map(|point| xy(tenths(point.x), tenths(point.y))) {
            for step in [point.x - last.x, point.y - last.y].map(tenths) {
                write!(f, "{}{step}", if step.is_sign_negative() { "" } else { " " })?;
            }
            last = point;
        }
        Ok(())
    }
}

struct Paint(Option<Colour>, Option<Stroke>);

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(fill) => write!(f, r#" fill="{fill}"{}"#, StrokeAttributes(self.1)),
            None => write!(f, r#" fill="none"{}"#, StrokeAttributes(self.1)),
        }
    }
}

struct StrokeAttributes(Option<Stroke>);

impl Display for StrokeAttributes {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(Stroke { width, colour }) = self.0 else { return Ok(()) };
        write!(f, r#" stroke="{colour}" stroke-width="{}""#, tenths(width))
    }
}

/// As CSS writes it.
impl Display for Colour {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            [red, green, blue, u8::MAX] => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            [red, green, blue, alpha] => {
                write!(f, "rgba({red},{green},{blue},{:.2})", f32::from(alpha) / 255.0)
            }
        }
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' | '>' | '&' | '"' | '\'' => write!(f, "&#{};", u32::from(character)),
            // XML has no way at all to write most of these.
            '\u{fffe}' | '\u{ffff}' => f.write_str(" "),
            _ if is_command(character) => f.write_str(" "),
            _ => write!(f, "{character}"),
        })
    }
}
