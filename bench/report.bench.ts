// A report on a million posts, beside `classify` on the same file: time, peak memory and the size of the page.
// `npm run bench report usual` runs one kind of input, and `npm run bench report topics` a small one with many topics.
import { createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { inventPosts } from "../scripts/invented-posts.js";
import { print, table } from "../src/cli/terminal/terminal.js";
import { Random } from "../src/math/random.js";
import { reportData } from "../test/report-data.js";
import { type Cost, measureCommand } from "./measured-command.js";

const wanted = process.argv.slice(3);
const count = 1_000_000;
const most = { megabytes: 400, pageMegabytes: 5 };

function* usualRows(size = count): Generator<string> {
  yield "id,time,group,text\n";
  let id = 0;
  for (const { time, line, text } of inventPosts(size)) yield `${++id},${time},${line},"${text}"\n`;
}

/** The worst for memory: no text, hashtag or group comes twice, and the times are shuffled over ten years. */
function* everNewRows(): Generator<string> {
  const random = new Random(1);
  const word = (): string => `w${(random.bits() >>> 0).toString(36)}`;
  yield "id,time,group,text\n";
  for (let row = 0; row < count; row++) {
    const time = new Date(Date.UTC(2016, 0, 1) + random.uniform() * 3650 * 86_400_000).toISOString();
    // The function words keep it English, which a model does not reject.
    const text = ["it is the", "and that was", "with all of the", "but not"].map(
      (some) => `${some} ${word()} ${word()}`,
    );
    yield `${row},${time},user number ${row},${text.join(" ")} #${word()}\n`;
  }
}

const classifyCost = (): Cost =>
  measureCommand(["classify", input, "--model", "bundled", "--jobs", "1", "--out", labelled]);

/** Adds the row of one report on the input, and returns whether it kept within the limits. */
function measureReport(name: string, peer: Cost, options: readonly string[] = []): boolean {
  const call = ["report", input, "--model", "bundled", "--group-by", "group", ...options, "--out", page];
  const { cpuSeconds, peakMegabytes } = measureCommand(call);
  const pageMegabytes = statSync(page).size / 1e6;
  const { count: counted, posts } = reportData(page);
  const costs = [cpuSeconds.toFixed(1), (cpuSeconds / peer.cpuSeconds).toFixed(2), peakMegabytes.toFixed(0)];
  rows.push([name, ...costs, pageMegabytes.toFixed(2), String(counted), String(posts.length)]);
  return peakMegabytes < most.megabytes && pageMegabytes < most.pageMegabytes && counted === count;
}

/** A week's posts, all of which are listed, with ever more topics. Ten of them are in the posts. */
async function measureTopics(): Promise<void> {
  const named = "delay queue noise fare tunnel wifi driver view seats staff".split(" ");
  await pipeline(usualRows(15_000), createWriteStream(input));
  const peer = classifyCost();
  for (const size of [0, 10, 100]) {
    const topics = Array.from({ length: size }, (_, at) => ["--topic", named[at] ?? `thing${at},things${at}`]);
    measureReport(`${size} topics`, peer, topics.flat());
  }
}

const folder = mkdtempSync(join(tmpdir(), "senttwi-"));
const [input, page, labelled] = ["posts.csv", "report.html", "labelled.csv"].map((name) => join(folder, name));
const rows = [["posts", "CPU s", "times classify's", "peak MB", "page MB", "counted", "listed"]];
try {
  for (const [name, lines] of Object.entries({ usual: usualRows(), "ever new": everNewRows() })) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    await pipeline(lines, createWriteStream(input));
    if (!measureReport(name, classifyCost())) process.exitCode = 1;
  }
  if (wanted.length === 0 || wanted.includes("topics")) await measureTopics();
} finally {
  rmSync(folder, { recursive: true, force: true });
}
print(table(rows));
