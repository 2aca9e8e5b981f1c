// From a counter's cells to the counts behind the charts.
import { sum } from "../math/vector.js";
import type { PostCounter, Totals } from "./counting/post-counter.js";
import type { Counts, Slice, Timeline } from "./data.js";
import type { Periods } from "./time/periods.js";

export interface Axes {
  /** The counter has one more, for the rejected posts. */
  readonly labelCount: number;
  readonly topicCount: number;
  readonly periods?: Periods;
}

export function sliceOf(name: string, counter: PostCounter, totals: Totals, axes: Axes): Slice {
  const { labelCount, topicCount, periods } = axes;
  const blank = (): number[] => Array(labelCount + 1).fill(0);
  const read = (counts: Counts): Counts => counts.slice(0, labelCount);
  const [counts, byPeriod] = [blank(), periods?.starts.map(blank) ?? []];
  for (const [time, label, count] of counter.cellsOf(totals)) {
    const period = periods?.indexOf(time);
    counts[label] += count;
    if (period !== undefined) byPeriod[period][label] += count;
  }
  return {
    name,
    counts: read(counts),
    rejected: counts[labelCount],
    byPeriod: byPeriod.map(read),
    byTopic: counter.rowsOf(totals.topics, topicCount).map(read),
  };
}

/** The slice whose every count is the result of `combine` on those of some others. */
export function combined(name: string, slices: readonly Slice[], combine: (counts: number[]) => number): Slice {
  const [first] = slices;
  const row = (countsOf: (slice: Slice) => Counts): Counts =>
    countsOf(first).map((_, label) => combine(slices.map((slice) => countsOf(slice)[label])));
  return {
    name,
    counts: row(({ counts }) => counts),
    rejected: combine(slices.map(({ rejected }) => rejected)),
    byPeriod: first.byPeriod.map((_, period) => row(({ byPeriod }) => byPeriod[period])),
    byTopic: first.byTopic.map((_, topic) => row(({ byTopic }) => byTopic[topic])),
  };
}

export function timelineOf(counter: PostCounter, periods: Periods, zone: string, labelCount: number): Timeline {
  const rejected = periods.starts.map(() => 0);
  let [undated, strays] = [0, 0];
  for (const [time, label, count] of counter.cellsOf(counter.all)) {
    const period = periods.indexOf(time);
    if (time === undefined) undated += count;
    else if (period === undefined) strays += count;
    else if (label === labelCount) rejected[period] += count;
  }
  return { unit: periods.unit.name, zone, starts: periods.starts, rejected, undated, strays };
}

/** The confusion matrix of the posts that have a given label. `truths` has the label of each spelling. */
export function confusionOf(counter: PostCounter, totals: Totals, truths: readonly number[], labelCount: number) {
  const confusion = Array.from({ length: labelCount }, () => Array<number>(labelCount).fill(0));
  for (const [spelling, row] of counter.rowsOf(totals.spellings, truths.length).entries()) {
    for (let label = 0; label < labelCount; label++) confusion[truths[spelling]][label] += row[label];
  }
  return confusion;
}

export const sizeOf = ({ counts, rejected }: Slice): number => sum(counts) + rejected;
