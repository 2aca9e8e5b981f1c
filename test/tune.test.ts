import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { train } from "../src/index.js";
import { cli, root, scratchFolder, senttwi } from "./command.js";
import { jsonLines } from "./files.js";
import { noisyTickets } from "./noisy-tickets.js";

const grid = { "features.0.minDf": [1, 2], "learner.learningRate": [0.2, 0.5, 1], "learner.estimators": [10, 60] };
const fitCount = 12 * 3;

/** A folder with posts, a configuration and a grid, and ways to search there. */
function workplace(chosenGrid = grid) {
  const cwd = scratchFolder();
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  write("posts.jsonl", jsonLines(...noisyTickets(300, 1)));
  write("config.json", JSON.stringify({ features: [{ type: "words" }], learner: { type: "adaboost" } }));
  write("grid.json", JSON.stringify(chosenGrid));
  const call = (out, more) => [
    ..."tune posts.jsonl --config config.json --grid grid.json --json --out".split(" "),
    out,
    ...(more.includes("--folds") ? [] : ["--folds", "3"]),
    ...(more.includes("--jobs") ? [] : ["--jobs", "1"]),
    ...more,
  ];
  const run = (out, ...more) => senttwi(call(out, more), { cwd });
  const logs = (out) => {
    const folder = join(cwd, out, "fits");
    return existsSync(folder) ? readdirSync(folder).map((log) => join(folder, log)) : [];
  };
  return {
    cwd,
    write,
    run,
    logs,
    search: (out, ...more) => JSON.parse(run(out, ...more).stdout),
    start: (out, ...more) => spawn(process.execPath, [cli, ...call(out, more)], { cwd, stdio: "ignore" }),
    kept: (out) => logs(out).reduce((count, log) => count + readFileSync(log, "utf8").split("\n").length - 1, 0),
  };
}

let unbroken;
const unbrokenSearch = () => (unbroken ??= workplace().search("out"));

test("a search that is killed goes on without repeating a fit, and ends as an unbroken one does", async () => {
  const { start, search, kept, logs } = workplace();
  const child = start("out");
  const ended = once(child, "exit");
  while (kept("out") < 4 && child.exitCode === null) await setTimeout(2);
  child.kill("SIGKILL");
  await ended;
  const done = kept("out");
  expect(done).toBeLessThan(fitCount);
  appendFileSync(logs("out")[0], '{"params":[{"features.0.mi');
  expect(search("out", "--jobs", "2")).toEqual({ ...unbrokenSearch(), resumed: done });
  expect(kept("out")).toBe(fitCount);
});

test("the parts of a sharded search merge into the whole, and its best configuration trains", async () => {
  const { cwd, search } = workplace();
  for (const part of ["1", "2"]) expect(search(part, "--shard", `${part}/2`).trials).toHaveLength(6);
  expect(existsSync(join(cwd, "1/best.json"))).toBe(false);
  const whole = search("out", "--merge", "1", "2");
  expect(whole).toEqual({ ...unbrokenSearch(), resumed: fitCount });
  expect(whole.best.score).toBe(Math.max(...whole.trials.map(({ score }) => score)));
  const config = JSON.parse(readFileSync(join(cwd, "out/best.json"), "utf8"));
  const { configuration } = await train(noisyTickets(50, 2), { config, jobs: 1 });
  expect(configuration.learner.learningRate).toBe(whole.best.params["learner.learningRate"]);
});

test("two runs at once on one folder leave it whole", async () => {
  const { start, search } = workplace();
  const statuses = await Promise.all([start("out"), start("out")].map(async (child) => (await once(child, "exit"))[0]));
  expect(statuses).toEqual([0, 0]);
  expect(search("out")).toEqual({ ...unbrokenSearch(), resumed: fitCount });
});

test("a trial that fails is recorded, and the search goes on", () => {
  const { run } = workplace({ "features.0.minDf": [10_000, 1], "learner.estimators": [2] });
  const { status, stdout, stderr } = run("out", "--budget", "1h30m");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    best: { params: { "features.0.minDf": 1 } },
    trials: [{ score: null, error: expect.stringContaining("No feature is left") }, { score: expect.any(Number) }],
  });
  expect(stderr).toContain("failed: No feature is left");
});

test("another search's folder, log or files are never mixed in or overwritten", () => {
  const { cwd, run, write, logs } = workplace({ "learner.estimators": [2] });
  run("out");
  const contents = () => [join(cwd, "out/best.json"), ...logs("out")].map((file) => readFileSync(file, "utf8"));
  const before = contents();
  const refusal = (message) => ({ status: 1, stderr: expect.stringContaining(message) });
  expect(run("out", "--set", "learner.learningRate=0.1")).toMatchObject(refusal("with another configuration"));
  write("grid.json", '{"learner.estimators": [3]}');
  expect(run("out")).toMatchObject(refusal("with another grid"));
  write("posts.jsonl", jsonLines(...noisyTickets(300, 2)));
  expect(run("other", "--merge", "out")).toMatchObject(refusal("out holds a search on other posts"));
  expect(contents()).toEqual(before);
  cpSync(join(cwd, "out/fits"), join(cwd, "other/fits"), { recursive: true });
  expect(run("other")).toMatchObject(refusal("no search.json"));
  mkdirSync(join(cwd, "third"));
  run("third");
  cpSync(join(cwd, "out/fits"), join(cwd, "third/fits"), { recursive: true });
  expect(run("third")).toMatchObject(refusal("belongs to another search"));
});

test("a search whose lexicon file has changed is another search", () => {
  const { run, write } = workplace({ features: [[{ type: "lexicon", file: "own.tsv" }]], "learner.estimators": [1] });
  write("own.tsv", "praiseba\t2\n");
  expect(run("out").status).toBe(0);
  write("own.tsv", "praiseba\t-2\n");
  expect(run("out")).toMatchObject({ status: 1, stderr: expect.stringContaining("version of a lexicon file") });
});

test("a wrong call is refused before a folder is made", () => {
  const { cwd, run, write } = workplace({ "learner.estimator": [2] });
  expect(run("out")).toMatchObject({ status: 2, stderr: expect.stringContaining('path is "learner.estimators"') });
  write("grid.json", '{"learner.estimators": [2]}');
  expect(run("out", "--folds", "31")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"complaint" has 30 posts.*--folds 31/),
  });
  expect(run("out", "--measure", "f1PN")).toMatchObject({ status: 2, stderr: expect.stringContaining("have no f1PN") });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

// Every later version must pass this as it stands: never make the fixture again.
test("a folder of format 1 goes on with no fit repeated, and a newer format says to upgrade", () => {
  const cwd = scratchFolder();
  cpSync(join(root, "test/fixtures/tuning-1"), cwd, { recursive: true });
  const call =
    "tune posts.csv --config config.json --grid learner.json --grid features.json --folds 3 --out search --json";
  const kept = JSON.parse(readFileSync(join(cwd, "search/trials.json"), "utf8"));
  expect(JSON.parse(senttwi(call.split(" "), { cwd }).stdout)).toMatchObject({ ...kept, resumed: 18 });
  expect(readdirSync(join(cwd, "search/fits"))).toHaveLength(1);

  writeFileSync(join(cwd, "search/search.json"), '{"format": 1000}');
  expect(senttwi(call.split(" "), { cwd })).toMatchObject({ status: 1, stderr: expect.stringContaining("Upgrade") });
});

test("without a grid, the default configuration is tuned on its own, and another is told to bring one", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "posts.jsonl"), jsonLines(...noisyTickets(60, 1)));
  const call = "tune posts.jsonl --folds 2 --jobs 1 --json --out search".split(" ");
  const { trials } = JSON.parse(senttwi(call, { cwd }).stdout);
  expect(trials.filter(({ score }) => score > 0)).toHaveLength(24);
  expect(trials.map(({ params }) => params)).toContainEqual({
    "features.1.topics": 0.5,
    classWeights: "balanced",
    "learner.C": 4,
  });
  const other = senttwi([...call, "--config", "naive-bayes"], { cwd });
  expect([other.status, other.stderr]).toEqual([2, expect.stringContaining("has no grid of its own")]);
});
