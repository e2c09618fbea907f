//! A position for a worksheet: a cow is an outline and a leopard solid, which any photocopy keeps apart.

use super::Layout;
use crate::rules::deviyan::{COWS, LEOPARDS, Point, Position};
use crate::rules::{GameKind, Side};
use crate::scene::{Art, Colour, Layer, Pose, Scene, Shape, Xy, xy};
use crate::text::{Language, msg};

/// The key to the pieces is in a column to the right of the board.
const KEY_WIDTH: f32 = 400.0;

impl Layout {
    pub(super) fn in_ink(
        self,
        position: &Position,
        steps_left: Option<u32>,
        language: Language,
    ) -> Scene {
        let mut layer = Layer::default();
        self.lines(&mut layer);
        self.coordinates(&mut layer, 40.0);
        for point in Point::all() {
            if let Some(side) = position.piece_at(point) {
                piece(&mut layer, self.point(point).centre, side, 0.64);
            }
        }
        let in_hand = msg!("ink-in-hand", cows = position.cows_in_hand());
        let facts = [
            (LEOPARDS, msg!("ink-taken", cows = position.cows_taken(), kills = self.kills)),
            (COWS, steps_left.map_or(in_hand, |steps| msg!("standing-steps", steps = steps))),
        ];
        for ((side, fact), top) in facts.into_iter().zip([210.0, 460.0]) {
            let at = xy(self.size().x + KEY_WIDTH / 2.0, top);
            piece(&mut layer, at - xy(0.0, 14.0), side, 1.0);
            for (words, drop) in [(GameKind::Deviyan.side_title(side), 66.0), (fact, 116.0)] {
                let (at, text) = (at + xy(0.0, drop), words.in_language(language));
                layer.add(Shape::fitted_text(at, 42.0, KEY_WIDTH, Colour::BLACK, &text));
            }
        }
        Scene { size: self.size() + xy(KEY_WIDTH, 0.0), board: Layer::default(), layer, cast: &[] }
    }
}

fn piece(layer: &mut Layer, centre: Xy, side: Side, size: f32) {
    let art = if side == COWS { Art::InkCow } else { Art::InkLeopard };
    layer.sprite(art, Pose::new(centre + xy(0.0, 26.0 * size), size));
}
