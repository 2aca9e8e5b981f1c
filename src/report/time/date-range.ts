import { quote, UsageError } from "../../errors.js";
import { type DateOrder, isAmbiguousDate, parseTime } from "../../io/columns/time.js";
import { day } from "./time-units.js";
import type { WallClock } from "./wall-clock.js";

/** The times that a report is about, on its wall clock: from `start` up to, but without, `end`. */
export interface DateRange {
  readonly start: number;
  readonly end: number;
  /** "from 2015-02-22", "2015-02-17 to 2015-02-20". */
  readonly name: string;
  /** As it was typed. */
  readonly since?: string;
}

interface Options {
  readonly since?: string;
  readonly until?: string;
  readonly dateOrder?: DateOrder;
}

const hasClock = (text: string): boolean => /\d:\d\d/.test(text);

function timeOf(option: string, text: string, clock: WallClock, order: DateOrder | undefined): number {
  const time = parseTime(text.trim(), { dateOrder: order, timeZone: clock.zone });
  if (time !== undefined) return clock.read(Date.parse(time));
  const cause = isAmbiguousDate(text) ? "the day or the month could come first" : "this is not a date";
  throw new UsageError(`${option} ${quote(text)}: ${cause}.\nWrite it as 2025-03-04, or as "2025-03-04 18:30".`);
}

/** Both ends are included: a bare date in `until` stands for its whole day. */
export function dateRange({ since, until, dateOrder }: Options, clock: WallClock): DateRange | undefined {
  if (since === undefined && until === undefined) return undefined;
  const start = since === undefined ? -Infinity : timeOf("--since", since, clock, dateOrder);
  const end = until === undefined ? Infinity : timeOf("--until", until, clock, dateOrder) + (hasClock(until) ? 1 : day);
  if (start >= end) {
    throw new UsageError(`--since ${since} is after --until ${until}, so no post can be between them.\nSwap the two.`);
  }
  const name = since === undefined ? `up to ${until}` : `from ${since}${until === undefined ? "" : ` to ${until}`}`;
  return { start, end, name, since };
}
