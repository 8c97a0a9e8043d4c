import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Each file runs a whole desktop or browser, which is more than a core's work.
    maxWorkers: 2,
    // These limits only end a hang: no test here measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
