import { resolveConfiguration } from "../config/resolve-configuration.js";
import { isRecurrent } from "../encoders/recurrent/data.js";
import type { Input } from "../model/async-model.js";
import type { ModelData } from "../model/model-file.js";
import { withOwnWords } from "../model/own-words.js";
import type { ScoredExample } from "../pipeline/example.js";
import { asNetwork } from "../pipeline/networks/base-network.js";
import { fineTune } from "../training/fine-tune.js";
import { fitStudent, type Student } from "../training/student.js";
import { type ScoringOptions, scoredExamples } from "../training/teacher.js";
import { loadData } from "./load.js";
import { defaultFor, type TrainOptions, trainData, withTrainingContext } from "./train.js";

export interface DistilOptions extends ScoringOptions, Omit<TrainOptions, "dev" | "prioritize" | "recall"> {}

/** The student is the base model's network, trained further, or else the default configuration; or the one named. */
export async function distilData(posts: Iterable<Input | ScoredExample>, options: DistilOptions): Promise<ModelData> {
  const { config: named, set = {} } = options;
  const base = withOwnWords(await loadData(options.model ?? options.base), options.words);
  // Unless told otherwise, a student copies its teacher's shares of the labels.
  const config = resolveConfiguration(named ?? defaultFor(base), named ? set : { classWeights: "none", ...set });
  const configured: Student = async (examples) => (await trainData(examples, { ...options, config, set: {} })).data;
  return withTrainingContext({ ...options, jobs: 1 }, async (context) => {
    const network = named || Object.keys(set).length > 0 ? undefined : asNetwork(base.classifier);
    const encoder = network?.encoder;
    const students: Student[] =
      network && encoder && isRecurrent(encoder)
        ? [(examples) => fineTune({ ...base, classifier: { ...network, encoder } }, examples, context), configured]
        : [configured];
    return fitStudent(await scoredExamples(posts, options), students, { base, seed: context.seed });
  });
}
