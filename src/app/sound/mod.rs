//! Quiet sounds, made in code.

mod output;
mod synth;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use output::Output;
use synth::RATE;

/// How long the device stays open after the last sound.
const LINGER: Duration = Duration::from_secs(2);

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    /// A hole's seeds are scooped up.
    Lift,
    /// A seed falls.
    Drop,
    /// A piece or a stick is set down.
    Place,
    Cow,
    Capture,
    /// A round is over.
    Round,
    /// The game is over.
    End,
}

/// Plays sounds if the computer can, and otherwise does nothing. Its thread starts with the first sound
/// and sleeps while there is none.
#[derive(Default)]
pub(crate) struct Speaker {
    queue: Option<SyncSender<Sound>>,
}

impl Speaker {
    /// Never waits: a sound that cannot be played now is dropped.
    pub(crate) fn play(&mut self, sound: Sound) {
        let queue = self.queue.get_or_insert_with(|| {
            let (queue, sounds) = sync_channel(4);
            // With no thread the queue is closed, which is as good as having no device.
            let _ = thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&sounds));
            queue
        });
        let _ = queue.try_send(sound);
    }
}

fn serve(sounds: &Receiver<Sound>) {
    let mut mixer = Mixer::default();
    while let Ok(first) = sounds.recv() {
        mixer.add(first);
        let Some(mut output) = Output::open() else { return };
        let mut silence = Duration::ZERO;
        while silence < LINGER {
            sounds.try_iter().for_each(|sound| mixer.add(sound));
            silence = if mixer.pending.is_empty() { silence + Mixer::BLOCK } else { Duration::ZERO };
            if output.write(&mixer.next_block()).is_err() {
                return;
            }
        }
    }
}

/// Adds overlapping sounds together.
#[derive(Default)]
struct Mixer {
    pending: Vec<f32>,
    /// Sounds so far. No two seeds fall quite alike.
    played: u32,
}

impl Mixer {
    const BLOCK: Duration = Duration::from_millis(10);

    fn add(&mut self, sound: Sound) {
        self.played = self.played.wrapping_add(1);
        let samples = synth::samples(sound, self.played);
        self.pending.resize(self.pending.len().max(samples.len()), 0.0);
        self.pending.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    fn next_block(&mut self) -> Vec<f32> {
        let length = RATE as usize * Self::BLOCK.as_millis() as usize / 1000;
        self.pending.resize(self.pending.len().max(length), 0.0);
        // However many sounds pile up, they are squeezed and not clipped.
        self.pending.drain(..length).map(f32::tanh).collect()
    }
}
