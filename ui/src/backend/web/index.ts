// The web app: the service runs in one worker, and the AI in another.

import moduleUrl from "#core/core_bg.wasm?url";
import type { FileId } from "../../bindings";
import { t } from "../../language";
import { device } from "../browser/device";
import { keepsNothing } from "../keeping";
import { openTable } from "../local";
import type { FilePort, Platform } from "../platform";
import { unsavedMatches } from "../unsaved";
import { OLDEST_BROWSERS } from "./browsers";
import { followErasure } from "./erasure";
import { ServiceLine } from "./line";
import { mountFiles, type TellTrouble } from "./mounting";
import { chooseFiles } from "./picker";
import { roomsOf } from "./rooms";
import { handOver } from "./sharing";
import { whenTurnEnds } from "./turn";

const needs = () =>
  t("It needs at least Safari {Safari}, Chrome {Chrome} or Firefox {Firefox}.", OLDEST_BROWSERS);

function filesOf(line: ServiceLine): FilePort {
  const hold = (name: string, blob: Blob) => line.ask<FileId>({ type: "hold", name, blob });
  return {
    choose: async () => Promise.all((await chooseFiles()).map((file) => hold(file.name, file))),
    hold,
    save: handOver,
    async saveFrom(name, write) {
      const file = await hold(name, new Blob());
      const report = await write(file);
      return (await handOver(name, await line.ask<Blob>({ type: "take", file }))) ? report : null;
    },
  };
}

/** Closing the page would lose moves, so the browser asks first. */
function guardUnsaved() {
  addEventListener("beforeunload", (event) => {
    const onlyInMemory = keepsNothing.peek() && openTable.peek()?.plies;
    if (unsavedMatches.peek() === 0 && !onlyInMemory) return;
    event.preventDefault();
    // Chrome before 119 asks only for this.
    event.returnValue = true;
  });
}

const failing = (advice: string) => (cause: unknown) =>
  Promise.reject(new Error(advice, { cause }));

async function compile(): Promise<WebAssembly.Module> {
  // Not as it streams in, which would need the host to name its type.
  const bytes = await fetch(moduleUrl)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response.status)))
    .catch(failing(t("Check the connection and reload.")));
  return WebAssembly.compile(bytes).catch(
    failing(`${t("This browser cannot run it.")} ${needs()}`),
  );
}

interface Listeners {
  /** A worker has failed, after which nothing is answered. */
  onBroken(): void;
  onStorageTrouble: TellTrouble;
}

export async function startWeb({ onBroken, onStorageTrouble }: Listeners): Promise<Platform> {
  const module = await compile();
  const line = new ServiceLine(onBroken);
  whenTurnEnds(() => line.close());
  if (!(await line.load(module))) {
    line.close();
    throw new Error(
      `${t("This browser gets the game’s sums wrong, so please update it.")} ${needs()}`,
    );
  }
  keepsNothing.value = !(await mountFiles(line, onStorageTrouble));
  await line.begin(keepsNothing.peek());
  await followErasure(line);
  guardUnsaved();
  return {
    ...device(),
    request: (name, parameters) => line.request(name, parameters),
    onNews: async (hear) => line.hear(hear),
    files: filesOf(line),
    ...roomsOf(line),
  };
}
