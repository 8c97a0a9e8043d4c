// Whether the browser may erase the matches. Safari does so in a tab that has not been used for
// some days, and others when space runs short, unless they have agreed to keep them.

import { effect } from "@preact/signals";
import { route } from "../../kit";
import { isSafariApp, isSafariTab } from "../browser/apple";
import { keepsNothing, mayBeErased } from "../keeping";
import { openTable } from "../local";
import type { ServiceLine } from "./line";

/** Asks the browser to keep the matches once there is one, and follows its answer. */
export async function followErasure(line: ServiceLine) {
  if (keepsNothing.peek()) return;
  let isSafe = isSafariApp() || (await navigator.storage.persisted().catch(() => false));
  let [hasSomethingToLose, hasAsked] = [false, false];
  const show = () => {
    const when = isSafariTab() ? "when-unused" : "when-full";
    mayBeErased.value = hasSomethingToLose && !isSafe ? when : undefined;
  };
  const look = async () => {
    hasSomethingToLose ||= await line.ask<boolean>({ type: "holds-anything" });
    show();
  };
  const ask = async () => {
    if (hasAsked) return;
    hasAsked = true;
    const granted = await navigator.storage.persist().catch(() => false);
    isSafe ||= granted;
    show();
  };
  line.hear((news) => news.type === "import" && ask());
  openTable.subscribe((table) => table && ask());
  await look();
  effect(() => void (route.value && look()));
}
