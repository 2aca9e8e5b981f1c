import { sum } from "../math/vector.js";
import type { ByMeasure } from "./bootstrap.js";
import { measureNames, type Summary } from "./measures.js";

/** `count` seeds, from `first` on. */
export const seedsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => first + step);

export const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** The sample standard deviation, with n - 1. One value has none. */
export function deviationOf(values: readonly number[]): number | undefined {
  const mean = meanOf(values);
  return values.length > 1
    ? Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1))
    : undefined;
}

/** Each measure's mean over some runs. */
export interface MeanSummary extends Summary {
  /** Where there are several runs: each measure's standard deviation. */
  readonly deviations?: ByMeasure<number>;
}

export function overRuns(runs: readonly Summary[]): MeanSummary {
  const names = measureNames.filter((name) => typeof runs[0][name] === "number");
  const each = (figureOf: (values: number[]) => number | undefined): ByMeasure<number> =>
    Object.fromEntries(names.map((name) => [name, figureOf(runs.map((run) => Number(run[name])))]));
  return { f1PN: null, ...each(meanOf), ...(runs.length > 1 && { deviations: each(deviationOf) }) } as MeanSummary;
}
