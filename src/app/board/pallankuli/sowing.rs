//! How each event of a sowing is shown: its pace, its sound, the hand and the marks.

use crate::app::board::replay::{Animated, Cue};
use crate::app::sound::Sound;
use crate::rules::pallankuli::{Event, Halt, Hole};
use crate::scene::pallankuli::{Flight, Hand, Layout, SeedArrangement};
use crate::scene::{Layer, Mark, Tone};

impl Animated for SeedArrangement {
    type Event = Event;
    type Flight = Flight;

    fn perform(&mut self, event: Event) -> Vec<Flight> {
        self.apply(event)
    }

    fn cue(event: Event, earlier: usize) -> Cue {
        // The hand gathers speed, so that even a thousand lifts are over in under a minute. A cow
        // is hurried less, and what ends a move not at all.
        let haste = 1.0 + earlier as f32 / 60.0 + (earlier as f32 / 160.0).powi(2);
        let (seconds, sound) = match event {
            Event::Lift { .. } => (0.62 / haste, Some((Sound::Lift, 0.35))),
            Event::Drop { .. } => (0.27 / haste, Some((Sound::Drop, 0.8))),
            Event::Cow { .. } => ((1.1 / haste.sqrt()).max(0.45), Some((Sound::Cow, 0.1))),
            Event::Halt(Halt::EmptyHole { .. }) => (0.9, None),
            Event::Halt(Halt::EndlessRelay | Halt::TooManyLifts) | Event::Pass { .. } => {
                (1.6, None)
            }
            Event::Capture { .. } => (1.3, Some((Sound::Capture, 0.3))),
            Event::RoundEnd { .. } => (1.8, Some((Sound::Round, 0.1))),
            Event::Deal { seeds: 0, .. } => (0.7, Some((Sound::Place, 0.0))),
            Event::Deal { .. } => (0.3, Some((Sound::Drop, 0.75))),
        };
        Cue { seconds, sound }
    }
}

/// The hand during the event `index`. It comes in for the first lift and leaves at the halt.
pub(super) fn hand(events: &[Event], index: usize) -> Option<Hand> {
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

pub(super) fn first_hole(events: &[Event]) -> Option<Hole> {
    if let Event::Lift { hole, .. } = events.first()? { Some(*hole) } else { None }
}

/// Rings the holes that the event `index` is about.
pub(super) fn mark(layer: &mut Layer, layout: Layout, events: &[Event], index: usize) {
    match events[index] {
        Event::Lift { hole, .. } | Event::Drop { hole } => {
            layer.mark(layout.hole(hole), Mark::Arrival)
        }
        Event::Cow { hole, .. } => layer.mark(layout.hole(hole), Mark::Won),
        Event::Halt(Halt::EmptyHole { next }) => layer.broken_ring(layout.hole(next), Tone::Plain),
        Event::Capture { hole, .. } => {
            if let Some(halt) =
                events[..index].iter().rposition(|event| matches!(event, Event::Halt(_)))
            {
                mark(layer, layout, events, halt);
            }
            layer.mark(layout.hole(hole), Mark::Won);
        }
        Event::Halt(_) | Event::Pass { .. } | Event::RoundEnd { .. } | Event::Deal { .. } => {}
    }
}
