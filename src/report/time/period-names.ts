import type { Timeline } from "../data.js";
import type { UnitName } from "./time-units.js";

const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const weekdays = "Sun Mon Tue Wed Thu Fri Sat".split(" ");

function partsOf(time: number): Record<"clock" | "weekday" | "date" | "month" | "quarter" | "year", string> {
  const at = new Date(time);
  const month = months[at.getUTCMonth()];
  return {
    clock: at.toISOString().slice(-13, -8),
    weekday: weekdays[at.getUTCDay()],
    date: `${at.getUTCDate()} ${month}`,
    month,
    quarter: `Q${Math.floor(at.getUTCMonth() / 3) + 1}`,
    year: String(at.getUTCFullYear()),
  };
}

/** The two lines of a period's label on an axis. */
export function tickLines(unit: UnitName, start: number): [string, string] {
  const { clock, weekday, date, month, quarter, year } = partsOf(start);
  if (unit === "day") return [weekday, date];
  if (unit === "week") return [date, year];
  if (unit === "year") return [year, ""];
  if (unit === "month" || unit === "quarter") return [unit === "month" ? month : quarter, year];
  return [clock, date];
}

/** "Sun 22 Feb", "week of 16 Feb 2015". */
export function periodName({ unit, starts }: Timeline, period: number): string {
  return `${unit === "week" ? "week of " : ""}${tickLines(unit, starts[period]).join(" ").trim()}`;
}

/** "17 Feb 2015 to 24 Feb 2015". */
export function spanName({ unit, starts }: Timeline): string {
  const name = (start: number): string => {
    const { date, year } = partsOf(start);
    return ["month", "quarter", "year"].includes(unit) ? tickLines(unit, start).join(" ").trim() : `${date} ${year}`;
  };
  const ends = new Set([name(starts[0]), name(starts[starts.length - 1])]);
  return `${unit === "week" ? "weeks of " : ""}${[...ends].join(" to ")}`;
}

/** "22 Feb 2015, 14:05". Midnight mostly means that only the date is known. */
export function momentName(time: number): string {
  const { date, year, clock } = partsOf(time);
  return `${date} ${year}${clock === "00:00" ? "" : `, ${clock}`}`;
}

/** "2015-02-22", or "2015-02-22T14:00" within a day: what names a period in an address or a table. */
export function periodKey({ unit, starts }: Timeline, period: number): string {
  const iso = new Date(starts[period]).toISOString();
  return iso.slice(0, isWithinDay(unit) ? 16 : 10);
}

export const isWithinDay = (unit: UnitName): boolean => /minute|hour/.test(unit);
