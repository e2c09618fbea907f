//! The way to the loudspeaker.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::synth::RATE;

/// How far ahead of the ear samples are written.
const LEAD: Duration = Duration::from_millis(50);

/// Players of raw 16-bit mono at [`RATE`], for PulseAudio, PipeWire and ALSA.
const PLAYERS: [&str; 3] = [
    "pacat --raw --format=s16le --channels=1 --rate=44100 --latency-msec=40 --client-name=Pasu",
    "aplay --quiet --file-type=raw --format=S16_LE --channels=1 --rate=44100 --buffer-time=60000",
    "pw-cat --playback --raw --format=s16 --channels=1 --rate=44100 --latency=40ms -",
];

/// A pipe to the system's own player, so that building Pasu needs no audio library.
pub(super) struct Output {
    player: Child,
    /// When the samples written so far will have been heard.
    due: Instant,
}

impl Output {
    pub(super) fn open() -> Option<Self> {
        PLAYERS.into_iter().find_map(Self::start)
    }

    fn start(command: &str) -> Option<Self> {
        let mut words = command.split(' ');
        let mut command = Command::new(words.next()?);
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut output = Self { player: command.spawn().ok()?, due: Instant::now() };
        sleep(LEAD);
        output.player.try_wait().ok()?.is_none().then_some(output)
    }

    /// Returns when it is time for more.
    pub(super) fn write(&mut self, samples: &[f32]) -> io::Result<()> {
        let bytes: Vec<_> =
            samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
        self.player.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&bytes)?;
        self.due = self.due.max(Instant::now()) + Duration::from_secs(samples.len() as u64) / RATE;
        sleep(self.due.saturating_duration_since(Instant::now() + LEAD));
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.player.kill();
        let _ = self.player.wait();
    }
}
