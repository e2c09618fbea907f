//! The few shapes that every picture is made of.

use super::{Art, Xy, xy};

/// Red, green, blue and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const BLACK: Self = Self::hex(0x000000);
    pub(crate) const WHITE: Self = Self::hex(0xffffff);

    pub(crate) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(crate) const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) width: f32,
    pub(crate) colour: Colour,
}

impl Stroke {
    pub(crate) const fn new(width: f32, colour: Colour) -> Self {
        Self { width, colour }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fill {
    Flat(Colour),
    /// Opaque colours at the top and the bottom. The window leaves its edge rough: give it a
    /// stroke.
    Shaded(Colour, Colour),
}

/// Where a piece of art lies: scaled, then turned, then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) at: Xy,
    pub(crate) scale: Xy,
    /// In radians, clockwise.
    pub(crate) turn: f32,
}

impl Pose {
    pub(crate) fn new(at: Xy, scale: f32) -> Self {
        Self { at, scale: xy(scale, scale), turn: 0.0 }
    }

    pub(crate) fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at.towards(other.at, share),
            scale: self.scale.towards(other.scale, share),
            turn: self.turn + (other.turn - self.turn) * share,
        }
    }

    /// Where a point of the art lands.
    pub(crate) fn place(self, point: Xy) -> Xy {
        let (Xy { x, y }, (sin, cos)) = (point.stretched(self.scale), self.turn.sin_cos());
        self.at + xy(x * cos - y * sin, x * sin + y * cos)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Line {
        points: Vec<Xy>,
        stroke: Stroke,
    },
    /// It must be convex to be filled.
    Polygon {
        points: Vec<Xy>,
        fill: Option<Fill>,
        stroke: Option<Stroke>,
    },
    Oval {
        centre: Xy,
        radii: Xy,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    /// One bold line, centred on `at`.
    Text {
        at: Xy,
        size: f32,
        colour: Colour,
        text: String,
    },
    Sprite {
        art: Art,
        pose: Pose,
    },
}

impl Shape {
    pub(crate) fn filled(points: Vec<Xy>, colour: Colour) -> Self {
        Self::Polygon { points, fill: Some(Fill::Flat(colour)), stroke: None }
    }

    pub(crate) fn outlined(points: Vec<Xy>, stroke: Stroke) -> Self {
        Self::Polygon { points, fill: None, stroke: Some(stroke) }
    }

    pub(crate) fn text(at: Xy, size: f32, colour: Colour, text: impl ToString) -> Self {
        Self::Text { at, size, colour, text: text.to_string() }
    }

    pub(super) fn shifted(mut self, by: Xy) -> Self {
        match &mut self {
            Self::Line { points, .. } | Self::Polygon { points, .. } => {
                points.iter_mut().for_each(|point| *point = *point + by);
            }
            Self::Oval { centre: at, .. }
            | Self::Text { at, .. }
            | Self::Sprite { pose: Pose { at, .. }, .. } => *at = *at + by,
        }
        self
    }

    /// Text of any length, made smaller and then cut short to stay within `width`.
    pub(crate) fn fitted_text(at: Xy, size: f32, width: f32, colour: Colour, text: &str) -> Self {
        const SMALLEST: f32 = 0.58;
        let mut room = width / (size * SMALLEST);
        let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c }).peekable();
        let mut fitted = String::new();
        while let Some(next) = chars.next_if(|next| advance(*next) <= room) {
            room -= advance(next);
            fitted.push(next);
        }
        if chars.peek().is_some() {
            fitted.pop();
            fitted.push('…');
        }
        Self::text(at, size.min(width / text_width(&fitted)), colour, fitted)
    }
}

/// A generous estimate in ems, as there is no font here to measure with.
pub(super) fn text_width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

fn advance(character: char) -> f32 {
    match character {
        ' ' | '.' | ',' | '!' | '\'' | 'i' | 'j' | 'l' | 'I' => 0.32,
        'm' | 'w' | 'M' | 'W' => 0.96,
        'A'..='Z' => 0.72,
        '\0'..='\u{24f}' | '−' => 0.6,
        // The Tamil and Sinhala signs that sit over or under a letter, and the joiner.
        '\u{bbf}'..='\u{bc2}' | '\u{bcd}' | '\u{dca}' | '\u{dd2}'..='\u{dd6}' | '\u{200d}' => 0.1,
        // The vowel signs that stand on both sides of a letter.
        '\u{bca}'..='\u{bcc}' | '\u{ddb}'..='\u{dde}' => 1.8,
        _ => 0.95,
    }
}
