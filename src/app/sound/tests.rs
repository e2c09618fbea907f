use std::cell::RefCell;

use super::*;

const RATE: u32 = 48_000;
const SOUNDS: [Sound; 9] = [
    Sound::Lift,
    Sound::Drop,
    Sound::Place,
    Sound::Cow,
    Sound::Capture,
    Sound::Round,
    Sound::End,
    Sound::Loss,
    Sound::Win,
];

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn queue(sounds: &[Sound]) -> Receiver<Sound> {
    let (queue, queued) = sync_channel(sounds.len());
    sounds.iter().for_each(|sound| queue.send(*sound).unwrap());
    queued
}

thread_local! {
    static OPENED: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
    static HEARD: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Its first route is missing and its second breaks. A third, if there is one, works.
struct Fake<const ROUTES: usize>(usize);

impl<const ROUTES: usize> Sink for Fake<ROUTES> {
    const ROUTES: usize = ROUTES;

    fn open(route: usize) -> Option<Self> {
        OPENED.with_borrow_mut(|opened| opened.push(route));
        (route > 0).then_some(Self(route))
    }

    fn rate(&self) -> u32 {
        RATE
    }

    fn write(&mut self, samples: &[f32]) -> Option<()> {
        (self.0 == 2).then(|| HEARD.with_borrow_mut(|heard| heard.extend(samples)))
    }
}

#[test]
fn every_sound_is_audible_and_quiet_and_starts_and_ends_without_a_click() {
    for sound in SOUNDS {
        let samples = synth::samples(sound, RATE, 1);
        assert!((0.03..0.45).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.002, "{sound:?}");
    }
}

#[test]
fn sounds_that_pile_up_are_not_clipped() {
    let mut mixer = Mixer { rate: RATE, pending: Vec::new(), played: 0 };
    (0..20).for_each(|_| mixer.add(Sound::Place));
    assert!(peak(&mixer.next_block()) <= 1.0);
}

#[test]
fn a_sound_takes_the_first_route_that_works_and_the_device_is_closed_after_it() {
    serve::<Fake<3>>(&queue(&[Sound::Drop]));
    assert_eq!(OPENED.take(), [0, 1, 2]);
    assert!(peak(&HEARD.take()) > 0.03);
}

#[test]
fn with_no_device_sounds_are_dropped_without_looking_again_for_each() {
    serve::<Fake<2>>(&queue(&SOUNDS));
    assert_eq!(OPENED.take(), [0, 1]);
}
