//! The app's sounds. They are played from Rust because a web view on Linux is silent without
//! GStreamer's plugins.

mod synth;

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use rodio::{OutputStreamBuilder, buffer::SamplesBuffer};
use serde::Deserialize;

/// An open device costs power even in silence, so it is let go after this long.
const IDLE: Duration = Duration::from_secs(30);

/// What a sound announces.
#[derive(Clone, Copy, Debug, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Sound {
    Move,
    Capture,
    Check,
    YourTurn,
    End,
}

/// Plays sounds on a thread of its own, so that a slow or absent device holds nothing up.
pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub fn start() -> Speaker {
        let (sender, sounds) = mpsc::sync_channel(2);
        thread::spawn(move || {
            while let Ok(first) = sounds.recv() {
                play_until_idle(first, &sounds);
            }
        });
        Speaker(sender)
    }

    /// A sound that would have to queue is dropped: late, it would announce the wrong thing.
    pub fn play(&self, sound: Sound) {
        self.0.try_send(sound).ok();
    }
}

fn play_until_idle(first: Sound, rest: &Receiver<Sound>) {
    let mut device = OutputStreamBuilder::from_default_device()
        .and_then(|builder| builder.open_stream_or_fallback())
        .inspect_err(|error| tracing::info!("no sound: {error}"));
    let mut next = Some(first);
    while let Some(sound) = next {
        if let Ok(stream) = &mut device {
            stream.log_on_drop(false);
            stream.mixer().add(SamplesBuffer::new(1, synth::RATE, synth::render(sound)));
        }
        next = rest.recv_timeout(IDLE).ok();
    }
}
