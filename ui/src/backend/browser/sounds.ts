import type { Sound } from "../../bindings";
import description from "../sounds.json";

/** The app plays the same file. src-tauri/src/sound/synth.rs explains its fields. */
const { attack, fades, materials, sounds } = description;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched. */
export function allowSoundOnTouch() {
  const wake = () => {
    audio ??= "AudioContext" in window ? new AudioContext() : undefined;
    if (audio?.state !== "running") audio?.resume().catch(() => {});
  };
  addEventListener("pointerup", wake);
  addEventListener("keydown", wake);
  // Locking a phone interrupts the sound.
  document.addEventListener("visibilitychange", () => audio && !document.hidden && wake());
}

export function playSound(sound: Sound) {
  if (audio?.state !== "running") return;
  const now = audio.currentTime;
  for (const { material, start: delay, pitch, loudness } of sounds[sound]) {
    const { ring, partials } = materials[material as keyof typeof materials];
    const start = now + delay;
    for (const { multiple, share } of partials) {
      const tone = new OscillatorNode(audio, { frequency: pitch * multiple });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(loudness * share, start + attack)
        .setTargetAtTime(0, start + attack, ring / Math.sqrt(multiple));
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + fades * ring);
    }
  }
}
