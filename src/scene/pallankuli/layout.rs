//! Where everything is.

use crate::rules::pallankuli::{Hole, SOUTH};
use crate::rules::{Pallankuli, Side};
use crate::scene::wood::{Finish, Grain, Slab};
use crate::scene::{Area, DiagramStyle, Ring, SeedStyle, Xy, xy};

/// The middle of the board's face.
pub(super) const CENTRE: Xy = xy(500.0, 322.0);
/// From one hole to the next.
pub(super) const PITCH: f32 = 126.0;
/// From the hinge line to the middle of a row.
pub(super) const ROW: f32 = 76.0;
const HOLE_RADIUS: f32 = 56.0;

/// One way of setting out the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub(super) flipped: bool,
    pub(super) mirrored: bool,
    /// Whether the middle holes are Kasis.
    pub(super) kasi: bool,
    pub(super) finish: Finish,
    pub(super) large_print: bool,
    pub(super) faint_coordinates: bool,
}

impl Layout {
    pub(crate) const SIZE: Xy = xy(1000.0, 664.0);
    pub(crate) const PITCH: f32 = PITCH;

    pub(crate) fn new(game: &Pallankuli, style: &DiagramStyle) -> Self {
        let finish = match style.seeds {
            _ if style.high_contrast => Finish::Contrast,
            SeedStyle::Cowrie => Finish::Rosewood,
            SeedStyle::Tamarind => Finish::Jak,
        };
        let &DiagramStyle { flipped, large_print, faint_coordinates, .. } = style;
        Self {
            flipped,
            mirrored: game.anticlockwise,
            kasi: game.kasi,
            finish,
            large_print,
            faint_coordinates,
        }
    }

    /// The size of a hole's name, and of a numeral at it.
    pub(super) fn lettering(self) -> f32 {
        if self.large_print { 32.0 } else { 22.0 }
    }

    /// 1 for the side at the bottom of the picture and -1 for the side at the top.
    pub(crate) fn outward(self, side: Side) -> f32 {
        if (side == SOUTH) == self.flipped { -1.0 } else { 1.0 }
    }

    /// 1 if seeds travel to the right along this side's row and -1 if to the left.
    pub(crate) fn onward(self, side: Side) -> f32 {
        if self.mirrored { self.outward(side) } else { -self.outward(side) }
    }

    pub(crate) fn hole(self, hole: Hole) -> Ring {
        let along = (f32::from(hole.number()) - 4.0) * PITCH * self.onward(hole.owner());
        let centre = CENTRE + xy(along, ROW * self.outward(hole.owner()));
        Ring { centre, radii: xy(HOLE_RADIUS, HOLE_RADIUS) }
    }

    pub(crate) fn is_kasi(self, hole: Hole) -> bool {
        self.kasi && hole.is_middle()
    }

    pub(crate) fn pick(self, at: Xy) -> Option<Hole> {
        Hole::all().find(|hole| self.hole(*hole).distance(at) <= PITCH / 2.0 / HOLE_RADIUS)
    }

    /// The tray that holds a side's name and reserve.
    pub(super) fn tray(self, side: Side) -> Slab {
        let centre = CENTRE + xy(0.0, 4.0 + 266.0 * self.outward(side));
        Slab {
            area: Area { centre, reach: xy(410.0, 46.0) },
            corner: 40.0,
            depth: 8.0,
            grain: Grain::Straight,
        }
    }

    /// The hollow in that tray.
    pub(super) fn trough(self, side: Side) -> Area {
        Area { centre: self.tray(side).area.centre + xy(150.0, 0.0), reach: xy(248.0, 36.0) }
    }
}
