// A transformer's throughput on one thread, beside the pipeline of Transformers.js called post by post; and its memory.
import { print, table } from "../src/cli/terminal/terminal.js";
import { semevalProtocol } from "../src/experiments/protocols.js";
import { openResources } from "../src/resources/open.js";
import { maskPost } from "../src/transformers/mask.js";
import { importRuntime } from "../src/transformers/runtime.js";
import { loadTransformer } from "../src/transformers.js";
import { measureCommand } from "./measured-command.js";
import { writePosts } from "./post-files.js";
import { cpuSeconds } from "./transformers/cpu.js";
import { folder } from "./transformers/folder.js";

type Pipeline = (task: string, folder: string, options: object) => Promise<(text: string) => Promise<unknown>>;

const { pipeline } = (await importRuntime()) as unknown as { pipeline: Pipeline };
const theirs = await pipeline("text-classification", folder, {
  dtype: "q8",
  session_options: { intraOpNumThreads: 1 },
});
const ours = await loadTransformer(folder, { jobs: 1, bits: 8 });
async function postByPost(some: readonly string[]): Promise<void> {
  for (const text of some) await theirs(text);
}
const ways: Record<string, (some: readonly string[]) => Promise<unknown>> = {
  senttwi: (some) => ours.classifyAsync(some),
  "pipeline, post by post": postByPost,
  "the same, on masked posts": (some) => postByPost(some.map(maskPost)),
};

const texts = (await semevalProtocol(openResources(), 2017)).test.map(({ text }) => text);
const [size, rounds] = [300, 2];
const seconds = Object.keys(ways).map(() => 0);
for (const way of Object.values(ways)) await way(texts.slice(-20));
for (let round = 0; round < rounds; round++) {
  const start = Math.floor((round * texts.length) / rounds);
  for (const [index, way] of Object.values(ways).entries()) {
    seconds[index] += await cpuSeconds(() => way(texts.slice(start, start + size)));
  }
}
const rows = Object.keys(ways).map((name, index) => [
  name,
  ((size * rounds) / seconds[index]).toFixed(0),
  (seconds[index] / seconds[0]).toFixed(2),
]);
print(table([["way", "posts a CPU second", "time, as a multiple of ours"], ...rows]));

for (const count of [500, 3000]) {
  const { peakMegabytes } = await measureCommand([
    "classify",
    await writePosts(count),
    "--model",
    folder,
    "--jobs",
    "1",
  ]);
  print(`Peak memory of classify on ${count} posts: ${peakMegabytes.toFixed(0)} MB`);
}
