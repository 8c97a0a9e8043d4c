import type { Sound } from "../../bindings";

/** When it starts and how long it rings, in seconds, and its pitch in hertz. */
type Strike = [start: number, ring: number, pitch: number];

const [KNOCK, CHIME] = [0.018, 0.13];
const chimes = (gap: number, ...pitches: number[]) =>
  pitches.map((pitch, index): Strike => [index * gap, CHIME, pitch]);

const SCORES: Record<Sound, Strike[]> = {
  move: [[0, KNOCK, 310]],
  capture: [
    [0, KNOCK, 520],
    [0.055, KNOCK, 260],
  ],
  check: chimes(0.1, 880, 622),
  "your-turn": chimes(0.11, 587, 784, 1175),
  end: chimes(0.13, 392, 494, 587, 784),
};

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
  for (const [delay, ring, frequency] of SCORES[sound]) {
    const [start, knocks] = [audio.currentTime + delay, ring === KNOCK];
    const tone = new OscillatorNode(audio, { frequency, type: knocks ? "triangle" : "sine" });
    const volume = new GainNode(audio, { gain: knocks ? 0.5 : 0.2 });
    volume.gain.setTargetAtTime(0, start, ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 7 * ring);
  }
}
