// How fast the AIs play: as the preference says, or in a hurry once no person is left.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { report } from "../../kit";
import { preferences } from "../../preferences";
import { onlyAisPlay, type Sitting, sends } from "./sitting";

/** It outlives the screen, which Settings and the guide replace. */
const hurriedTable = signal<number | undefined>(undefined);

/** Whether all the people at this device have fallen, and may set the pace. */
const watchesTheEnd = ({ state, port }: Sitting) =>
  onlyAisPlay(state) && state.yours.length > 0 && port.setPace !== undefined;

const isHurried = (sitting: Sitting) =>
  watchesTheEnd(sitting) && hurriedTable.value === sitting.state.table;

export const mayHurry = (sitting: Sitting) => watchesTheEnd(sitting) && !isHurried(sitting);

export function hurry({ state, port }: Sitting) {
  hurriedTable.value = state.table;
  sends(port, { type: "pause-ai", paused: false })();
}

export function slowDown() {
  hurriedTable.value = undefined;
}

/** Keeps the table at the pace that is wanted, and says whether that is a hurry. */
export function usePace(sitting: Sitting): boolean {
  const [hurried, watching] = [isHurried(sitting), watchesTheEnd(sitting)];
  const delayMs = hurried ? 0 : preferences.pace.value;
  useEffect(() => {
    sitting.port.setPace?.({ delayMs, hurry: hurried }).catch(report);
  }, [delayMs, hurried]);
  useEffect(() => {
    if (!watching) slowDown();
  }, [watching]);
  return hurried;
}
