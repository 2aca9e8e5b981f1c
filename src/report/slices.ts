import { sum } from "../math/vector.js";
import type { ReportData, Slice } from "./data.js";
import type { Cell, Group, Tally } from "./tally.js";
import type { Periods } from "./time/periods.js";
import type { Arrangement } from "./time/series.js";

interface Layout {
  readonly arrangement: Arrangement;
  readonly periods: Periods | undefined;
  readonly groups: readonly Group[];
  readonly column: string | undefined;
  readonly zone: string;
}

function sliceOf(name: string, cells: readonly Cell[], { arrangement, periods }: Layout): Slice {
  const blank = (): number[] => arrangement.series.map(() => 0);
  const [counts, byPeriod] = [blank(), periods?.starts.map(blank) ?? []];
  for (const [time, label, count] of cells) {
    const [series, period] = [arrangement.seriesOf[label], periods?.indexOf(time)];
    counts[series] += count;
    if (period !== undefined) byPeriod[period][series] += count;
  }
  return { name, counts, byPeriod };
}

function restOf(all: Slice, parts: readonly Slice[]): Slice | undefined {
  const less = (countsOf: (slice: Slice) => readonly number[]): number[] =>
    countsOf(all).map((count, series) => count - sum(parts.map((part) => countsOf(part)[series])));
  const counts = less((slice) => slice.counts);
  const byPeriod = all.byPeriod.map((_, period) => less((slice) => slice.byPeriod[period]));
  return sum(counts) > 0 ? { name: "All others", counts, byPeriod } : undefined;
}

/** The counts behind the charts. */
export function sliceUp(tally: Tally, layout: Layout): Pick<ReportData, "all" | "timeline" | "grouping"> {
  const { periods, column, zone } = layout;
  const cells = tally.cellsOf(tally.all);
  const all = sliceOf("All posts", cells, layout);
  const undated = sum(cells.map(([time, , count]) => (time === undefined ? count : 0)));
  const strays = tally.all.count - undated - sum(all.byPeriod.flat());
  const groups = layout.groups.map((group) => sliceOf(group.name || "(empty)", tally.cellsOf(group), layout));
  const isExact = layout.groups.every(({ missed }) => missed === 0);
  return {
    all,
    timeline: periods && { unit: periods.unit.name, zone, starts: periods.starts, undated, strays },
    grouping: column === undefined ? undefined : { column, groups, rest: restOf(all, groups), isExact },
  };
}
