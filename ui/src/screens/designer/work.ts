// The design in hand: its drawings so far, and its place in the library.

import { signal } from "@preact/signals";
import { loadGeometry } from "../../backend";
import { requests } from "../../backend/platform";
import type { DesignView, Drawing, Stroke } from "../../bindings";
import { report, route, unescaped } from "../../kit";
import { hasShapeOf } from "../../kit/shape";
import { preference } from "../../preferences";
import { TITLE_LETTERS } from "../library/cards";

const MOST_UNDOS = 100;
const MOST_DRAFTS = 8;
/** Browsers limit how often the history may change. */
const REMEMBER_DELAY_MS = 400;

/** What Back and a reload find again, in the screen's entry in the browser's history. */
interface Progress {
  /** They end with the present one. */
  drawings: Drawing[];
  title: string;
  saved?: { id: number; title: string; position: string };
}

/** What has been done to a design since it was saved, or to one that never was. */
interface Draft {
  of: string;
  drawing: Drawing;
  title: string;
}

const isDraft = (kept: Draft) =>
  hasShapeOf(kept, { of: "", title: "" }) && hasShapeOf(kept.drawing, { frame: "" });

/** So that leaving the designer loses nothing. */
const drafts = preference<Draft[]>(
  "designDrafts",
  [],
  (kept) => Array.isArray(kept) && kept.every(isDraft),
);

/** A draft lapses once its design has been renamed, or its id given to another. */
const keyOf = (saved: Progress["saved"]) =>
  saved ? `${saved.id} ${saved.position} ${saved.title}` : "";

/** "Moat" is followed by "Moat 2", and that by "Moat 3". */
function nextTitle(title: string) {
  const [, stem = "", number = "1"] = /^(.*?)(?: (\d{1,3}))?$/s.exec(title) ?? [];
  const ending = ` ${Number(number) + 1}`;
  return [...stem].slice(0, TITLE_LETTERS - ending.length).join("") + ending;
}

function keepDraft(saved: Progress["saved"], draft?: Omit<Draft, "of">) {
  const of = keyOf(saved);
  const others = drafts.value.filter((it) => it.of !== of);
  if (draft) drafts.value = [...others.slice(1 - MOST_DRAFTS), { of, ...draft }];
  else if (others.length < drafts.value.length) drafts.value = others;
}

const isSame = (one?: Drawing, other?: Drawing) => JSON.stringify(one) === JSON.stringify(other);

async function begin(argument: string): Promise<Progress> {
  const isId = /^\d+$/.test(argument);
  const card = isId
    ? (await requests.savedDesigns()).find((it) => it.savedId === Number(argument))
    : undefined;
  const position = card?.position ?? (isId ? "" : unescaped(argument));
  const { drawing } = await requests.openDrawing(position || null);
  const saved = card?.savedId ? { id: card.savedId, title: card.title, position } : undefined;
  const draft = saved || !position ? drafts.value.find(({ of }) => of === keyOf(saved)) : undefined;
  return {
    // Undo leads from the draft back to what it was drawn on.
    drawings: draft && !isSame(draft.drawing, drawing) ? [drawing, draft.drawing] : [drawing],
    title: draft?.title ?? saved?.title ?? "",
    saved,
  };
}

export class Work {
  readonly progress = signal<Progress>({ drawings: [], title: "" });
  readonly view = signal<DesignView | undefined>(undefined);
  /** Whether a stroke is made for every army. */
  readonly forAll = signal(true);
  #latest: Promise<unknown> = Promise.resolve();
  #isResizing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  async open(argument: string) {
    const progress: Progress = history.state?.design ?? (await begin(argument));
    this.progress.value = progress;
    await this.#show(progress.drawings);
  }

  /** Quick taps each build on the one before. */
  #inTurn(step: (drawings: Drawing[]) => Promise<unknown>) {
    this.#latest = this.#latest.then(() => step(this.progress.value.drawings)).catch(report);
  }

  #change(part: Partial<Progress>) {
    this.progress.value = { ...this.progress.value, ...part };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.remember, REMEMBER_DELAY_MS);
  }

  remember = () => {
    clearTimeout(this.#timer);
    const design = this.progress.value;
    const [{ drawings, title, saved }, drawing] = [design, this.view.value?.drawing];
    if (!drawing) return;
    if (this.isSaved) keepDraft(saved);
    else if (saved || drawings.length > 1 || title) keepDraft(saved, { drawing, title });
    if (route.peek().screen === "design") history.replaceState({ ...history.state, design }, "");
  };

  async #show(drawings: Drawing[], known?: DesignView) {
    const drawing = drawings.at(-1);
    const view = known ?? (drawing && (await requests.draw(drawing, null, false)));
    if (!view) return;
    await loadGeometry(view.drawing.frame);
    this.view.value = view;
    this.#change({ drawings: drawings.slice(-MOST_UNDOS) });
  }

  /** The strokes make one step for Undo. */
  draw = (...strokes: Stroke[]) =>
    this.#inTurn(async (drawings) => {
      // Each size of one drag is cut from the drawing before it, so shrinking loses nothing yet.
      const resizes = strokes[0]?.type === "resize";
      const before = resizes && this.#isResizing ? drawings.slice(0, -1) : drawings;
      let [drawing, view] = [before.at(-1), this.view.value];
      for (const stroke of strokes) {
        view = drawing && (await requests.draw(drawing, stroke, this.forAll.value));
        drawing = view?.drawing;
      }
      const isNew = !isSame(drawing, before.at(-1));
      this.#isResizing = resizes && isNew;
      await this.#show(drawing && isNew ? [...before, drawing] : before, view);
    });

  undo = () =>
    this.#inTurn(async (drawings) => {
      this.#isResizing = false;
      if (drawings.length > 1) await this.#show(drawings.slice(0, -1));
    });

  rename = (title: string) => this.#change({ title });

  get isSaved() {
    const { saved, title } = this.progress.value;
    return saved?.title === title.trim() && saved.position === this.view.value?.card?.position;
  }

  /** Saves on the way to playing or sharing. Only `save` replaces a design that has a name. */
  async keep() {
    await this.#latest;
    const { saved, title } = this.progress.value;
    const isAnother = Boolean(saved?.title) && saved?.position !== this.view.value?.card?.position;
    if (isAnother && title.trim() === saved?.title) this.rename(nextTitle(saved.title));
    return this.save(isAnother);
  }

  /** Gives the saved design. With `asCopy`, the one that it was opened from stays as it was. */
  async save(asCopy = false) {
    await this.#latest;
    const [card, { saved, title: typed }] = [this.view.value?.card, this.progress.value];
    if (!card) return undefined;
    const [title, { position }] = [typed.trim(), card];
    const id =
      saved && this.isSaved
        ? saved.id
        : await requests.saveDesign(title, position, asCopy ? null : (saved?.id ?? null));
    keepDraft(saved);
    this.#change({ saved: { id, title, position } });
    this.remember();
    return { ...card, title, savedId: id };
  }
}
