//! Sounds made from struck objects: each is a few sine partials that die away.

use std::f32::consts::TAU;

use super::Sound;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// A strike fades in over this many seconds, or it would click.
const ATTACK: f32 = 0.001;
/// After this many time constants a strike is 60 dB down.
const FADES: f32 = 7.0;

struct Material {
    /// Each partial's frequency as a multiple of the pitch, and its share of the loudness.
    partials: &'static [(f32, f32)],
    /// The time constant of the lowest partial, in seconds. Higher ones die sooner.
    ring: f32,
}

const WOOD: Material =
    Material { partials: &[(1.0, 0.45), (2.3, 0.3), (4.1, 0.15), (7.4, 0.1)], ring: 0.016 };
const CHIME: Material = Material { partials: &[(1.0, 0.8), (2.0, 0.14), (4.0, 0.06)], ring: 0.13 };

struct Strike {
    material: &'static Material,
    start: f32,
    pitch: f32,
    loudness: f32,
}

fn knock(start: f32, pitch: f32, loudness: f32) -> Strike {
    Strike { material: &WOOD, start, pitch, loudness }
}

fn chime(start: f32, pitch: f32) -> Strike {
    Strike { material: &CHIME, start, pitch, loudness: 0.22 }
}

fn score(sound: Sound) -> Vec<Strike> {
    match sound {
        Sound::Move => vec![knock(0.0, 310.0, 0.6)],
        Sound::Capture => vec![knock(0.0, 520.0, 0.55), knock(0.055, 260.0, 0.75)],
        // A tritone warns, a rising fourth invites, a major chord closes.
        Sound::Check => vec![knock(0.0, 310.0, 0.6), chime(0.03, 880.0), chime(0.13, 622.3)],
        Sound::YourTurn => vec![chime(0.0, 587.3), chime(0.11, 784.0)],
        Sound::End => {
            vec![chime(0.0, 392.0), chime(0.13, 493.9), chime(0.26, 587.3), chime(0.42, 784.0)]
        }
    }
}

impl Strike {
    fn end(&self) -> f32 {
        self.start + self.material.ring * FADES
    }

    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if age < 0.0 || time > self.end() {
            return 0.0;
        }
        let partials = self.material.partials.iter().map(|&(multiple, share)| {
            let decay = (-age * multiple.sqrt() / self.material.ring).exp();
            share * decay * (TAU * self.pitch * multiple * age).sin()
        });
        self.loudness * (age / ATTACK).min(1.0) * partials.sum::<f32>()
    }
}

/// One channel of samples at [`RATE`].
pub fn render(sound: Sound) -> Vec<f32> {
    let strikes = score(sound);
    let seconds = strikes.iter().map(Strike::end).fold(0.0, f32::max);
    let times = (0..(seconds * RATE as f32) as u32).map(|sample| sample as f32 / RATE as f32);
    times.map(|time| strikes.iter().map(|strike| strike.at(time)).sum()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_and_neither_clips_nor_clicks() {
        for sound in [Sound::Move, Sound::Capture, Sound::Check, Sound::YourTurn, Sound::End] {
            let samples = render(sound);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!(samples[0], 0.0, "{sound:?}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
