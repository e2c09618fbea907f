//! Where the hand is during each event of a sowing, and what is marked.

use super::{Hand, Layout};
use crate::rules::pallankuli::{Event, Halt, Hole};
use crate::scene::{Layer, SpotMark, Tone};

/// The hand during the event `index`. It comes in for the first lift and leaves at the halt.
pub(crate) fn hand(events: &[Event], index: usize) -> Option<Hand> {
    let visit = |event: &Event| match *event {
        Event::Lift { hole, .. } | Event::Drop { hole } => Some(Some(hole)),
        Event::Cow { .. } => None,
        _ => Some(None),
    };
    let from = events[..index].iter().rev().find_map(visit).flatten();
    let to = visit(&events[index]).unwrap_or(from);
    let sower = first_hole(events)?.owner();
    from.or(to).map(|_| Hand { sower, from, to })
}

pub(crate) fn first_hole(events: &[Event]) -> Option<Hole> {
    if let Event::Lift { hole, .. } = events.first()? { Some(*hole) } else { None }
}

/// Rings the holes that the event `index` is about.
pub(crate) fn mark(layer: &mut Layer, layout: Layout, events: &[Event], index: usize) {
    match events[index] {
        Event::Lift { hole, .. } | Event::Drop { hole } | Event::Deal { hole, .. } => {
            layer.mark(layout.hole(hole), SpotMark::Arrival)
        }
        Event::Cow { hole, .. } => layer.mark(layout.hole(hole), SpotMark::Won),
        Event::Payout { hole, claims, .. } if claims.0.contains(&true) => {
            layer.mark(layout.hole(hole), SpotMark::Won)
        }
        Event::Halt(Halt::EmptyHole { next } | Halt::Kasi { next }) => {
            layer.broken_ring(layout.hole(next), Tone::Plain)
        }
        Event::Capture { hole, .. } | Event::Claim { hole, .. } => {
            if let Some(halt) =
                events[..index].iter().rposition(|event| matches!(event, Event::Halt(_)))
            {
                mark(layer, layout, events, halt);
            }
            layer.mark(layout.hole(hole), SpotMark::Won);
        }
        Event::Halt(_) | Event::Pass { .. } | Event::RoundEnd { .. } | Event::Payout { .. } => {}
    }
}
