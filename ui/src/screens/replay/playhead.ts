import { batch, signal } from "@preact/signals";
import type { ReplayFrame } from "../../bindings";

interface Reel {
  lastStep: number;
  frameAt(step: number): Promise<ReplayFrame>;
  /** How long autoplay stays on a frame. */
  delayMs(frame: ReplayFrame): number;
  onFault(error: unknown): void;
}

/**
 * Where a replay stands. One frame is asked for at a time, so a fast scrub skips the steps between
 * rather than queueing them.
 */
export class Playhead {
  /** The step asked for. `frame` follows it. */
  readonly step = signal(0);
  readonly frame = signal<ReplayFrame | undefined>(undefined);
  readonly playing = signal(false);
  #fetching = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly reel: Reel) {}

  /** Goes to a step and stays there. */
  seek = (step: number) => {
    this.pause();
    this.#show(step);
  };

  skip = (steps: number) => this.seek(this.step.peek() + steps);

  pause = () => {
    clearTimeout(this.#timer);
    this.playing.value = false;
  };

  /** Plays or pauses. From the end, it plays again from the start. */
  toggle = () => {
    if (this.playing.peek()) return this.pause();
    this.playing.value = true;
    this.#show(this.step.peek() < this.reel.lastStep ? this.step.peek() + 1 : 0);
  };

  #show(step: number) {
    this.step.value = Math.max(0, Math.min(step, this.reel.lastStep));
    if (!this.#fetching) this.#fetch();
  }

  async #fetch() {
    this.#fetching = true;
    try {
      while (this.frame.peek()?.step !== this.step.peek()) {
        this.frame.value = await this.reel.frameAt(this.step.peek());
      }
      this.#playOn();
    } catch (error) {
      batch(() => {
        this.pause();
        this.step.value = this.frame.peek()?.step ?? 0;
      });
      this.reel.onFault(error);
    } finally {
      this.#fetching = false;
    }
  }

  #playOn() {
    const frame = this.frame.peek();
    if (!frame || !this.playing.peek() || frame.step === this.reel.lastStep) return this.pause();
    this.#timer = setTimeout(() => this.#show(frame.step + 1), this.reel.delayMs(frame));
  }
}
