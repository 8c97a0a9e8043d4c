import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Each file runs a whole desktop, and the AIs want the cores.
    fileParallelism: false,
    // These limits only end a hang: no test here measures speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    // Real browsers on a busy machine now and then lose an input. A retry is shown in the report.
    retry: 1,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
