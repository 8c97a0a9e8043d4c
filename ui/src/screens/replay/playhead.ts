import { batch, type Signal, signal } from "@preact/signals";
import type { Edit, Edited, ReplayFrame, ReplayView } from "../../bindings";
import { PASS } from "./moments";
import { approach, atPlace, endOfLine, keyOf, nodeAt, type Path, placeOf, walk } from "./tree";

interface Port {
  frameAt(path: Path): Promise<ReplayFrame>;
  edit(path: Path, edit: Edit): Promise<Edited>;
  /** How long autoplay stays on a move with that comment. */
  delayMs(comment: string): number;
  onFault(error: unknown): void;
}

/**
 * Where the reader stands in the tree. One request is made at a time, so that no path outlives the
 * tree that it belongs to, and a fast scrub skips the steps between rather than queueing them.
 */
export class Playhead {
  readonly view: Signal<ReplayView>;
  /** The node asked for. `frame` follows it. */
  readonly path = signal<Path>([0]);
  readonly frame = signal<ReplayFrame | undefined>(undefined);
  readonly playing = signal(false);
  /** The nodes that autoplay has yet to show. */
  #route: Path[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    view: ReplayView,
    private readonly port: Port,
  ) {
    this.view = signal(view);
  }

  get #main() {
    return this.view.peek().mainLine;
  }

  /** Goes to a node and stays there. */
  seek = (path: Path) => {
    this.pause();
    if (nodeAt(this.#main, path)) this.#show(path);
  };

  seekStep = (step: number) => this.seek([Math.max(0, Math.min(step, this.#main.length - 1))]);

  skip = (steps: number) => this.seek(walk(this.#main, this.path.peek(), steps));

  toEnd = () => this.seek(endOfLine(this.#main, this.path.peek()));

  pause = () => {
    clearTimeout(this.#timer);
    this.playing.value = false;
  };

  /** Plays the present line or pauses. From its end, it plays the line again. */
  toggle = () => {
    if (this.playing.peek()) return this.pause();
    const [path, end] = [this.path.peek(), endOfLine(this.#main, this.path.peek())];
    const first = placeOf(path) < placeOf(end) ? placeOf(path) + 1 : 0;
    const length = placeOf(end) + 1 - first;
    this.#follow(Array.from({ length }, (_, offset) => atPlace(end, first + offset)));
  };

  /** Changes the tree at a node or else the present one, and tells whether that could be done. */
  edit = (edit: Edit, at?: Path) =>
    this.#inTurn(async () => {
      this.pause();
      const { view, frame } = await this.port.edit(at ?? this.path.peek(), edit);
      batch(() => {
        this.view.value = view ?? this.view.peek();
        this.path.value = frame.path;
        this.frame.value = frame;
      });
    });

  /** Adds a line to the tree, and plays it move by move without stopping at passes. */
  playOut = (from: Path, moves: string[]) =>
    this.#inTurn(async () => {
      this.pause();
      const { view, frame } = await this.port.edit(from, { type: "play", moves });
      this.view.value = view ?? this.view.peek();
      const route = approach(frame.path, moves.length);
      this.#follow(route.filter((_, index) => moves[index] !== PASS));
    });

  #follow(route: Path[]) {
    this.#route = route;
    this.playing.value = true;
    this.#playOn();
  }

  async #playOn() {
    const [route, path] = [this.#route, this.#route.shift()];
    if (path) await this.#show(path);
    if (route !== this.#route || !this.playing.peek()) return;
    if (!path || route.length === 0) return this.pause();
    const delay = this.port.delayMs(nodeAt(this.#main, path)?.comment ?? "");
    this.#timer = setTimeout(() => this.#playOn(), delay);
  }

  #show(path: Path) {
    this.path.value = path;
    return this.#inTurn(async () => {
      const [wanted, shown] = [this.path.peek(), this.frame.peek()?.path];
      if (!shown || keyOf(shown) !== keyOf(wanted)) {
        this.frame.value = await this.port.frameAt(wanted);
      }
    });
  }

  #inTurn(request: () => Promise<void>): Promise<boolean> {
    const fail = (error: unknown) => {
      batch(() => {
        this.pause();
        this.path.value = this.frame.peek()?.path ?? [0];
      });
      this.port.onFault(error);
      return false;
    };
    const done = this.#queue.then(request).then(() => true, fail);
    this.#queue = done;
    return done;
  }
}
