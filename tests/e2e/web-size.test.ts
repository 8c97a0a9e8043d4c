// The limits hold for the build that is published, which `cargo xtask web --no-serve` makes.

import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./harness/process";
import { downloadedBytes } from "./sizes";

const PUBLISHED = process.env.SIXFOLD_WEB ?? join(ROOT, "target/web");

test("a first move needs at most 2.5 MB gzipped, and the whole game 8 MB", async () => {
  const { beforeFirstMove, inAll } = await downloadedBytes(PUBLISHED);
  expect(beforeFirstMove).toBeLessThanOrEqual(2_500_000);
  expect(inAll).toBeLessThanOrEqual(8_000_000);
});
