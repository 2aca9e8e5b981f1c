import { quote, quoteAll, SenttwiError, UsageError } from "../errors.js";
import { indexLabels } from "../labels.js";
import { limits } from "../limits.js";
import { normalise, range, sum } from "../math/vector.js";
import { type Combiner, type Method, methods } from "./combiner.js";

export interface MethodOptions {
  readonly method: Method;
  /** The labels that the method "priority" favours. */
  readonly priority?: readonly string[];
  /** One weight a member, for "weighted-average" and "weighted-voting". Without them, they are fitted. */
  readonly weights?: readonly number[];
}

/** A method that has weights to fit, and the classes that have them. */
export interface Unfitted {
  readonly method: "standard" | "priority" | "weighted-average" | "weighted-voting" | "stacking";
  readonly classes: readonly number[];
}

/** Checks the options before any work is done. Gives the combiner itself if there is nothing to fit. */
export function planCombiner(
  { method, priority = [], weights }: MethodOptions,
  labels: readonly string[],
  memberCount: number,
): Combiner | Unfitted {
  const all = [...range(labels.length)];
  switch (method) {
    case "sum":
    case "average":
    case "majority":
    case "plurality":
      return { method, weights: Array.from({ length: memberCount }, () => 1 / memberCount) };
    case "weighted-average":
    case "weighted-voting":
      return weights ? { method, weights: shares(weights, memberCount) } : { method, classes: all };
    case "standard":
    case "stacking":
    case "priority": {
      const classes = method === "priority" ? priorityClasses(priority, labels) : all;
      if (classes.length * memberCount <= limits.ensembleWeights) return { method, classes };
      throw new SenttwiError(
        `${memberCount} members times ${classes.length} labels are past the limit of ${limits.ensembleWeights} ` +
          `for the method ${quote(method)}.\nUse fewer members, or the method "weighted-average".`,
      );
    }
    default:
      throw new UsageError(`There is no method ${quote(String(method))}. The methods are ${quoteAll(methods)}.`);
  }
}

export const isUnfitted = (plan: Combiner | Unfitted): plan is Unfitted => "classes" in plan;

/** The classes that `priority` names, each once and in order. */
export function priorityClasses(priority: readonly string[], labels: readonly string[]): number[] {
  if (!Array.isArray(priority) || priority.length === 0) {
    throw new UsageError(`Priority needs a list of one label or more. The labels are ${quoteAll(labels)}.`);
  }
  try {
    return [...new Set(indexLabels(priority.map(String), labels).toSorted())];
  } catch (error) {
    if (!(error instanceof SenttwiError)) throw error;
    throw new UsageError(
      `${error.message}\nGive priority to some of these, with --prioritize or in ensemble.priority.`,
    );
  }
}

function shares(weights: readonly number[], memberCount: number): number[] {
  const areSound = Array.isArray(weights) && weights.every((weight) => Number.isFinite(weight) && weight >= 0);
  if (areSound && weights.length === memberCount && sum(weights) > 0) return [...normalise(Float64Array.from(weights))];
  throw new UsageError(
    `The weights must be ${memberCount} numbers, one a member, none negative and not all 0, ` +
      `but they are ${quote(String(weights))}.`,
  );
}
