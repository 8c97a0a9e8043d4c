// A board under glass: the gesture machine and the camera's arithmetic, with no browser.

import type { GeometryView, Scene, Xy } from "../../ui/src/bindings";
import {
  AT_REST,
  type Effect,
  type Input,
  type Moves,
  type Pointing,
  step,
} from "../../ui/src/board/gesture";
import { layoutOf } from "../../ui/src/board/layout";
import { between, times, turned } from "../../ui/src/board/plane";
import { type Shot, Viewport, WHOLE } from "../../ui/src/board/shot";
import { surfaceOf } from "../../ui/src/board/surface";

export interface Setting {
  geometry: GeometryView;
  scene: Scene;
  size: Xy;
  seat: number;
  zoom: number;
}

/** A move that was played, and how things stood just before. */
interface Played {
  from: string;
  to: string;
  dropped: boolean;
  /** The cell under the pointer. */
  under?: string;
  shown?: string;
  cramped: boolean;
  moving: boolean;
}

const SLIDE_STEPS = 6;

export class Glass {
  by: Pointing = "finger";
  gesture = AT_REST;
  lastSpot: Xy = [0, 0];
  readonly played: Played[] = [];
  readonly legal;
  readonly #layout;
  readonly #rotation;
  readonly #viewport;
  readonly #moves: Moves;
  #shot: Shot;
  #chosen: Shot;
  /** Where the camera is gliding to. It gets there when the player waits. */
  #goal: Shot | undefined;

  constructor({ geometry, scene: { pieces, legal }, size, seat, zoom }: Setting) {
    this.legal = legal;
    this.#layout = layoutOf(geometry);
    this.#rotation = -this.#layout.seatAngle(seat);
    this.#viewport = new Viewport(this.#layout.box(this.#rotation), size);
    this.#shot = this.#chosen = this.#viewport.zoomedAt(WHOLE, times(size, 0.5), zoom);
    const isOccupied = (cell: string) => pieces.some((piece) => piece.cell === cell);
    this.#moves = {
      isOccupied,
      canPick: isOccupied,
      movers: () => legal.map(({ from }) => from),
      targets: (cell) => legal.filter(({ from }) => from === cell).map(({ to }) => to),
      shows: () => "in doubt",
    };
  }

  get surface() {
    const sight = { viewport: this.#viewport, shot: this.#shot, chosen: this.#chosen };
    return surfaceOf(this.#layout, this.#rotation, { ...sight, moving: !!this.#goal });
  }

  press(id: number, pixel: Xy) {
    this.#take({ type: "down", id, pixel, by: this.by });
  }

  slide(id: number, to: Xy) {
    const from = this.#spotOf(id);
    for (let part = 1; part <= SLIDE_STEPS; part++) {
      this.#take({ type: "move", id, pixel: between(from, to, part / SLIDE_STEPS) });
    }
  }

  lift(id: number) {
    this.#take({ type: "up", id, pixel: this.#spotOf(id) });
  }

  tap(pixel: Xy) {
    this.press(1, pixel);
    this.lift(1);
  }

  wait() {
    [this.#shot, this.#goal] = [this.#goal ?? this.#shot, undefined];
  }

  #spotOf = (id: number) => this.gesture.down.find((it) => it.id === id)?.pixel ?? this.lastSpot;

  #take(input: Input & { pixel: Xy }) {
    const [before, { cellAt, cramped, moving }] = [this.gesture, this.surface];
    const [gesture, effect] = step(before, input, this.surface, this.#moves);
    [this.gesture, this.lastSpot] = [gesture, input.pixel];
    if (effect?.type === "play") {
      const under = cellAt(input.pixel);
      this.played.push({ ...effect, under, shown: before.shown, cramped, moving });
    }
    if (effect) this.#steer(effect);
    if (!gesture.picked && this.#shot !== this.#chosen) this.#goal = this.#chosen;
  }

  #steer(effect: Effect) {
    const [viewport, { picked }] = [this.#viewport, this.gesture];
    if (effect.type === "close in" && picked) {
      const place = (cell: string) => turned(this.#layout.centre(cell), this.#rotation);
      const targets = this.#moves.targets(picked).map(place);
      this.#goal = viewport.framing(this.#shot, place(picked), targets, []);
    } else if (effect.type === "pinch") {
      const zoomed = viewport.zoomedAt(this.#shot, effect.about, effect.factor);
      this.#choose(viewport.panned(zoomed, effect.by));
    } else if (effect.type === "pan" && this.#shot.zoom > 1) {
      this.#choose(viewport.panned(this.#shot, effect.by));
    }
  }

  #choose(shot: Shot) {
    [this.#shot, this.#chosen, this.#goal] = [shot, shot, undefined];
  }
}
