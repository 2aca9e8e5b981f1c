import { z } from "zod";
import { methods } from "../ensemble/combiner.js";
import type { MethodOptions } from "../ensemble/plan.js";
import { oneOf, type Part } from "../learners/part.js";
import type { TextSwitches } from "../text/preprocess.js";
import { featureParts, learnerParts } from "./parts.js";

/** One way from text to scores. Every default is filled in. */
export interface PipelineConfiguration {
  readonly text: TextSwitches;
  readonly features: readonly Part[];
  /** "balanced" gives every class the same total weight; an object gives a factor for each label that it names. */
  readonly classWeights: "balanced" | "none" | Readonly<Record<string, number>>;
  readonly learner: Part;
}

/** A member that is a saved model: its path or URL, or "bundled". */
export interface SavedMember {
  readonly model: string;
}

export type Member = Configuration | SavedMember;

export interface EnsembleConfiguration {
  readonly ensemble: MethodOptions & { readonly members: readonly Member[] };
}

export type Configuration = PipelineConfiguration | EnsembleConfiguration;

const off = z.boolean().default(false);
const textSchema = z.strictObject({ lowercase: off, expandNegations: off, expandContractions: off, expandSlang: off });

export const isNetwork = ({ learner }: PipelineConfiguration): boolean => learner.type === "network";

function featuresSuitLearner(configuration: PipelineConfiguration): boolean {
  const types = configuration.features.map(({ type }) => type);
  return isNetwork(configuration) ? types.join() === "sequence" : !types.includes("sequence");
}

const pipelineSchema: z.ZodType<PipelineConfiguration> = z
  .strictObject({
    text: textSchema.prefault({}),
    features: z.array(oneOf(featureParts)).min(1),
    classWeights: z.union([z.enum(["balanced", "none"]), z.record(z.string(), z.number().positive())]).default("none"),
    learner: oneOf(learnerParts),
  })
  .refine(featuresSuitLearner, {
    path: ["features"],
    error: 'the "network" learner goes with the one feature "sequence", and no other learner does',
  });

/** One schema for a value that has `key`, and another for the rest. Unlike a union, it reports that schema's faults. */
function byKey<With, Without>(
  key: string,
  withKey: z.ZodType<With>,
  without: z.ZodType<Without>,
): z.ZodType<With | Without> {
  return z.unknown().transform((value, { issues }) => {
    const hasKey = typeof value === "object" && value !== null && key in value;
    const result = (hasKey ? withKey : without).safeParse(value);
    if (result.success) return result.data;
    issues.push(...(result.error.issues as z.core.$ZodRawIssue[]));
    return z.NEVER;
  });
}

/** Labels in a list, or with commas between them, as `--set ensemble.priority=a,b` gives them. */
const labelList = z.preprocess(
  (value) => (typeof value === "string" || typeof value === "number" ? String(value).split(",") : value),
  z.array(z.union([z.string(), z.number().transform(String)])),
);

const memberSchema = z.lazy(() => byKey("model", z.strictObject({ model: z.string().min(1) }), configurationSchema));

const ensembleSchema: z.ZodType<EnsembleConfiguration> = z.strictObject({
  ensemble: z.strictObject({
    method: z.enum(methods).default("sum"),
    priority: labelList.default([]),
    weights: z.array(z.number().min(0)).optional(),
    members: z.array(memberSchema).min(1),
  }),
});

export const configurationSchema: z.ZodType<Configuration> = byKey("ensemble", ensembleSchema, pipelineSchema);

/** The paths of the saved models that a configuration reads. */
export function savedMembers(member: Member): string[] {
  if ("model" in member) return [member.model];
  return "ensemble" in member ? member.ensemble.members.flatMap(savedMembers) : [];
}
