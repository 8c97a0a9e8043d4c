import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { APP, App, CLI, Desktop, freePort, start, stop } from "./harness";

let app: App;
beforeAll(async () => {
  app = await App.launch();
});
afterAll(() => app.close());

test("a menu shortcut opens its screen", async () => {
  app.desktop.pressKeys("ctrl+n");
  await expect.poll(() => app.text("h1")).toBe("Have you played chess?");
});

test("a shortcut that reaches the page instead of the menu works too, as on Windows", async () => {
  await app.driver.executeScript(
    "dispatchEvent(new KeyboardEvent('keydown', { key: 'l', ctrlKey: true }))",
  );
  await expect.poll(() => app.text("h1")).toBe("Saved matches");
});

test("the window's size is remembered after Quit", async () => {
  const size = () => app.driver.executeScript<number[]>("return [innerWidth, innerHeight]");
  await app.resize(1000, 900);
  await expect.poll(async () => (await size())[0]).toBe(1000);
  const before = await size();
  app.desktop.pressKeys("ctrl+q");
  await app.restart();
  await expect.poll(size).toEqual(before);
});

test("a second launch ends, and leaves the first running", async () => {
  const { pid } = app;
  const [status] = await once(start(APP, [], { env: app.desktop.env }), "exit");
  expect(status).toBe(0);
  expect(app.pid).toBe(pid);
  expect(await app.text("h1")).toBe("Sixfold Chess");
});

test("three launches at once with a file leave one window, which imports it once", async () => {
  const desktop = await Desktop.start();
  const file = join(desktop.home, "game.pgn");
  writeFileSync(file, '[White "Ann"]\n\n1. e4 e5 1-0\n');
  const launches = [1, 2, 3].map(() => start(APP, [file], { env: desktop.env }));
  onTestFinished(() => {
    launches.forEach(stop);
    desktop.close();
  });
  const statuses = () => launches.map(({ exitCode }) => exitCode).sort();
  await expect.poll(statuses).toEqual([0, 0, null]);
  const exported = () => spawnSync(CLI, ["library", "export"], { env: desktop.env }).stdout;
  await expect.poll(() => String(exported()).match(/"Ann"/g)).toHaveLength(1);
  expect(statuses()).toEqual([0, 0, null]);
});

test("a preference survives a kill, and a damaged file gives the defaults", async () => {
  await app.invoke("save_preference", { key: "test", value: "Möbius" });
  await app.killAndRestart();
  expect(await app.invoke("load_preferences")).toMatchObject({ test: "Möbius" });

  writeFileSync(join(app.desktop.dataDir, "preferences.json"), '{"test": "Mö');
  await app.killAndRestart();
  expect(await app.invoke("load_preferences")).toEqual({});
  await app.invoke("save_preference", { key: "test", value: "again" });
  expect(await app.invoke("load_preferences")).toEqual({ test: "again" });
});

test("an error in the page reaches the log file", async () => {
  await app.driver.executeScript(
    "dispatchEvent(new ErrorEvent('error', { error: new Error('a fault for the log') }))",
  );
  const log = () => readFileSync(join(app.desktop.dataDir, "logs/sixfold.log"), "utf8");
  await expect.poll(log).toContain("a fault for the log");
});

test("sound and keeping awake succeed, with or without a device to obey", async () => {
  expect(await app.invoke("play_sound", { sound: "your-turn" })).toBeNull();
  expect(await app.invoke("keep_awake", { on: true })).toBeNull();
  expect(await app.invoke("keep_awake", { on: false })).toBeNull();
});

test("the page cannot reach the network, run inline scripts or call plugins", async () => {
  const port = await freePort();
  let visits = 0;
  const server = createServer((_, response) => response.end(String(visits++)));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const blocked = await app.driver.executeAsyncScript<string>(`
    addEventListener("securitypolicyviolation", (it) => arguments[0](it.effectiveDirective));
    fetch("http://127.0.0.1:${port}").finally(() => setTimeout(arguments[0], 5000, "nothing"));`);
  server.close();
  expect([blocked, visits]).toEqual(["connect-src", 0]);

  const ran = await app.driver.executeScript(`
    document.body.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    return "ran" in self;`);
  expect(ran).toBe(false);
  await expect(app.invoke("plugin:store|load", { path: "x.json" })).rejects.toThrow(/not allowed/);
});

test("with no display, the app says so and ends", () => {
  const env = { ...app.desktop.env, DISPLAY: "", WAYLAND_DISPLAY: "", GDK_BACKEND: "" };
  const { status, stderr } = spawnSync(APP, { env, encoding: "utf8" });
  expect(stderr).toContain("there is no display");
  expect(status).toBe(1);
});

test("a panic is told in a box that outlives the app, and can be closed", async () => {
  const desktop = await Desktop.start();
  onTestFinished(() => desktop.close());
  // The warning that there will be no log cannot be printed either, and that panics.
  mkdirSync(desktop.dataDir, { recursive: true });
  writeFileSync(join(desktop.dataDir, "logs"), "");
  const full = openSync("/dev/full", "w");
  const failing = start(APP, [], { env: desktop.env, stdio: ["ignore", "ignore", full] });
  onTestFinished(() => stop(failing));
  expect((await once(failing, "exit"))[0]).toBe(101);
  await desktop.focus("^Sixfold Chess$");
  desktop.xdotool("key", "Escape");
  await expect.poll(() => desktop.windows("^Sixfold Chess$")).toEqual([]);
});
