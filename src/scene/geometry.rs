//! Points and areas. `x` runs right and `y` down.

use std::f32::consts::FRAC_PI_2;
use std::ops::{Add, Mul, Sub};

/// A point, a size or a direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Xy {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn xy(x: f32, y: f32) -> Xy {
    Xy { x, y }
}

impl Xy {
    /// `angle` is in radians, clockwise from the right.
    pub(crate) fn polar(length: f32, angle: f32) -> Self {
        xy(angle.cos(), angle.sin()) * length
    }

    pub(crate) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub(crate) fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn stretched(self, by: Self) -> Self {
        xy(self.x * by.x, self.y * by.y)
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) centre: Xy,
    /// Half its width and half its height.
    pub(crate) reach: Xy,
}

impl Area {
    pub(crate) fn grown(self, by: f32) -> Self {
        Self { reach: self.reach + xy(by, by), ..self }
    }

    pub(crate) fn contains(self, point: Xy) -> bool {
        let offset = point - self.centre;
        offset.x.abs() <= self.reach.x && offset.y.abs() <= self.reach.y
    }

    /// Its outline with rounded corners, clockwise from the right side.
    pub(crate) fn outline(self, radius: f32) -> Vec<Xy> {
        // A straight side is always left, so that no two points coincide.
        let radius = radius.min(self.reach.x.min(self.reach.y) - 0.5).max(0.5);
        let steps = (radius.sqrt() * 1.6).ceil() as u8;
        let inner = self.grown(-radius).reach;
        let corners = [xy(1.0, 1.0), xy(-1.0, 1.0), xy(-1.0, -1.0), xy(1.0, -1.0)];
        let arc = |(corner, quarter): (Xy, u8)| {
            (0..=steps).map(move |step| {
                let angle = (f32::from(quarter) + f32::from(step) / f32::from(steps)) * FRAC_PI_2;
                self.centre + inner.stretched(corner) + Xy::polar(radius, angle)
            })
        };
        corners.into_iter().zip(0..).flat_map(arc).collect()
    }
}
