// What a researcher does with her own corpus: folds, groups, seeds and tables, and a run that is killed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test, vi } from "vitest";
import { train } from "../src/index.js";
import { cli, scratchFolder, senttwi } from "./command.js";
import { jsonLines, scratchFile } from "./files.js";
import { noisyTickets } from "./noisy-tickets.js";

function run(args, options) {
  const result = senttwi(args, options);
  expect(result.status, result.stderr).toBe(0);
  return result;
}
const json = (...args) => JSON.parse(run([...args, "--json", "--jobs", "1"]).stdout);
const fileOf = (posts) => scratchFile("posts.jsonl", jsonLines(...posts));
const rowsOf = (path) => parse(readFileSync(path), { columns: true });
const tickets = noisyTickets(200, 1);
const onWords = (learner) => scratchFile("c_1.json", JSON.stringify({ features: [{ type: "words" }], learner }));

test("a model that is scored on its training posts is warned of, as is one that builds on it", async () => {
  const model = await train(tickets, { config: "naive-bayes", jobs: 1 });
  const saved = scratchFile("m.senttwi", model.toBytes());
  const [known, fresh] = [fileOf(tickets), noisyTickets(200, 2)];
  const all = run(["evaluate", known, "--model", saved, "--json"]);
  expect(all.stderr).toContain("m.senttwi was trained on these posts");
  expect(JSON.parse(all.stdout).trainedOn).toBe(1);
  const half = json("evaluate", fileOf([...tickets.slice(0, 100), ...fresh.slice(0, 100)]), "--model", saved);
  expect(Math.abs(half.trainedOn - 0.5)).toBeLessThan(0.12);
  expect(run(["evaluate", fileOf(fresh), "--model", saved]).stderr).not.toContain("trained on");

  const continued = scratchFile("n.senttwi", (await train(fresh, { model: saved, jobs: 1 })).toBytes());
  const { systems } = json("compare", known, "--model", continued, "--config", "naive-bayes");
  expect(systems.map(({ trainedOn }) => trainedOn)).toEqual([1, undefined]);
  const folds = run(["evaluate", known, "--model", saved, "--folds", "2", "--jobs", "1"]);
  expect(folds.stderr).toContain("builds on a model that was trained on these posts");
});

test("a model is scored in a heap that could not hold the posts", async () => {
  const saved = scratchFile("m.senttwi", (await train(tickets, { config: "naive-bayes", jobs: 1 })).toBytes());
  const lines = Array.from({ length: 150_000 }, (_, row) => `praiseba ${row},${row % 4 ? "praise" : "question"}\n`);
  const args = ["evaluate", scratchFile("many.csv", `text,label\n${lines.join("")}`), "--model", saved, "--json"];
  const { stdout } = run(args, { env: { NODE_OPTIONS: "--max-old-space-size=64" } });
  expect(JSON.parse(stdout)).toMatchObject({ count: 150_000, accuracy: 0.75 });
});

test("--seeds gives the mean and spread of single runs, and --out their predictions", () => {
  const [file, out] = [fileOf(tickets), join(scratchFolder(), "out.csv")];
  const call = ["evaluate", file, "--config", "naive-bayes", "--folds", "3", "--out", out];
  const singles = [4, 5].map((seed) => json(...call, "--seed", String(seed)));
  const last = rowsOf(out);
  expect(last.map(({ text }) => text)).toEqual(tickets.map(({ text }) => text));
  expect(new Set(last.map(({ fold }) => fold))).toEqual(new Set(["1", "2", "3"]));
  const again = json("evaluate", file, "--predictions", out);
  expect(again.confusion).toEqual(singles[1].confusion);
  expect(again.calibrationError).toBeCloseTo(singles[1].calibrationError, 5);

  const both = json(...call, "--seed", "4", "--seeds", "2");
  const [a, b] = singles.map(({ macroF1 }) => macroF1);
  expect(a).not.toBe(b);
  expect(both).toMatchObject({ seeds: [4, 5], runs: singles, macroF1: (a + b) / 2 });
  expect(both.deviations.macroF1).toBeCloseTo(Math.abs(a - b) / Math.SQRT2, 12);
  expect(rowsOf(out).slice(200)).toEqual(last);
  expect(senttwi([...call.slice(0, -1), file]).stderr).toContain("would overwrite the input");
  expect(senttwi([...call.slice(0, -1), scratchFile("l.csv", "text,label\nso it is,a\n")]).stderr).toContain(
    "has labels",
  );
});

test("--keep-together leaves a classifier no way to score by knowing the author, or a copy", () => {
  // Each author signs all posts and has one label, so only the signature tells it. Two authors share each long post.
  const name = (number) => `z${number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}z`;
  const posts = Array.from({ length: 240 }, (_, row) => {
    const author = row % 40;
    const text =
      row < 160 ? `${name(author)} ${name(row + 100)}` : `${name(row - (row % 4 > 1 ? 2 : 0) + 1000)} `.repeat(3);
    return { text, label: author % 2 ? "a" : "b", by: { name: row % 3 ? `n${author}` : ` N${author}` } };
  });
  const out = join(scratchFolder(), "out.csv");
  const call = ["evaluate", fileOf(posts), "--config", onWords({ type: "naive-bayes" }), "--folds", "4"];
  expect(json(...call).accuracy).toBeGreaterThan(0.75);
  const grouped = json(...call, "--keep-together", "by.name", "--out", out);
  expect(grouped.accuracy).toBe(0.5);
  expect(new Set(rowsOf(out).map((row) => `${row["by.name"].trim().toLowerCase()} ${row.fold}`)).size).toBe(40);
  expect(JSON.parse(run([...call, "--keep-together", "by.name", "--jobs", "2", "--json"]).stdout)).toEqual(grouped);
  expect(senttwi([...call, "--keep-together", "label"]).stderr).toContain("2 groups, too few for 4 folds");
  expect(senttwi([...call, "--keep-together", "author"]).stderr).toContain('no column "author"');
});

test("compare cross-validates configurations on evaluate's folds, and prints one table in three formats", () => {
  const file = fileOf(tickets);
  const configs = [
    "--config",
    onWords({ type: "naive-bayes", alpha: 1e9 }),
    "--config",
    "naive-bayes",
    "--config",
    "naive-bayes",
  ];
  const call = [
    "compare",
    file,
    ...configs,
    "--set",
    "learner.alpha=0.5",
    "--predictions",
    file,
    "--resamples",
    "2000",
  ];
  const { systems, pairs } = json(...call, "--seeds", "2");
  expect(systems.slice(1).map(({ name }) => name)).toEqual(["naive-bayes", "naive-bayes learner.alpha=0.5", file]);
  const alone = json("evaluate", file, "--config", "naive-bayes", "--set", "learner.alpha=0.5", "--seeds", "2");
  expect(systems[2]).toMatchObject({ macroF1: alone.macroF1, deviations: alone.deviations });
  expect([systems[0].accuracy, systems[3].accuracy, pairs.length]).toEqual([0.7, 1, 6]);
  expect(pairs[2].onlyRight).toEqual({ first: 0, second: 60 });
  expect(pairs[2].measures.accuracy.adjustedP).toBeCloseTo(6 * pairs[2].measures.accuracy.p, 12);

  const printed = (format) => run([...call, "--jobs", "1", "--to", format]).stdout;
  expect(printed("text")).toMatch(/Holm.* 6 pairs.*^\(d\) \S+ +100\.00 abc /ms);
  expect(printed("markdown")).toMatch(/c\\_1\.json \| 70\.00 \|.*\| \*\*100\.00\*\*<sup>abc<\/sup> \|/s);
  expect(printed("latex")).toMatch(/c\\_1\.json & 70\.00 &.*& \\textbf\{100\.00\}\\textsuperscript\{abc\} &/s);
});

test("with --test, configurations are trained on the files and scored beside finished systems", async () => {
  const later = noisyTickets(100, 2);
  const saved = scratchFile("m.senttwi", (await train(tickets, { config: "naive-bayes", jobs: 1 })).toBytes());
  const training = fileOf([...tickets, ...later.slice(0, 30)]);
  const result = json("compare", training, "--test", fileOf(later), "--config", "naive-bayes", "--model", saved);
  expect(result).toMatchObject({ count: 100, first: "naive-bayes", onlyRight: { first: 0, second: 0 } });
});

test("each system of compare is fitted on its own base, as evaluate fits it", async () => {
  const base = scratchFile("m.senttwi", (await train(noisyTickets(600, 2), { config: "logistic", jobs: 1 })).toBytes());
  const call = [fileOf(tickets.slice(0, 60)), "--folds", "2", "--base", base];
  const { measures } = json("compare", ...call, "--config", "default", "--resamples", "100");
  const alone = JSON.parse(run(["evaluate", ...call, "--jobs", "2", "--json"]).stdout);
  expect(measures.macroF1.first).toBe(alone.macroF1);
  expect(measures.macroF1.first).toBeGreaterThan(measures.macroF1.second);
});

test.each([
  [["evaluate", "a.csv", "--config", "deep"], "--base deep"],
  [["compare", "a.csv", "--set", "learner.C=1", "--config", "logistic"], "--config before it"],
  [["compare", "a.csv", "--model", "m.senttwi", "--seeds", "3"], "--seeds is for configurations"],
  [["evaluate", "a.csv", "--out", "b.csv"], "Add --folds"],
  [["replicate", "iip", "a.csv"], "--test test.csv"],
])("%j is a wrong call", (args, message) => {
  expect(senttwi(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("a killed run goes on with its finished fits, which no other run takes for its own", async () => {
  const env = { SENTTWI_CACHE: scratchFolder() };
  const folder = join(env.SENTTWI_CACHE, "runs");
  const kept = () => (existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith(".")) : []);
  const call = (posts) => ["evaluate", fileOf(posts), ..."--config logistic --seeds 8 --jobs 1 --json".split(" ")];
  const killed = spawn(process.execPath, [cli, ...call(tickets)], { env: { ...process.env, ...env } });
  await vi.waitUntil(() => kept().length > 1, { timeout: 100_000, interval: 5 });
  killed.kill("SIGKILL");
  await once(killed, "exit");
  expect(Buffer.concat(kept().map((name) => readFileSync(join(folder, name)))).includes("praise")).toBe(false);

  const relabelled = tickets.with(0, { ...tickets[0], label: "praise" });
  expect(run(call(relabelled), { env }).stderr).not.toContain("interrupted");
  const resumed = run(call(tickets), { env });
  expect(resumed.stderr).toContain("finished fits of an interrupted run");
  expect(kept()).toEqual([]);
  const uncached = run(call(tickets), { env: { SENTTWI_CACHE: scratchFile("no-folder", "") } });
  expect(uncached.stdout).toBe(resumed.stdout);
  expect(uncached.stderr).toContain("it will start anew");
});
