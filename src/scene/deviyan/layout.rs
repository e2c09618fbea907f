//! Where everything is, on the table and in the picture.

use std::f32::consts::TAU;

use super::{PieceArrangement, Stand};
use crate::rules::deviyan::{COWS, LEOPARDS, Point, Triangle};
use crate::rules::{Deviyan, Side};
use crate::scene::wood::{Camera, Finish, Grain, Slab};
use crate::scene::{Area, DiagramStyle, Pose, Ring, Xy, xy};

/// From a point to the next in its row.
pub(super) const PITCH: f32 = 78.0;
/// A piece's base is drawn this far below its point, so that the lines meet at the animal's middle.
const FOOT: f32 = 14.0;

/// One way of setting out the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub(super) flipped: bool,
    pub(super) tilted: bool,
    pub(super) faint_coordinates: bool,
    pub(super) finish: Finish,
    /// The cows that the leopards must take.
    pub(super) kills: u8,
}

impl Layout {
    pub(crate) fn new(game: &Deviyan, style: &DiagramStyle) -> Self {
        let finish = if style.high_contrast { Finish::Contrast } else { Finish::Teak };
        Self {
            flipped: style.flipped,
            tilted: style.tilted,
            faint_coordinates: style.faint_coordinates,
            finish,
            kills: game.kills,
        }
    }

    pub(crate) fn size(self) -> Xy {
        match self.finish {
            Finish::Ink => xy(800.0, 800.0),
            _ if self.tilted => xy(1180.0, 726.0),
            _ => xy(1070.0, 812.0),
        }
    }

    pub(super) fn camera(self) -> Camera {
        let (rise, tilt) = match self.finish {
            Finish::Ink => (0.0, 0.0),
            _ if self.tilted => (60.0, 0.6),
            _ => (9.0, 0.0),
        };
        Camera { origin: self.size() * 0.5 - xy(0.0, rise), tilt }
    }

    /// The place on the table of a column and row, each from 0 to 8.
    pub(super) fn grid(self, column: f32, row: f32) -> Xy {
        xy(column - 4.0, 4.0 - row) * if self.flipped { -PITCH } else { PITCH }
    }

    pub(super) fn place(self, point: Point) -> Xy {
        self.grid(point.column().into(), point.row().into())
    }

    /// The ground round a point.
    pub(crate) fn point(self, point: Point) -> Ring {
        self.camera().ring(self.place(point), 33.0)
    }

    /// The ground under a triangle and its door, with a margin for the pieces that stand there.
    pub(super) fn triangle(self, triangle: Triangle) -> Vec<Xy> {
        const MARGIN: f32 = 34.0;
        const ARC: [f32; 7] = [0.0, 1.0 / 6.0, 2.0 / 6.0, 0.5, 4.0 / 6.0, 5.0 / 6.0, 1.0];
        let corners = [triangle.door(), triangle.twin_of("a3"), triangle.twin_of("a7")];
        let corners = corners.map(|point| self.place(point));
        // The corners go clockwise, so the outside of an edge is a quarter turn back from it.
        let outward =
            |edge: usize| (corners[(edge + 1) % 3] - corners[edge % 3]).angle() - TAU / 4.0;
        let rounded = |corner: usize| {
            let (from, to) = (outward(corner + 2), outward(corner));
            let turn = (to - from).rem_euclid(TAU);
            ARC.map(|share| corners[corner] + Xy::polar(MARGIN, from + share * turn))
        };
        (0..3).flat_map(rounded).map(|place| self.camera().see(place)).collect()
    }

    /// The ground round the base of a piece on a point.
    pub(crate) fn footing(self, point: Point) -> Ring {
        let Pose { at, scale, .. } = self.pose(Stand::Point(point));
        Ring { centre: at + xy(0.0, scale.y), radii: xy(55.0, 24.0).stretched(scale) }
    }

    /// The outline, roughly, of a piece on a point.
    pub(crate) fn body(self, point: Point) -> Ring {
        let pose = self.pose(Stand::Point(point));
        Ring { centre: pose.place(xy(0.0, -26.0)), radii: xy(52.0, 48.0).stretched(pose.scale) }
    }

    /// The piece that is seen at `at`, or else the point there.
    pub(crate) fn pick(self, arrangement: &PieceArrangement, at: Xy) -> Option<Point> {
        let pieces = Point::all().filter(|point| arrangement.piece_at(*point).is_some());
        let under = pieces.filter(|point| self.body(*point).distance(at) <= 1.0);
        let nearest_to_the_eye = under.max_by(|a, b| self.place(*a).y.total_cmp(&self.place(*b).y));
        nearest_to_the_eye.or_else(|| self.pick_ground(at))
    }

    /// The point at `at`, whatever stands in front of it.
    pub(crate) fn pick_ground(self, at: Xy) -> Option<Point> {
        let distances = Point::all().map(|point| (point, self.point(point).distance(at)));
        distances
            .filter(|(_, radii)| *radii < 1.5)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(point, _)| point)
    }

    /// Whether `at` is over a side's tray.
    pub(crate) fn is_over_tray(self, side: Side, at: Xy) -> bool {
        let (camera, Area { centre, reach }) = (self.camera(), self.tray(side).area);
        let along = |step: i8| centre + xy(0.0, reach.y * f32::from(step) / 6.0);
        (-5..=5).any(|step| {
            let Ring { centre, radii } = camera.ring(along(step), reach.x);
            Area { centre, reach: radii }.contains(at)
        })
    }

    pub(super) fn tray(self, side: Side) -> Slab {
        let centre = xy(if side == COWS { -458.0 } else { 458.0 }, 0.0);
        let (reach, depth) =
            if self.tilted { (xy(64.0, 340.0), 18.0) } else { (xy(64.0, 380.0), 16.0) };
        Slab { area: Area { centre, reach }, corner: 22.0, depth, grain: Grain::Straight }
    }

    /// The hollow of a tray, below its lettering.
    pub(super) fn pen(self, side: Side) -> Area {
        let Area { centre, reach } = self.tray(side).area;
        let heading = self.heading(130.0);
        Area {
            centre: centre + xy(0.0, heading / 2.0 - 4.0),
            reach: reach - xy(8.0, heading / 2.0 + 4.0),
        }
    }

    /// How far from its end a tray's lettering must lie to look `drop` below it.
    pub(super) fn heading(self, drop: f32) -> f32 {
        if self.tilted { 1.36 * drop } else { drop }
    }

    /// Where on the table a piece stands.
    pub(super) fn ground(self, stand: Stand) -> Xy {
        // A pen holds two files, filled from the far end.
        let penned = |side, place: u8, ranks: u8| {
            let pen = self.pen(side);
            let pitch =
                ((2.0 * pen.reach.y - self.heading(50.0) - 18.0) / f32::from(ranks - 1)).min(72.0);
            let x = if place.is_multiple_of(2) { -26.0 } else { 26.0 };
            pen.centre + xy(x, self.heading(50.0) - pen.reach.y + pitch * f32::from(place / 2))
        };
        match stand {
            Stand::Point(point) => self.place(point),
            Stand::Waiting(COWS, place) => penned(COWS, place, 12),
            Stand::Waiting(LEOPARDS, place) => {
                let pen = self.pen(LEOPARDS);
                pen.centre + xy(0.0, pen.reach.y - 34.0 - 92.0 * f32::from(place))
            }
            Stand::Taken(place) => penned(LEOPARDS, place, (self.kills / 2).max(place / 2 + 1)),
        }
    }

    /// Where the middle of a piece's base is seen, and how large the piece.
    pub(super) fn pose(self, stand: Stand) -> Pose {
        let (camera, ground) = (self.camera(), self.ground(stand));
        // The largest that leave some of every line in view between two neighbours.
        let full_size = if self.tilted { 0.64 } else { 0.68 };
        let (foot, size) = match stand {
            Stand::Point(_) => (FOOT, full_size),
            Stand::Waiting(LEOPARDS, _) => (0.0, full_size),
            Stand::Waiting(COWS, _) | Stand::Taken(_) => (0.0, 0.5),
        };
        let zoom = camera.zoom(ground);
        Pose::new(camera.see(ground) + xy(0.0, foot * zoom), size * zoom)
    }
}
