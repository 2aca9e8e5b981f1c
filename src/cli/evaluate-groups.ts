// `evaluate --group-by`: the measures for each value of a column.
import { type ByMeasure, bootstrapIntervals, type Interval } from "../metrics/bootstrap.js";
import { confusionMatrix, fromConfusion, type Measures, measuresFor } from "../metrics/measures.js";
import { appendTo, groupKey } from "../report/counting/post-counter.js";
import { measureTitles, spellMeasure } from "./terminal/measure-text.js";
import { table } from "./terminal/terminal.js";

export interface GroupEvaluation extends Measures {
  readonly name: string;
  readonly intervals: ByMeasure<Interval>;
}

/** Each post's group, and its true and its predicted label. */
interface Scored {
  readonly groups: readonly string[];
  readonly labels: readonly string[];
  readonly truth: Int32Array;
  readonly predicted: Int32Array;
}

const mostGroups = 100;

/** The largest groups first, and past the limit all others as one. */
export function evaluateGroups({ groups, labels, truth, predicted }: Scored, seed: number): GroupEvaluation[] {
  const rowsOf = new Map<string, number[]>();
  for (const [row, group] of groups.entries()) appendTo(rowsOf, groupKey(group), row);
  const largest = [...rowsOf.values()].sort((a, b) => b.length - a.length);
  const parts = largest.slice(0, mostGroups).map((rows) => ({ name: groups[rows[0]].trim() || "(empty)", rows }));
  if (largest.length > mostGroups) parts.push({ name: "All others", rows: largest.slice(mostGroups).flat() });
  return parts.map(({ name, rows }) => {
    const [own, guessed] = [truth, predicted].map((classes) => rows.map((row) => classes[row]));
    const measures = fromConfusion(labels, confusionMatrix(own, guessed, labels.length));
    return { name, ...measures, intervals: bootstrapIntervals(measures.confusion, { seed }) };
  });
}

export function describeGroups(column: string, groups: readonly GroupEvaluation[]): string {
  const others = measuresFor(groups[0].confusion.labels).filter((measure) => measure !== "accuracy");
  return table([
    [column, "posts", "accuracy", "95% interval", ...others.map((measure) => measureTitles[measure])],
    ...groups.map((group) => [
      group.name,
      String(group.count),
      spellMeasure("accuracy", group.accuracy),
      group.intervals.accuracy?.map((end) => spellMeasure("accuracy", end)).join(" to ") ?? "",
      ...others.map((measure) => spellMeasure(measure, Number(group[measure]))),
    ]),
  ]);
}
