import { z } from "zod";
import type { Extractor } from "../features/extractor.js";
import { extractors } from "../features/index.js";
import { learners } from "../learners/index.js";
import type { Learner } from "../learners/learner.js";
import { network } from "../neural/training/network.js";
import { sequence } from "../neural/vocabulary/sequence.js";

// The parts that a configuration can name.

export const allLearners: Record<string, Learner> = { ...learners, network };

/** Every extractor but "pretrained", which reads another model and so belongs to the pipeline. */
export const textExtractors: Record<string, Extractor> = { ...extractors, sequence };

const factor = z.number().min(0);

/** How large each kind of column is made. To a penalised learner, a larger column is a likelier one. */
export const pretrainedOptions = z.strictObject({
  scores: factor.default(0.2),
  pooled: factor.default(0.03),
  topics: factor.default(0.5),
});

export type PretrainedOptions = z.output<typeof pretrainedOptions>;
