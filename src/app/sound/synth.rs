//! Every sound is a few things struck: shell, wood, a drum or a small bell.

use std::f32::consts::TAU;

use super::Sound;

/// How something rings.
struct Material {
    /// Each overtone's ratio to the pitch, and its strength.
    overtones: [(f32, f32); 3],
    /// Seconds for the lowest to fall to a third. Higher ones fade sooner.
    decay: f32,
}

const SHELL: Material =
    Material { overtones: [(1.0, 0.5), (1.62, 0.3), (2.71, 0.2)], decay: 0.006 };
const WOOD: Material = Material { overtones: [(1.0, 0.6), (2.32, 0.28), (4.1, 0.12)], decay: 0.02 };
const DRUM: Material = Material { overtones: [(1.0, 0.6), (2.0, 0.28), (3.0, 0.12)], decay: 0.09 };
const BELL: Material =
    Material { overtones: [(1.0, 0.75), (2.0, 0.18), (2.98, 0.07)], decay: 0.24 };

/// The five notes of the raga Mohanam and the octave, in hertz.
const NOTES: [f32; 6] = [523.3, 587.3, 659.3, 784.0, 880.0, 1046.5];

/// `rate` is in samples a second. `take` varies the pitch of shell and wood a little.
pub(super) fn samples(sound: Sound, rate: u32, take: u32) -> Vec<f32> {
    let vary = |step: u32| 0.92 + 0.02 * (take.wrapping_add(step).wrapping_mul(5) % 9) as f32;
    let mut track = Track { rate: rate as f32, samples: Vec::new() };
    let rattle = |track: &mut Track, shells: u8, gap: f32, loudness: f32| {
        for shell in 0..shells {
            let vary = vary(shell.into());
            track.strike(f32::from(shell) * gap * vary, &SHELL, 2300.0 * vary, loudness);
        }
    };
    let tune = |track: &mut Track, notes: &[usize], gap: f32| {
        for (note, beat) in notes.iter().zip(0_u8..) {
            track.strike(f32::from(beat) * gap, &BELL, NOTES[*note], 0.11);
        }
    };
    match sound {
        Sound::Lift => rattle(&mut track, 4, 0.024, 0.06),
        Sound::Drop => {
            track.strike(0.0, &WOOD, 520.0 * vary(3), 0.13);
            rattle(&mut track, 2, 0.04, 0.09);
        }
        Sound::Place => track.strike(0.0, &WOOD, 310.0 * vary(0), 0.3),
        Sound::Cow => tune(&mut track, &[3, 5], 0.09),
        Sound::Capture => {
            track.strike(0.0, &WOOD, 220.0, 0.26);
            rattle(&mut track, 6, 0.035, 0.06);
            tune(&mut track, &[0], 0.0);
        }
        Sound::Round => tune(&mut track, &[0, 2, 3], 0.15),
        Sound::End => tune(&mut track, &[0, 1, 2, 3, 4, 5], 0.12),
        Sound::Loss => tune(&mut track, &[3, 2, 1, 2], 0.26),
        Sound::Win => {
            const BEAT: f32 = 0.13;
            tune(&mut track, &[0, 1, 2, 3, 2, 3, 4, 5, 4, 3, 4, 4, 5], BEAT);
            // Three, three and two, the low head and then the high, as a festival drum plays.
            for (beat, pitch) in [
                (0.0, 131.0),
                (3.0, 131.0),
                (6.0, 196.0),
                (8.0, 131.0),
                (10.0, 196.0),
                (12.0, 131.0),
            ] {
                track.strike(beat * BEAT, &DRUM, pitch, 0.2);
            }
        }
    }
    track.samples
}

struct Track {
    rate: f32,
    samples: Vec<f32>,
}

impl Track {
    /// `start` is in seconds and `pitch` in hertz.
    fn strike(&mut self, start: f32, material: &Material, pitch: f32, loudness: f32) {
        // A sound that starts more suddenly than this clicks.
        const ATTACK: f32 = 0.0008;
        let [start, length] =
            [start, 6.0 * material.decay].map(|seconds| (seconds * self.rate) as usize);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        for (index, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let time = index as f32 / self.rate;
            let ring = |(ratio, strength): (f32, f32)| {
                strength
                    * (TAU * pitch * ratio * time).sin()
                    * (-time * ratio / material.decay).exp()
            };
            *sample += loudness
                * (time / ATTACK).min(1.0)
                * material.overtones.map(ring).iter().sum::<f32>();
        }
    }
}
