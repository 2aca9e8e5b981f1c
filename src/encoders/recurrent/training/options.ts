import { z } from "zod";

const share = z.number().min(0).max(0.9);

/** The options of the feature "sequence". */
export const vocabularyOptions = z.strictObject({
  size: z.int().min(1000).max(1_000_000).default(90_000),
  /** How many of the most frequent words get a topic vector, and how many numbers it has. */
  topicWords: z.int().min(0).default(0),
  topicSize: z.int().min(1).max(128).default(64),
});

/** The options of the learner "network". */
export const networkOptions = z
  .strictObject({
    encoder: z.enum(["convolution", "lstm", "gru"]).default("convolution"),
    dimensions: z.int().min(8).max(512).multipleOf(8).default(32),
    units: z.int().min(16).max(1024).multipleOf(8).default(64),
    feedback: z.int().min(8).max(1024).multipleOf(8).optional(),
    width: z.literal([1, 3, 5, 7]).default(3),
    /** Passes over the rows. A small set gets more, since a network needs some hundreds of steps. */
    iterations: z.int().min(1).max(1000).default(4),
    /** Adam's largest step size. It falls in a straight line to zero. */
    learningRate: z.number().positive().max(1).default(0.006),
    /** How often a word must occur to get a learned row of its own. */
    minCount: z.int().min(1).default(5),
    /** The share of features, embeddings and pooled values that is dropped. */
    dropout: share.default(0.2),
    /** The share of words that is read as unknown. */
    symbolDropout: share.default(0.15),
    /** Networks that differ only in this start from different weights. */
    stream: z.int().min(0).default(0),
  })
  .refine(({ encoder, units }) => encoder !== "lstm" || units % 16 === 0, {
    path: ["units"],
    error: "an LSTM's must be a multiple of 16",
  });

export type NetworkOptions = z.output<typeof networkOptions>;
