// What `classify` costs from CSV to CSV, beside what the model alone takes for the same posts. Needs the resources.
// `npm run bench command 200000` sets the number of rows.
import { join } from "node:path";
import { table } from "../src/cli/terminal/terminal.js";
import { readBatches } from "../src/io/read.js";
import { packageRoot } from "../src/package-root.js";
import { measureCommand } from "./measured-command.js";
import { scratch, writePosts } from "./post-files.js";

const { load }: typeof import("../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);
const count = Number(process.argv[3] ?? 1_000_000);
const rounds = 3;
const [input, onePost] = [await writePosts(count), await writePosts(1)];
const batches: string[][] = [];
for await (const posts of readBatches([input], { times: false }, new Map()))
  batches.push(posts.map(({ text }) => text));
const model = await load();

function modelSeconds(): number {
  const start = process.cpuUsage();
  for (const texts of batches) model.classifyMany(texts);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const commandSeconds = (file: string): number =>
  measureCommand(["classify", file, "--model", "bundled", "--out", join(scratch, "out.csv")]).cpuSeconds;

// The sides take turns, and the least of each counts, since other work on the machine can only add.
const all = Array.from({ length: rounds }, () => [modelSeconds(), commandSeconds(input), commandSeconds(onePost)]);
const [alone, command, startUp] = all[0].map((_, side) => Math.min(...all.map((round) => round[side])));
const row = (name: string, seconds: number): string[] => [
  name,
  ((1e6 * seconds) / count).toFixed(2),
  (seconds / alone).toFixed(2),
];
console.log(
  table([
    [`${count} posts`, "CPU µs a post", "times the model"],
    row("the model alone", alone),
    row("the command, after its start", command - startUp),
    row("the command, with its start", command),
  ]),
);
const isMet = command - startUp <= 2 * alone;
console.log(`The goal is at most twice the model's time after the start: ${isMet ? "met" : "missed"}.`);
if (!isMet) process.exitCode = 1;
