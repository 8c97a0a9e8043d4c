import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Each file runs a whole desktop, and the AIs want the cores.
    fileParallelism: false,
    // These limits only end a hang: no test here measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
