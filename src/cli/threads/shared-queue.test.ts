import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SharedQueue } from "./shared-queue.js";

/** A queue whose threads answer each text in capitals, a turn of the event loop later. */
function shouting(threads) {
  const seen = { batches: [], running: 0, mostRunning: 0 };
  const queue = new SharedQueue(threads, async (texts) => {
    seen.batches.push(texts);
    seen.mostRunning = Math.max(seen.mostRunning, ++seen.running);
    await setImmediate();
    seen.running--;
    if (texts.includes("fault")) throw new Error("The thread died.");
    return texts.map((text) => text.toUpperCase());
  });
  return { queue, seen };
}

const long = (letter) => Array(10).fill(letter.repeat(1024));

test("short calls that come after long ones are the next batch, together", async () => {
  const { queue, seen } = shouting(1);
  await Promise.all([long("a"), long("b"), long("c"), ["hi"], ["ho", "ha"]].map((texts) => queue.ask(texts)));
  expect(seen.batches[1]).toEqual(["hi", "ho", "ha"]);
});

test("long calls end in the order in which they came", async () => {
  const { queue } = shouting(1);
  const ended = [];
  await Promise.all([10, 8, 6].map((size) => queue.ask(long("a").slice(0, size)).then(() => ended.push(size))));
  expect(ended).toEqual([10, 8, 6]);
});

test("a long call ends although short ones never stop coming", async () => {
  const { queue } = shouting(1);
  const state = { isDone: false, asked: 0 };
  const clients = [1, 2, 3].map(async () => {
    while (!state.isDone && state.asked++ < 1000) await queue.ask(["x".repeat(600)]);
  });
  await queue.ask(long("a"));
  state.isDone = true;
  await Promise.all(clients);
  expect(state.asked).toBeLessThan(50);
});

test("a batch that fails costs only its own calls", async () => {
  const { queue } = shouting(1);
  const outcomes = await Promise.allSettled([queue.ask(["fault"]), queue.ask(["hi"])]);
  expect(outcomes).toMatchObject([{ status: "rejected" }, { value: ["HI"] }]);
});

test("each call gets its own answers in order, and as many threads work as there are batches for", async () => {
  const calls = fc.array(fc.array(fc.string({ size: "large" })));
  const property = fc.asyncProperty(calls, fc.integer({ min: 1, max: 4 }), async (all, threads) => {
    const { queue, seen } = shouting(threads);
    const answers = await Promise.all(all.map((texts) => queue.ask(texts)));
    expect(answers).toEqual(all.map((texts) => texts.map((text) => text.toUpperCase())));
    expect(seen.mostRunning).toBe(Math.min(threads, seen.batches.length));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
