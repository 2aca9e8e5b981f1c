import { sum } from "../../math/vector.js";
import type { Cell } from "../counting/post-counter.js";
import { enoughPosts } from "../estimates/findings.js";
import { day, type TimeUnit, timeUnits, type UnitName } from "./time-units.js";

/** The periods of a report's charts. */
export interface Periods {
  readonly unit: TimeUnit;
  readonly starts: readonly number[];
  /** The index of the period that holds a time, if one does. */
  indexOf(time: number | undefined): number | undefined;
}

const mostPeriods = 100;
/** From the fourth day on, days say more than hours. */
const mostOfUnit: Partial<Record<UnitName, number>> = { hour: 72, "6 hours": 12 };
/** Periods without enough posts are merged as long as this many remain: for all posts' sake, and for the groups'. */
const fewestPeriods = { all: 3, groups: 8 };
const mostGroupsServed = 8;
const strayShare = 0.01;

type Dated = readonly [time: number, count: number];

/**
 * The first and last time to show. A few posts, such as ones dated 1970, must not squeeze the rest into one period:
 * those that lie further from the middle 98% than that is long, and by over a month, are left out.
 */
function rangeOf(dated: readonly Dated[], total: number): [number, number] {
  const edge = (ordered: readonly Dated[]): number => {
    let passed = 0;
    return (ordered.find(([, count]) => (passed += count) > Math.ceil(strayShare * total)) ?? ordered[0])[0];
  };
  const [low, high] = [edge(dated), edge(dated.toReversed())];
  const reach = low > high || total < enoughPosts ? Infinity : Math.max(high - low, 31 * day);
  const kept = dated.filter(([time]) => time >= low - reach && time <= high + reach);
  return [kept[0][0], kept[kept.length - 1][0]];
}

/** Chooses periods for counts that are known by `tick`; none if no post has a time. */
export function choosePeriods(cells: readonly Cell[], tick: TimeUnit, groupCount: number): Periods | undefined {
  const dated = cells.flatMap(([time, , count]): Dated[] => (time === undefined ? [] : [[time, count]]));
  if (dated.length === 0) return undefined;
  dated.sort((a, b) => a[0] - b[0]);
  const total = sum(dated.map(([, count]) => count));
  const [first, last] = rangeOf(dated, total);
  const lengthIn = (unit: TimeUnit): number => unit.periodOf(last) - unit.periodOf(first) + 1;
  const areDates = dated.every(([time]) => time % day === 0);
  const finest = Math.max(timeUnits.indexOf(tick), areDates ? timeUnits.findIndex(({ name }) => name === "day") : 0);
  const unit = timeUnits.slice(finest).find((candidate, index, units) => {
    const coarser = units.at(index + 1);
    if (coarser === undefined) return true;
    const length = lengthIn(candidate);
    const fits = length <= (mostOfUnit[candidate.name] ?? mostPeriods);
    const isThin = (parts: number, fewest: number): boolean =>
      total / length / parts < enoughPosts && lengthIn(coarser) >= fewest;
    return (
      fits && !isThin(1, fewestPeriods.all) && !isThin(Math.min(groupCount, mostGroupsServed), fewestPeriods.groups)
    );
  }) as TimeUnit;
  // Even in years, only the latest are shown if there are too many.
  const length = Math.min(lengthIn(unit), mostPeriods);
  const offset = unit.periodOf(last) - length + 1;
  return {
    unit,
    starts: Array.from({ length }, (_, index) => unit.startOf(offset + index)),
    indexOf(time) {
      const index = time === undefined ? -1 : unit.periodOf(time) - offset;
      return index >= 0 && index < length ? index : undefined;
    },
  };
}
