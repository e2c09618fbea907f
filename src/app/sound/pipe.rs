//! Sound on Linux: a pipe to the system's own player, so that building Pasu needs no audio library.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use super::Sink;

const RATE: u32 = 48_000;

/// Players of raw 16-bit mono at [`RATE`], for PulseAudio, ALSA and PipeWire.
const PLAYERS: [&str; 4] = [
    "pacat --raw --format=s16le --channels=1 --rate=48000 --latency-msec=40 --client-name=Pasu",
    "aplay --quiet --file-type=raw --format=S16_LE --channels=1 --rate=48000 --buffer-time=60000",
    "pw-cat --playback --raw --format=s16 --channels=1 --rate=48000 --latency=40ms -",
    // Older versions take raw samples without being told, and refuse to be told.
    "pw-cat --playback --format=s16 --channels=1 --rate=48000 --latency=40ms -",
];

pub(super) struct Device(Child);

impl Sink for Device {
    const ROUTES: usize = PLAYERS.len();

    fn open(route: usize) -> Option<Self> {
        let mut words = PLAYERS[route].split(' ');
        let mut player = Command::new(words.next()?);
        player.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        player.spawn().ok().map(Self)
    }

    fn rate(&self) -> u32 {
        RATE
    }

    fn write(&mut self, samples: &[f32]) -> Option<()> {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        self.0.stdin.as_mut()?.write_all(&samples.iter().flat_map(encode).collect::<Vec<_>>()).ok()
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // A player that has already gone needs only to be waited for.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
