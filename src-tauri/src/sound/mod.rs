//! The app's sounds. They are played from Rust because a web view on Linux is silent without
//! GStreamer's plugins.

mod device;
mod synth;

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use serde::Deserialize;

use self::device::Device;

/// An open device costs power even in silence, so it is let go after this long.
const IDLE: Duration = Duration::from_secs(30);

/// What a sound announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, specta::Type)]
#[serde(rename_all = "kebab-case")]
pub enum Sound {
    Move,
    Capture,
    Check,
    YourTurn,
    End,
    /// A star is collected.
    Star,
    /// Something has been achieved.
    Cheer,
}

/// Plays sounds on a thread of its own, so that a slow or absent device holds nothing up.
pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub fn start() -> Speaker {
        let (sender, sounds) = mpsc::sync_channel(2);
        thread::spawn(move || play_all(&sounds, Device::open));
        Speaker(sender)
    }

    /// A sound that would have to queue is dropped: late, it would announce the wrong thing.
    pub fn play(&self, sound: Sound) {
        self.0.try_send(sound).ok();
    }
}

trait Output {
    fn play(&self, sound: Sound);
    /// It has reported an error, as when headphones are unplugged, and will stay silent.
    fn has_failed(&self) -> bool;
}

/// Each sound that finds no working device opens one.
fn play_all<O: Output>(sounds: &Receiver<Sound>, mut open: impl FnMut() -> Option<O>) {
    let mut output: Option<O> = None;
    loop {
        let next = if output.is_some() { sounds.recv_timeout(IDLE).ok() } else { None };
        output.take_if(|output| next.is_none() || output.has_failed());
        let Some(sound) = next.or_else(|| sounds.recv().ok()) else { return };
        output = output.or_else(&mut open).inspect(|output| output.play(sound));
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// The first of them goes away after one sound.
    struct Numbered<'a>(usize, &'a RefCell<Vec<usize>>);

    impl Output for Numbered<'_> {
        fn play(&self, _: Sound) {
            self.1.borrow_mut().push(self.0);
        }

        fn has_failed(&self) -> bool {
            self.0 == 1
        }
    }

    #[test]
    fn sound_comes_back_after_a_device_fails_to_open_or_goes_away() {
        let (sender, sounds) = mpsc::channel();
        (0..4).for_each(|_| sender.send(Sound::Move).unwrap());
        drop(sender);
        let (heard_on, mut devices) = (RefCell::default(), [None, Some(1), Some(2)].into_iter());
        play_all(&sounds, || devices.next().unwrap().map(|number| Numbered(number, &heard_on)));
        assert_eq!(heard_on.into_inner(), [1, 2, 2]);
    }
}
