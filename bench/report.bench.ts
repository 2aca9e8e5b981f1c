// A report on a million posts, beside `classify` on the same file: time, peak memory and the size of the page.
import { spawnSync } from "node:child_process";
import { createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { inventPosts } from "../scripts/invented-posts.js";
import { print, table } from "../src/cli/terminal/terminal.js";
import { Random } from "../src/math/random.js";
import { sum } from "../src/math/vector.js";
import { reportData } from "../test/report-data.js";

const cli = join(import.meta.dirname, "../dist/cli.js");
const count = 1_000_000;
const most = { megabytes: 500, pageMegabytes: 5 };
const printUsage =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

function* usualRows(): Generator<string> {
  yield "time,group,text\n";
  for (const { time, line, text } of inventPosts(count)) yield `${time},${line},"${text}"\n`;
}

/** The worst for memory: no word, hashtag or group comes twice, and the times are shuffled over ten years. */
function* everNewRows(): Generator<string> {
  const random = new Random(1);
  const word = (): string => `w${(random.bits() >>> 0).toString(36)}`;
  yield "time,group,text\n";
  for (let row = 0; row < count; row++) {
    const time = new Date(Date.UTC(2016, 0, 1) + random.uniform() * 3650 * 86_400_000).toISOString();
    yield `${time},user number ${row},${Array.from({ length: 12 }, word).join(" ")} #${word()}\n`;
  }
}

function run(args: readonly string[]): { seconds: number; megabytes: number } {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", printUsage, cli, ...args]);
  if (status !== 0) throw new Error(String(stderr));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stdout));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

const folder = mkdtempSync(join(tmpdir(), "senttwi-"));
const [input, page, labelled] = ["posts.csv", "report.html", "labelled.csv"].map((name) => join(folder, name));
const rows = [["posts", "CPU s", "times classify's", "peak MB", "page MB", "counted", "listed"]];
try {
  for (const [name, lines] of Object.entries({ usual: usualRows(), "ever new": everNewRows() })) {
    await pipeline(lines, createWriteStream(input));
    const peer = run(["classify", input, "--jobs", "1", "--out", labelled]);
    const { seconds, megabytes } = run(["report", input, "--group-by", "group", "--out", page]);
    const pageMegabytes = statSync(page).size / 1e6;
    const { all, posts } = reportData(page);
    const figures = [
      seconds.toFixed(1),
      (seconds / peer.seconds).toFixed(2),
      megabytes.toFixed(0),
      pageMegabytes.toFixed(2),
    ];
    rows.push([name, ...figures, String(sum(all.counts)), String(posts.length)]);
    if (megabytes >= most.megabytes || pageMegabytes >= most.pageMegabytes || sum(all.counts) !== count)
      process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
print(table(rows));
