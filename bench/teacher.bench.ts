// A transformer, the bundled model, the two as a fallback, and a model distilled from the transformer, side by side.
// After the folder, two numbers take samples of that many SemEval and airline tweets.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { readGold } from "../src/cli/evaluation/gold.js";
import { scoreFallback } from "../src/cli/evaluation/score-model.js";
import { readSavedScores, saveScores, scoresPath } from "../src/cli/saved-scores.js";
import { describeFallback } from "../src/cli/terminal/evaluation-tables.js";
import { withProgress } from "../src/cli/terminal/progress.js";
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { type AsyncModel, distil, evaluateAsync, load, withFallback } from "../src/index.js";
import { Random } from "../src/math/random.js";
import { argMax } from "../src/math/vector.js";
import { textOf } from "../src/model/async-model.js";
import { cacheFolder, resourceFolder } from "../src/resources/folders.js";
import { scoredExamples } from "../src/training/teacher.js";
import { loadTransformer } from "../src/transformers.js";
import { cpuSeconds } from "./transformers/cpu.js";
import { folder } from "./transformers/folder.js";

const [bundled, teacher] = [await load(), await loadTransformer(folder, { jobs: 1 })];
const [semevalCount, airlineCount] = [4, 5].map((index) => Number(process.argv[index] ?? Infinity));
const whole = await readGold([join(resourceFolder(), "semeval/2017test.tsv")], {});
const semeval = { ...whole, labelled: new Random(1).shuffle([...whole.labelled]).slice(0, semevalCount) };
const airline = await readGold([join(resourceFolder(), "corpora/airline.csv")], { labelColumn: "airline_sentiment" });
const shuffled = new Random(1).shuffle([...airline.labelled]).slice(0, airlineCount);
const taught = shuffled.slice(0, (10_000 * shuffled.length) / airline.labelled.length).map(({ text }) => text);
const seen = new Set(taught);
const others = shuffled.filter(({ text }) => !seen.has(text));

// The teacher's scores take minutes, so they are kept in the cache.
mkdirSync(cacheFolder(), { recursive: true });
const path = scoresPath(join(cacheFolder(), "benchmark"), teacher);
const earlier = await readSavedScores(path);
const posts = [...semeval.labelled, ...shuffled].map(({ text }) => ({ text, scores: earlier.get(text) }));
await withProgress((onProgress) =>
  scoredExamples(posts, { teacher, onProgress, onScores: (batch) => saveScores(path, batch) }),
);
const saved = await readSavedScores(path);
const remembered: AsyncModel = {
  labels: teacher.labels,
  classifyAsync: async (inputs) =>
    Array.from(inputs, (input) => {
      const scores = saved.get(textOf(input)) ?? {};
      return { label: Object.keys(scores)[argMax(Object.values(scores))], scores, coverage: 1 };
    }),
};

const { evaluation } = await scoreFallback(withFallback(bundled, remembered), [semeval.labelled], {
  mistakes: 0,
  seed: 1,
});
if (evaluation.fallback) print(`SemEval 2017. ${describeFallback(evaluation.fallback)}\n`);

const start = process.cpuUsage();
const student = await distil(taught, { teacher: remembered, jobs: 1 });
print(
  `Distilling on ${taught.length} tweets took ${(process.cpuUsage(start).user / 1e6).toFixed(0)} CPU seconds, besides the teacher's.\n`,
);

const texts = others.map(({ text }) => text);
const answers = (await remembered.classifyAsync(texts)).map(({ label }, row) => ({ text: texts[row], label }));
const sizes = { bundled: bundled.toBytes().length, teacher: teacher.card.bytes, student: student.toBytes().length };
const rows = [["model", "AvgRec 2017", "AvgRec airline", "disagrees, %", "posts a CPU second", "MB"]];
for (const [name, scored, timed, count, bytes] of [
  ["bundled", bundled, bundled, 20 * texts.length, sizes.bundled],
  ["distilled", student, student, 20 * texts.length, sizes.student],
  ["fallback", withFallback(bundled, remembered), withFallback(bundled, teacher), 600, sizes.bundled + sizes.teacher],
  ["teacher", remembered, teacher, 300, sizes.teacher],
] as const) {
  const [onSemeval, onAirline, onAnswers] = await Promise.all(
    [semeval.labelled, others, answers].map((examples) => evaluateAsync(scored, examples)),
  );
  const seconds = await cpuSeconds(async () => {
    for (let done = 0; done < count; done += texts.length) await timed.classifyAsync(texts.slice(0, count));
  });
  const figures = [onSemeval.averageRecall, onAirline.averageRecall, 1 - onAnswers.accuracy].map(percent);
  rows.push([name, ...figures, (count / seconds).toFixed(0), (bytes / 1e6).toFixed(1)]);
}
print(
  `${table(rows)}\n\nAll but the first figure are of the ${others.length} airline tweets that the student has not seen.`,
);
