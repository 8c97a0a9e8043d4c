// Carries Tauri's IPC between a Chromium page and the real app's window. Replies, events and
// channel messages all travel alike: as a payload for a numbered callback of the Chromium page.

import type { Page } from "playwright-core";
import type { App } from "./app";

/** Runs in Chromium, in place of what Tauri injects. */
const IMITATE_TAURI = `
  const callbacks = new Map();
  const transformCallback = (callback) => {
    const [id] = crypto.getRandomValues(new Uint32Array(1));
    callbacks.set(id, callback);
    return id;
  };
  window.isTauri = true;
  window.__TAURI_EVENT_PLUGIN_INTERNALS__ = { unregisterListener() {} };
  window.__TAURI_INTERNALS__ = {
    transformCallback,
    unregisterCallback: (id) => callbacks.delete(id),
    invoke: (command, args = {}) => new Promise((resolve, reject) => {
      const call = { command, args, ok: transformCallback(resolve), fail: transformCallback(reject) };
      window.bridgeSend(JSON.stringify(call, (_, it) => it?.__TAURI_TO_IPC_KEY__?.() ?? it));
    }),
  };
  window.bridgeReceive = (messages) => {
    for (const [id, payload] of JSON.parse(messages)) callbacks.get(id)?.(payload);
  };`;

/** Runs in the app: starts the given calls, waits briefly for messages, and hands them over. */
const EXCHANGE = `
  const [calls, done] = arguments;
  const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
  const outbox = (window.bridgeOutbox ??= []);
  const relay = (id) => (payload) => { outbox.push([id, payload]); window.bridgeWake(); };
  const relayChannels = (_, it) => String(it).startsWith("__CHANNEL__:")
    ? "__CHANNEL__:" + transformCallback(relay(Number(it.split(":")[1])))
    : it;
  for (const call of calls) {
    const { command, args, ok, fail } = JSON.parse(call, relayChannels);
    if (command === "plugin:event|listen") args.handler = transformCallback(relay(args.handler));
    invoke(command, args).then(relay(ok), relay(fail));
  }
  new Promise((wake) => { window.bridgeWake = wake; setTimeout(wake, outbox.length ? 0 : 80); })
    .then(() => done(JSON.stringify(outbox.splice(0))));`;

export async function bridge(app: App, page: Page): Promise<void> {
  const calls: string[] = [];
  await page.exposeFunction("bridgeSend", (call: string) => calls.push(call));
  await page.addInitScript(`{${IMITATE_TAURI}}`);
  // Nobody looks at the app's own window now, so it need not spend time drawing.
  await app.driver.executeScript("document.body.style.display = 'none'");

  const pump = async () => {
    while (!page.isClosed()) {
      const messages = await app.driver.executeAsyncScript<string>(EXCHANGE, calls.splice(0));
      if (messages === "[]") continue;
      // A page that is reloading has forgotten the callbacks these were for.
      await page.evaluate(`bridgeReceive(${JSON.stringify(messages)})`).catch(() => {});
    }
  };
  pump().catch((error) => page.isClosed() || console.error("The bridge to the app broke:", error));
}
