// `senttwi tune` beside scikit-learn's GridSearchCV: the same grids, posts and cores, in five folds. Our time is the
// whole command's; theirs is that of the search alone.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { semevalPosts } from "../src/experiments/protocols.js";
import { namedGrids } from "../src/experiments/tune/named-grids.js";
import { openResources } from "../src/resources/open.js";
import { referencePython } from "./reference-python.js";

interface Timing {
  readonly wall: number;
  readonly cpu: number;
  readonly best: number;
}

// With `keepRareTerms`, both sides fit a column for every term.
const jobs = 2;
const searches = [
  {
    learner: { type: "adaboost", algorithm: "SAMME" },
    words: { weighting: "tf" },
    grid: { "features.0.minDf": [5], "learner.learningRate": [0.5, 1], "learner.estimators": [50, 100, 250] },
  },
  { learner: { type: "logistic" }, words: { weighting: "tf-idf" }, grid: namedGrids.get("logistic") },
];

// The posts of the thesis's searches.
const posts = await semevalPosts(openResources(undefined), ["2016train", "2016dev"]);
const folder = mkdtempSync(join(tmpdir(), "senttwi-bench-"));

function write(name: string, content: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

const reportCpu = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())));`;

function ours({ learner, words, grid }: (typeof searches)[number]): Timing {
  const call = [
    ["--import", reportCpu, fileURLToPath(new URL("../dist/cli.js", import.meta.url))],
    ["tune", write("posts.json", posts), "--grid", write("grid.json", grid), "--out", join(folder, learner.type)],
    [
      "--config",
      write("config.json", { features: [{ type: "words", binary: true, keepRareTerms: true, ...words }], learner }),
    ],
    ["--jobs", String(jobs), "--json"],
  ].flat();
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, call, { encoding: "utf8" });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const [result, usage] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { wall, cpu: (usage.user + usage.system) / 1e6, best: result.best.score };
}

// Each of scikit-learn's workers has one core, as each of ours does.
process.env.OMP_NUM_THREADS = process.env.OPENBLAS_NUM_THREADS = "1";
try {
  const [texts, labels] = [posts.map(({ text }) => text), posts.map(({ label }) => label)];
  const rows = searches.flatMap((search) => {
    const learner = search.learner.type;
    const our = ours(search);
    const job = JSON.stringify({ learner, grid: search.grid, jobs, texts, labels });
    const their = referencePython<Timing>("tune.py", [], job);
    return Object.entries({ "senttwi tune": our, GridSearchCV: their }).map(([name, { wall, cpu, best }]) => [
      learner,
      name,
      percent(best),
      ...[wall, cpu, their.wall / wall, their.cpu / cpu].map((figure) => figure.toFixed(1)),
    ]);
  });
  print(`${posts.length} posts, 5 folds, ${jobs} cores`);
  print(table([["grid", "search", "best accuracy", "wall s", "CPU s", "times as fast", "by CPU"], ...rows]));
} finally {
  rmSync(folder, { recursive: true });
}
