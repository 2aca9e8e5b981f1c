import { z } from "zod";
import { networkOptions, vocabularyOptions } from "../encoders/recurrent/training/options.js";
import { extractors } from "../features/index.js";
import { learners } from "../learners/index.js";

// The parts that a configuration can name, each with the schema of its options.

const factor = z.number().min(0);

/** How large each kind of column is made. To a penalised learner, a larger column is a likelier one. */
export const pretrainedOptions = z.strictObject({
  scores: factor.default(0.2),
  pooled: factor.default(0.03),
  topics: factor.default(0.5),
});

export type PretrainedOptions = z.output<typeof pretrainedOptions>;

export const featureParts = {
  ...extractors,
  sequence: { options: vocabularyOptions },
  pretrained: { options: pretrainedOptions },
};
export const learnerParts = { ...learners, network: { options: networkOptions } };
