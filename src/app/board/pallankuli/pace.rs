//! The pace and the sound of each event of a sowing.

use crate::app::board::replay::{Animated, Cue};
use crate::app::sound::Sound;
use crate::rules::pallankuli::{Event, Halt};
use crate::scene::pallankuli::{Flight, SeedArrangement};

impl Animated for SeedArrangement {
    type Event = Event;
    type Flight = Flight;

    fn perform(&mut self, event: Event) -> Vec<Flight> {
        self.apply(event)
    }

    fn cue(&self, event: Event, earlier: usize) -> Cue {
        // The hand gathers speed, so that even a thousand lifts are over in under a minute. What
        // is won is hurried less, and what ends a round not at all.
        let haste = 1.0 + earlier as f32 / 60.0 + (earlier as f32 / 160.0).powi(2);
        // A big handful streams out, and only its last seeds, which decide the move, fall one by one.
        let stream = (1.0 + f32::from(self.in_hand().saturating_sub(4)) / 4.0).min(5.0);
        let (seconds, sound) = match event {
            Event::Lift { .. } => (0.62 / haste, Some((Sound::Lift, 0.35))),
            Event::Drop { .. } => (0.27 / haste / stream, Some((Sound::Drop, 0.8))),
            Event::Cow { .. } => ((1.1 / haste.sqrt()).max(0.45), Some((Sound::Cow, 0.1))),
            Event::Halt(Halt::EmptyHole { .. } | Halt::Kasi { .. }) => {
                ((0.9 / haste.sqrt()).max(0.5), None)
            }
            Event::Halt(Halt::EndlessRelay | Halt::TooManyLifts) | Event::Pass { .. } => {
                (1.6, None)
            }
            Event::Capture { .. } => ((1.3 / haste.sqrt()).max(0.8), Some((Sound::Capture, 0.3))),
            Event::Claim { is_new, .. } => (1.5, is_new.then_some((Sound::Place, 0.6))),
            Event::Payout { claims, .. } if !claims.0.contains(&true) => (1.0, None),
            Event::Payout { .. } => (2.0, Some((Sound::Capture, 0.3))),
            Event::RoundEnd { .. } => (1.8, Some((Sound::Round, 0.1))),
            Event::Deal { seeds: 0, .. } => (0.7, Some((Sound::Place, 0.6))),
            Event::Deal { seeds, .. } => {
                (0.22 + 0.025 * f32::from(seeds), Some((Sound::Drop, 0.75)))
            }
        };
        Cue { seconds, sound }
    }
}
