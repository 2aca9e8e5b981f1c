import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/command.js";
import { withCheckpoints } from "./checkpoints.js";

test("a run that failed repeats no finished step, and one that ended well leaves none", async () => {
  vi.stubEnv("SENTTWI_CACHE", scratchFolder());
  onTestFinished(() => vi.unstubAllEnvs());
  const made = [];
  const run = (failing) =>
    withCheckpoints({ note() {} }, async (checkpoint) => {
      const values = [];
      for (const step of [1, 2, 3]) {
        if (step === failing) throw new Error("interrupted");
        values.push(await checkpoint([step], async () => made.push(step) && Int32Array.of(step)));
      }
      return values;
    });
  await expect(run(3)).rejects.toThrow("interrupted");
  expect(await run()).toEqual([1, 2, 3].map((step) => Int32Array.of(step)));
  await run();
  expect(made).toEqual([1, 2, 3, 1, 2, 3]);
});
