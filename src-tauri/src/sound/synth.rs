//! Sounds made from struck objects: each is a few sine partials that die away.

use std::{collections::HashMap, f32::consts::TAU, sync::LazyLock};

use serde::Deserialize;

use super::Sound;

/// Samples a second.
pub const RATE: u32 = 44_100;

/// The pages in browsers play the same file.
static DESCRIPTION: LazyLock<Description> = LazyLock::new(|| {
    let text = include_str!("../../../ui/src/backend/sounds.json");
    serde_json::from_str(text).expect("the sounds are well described")
});

#[derive(Deserialize)]
struct Description {
    /// A strike fades in over this many seconds, or it would click.
    attack: f32,
    /// A strike ends after this many time constants.
    fades: f32,
    materials: HashMap<String, Material>,
    sounds: HashMap<Sound, Vec<Strike>>,
}

#[derive(Deserialize)]
struct Material {
    partials: Vec<Partial>,
    /// The time constant of the lowest partial, in seconds. Higher ones die sooner.
    ring: f32,
}

/// Its frequency as a multiple of the pitch, and its share of the loudness.
#[derive(Deserialize)]
struct Partial {
    multiple: f32,
    share: f32,
}

/// `start` is in seconds, and `pitch` in hertz.
#[derive(Deserialize)]
struct Strike {
    material: String,
    start: f32,
    pitch: f32,
    loudness: f32,
}

impl Strike {
    fn end(&self, material: &Material) -> f32 {
        self.start + material.ring * DESCRIPTION.fades
    }

    fn at(&self, material: &Material, time: f32) -> f32 {
        let age = time - self.start;
        if age < 0.0 || time > self.end(material) {
            return 0.0;
        }
        let partials = material.partials.iter().map(|&Partial { multiple, share }| {
            let decay = (-age * multiple.sqrt() / material.ring).exp();
            share * decay * (TAU * self.pitch * multiple * age).sin()
        });
        self.loudness * (age / DESCRIPTION.attack).min(1.0) * partials.sum::<f32>()
    }
}

/// One channel of samples at [`RATE`].
pub fn render(sound: Sound) -> Vec<f32> {
    let Description { materials, sounds, .. } = &*DESCRIPTION;
    let strikes: Vec<_> = sounds[&sound].iter().map(|it| (it, &materials[&it.material])).collect();
    let seconds = strikes.iter().map(|(strike, material)| strike.end(material)).fold(0.0, f32::max);
    let times = (0..(seconds * RATE as f32) as u32).map(|sample| sample as f32 / RATE as f32);
    let sample = |time| strikes.iter().map(|(strike, material)| strike.at(material, time)).sum();
    times.map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_and_neither_clips_nor_clicks() {
        use Sound::*;
        for sound in [Move, Capture, Check, YourTurn, End, Star, Cheer] {
            let samples = render(sound);
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert_eq!(samples[0], 0.0, "{sound:?}");
            assert!(samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }
}
