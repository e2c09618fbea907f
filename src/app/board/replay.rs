//! Showing a move, one event after another.

use egui::Context;

use super::Look;
use crate::app::sound::Sound;

/// After a stall the replay goes on from where it was, instead of leaping ahead.
const LONGEST_FRAME: f32 = 0.25;

/// Where a game's seeds or pieces are, as the replay drives it.
pub(super) trait Animated: Copy {
    type Event: Copy;
    type Flight;

    fn perform(&mut self, event: Self::Event) -> Vec<Self::Flight>;

    /// How to show an event that has just been performed, and has `earlier` ones before it in its
    /// move.
    fn cue(&self, event: Self::Event, earlier: usize) -> Cue;
}

pub(super) struct Cue {
    /// At normal speed.
    pub(super) seconds: f32,
    /// A sound, and the share of the event after which it is heard.
    pub(super) sound: Option<(Sound, f32)>,
}

/// The last move, and how much of it has been shown.
pub(super) struct Replay<T: Animated> {
    /// As the events that have begun leave it.
    arrangement: T,
    /// The arrangement after the move.
    end: T,
    events: Vec<T::Event>,
    /// `None` at rest.
    beat: Option<Beat<T::Flight>>,

    sounds: Vec<Sound>,
}

/// The event being shown.
pub(super) struct Beat<Flight> {
    pub(super) index: usize,
    pub(super) flights: Vec<Flight>,
    /// From 0 to 1.
    time: f32,
    cue: Cue,
}

impl<Flight> Beat<Flight> {
    /// How much of the event to show as done, from 0 to 1.
    pub(super) fn time(&self, look: Look) -> f32 {
        if look.reduced_motion { 1.0 } else { self.time }
    }
}

impl<T: Animated> Replay<T> {
    pub(super) fn at_rest(arrangement: T, last: &[T::Event]) -> Self {
        Self {
            arrangement,
            end: arrangement,
            events: last.to_vec(),
            beat: None,
            sounds: Vec::new(),
        }
    }

    pub(super) fn start(before: T, events: Vec<T::Event>, after: T) -> Self {
        let mut replay = Self { arrangement: before, events, ..Self::at_rest(after, &[]) };
        replay.begin(0);
        replay
    }

    pub(super) fn arrangement(&self) -> &T {
        &self.arrangement
    }

    pub(super) fn events(&self) -> &[T::Event] {
        &self.events
    }

    pub(super) fn beat(&self) -> Option<&Beat<T::Flight>> {
        self.beat.as_ref()
    }

    pub(super) fn take_sounds(&mut self) -> Vec<Sound> {
        let mut sounds = std::mem::take(&mut self.sounds);
        sounds.dedup();
        sounds
    }

    /// Goes to the end, with only the most telling of the sounds on the way.
    pub(super) fn skip(&mut self) {
        let Some(beat) = &self.beat else { return };
        let unheard =
            self.events[beat.index..].iter().filter_map(|event| self.end.cue(*event, 0).sound);
        self.sounds.extend(unheard.map(|(sound, _)| sound).max());
        self.begin(self.events.len());
    }

    /// Goes silently to a moment of the event `index`: the player has already seen that much.
    pub(super) fn seek(&mut self, index: usize, time: f32) {
        while let Some(beat) = &mut self.beat {
            if beat.index == index {
                beat.time = time;
                return;
            }
            let next = beat.index + 1;
            self.begin(next);
        }
    }

    /// Completes the event being shown or, if it is complete, the next.
    pub(super) fn step(&mut self) {
        if let Some(beat) = self.beat.as_ref().filter(|beat| beat.time >= 1.0) {
            self.begin(beat.index + 1);
        }
        self.wind(1.0);
    }

    /// Moves on by one frame's time, at a [`super::Speed::rate`].
    pub(super) fn run(&mut self, ctx: &Context, rate: Option<f32>) {
        if self.beat.is_none() {
            return;
        }
        // One more frame follows the last, for the window to notice that the move is over.
        ctx.request_repaint();
        match rate {
            None => self.skip(),
            Some(_) if ctx.current_pass_index() > 0 => {}
            Some(rate) => {
                self.advance(rate * ctx.input(|input| input.stable_dt).min(LONGEST_FRAME))
            }
        }
    }

    pub(super) fn advance(&mut self, mut seconds: f32) {
        while let Some(Beat { index, time, cue, .. }) = &self.beat {
            let (next, time, length) = (index + 1, time + seconds / cue.seconds, cue.seconds);
            self.wind(time.min(1.0));
            if time < 1.0 {
                return;
            }
            seconds = (time - 1.0) * length;
            self.begin(next);
        }
    }

    fn wind(&mut self, time: f32) {
        let Some(beat) = &mut self.beat else { return };
        beat.time = time;
        self.sounds.extend(beat.cue.sound.take_if(|(_, due)| *due <= time).map(|(sound, _)| sound));
    }

    fn begin(&mut self, index: usize) {
        self.beat = self.events.get(index).map(|&event| Beat {
            index,
            flights: self.arrangement.perform(event),
            time: 0.0,
            cue: self.arrangement.cue(event, index),
        });
        if self.beat.is_none() {
            self.arrangement = self.end;
        }
    }
}
