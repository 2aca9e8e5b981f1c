// `classify` from CSV to JSON Lines, with one job and with two. Needs the resources, and two idle cores.
// `npm run bench jobs 10000000` sets the number of rows.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { table } from "../src/cli/terminal/terminal.js";
import { measureCommand } from "./measured-command.js";
import { scratch, writePosts } from "./post-files.js";

const count = Number(process.argv[3] ?? 2_000_000);
const input = await writePosts(count);

async function digest(jobs: number, file: string): Promise<string> {
  const out = join(scratch, "out.jsonl");
  measureCommand(["classify", file, "--model", "bundled", "--jobs", String(jobs), "--out", out]);
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(out)) hash.update(chunk);
  return hash.digest("hex");
}

// The timed runs write to no disk, whose speed is not what is measured.
const costs = [1, 2].map((jobs) => measureCommand(["classify", input, "--model", "bundled", "--jobs", String(jobs)]));
const sample = await writePosts(200_001);
const areSame = (await digest(1, sample)) === (await digest(2, sample));
const speedUp = costs[0].seconds / costs[1].seconds;

const rows = costs.map(({ seconds, cpuSeconds, peakMegabytes }, index) => [
  String(index + 1),
  seconds.toFixed(1),
  cpuSeconds.toFixed(1),
  (count / seconds).toFixed(0),
  peakMegabytes.toFixed(0),
  (((cpuSeconds / count) * 1e9) / 3600).toFixed(1),
]);
console.log(table([["jobs", "seconds", "CPU seconds", "posts a second", "peak MB", "core-hours a billion"], ...rows]));
console.log(`\nOn ${count} posts, two jobs are ${speedUp.toFixed(2)} times as fast as one.`);
console.log(`On 200001 posts, their bytes ${areSame ? "are the same" : "differ"}.`);
if (!areSame || speedUp < 1.5 || costs[0].peakMegabytes >= 300) process.exitCode = 1;
