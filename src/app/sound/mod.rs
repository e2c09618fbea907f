//! Quiet sounds, made in code.

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pipe.rs")]
mod device;
mod synth;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// Samples are written in blocks, this many a second.
const BLOCKS: u32 = 100;
/// How far ahead of the ear they are written.
const LEAD: Duration = Duration::from_millis(50);
/// The blocks of silence after which the device is closed.
const LINGER: u32 = 2 * BLOCKS;
/// How long to wait before looking again for a device.
const RETRY: Duration = Duration::from_secs(20);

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
    /// The game is over, or a puzzle solved.
    End,
    /// The one person here has lost.
    Loss,
    /// Someone here has won.
    Win,
}

/// Plays sounds if the computer can, and otherwise does nothing. Its thread starts with the first
/// sound and sleeps while there is none.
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
            let _ = thread::Builder::new()
                .name("sound".to_owned())
                .spawn(move || serve::<device::Device>(&sounds));
            queue
        });
        let _ = queue.try_send(sound);
    }
}

/// A way to the loudspeaker, for mono samples from -1 to 1.
trait Sink: Sized {
    /// How many ways there are to try.
    const ROUTES: usize;

    fn open(route: usize) -> Option<Self>;

    /// Samples a second.
    fn rate(&self) -> u32;

    /// `None` if the way has closed.
    fn write(&mut self, samples: &[f32]) -> Option<()>;
}

fn serve<O: Sink>(sounds: &Receiver<Sound>) {
    let (mut best, mut failed) = (0, None::<Instant>);
    for first in sounds {
        if failed.is_some_and(|failed| failed.elapsed() < RETRY) {
            continue;
        }
        let works = |route: &usize| {
            O::open(*route).and_then(|output| perform(output, first, sounds)).is_some()
        };
        match (best..O::ROUTES).chain(0..best).find(works) {
            Some(route) => best = route,
            None => failed = Some(Instant::now()),
        }
    }
}

/// Plays `first` and the sounds that follow it, until there is a pause. `None` if the output fails.
fn perform(mut output: impl Sink, first: Sound, sounds: &Receiver<Sound>) -> Option<()> {
    let mut mixer = Mixer { rate: output.rate(), pending: Vec::new(), played: 0 };
    mixer.add(first);
    let (mut silence, mut due) = (0, Instant::now());
    while silence < LINGER {
        sounds.try_iter().for_each(|sound| mixer.add(sound));
        silence = if mixer.pending.is_empty() { silence + 1 } else { 0 };
        output.write(&mixer.next_block())?;
        due = due.max(Instant::now()) + Duration::from_secs(1) / BLOCKS;
        thread::sleep(due.saturating_duration_since(Instant::now() + LEAD));
    }
    Some(())
}

/// Adds overlapping sounds together.
struct Mixer {
    rate: u32,
    pending: Vec<f32>,
    /// Sounds so far. No two seeds in a row fall quite alike.
    played: u32,
}

impl Mixer {
    fn add(&mut self, sound: Sound) {
        self.played = self.played.wrapping_add(1);
        let samples = synth::samples(sound, self.rate, self.played);
        self.pending.resize(self.pending.len().max(samples.len()), 0.0);
        self.pending.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }

    fn next_block(&mut self) -> Vec<f32> {
        let length = (self.rate / BLOCKS) as usize;
        self.pending.resize(self.pending.len().max(length), 0.0);
        // However many sounds pile up, they are squeezed and not clipped.
        self.pending.drain(..length).map(f32::tanh).collect()
    }
}
