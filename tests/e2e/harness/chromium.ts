import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { findProgram } from "./process";

/** Chromium is told that this name is loopback. Unlike localhost, it is no secure context. */
export const HOME_NAME = "room.lan";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };

export const chromiumOptions = (): LaunchOptions => ({
  executablePath: findProgram("chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    // A test that forgot to name its own relay must fail, not call a public one.
    `--host-resolver-rules=MAP ${HOME_NAME} 127.0.0.1, MAP *.iroh.link ~NOTFOUND`,
  ],
});

export const launchChromium = (): Promise<Browser> => chromium.launch(chromiumOptions());
