//! The beginner's aids, the hint and the values.

use crate::app::board::value_badge;
use crate::engine::{Candidate, Value};
use crate::rules::deviyan::{Move, Point, Points, Position};
use crate::scene::deviyan::Layout;
use crate::scene::{Layer, SpotMark, Tone, Xy, xy};

/// The cows that a leopard could jump, if it were to move.
pub(super) fn threatened(position: &Position) -> Points {
    position
        .leopards
        .into_iter()
        .flat_map(|from| position.jumps_from(from))
        .map(|jump| jump.over)
        .collect()
}

pub(super) fn warn(layer: &mut Layer, layout: Layout, threatened: Points) {
    for cow in threatened {
        layer.badge(layout.body(cow).at(xy(-0.55, -0.7)), 21.0, Tone::Danger, "!");
    }
}

pub(super) fn shade_room(layer: &mut Layer, layout: Layout, room: Points) {
    for point in room {
        layer.mark(layout.point(point), SpotMark::Room);
    }
}

pub(super) fn mistake(layer: &mut Layer, layout: Layout, mistake: Option<Move>) {
    let Some(mv) = mistake else { return };
    for leg in mv.legs() {
        arrow(layer, layout, leg, 0.8, Tone::Danger);
    }
    layer.badge(layout.point(mv.to()).centre, 30.0, Tone::Danger, "?");
}

pub(super) fn hint(layer: &mut Layer, layout: Layout, hint: Option<Move>) {
    let Some(mv) = hint else { return };
    layer.mark(layout.point(mv.to()).scaled(0.9), SpotMark::Hint);
    for (from, to) in mv.legs() {
        arrow(layer, layout, (from, to), 1.0, Tone::Advice);
    }
}

/// More values than this would hide the board. The analysis lists them all.
const MOST_VALUES: usize = 8;

/// The best few moves, of all or of the selected piece's, each on the point where it lands.
pub(super) fn values(
    layer: &mut Layer,
    layout: Layout,
    ranked: &[Candidate<Move>],
    selected: Option<Point>,
) {
    // Where no move stops a den, there is nothing to choose.
    if ranked.first().is_some_and(|best| matches!(best.value, Value::FacesDen(_))) {
        return;
    }
    let mut unlabelled = Points::ALL;
    let mut badges = Vec::new();
    for candidate in ranked
        .iter()
        .filter(|candidate| selected.is_none_or(|from| candidate.mv.from() == Some(from)))
    {
        let to = candidate.mv.to();
        if unlabelled.contains(to) && badges.len() < MOST_VALUES {
            unlabelled = unlabelled.without(to);
            let (text, tone) = value_badge(candidate, ranked);
            for leg in candidate.mv.legs() {
                arrow(layer, layout, leg, 0.75, tone);
            }
            badges.push((layout.point(to).centre, text, tone));
        }
    }
    for (at, text, tone) in badges.into_iter().rev() {
        layer.badge(at, if tone == Tone::Good { 27.0 } else { 21.0 }, tone, &text);
    }
}

/// From beside a piece, for `share` of the way to where it goes.
fn arrow(layer: &mut Layer, layout: Layout, (from, to): (Point, Point), share: f32, tone: Tone) {
    let (from, to) = (layout.point(from), layout.point(to));
    let heading = Xy::polar(1.0, (to.centre - from.centre).angle());
    layer.arrow(
        vec![from.at(heading * 0.7), to.at(heading * (2.0 * share - 2.0))],
        7.0 * share * share,
        tone,
    );
}
