// How quickly the analysis board steps through a match of 2,000 plies with 500 variations, and how
// soon the engine's first line is painted. It measures the web app, or with `app` a release app.

import { loadavg } from "node:os";
import type { BoardInfo, MoveView, SandboxView } from "../../../ui/src/bindings";
import { USUAL_OPTIONS } from "../../../ui/src/bindings/rules";
import { App, type Core, TABLET, until, WebApp } from "../harness";
import { print } from "./measure";

const [PLIES, VARIATIONS, VARIATION_PLIES] = [2000, 500, 4];
const STEPS = Number(process.env.STEPS ?? 200);
const SEARCHES = Math.ceil(STEPS / 10);

/** Each army's way out and back for a knight, and its pawns' steps that the knight does not block. */
async function movesOf(core: Core, { id: board, armies }: BoardInfo) {
  const found: { out: string; back: string; pawns: string[] }[] = [];
  while (found.length < armies) {
    const request = {
      board,
      position: null,
      options: USUAL_OPTIONS,
      moves: found.map(({ out }) => out),
    };
    const { legal, pieces } = (await core.invoke<SandboxView>("sandbox", { sandbox: request }))
      .scene;
    const by = (role: string) => (move: MoveView) =>
      pieces.some((piece) => piece.cell === move.from && piece.role === role);
    const knight = legal.find(by("knight"));
    if (!knight) throw new Error(`No knight can move on ${board}`);
    const pawns = legal.filter(by("pawn"));
    const blocked = pawns.find(({ to }) => to === knight.to)?.from;
    const steps = new Map(
      pawns.filter(({ from }) => from !== blocked).map(({ from, to }) => [from, from + to]),
    );
    found.push({
      out: knight.from + knight.to,
      back: knight.to + knight.from,
      pawns: [...steps.values()],
    });
  }
  return found;
}

async function longMatch(core: Core, board: BoardInfo): Promise<string> {
  const moves = await movesOf(core, board);
  const words = Array.from({ length: PLIES }, (_, ply) => {
    const own = moves[ply % board.armies];
    const played = Math.floor(ply / board.armies) % 2 === 0 ? own?.out : own?.back;
    if (ply % (PLIES / VARIATIONS) !== 0) return played;
    const pawnMove = (_: unknown, later: number) =>
      moves[(ply + later) % board.armies]?.pawns[Math.floor(later / board.armies)];
    return `${played} (${Array.from({ length: VARIATION_PLIES }, pawnMove).join(" ")} {A remark.})`;
  });
  const variant = board.id === "classic" ? "" : `[Variant "Sixfold ${board.id}"]\n`;
  return `[Event "Long"]\n${variant}\n${words.join(" ")} *`;
}

/** Presses a key, and gives the time until the frame that shows its effect has been painted. */
const TIME_KEY = `(key, isShown) => new Promise((done) => {
  const [pressed, before] = [performance.now(), document.querySelector(".turn h2").textContent];
  const watcher = new MutationObserver(() => {
    if (document.querySelector(".turn h2").textContent === before || !document.querySelector(isShown)) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - pressed)));
  });
  watcher.observe(document, { subtree: true, childList: true, characterData: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})`;

async function measure(core: Core, board: BoardInfo) {
  const files = [await core.hold(await longMatch(core, board))];
  const { first } = await core.invoke<{ first: number }>("import_files", { files });
  const count = `invoke("open_replay", { id: ${first} }).then((view) =>
    [view.card.plies, view.mainLine.flatMap((node) => node.branches).flat().length].join())`;
  if ((await core.run(count)) !== [PLIES, VARIATIONS * VARIATION_PLIES].join())
    throw new Error(`The match on ${board.id} was not read whole`);
  await core.run(`location.hash = "#/replay/${first}"`);
  await until("the replay", () =>
    core.run<boolean>(`!!document.querySelector('[data-plies="0"]')`),
  );
  const press = (key: string) =>
    core.run(
      `document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "${key}", bubbles: true }))`,
    );
  const time = async (keys: string[], times: number, isShown = "main") => {
    const samples: number[] = [];
    for (let turn = 0; turn < times; turn++) {
      samples.push(await core.run(`(${TIME_KEY})("${keys[turn % keys.length]}", "${isShown}")`));
    }
    return samples;
  };
  await time(["End"], 1);
  const back = await time(["ArrowLeft"], 4 * Math.ceil(STEPS / 4) + 3);
  const variation = await time(["ArrowDown", "ArrowRight", "ArrowLeft", "ArrowUp"], STEPS);
  await press("e");
  const lines = await time(["ArrowLeft"], SEARCHES, ".engine-lines button");
  const thinking = await time(["ArrowLeft"], STEPS);
  await press("e");
  print(board.id, {
    "a step": back,
    "a step in a variation": variation,
    "a step while the engine thinks": thinking,
    "from a step to the engine's first line": lines,
  });
  await core.run(`location.hash = "#/home"`);
}

const core = process.argv.includes("app") ? await App.launch() : await WebApp.open(TABLET);
try {
  const boards = await core.invoke<BoardInfo[]>("boards");
  for (const board of boards.filter(({ id }) => id === "classic" || id === "arm-6")) {
    await measure(core, board);
  }
  console.log(`load average: ${loadavg()[0]}`);
} finally {
  await core.close();
}
