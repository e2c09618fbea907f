//! The leopards and cows, and the lettering on their trays.

use super::{Flight, Layout, PieceArrangement, Stand};
use crate::rules::deviyan::{COWS, LEOPARDS, Point};
use crate::rules::{GameKind, Side};
use crate::scene::motion::{eased, hop};
use crate::scene::{Art, DiagramStyle, Layer, Pose, Shape, Tone, Xy, xy};
use crate::text::msg;

/// The pieces that are off the ground. The arrangement is as their flights leave it.
#[derive(Default)]
pub(crate) struct Motion<'a> {
    pub(crate) flights: &'a [Flight],
    /// From 0 to 1.
    pub(crate) time: f32,
    /// A piece that the player has selected.
    pub(crate) raised: Option<Point>,
    /// A piece that the player holds, and where the pointer is.
    pub(crate) carried: Option<(Stand, Xy)>,
}

/// A side's carved piece.
pub(crate) fn figure(side: Side) -> Art {
    if side == LEOPARDS { Art::Leopard } else { Art::Cow }
}

impl Layout {
    pub(crate) fn draw_arrangement(
        self,
        layer: &mut Layer,
        arrangement: &PieceArrangement,
        motion: &Motion<'_>,
        style: &DiagramStyle,
    ) {
        for side in Side::BOTH {
            self.letter_tray(layer, arrangement, side, style);
        }
        let mut pieces: Vec<_> = arrangement
            .pieces()
            .map(|(side, stand)| (side, self.whereabouts(stand, motion)))
            .collect();
        let depth = |(pose, height): &(Pose, f32)| (*height > 0.0, pose.at.y as i32);
        pieces.sort_by_key(|(_, whereabouts)| depth(whereabouts));
        for (side, (pose, height)) in pieces {
            layer.sprite(Art::Shadow, pose);
            let pose = Pose {
                at: pose.at - xy(0.0, height),
                scale: pose.scale * (1.0 + height / 400.0),
                ..pose
            };
            layer.sprite(figure(side), pose);
            layer.end_part();
        }
    }

    /// The ground under the piece that belongs on `stand`, and its height above that.
    fn whereabouts(self, stand: Stand, motion: &Motion<'_>) -> (Pose, f32) {
        if let Some((_, pointer)) = motion.carried.filter(|(carried, _)| *carried == stand) {
            let over = self.pick_ground(pointer).map_or(stand, Stand::Point);
            return (Pose { at: pointer + xy(0.0, 22.0), ..self.pose(over) }, 14.0);
        }
        let Some(flight) = motion.flights.iter().find(|flight| flight.to == stand) else {
            return (
                self.pose(stand),
                if motion.raised.map(Stand::Point) == Some(stand) { 7.0 } else { 0.0 },
            );
        };
        let share = eased(motion.time, flight.times.0, flight.times.1);
        (self.pose(flight.from).towards(self.pose(stand), share), flight.height * hop(share))
    }

    /// The mover's tray has a bright rim and a pointer to the name.
    fn letter_tray(
        self,
        layer: &mut Layer,
        arrangement: &PieceArrangement,
        side: Side,
        style: &DiagramStyle,
    ) {
        let (camera, tray) = (self.camera(), self.tray(side));
        let below_top =
            |drop: f32| tray.area.centre + xy(0.0, self.heading(drop) - tray.area.reach.y);
        if arrangement.mover == Some(side) && !style.stopped {
            layer.outline(tray.rim(camera, 1.0), Tone::Played);
            layer.arrowhead(camera.see(below_top(12.0)), 90_f32.to_radians(), 21.0, Tone::Played);
        }
        let (number, what) = match (side, arrangement.countdown) {
            (COWS, Some(steps)) => (steps.to_string(), msg!("steps-left", steps = steps)),
            (COWS, None) => (arrangement.waiting[COWS].to_string(), msg!("board-in-hand")),
            (LEOPARDS, _) => (format!("{}/{}", arrangement.taken, self.kills), msg!("board-taken")),
        };
        let name = style.name(GameKind::Deviyan, side);
        for (drop, size, text) in [
            (28.0, 23.0, name),
            (68.0, 36.0, number),
            (105.0, 21.0, what.in_language(style.language)),
        ] {
            let (at, zoom) = (camera.see(below_top(drop)), camera.zoom(below_top(drop)));
            layer.add(Shape::fitted_text(
                at,
                size * zoom,
                114.0 * zoom,
                self.finish.inlay(),
                &text,
            ));
            layer.end_part();
        }
    }
}
