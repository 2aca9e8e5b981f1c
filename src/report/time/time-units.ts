// Times here are milliseconds on a zone's clocks, read as if they were UTC, so that every day has 24 hours.

export const minute = 60_000;
export const day = 1440 * minute;

export type UnitName = "minute" | "10 minutes" | "hour" | "6 hours" | "day" | "week" | "month" | "quarter" | "year";

/** Numbers the periods of one length, in order and without gaps. */
export interface TimeUnit {
  readonly name: UnitName;
  periodOf(time: number): number;
  startOf(period: number): number;
}

function fixed(name: UnitName, length: number, origin = 0): TimeUnit {
  return {
    name,
    periodOf: (time) => Math.floor((time - origin) / length),
    startOf: (period) => period * length + origin,
  };
}

function months(name: UnitName, count: number): TimeUnit {
  return {
    name,
    periodOf(time) {
      const date = new Date(time);
      return Math.floor(((date.getUTCFullYear() - 1970) * 12 + date.getUTCMonth()) / count);
    },
    startOf: (period) => Date.UTC(1970, period * count),
  };
}

/** From the finest to the coarsest. */
export const timeUnits: readonly TimeUnit[] = [
  fixed("minute", minute),
  fixed("10 minutes", 10 * minute),
  fixed("hour", 60 * minute),
  fixed("6 hours", 360 * minute),
  fixed("day", day),
  // Weeks start on Monday, as in ISO 8601, and 1970's first was 5 January.
  fixed("week", 7 * day, 4 * day),
  months("month", 1),
  months("quarter", 3),
  months("year", 12),
];
