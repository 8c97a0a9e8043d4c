//! The system's own sound device.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use rodio::{OutputStream, OutputStreamBuilder, buffer::SamplesBuffer};

use super::{Output, Sound, synth};

pub struct Device {
    stream: OutputStream,
    failed: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        #[cfg(target_os = "ios")]
        mix_with_music();
        let failed = Arc::<AtomicBool>::default();
        let flag = failed.clone();
        let on_error = move |_| flag.store(true, Relaxed);
        let mut stream = OutputStreamBuilder::from_default_device()
            .and_then(|builder| builder.with_error_callback(on_error).open_stream_or_fallback())
            .inspect_err(|error| tracing::debug!("no sound: {error}"))
            .ok()?;
        stream.log_on_drop(false);
        Some(Self { stream, failed })
    }
}

impl Output for Device {
    fn play(&self, sound: Sound) {
        self.stream.mixer().add(SamplesBuffer::new(1, synth::RATE, synth::render(sound)));
    }

    fn has_failed(&self) -> bool {
        self.failed.load(Relaxed)
    }
}

/// In the usual kind of session, the first sound would stop the player's music.
#[cfg(target_os = "ios")]
#[allow(unsafe_code)]
fn mix_with_music() {
    use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
    // SAFETY: the shared session may be used from any thread, and the category is the system's.
    let set = unsafe {
        AVAudioSessionCategoryAmbient
            .map(|ambient| AVAudioSession::sharedInstance().setCategory_error(ambient))
    };
    if let Some(Err(error)) = set {
        tracing::info!("cannot mix with other sound: {error}");
    }
}
