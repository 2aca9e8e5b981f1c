import { resolveConfiguration } from "../config/resolve-configuration.js";
import type { Input } from "../model/async-model.js";
import type { ModelData } from "../model/model-file.js";
import type { ScoredExample } from "../pipeline/example.js";
import { fitStudent, type Student } from "../training/student.js";
import { type ScoringOptions, scoredExamples } from "../training/teacher.js";
import { loadData } from "./load.js";
import { type TrainOptions, trainData } from "./train.js";

export interface DistilOptions extends ScoringOptions, Omit<TrainOptions, "dev" | "prioritize" | "recall"> {}

export async function distilData(posts: Iterable<Input | ScoredExample>, options: DistilOptions): Promise<ModelData> {
  // A student copies its teacher's shares of the labels.
  const config =
    options.config === undefined
      ? resolveConfiguration("default", { classWeights: "none", ...options.set })
      : resolveConfiguration(options.config, options.set);
  const base = await loadData(options.model);
  const examples = await scoredExamples(posts, options);
  const configured: Student = async (some) => (await trainData(some, { ...options, config, set: {} })).data;
  return fitStudent(examples, [configured], { base, seed: options.seed ?? 1 });
}
