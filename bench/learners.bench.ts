// Fit time of the thesis's classifiers beside scikit-learn's, on the same matrices of the 2016 protocol.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { note, print, table } from "../src/cli/terminal/terminal.js";
import type { PipelineConfiguration } from "../src/config/configuration.js";
import { resolveConfiguration } from "../src/config/resolve-configuration.js";
import { semevalProtocol } from "../src/experiments/protocols.js";
import type { TrainingSet } from "../src/learners/learner.js";
import type { Part } from "../src/learners/part.js";
import { withTrainingContext } from "../src/library/train.js";
import { featureMatrix, fitFeatures } from "../src/pipeline/features.js";
import { labelledSet } from "../src/pipeline/labelled-set.js";
import { fitLearner, trainingSet } from "../src/pipeline/pipeline.js";
import { quietWork } from "../src/work.js";
import { referencePython } from "./reference-python.js";

/** scikit-learn would need hours for 1,000 trees. So few count against us: they also pay for binning the matrix. */
const comparedTrees = 16;
const memoryLimit = 2e9;

interface Problem {
  readonly data: TrainingSet;
  readonly learner: Part;
}

async function ourSeconds({ data, learner }: Problem): Promise<number> {
  note(`senttwi: ${learner.type}`);
  const start = process.cpuUsage();
  await fitLearner(data, learner, quietWork(1));
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function theirFit({ data: { rows, labels }, learner }: Problem): { seconds: number; version: string } {
  note(`scikit-learn: ${learner.type}`);
  const folder = mkdtempSync(join(tmpdir(), "senttwi-bench-"));
  try {
    const { offsets, indices, values, columnCount } = rows;
    for (const [name, array] of Object.entries({ labels, offsets, indices, values }))
      writeFileSync(join(folder, name), array);
    return referencePython("learners.py", [folder, String(columnCount), JSON.stringify(learner)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await withTrainingContext({}, async (context) => {
  const set = labelledSet((await semevalProtocol(context.resources, 2016)).train);
  async function problemOf(name: string): Promise<Problem> {
    note(`features: ${name}`);
    const configuration = resolveConfiguration(name) as PipelineConfiguration;
    const rows = featureMatrix(await fitFeatures(set, configuration, context.resources), set.documents);
    return { data: trainingSet(rows, set, configuration), learner: configuration.learner };
  }
  const changed = ({ data, learner }: Problem, options: object): Problem => ({
    data,
    learner: { ...learner, ...options },
  });
  const boosting = await problemOf("senttwi-adaboost");
  const bagging = await problemOf("senttwi-bagging");
  const machine = await problemOf("senttwi-fm");
  const fewTrees = changed(bagging, { estimators: comparedTrees });
  const theirBoosting = theirFit(boosting);

  const lines = [["learner", "columns", "senttwi", "scikit-learn", "times as fast", "target"]];
  for (const [name, problem, theirs, target] of [
    [`bagging, ${comparedTrees} of its trees`, fewTrees, theirFit(fewTrees), 20],
    ["AdaBoost, SAMME", changed(boosting, { algorithm: "SAMME" }), theirBoosting, 4],
    ["AdaBoost, SAMME.R beside their SAMME", boosting, theirBoosting, 4],
    ["MCMC machine beside their AdaBoost", machine, theirFit({ ...boosting, data: machine.data }), 1],
  ] as const) {
    const ours = await ourSeconds(problem);
    const ratio = theirs.seconds / ours;
    const figures = [ours, theirs.seconds, ratio].map((figure) => figure.toFixed(1));
    lines.push([
      name,
      String(problem.data.rows.columnCount),
      ...figures,
      `${target}${ratio < target ? " MISSED" : ""}`,
    ]);
    if (ratio < target) process.exitCode = 1;
  }
  print(`CPU seconds to fit ${set.labels.length} posts on one thread; scikit-learn ${theirBoosting.version}`);
  print(table(lines));

  const start = performance.now();
  await fitLearner(bagging.data, bagging.learner, context);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  print(`All ${bagging.learner.estimators as number} trees on ${context.threads.count} threads: ${seconds} s`);
  const peak = process.resourceUsage().maxRSS * 1024;
  print(`Peak memory: ${(peak / 1e6).toFixed(0)} MB${peak > memoryLimit ? " MISSED" : ""}`);
  if (peak > memoryLimit) process.exitCode = 1;
});
