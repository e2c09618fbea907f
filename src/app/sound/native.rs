//! Sound on Windows and macOS: the default output device.

use std::sync::mpsc::{SyncSender, sync_channel};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Sink;

pub(super) struct Device {
    samples: SyncSender<f32>,
    rate: u32,
    /// It plays until it is dropped.
    _stream: cpal::Stream,
}

impl Sink for Device {
    const ROUTES: usize = 1;

    fn open(_: usize) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate.0, usize::from(config.channels));
        let (samples, queue) = sync_channel(rate as usize);
        let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
            frames
                .chunks_mut(channels)
                .for_each(|frame| frame.fill(queue.try_recv().unwrap_or(0.0)));
        };
        let stream = device.build_output_stream(&config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { samples, rate, _stream: stream })
    }

    fn rate(&self) -> u32 {
        self.rate
    }

    /// A device that has been unplugged lets the queue fill up.
    fn write(&mut self, samples: &[f32]) -> Option<()> {
        samples.iter().try_for_each(|sample| self.samples.try_send(*sample).ok())
    }
}
