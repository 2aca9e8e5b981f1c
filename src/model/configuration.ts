import { z } from "zod";
import { learners } from "../learners/index.js";
import { allExtractors } from "./features.js";

/** An extractor or a learner: its name, beside its own options. */
export interface Part {
  readonly type: string;
  readonly [option: string]: unknown;
}

/** One way from text to scores. Every default is filled in. */
export interface PipelineConfiguration {
  readonly features: readonly Part[];
  /** "balanced" gives every class the same total weight; an object gives a factor for each label that it names. */
  readonly classWeights: "balanced" | "none" | Readonly<Record<string, number>>;
  readonly learner: Part;
}

export type Configuration = PipelineConfiguration;

function oneOf(parts: Record<string, { readonly options: z.ZodObject }>): z.ZodType<Part> {
  const [first, ...rest] = Object.entries(parts).map(([type, part]) =>
    part.options.safeExtend({ type: z.literal(type) }),
  );
  return z.discriminatedUnion("type", [first, ...rest]) as z.ZodType as z.ZodType<Part>;
}

export const configurationSchema: z.ZodType<Configuration> = z.strictObject({
  features: z.array(oneOf(allExtractors)).min(1),
  classWeights: z.union([z.enum(["balanced", "none"]), z.record(z.string(), z.number().positive())]).default("none"),
  learner: oneOf(learners),
});
