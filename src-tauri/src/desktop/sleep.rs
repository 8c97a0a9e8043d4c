//! Notices that the computer has slept. Tauri reports that on phones only.

use std::{
    thread,
    time::{Duration, SystemTime},
};

const TICK: Duration = Duration::from_secs(1);
/// A tick that took this long by the wall clock was not merely late.
const SLEPT: Duration = Duration::from_secs(20);

pub fn on_waking(woke: impl Fn() + Send + 'static) {
    thread::spawn(move || {
        loop {
            let before = SystemTime::now();
            thread::sleep(TICK);
            if before.elapsed().is_ok_and(|gap| gap > SLEPT) {
                woke();
            }
        }
    });
}
