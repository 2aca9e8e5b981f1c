import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFile } from "../../../test/files.js";
import { classifyAll } from "./run.js";

/** Classifies 500 posts with a model that takes so long for each, by a clock of the test's own. */
async function run(milliseconds, to) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const predict = () => ((now += milliseconds), { label: "yes", scores: { no: 0, yes: 1 }, coverage: 1 });
  const model = { labels: ["no", "yes"], classifyAsync: async (inputs) => inputs.map(predict) };
  const paths = [scratchFile("posts.csv", `text\n${"a post\n".repeat(500)}`)];
  const steps = [];
  let bytes;
  const destination = { to, write: async (chunks) => void (bytes = await buffer(chunks)) };
  await classifyAll(
    { texts: [], paths, options: {}, model, isExplained: false, guardsFormulas: true, destination },
    (_stage, done, total) => steps.push([done, total]),
  );
  return { steps, bytes };
}

test("a slow run reports every second and learns its total, and a quick one does not count ahead", async () => {
  const { steps } = await run(10, "csv");
  expect(steps.slice(1)).toEqual([132, 232, 332, 432, 500].map((done) => [done, 500]));
  expect((await run(0.01, "csv")).steps.at(-1)).toEqual([500, Number.POSITIVE_INFINITY]);
});

test.each(["csv", "json", "xlsx", "parquet"])("the bytes of %s do not depend on the pace", async (to) => {
  expect((await run(100, to)).bytes).toEqual((await run(0.01, to)).bytes);
});
