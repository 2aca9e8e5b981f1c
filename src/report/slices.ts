// From a counter's cells to the counts behind the charts.
import { sum } from "../math/vector.js";
import type { PostCounter, Totals } from "./counting/post-counter.js";
import type { Counts, Slice, Timeline } from "./data.js";
import type { Periods } from "./time/periods.js";

export interface Axes {
  /** The counter has one more, for the rejected posts. */
  readonly labelCount: number;
  /** The numbers under which the counter has the tags. */
  readonly tags: readonly number[];
  readonly periods?: Periods;
}

/** The last of each row's counts is of the rejected posts. */
function fromRows(name: string, all: Counts, byPeriod: readonly Counts[], byTag: readonly Counts[]): Slice {
  const [read, rejected] = [(row: Counts): Counts => row.slice(0, -1), (row: Counts): number => row[row.length - 1]];
  return {
    name,
    counts: read(all),
    rejected: rejected(all),
    byPeriod: byPeriod.map(read),
    rejectedByPeriod: byPeriod.map(rejected),
    byTag: byTag.map(read),
    rejectedByTag: byTag.map(rejected),
  };
}

function rowsOf(slice: Slice): [all: Counts, byPeriod: Counts[], byTag: Counts[]] {
  return [
    [...slice.counts, slice.rejected],
    slice.byPeriod.map((counts, at) => [...counts, slice.rejectedByPeriod[at]]),
    slice.byTag.map((counts, at) => [...counts, slice.rejectedByTag[at]]),
  ];
}

export function sliceOf(name: string, counter: PostCounter, totals: Totals, axes: Axes): Slice {
  const { labelCount, tags, periods } = axes;
  const blank = (): number[] => Array(labelCount + 1).fill(0);
  const [counts, byPeriod] = [blank(), periods?.starts.map(blank) ?? []];
  for (const [time, label, count] of counter.cellsOf(totals)) {
    const period = periods?.indexOf(time);
    counts[label] += count;
    if (period !== undefined) byPeriod[period][label] += count;
  }
  const byTag = counter.rowsOf(totals.tags, 1 + Math.max(-1, ...tags));
  return fromRows(
    name,
    counts,
    byPeriod,
    tags.map((tag) => byTag[tag]),
  );
}

/** The slice whose every count is the result of `combine` on those of some others. */
export function combined(name: string, slices: readonly Slice[], combine: (counts: number[]) => number): Slice {
  const all = slices.map(rowsOf);
  const row = (pick: (rows: (typeof all)[number]) => Counts): Counts =>
    pick(all[0]).map((_, label) => combine(all.map((rows) => pick(rows)[label])));
  const table = (axis: 1 | 2): Counts[] => all[0][axis].map((_, at) => row((rows) => rows[axis][at]));
  return fromRows(
    name,
    row(([counts]) => counts),
    table(1),
    table(2),
  );
}

/** Where a model rejects most posts, the rest are those that slipped through, and do not speak for them. */
export const areTooFew = (read: number, all: number): boolean => 3 * read < all;

/** Counts as rejected the posts of a group, a period or a tag of which too few were read. All posts keep their share. */
export function withoutSlips(slice: Slice, isAll = false): Slice {
  const rows = rowsOf(slice);
  const isThin = (row: Counts): boolean => areTooFew(sum(row) - row[row.length - 1], sum(row));
  const isWhollyThin = !isAll && isThin(rows[0]);
  const mend = (row: Counts): Counts => (isWhollyThin || isThin(row) ? row.map(() => 0).with(-1, sum(row)) : row);
  return fromRows(slice.name, isAll ? rows[0] : mend(rows[0]), rows[1].map(mend), rows[2].map(mend));
}

export function timelineOf(counter: PostCounter, periods: Periods, zone: string): Timeline {
  let [undated, strays] = [0, 0];
  for (const [time, , count] of counter.cellsOf(counter.all)) {
    if (time === undefined) undated += count;
    else if (periods.indexOf(time) === undefined) strays += count;
  }
  return { unit: periods.unit.name, zone, starts: periods.starts, undated, strays };
}

/** The confusion matrix of the posts that have a given label. `truths` has the label of each spelling. */
export function confusionOf(counter: PostCounter, totals: Totals, truths: readonly number[], labelCount: number) {
  const confusion = Array.from({ length: labelCount }, () => Array<number>(labelCount + 1).fill(0));
  for (const [spelling, row] of counter.rowsOf(totals.spellings, truths.length).entries()) {
    for (const [label, count] of row.entries()) confusion[truths[spelling]][label] += count;
  }
  return confusion;
}

export const sizeOf = ({ counts, rejected }: Pick<Slice, "counts" | "rejected">): number => sum(counts) + rejected;

/** The posts of a slice that have a tag. */
export const partWith = ({ byTag, rejectedByTag }: Slice, tag: number): Pick<Slice, "counts" | "rejected"> => ({
  counts: byTag[tag],
  rejected: rejectedByTag[tag],
});
