// `evaluate --group-by`: the measures for each value of a column.

import { sum } from "../../math/vector.js";
import { type ByMeasure, bootstrapIntervals, type Interval } from "../../metrics/bootstrap.js";
import { type Cell, fromCells, type Measures } from "../../metrics/measures.js";

export interface GroupEvaluation extends Measures {
  readonly name: string;
  readonly intervals: ByMeasure<Interval>;
}

interface Group {
  readonly name: string;
  readonly cells: readonly Cell[];
}

const mostGroups = 100;

/** The largest groups first, and past the limit all others as one. */
export function evaluateGroups(labels: readonly string[], groups: readonly Group[], seed: number): GroupEvaluation[] {
  const largest = groups
    .map((group) => ({ ...group, size: sum(group.cells.map(([, , count]) => count)) }))
    .sort((a, b) => b.size - a.size);
  const parts: Group[] = largest.slice(0, mostGroups);
  if (largest.length > mostGroups) {
    parts.push({ name: "All others", cells: largest.slice(mostGroups).flatMap(({ cells }) => cells) });
  }
  return parts.map(({ name, cells }) => {
    const measures = fromCells(labels, cells);
    return { name, ...measures, intervals: bootstrapIntervals(measures.confusion, { seed }) };
  });
}
