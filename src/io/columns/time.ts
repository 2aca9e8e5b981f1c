import { remembered } from "../../text/remembered.js";
import { day, isAbbreviation, luxon, minute, placeZone, type Zone, zoneNamed } from "./zones.js";

export type DateOrder = "dmy" | "mdy";

/** What a time's own spelling may leave open. */
export interface TimeContext {
  readonly dateOrder?: DateOrder;
  /** What the record's zone column says. */
  readonly zone?: string;
  /** The zone of times that name none, or one that has several meanings. */
  readonly inputZone?: string;
  /** The zone in which days are counted. A bare date, or a time that no zone is known for, is on its clock. */
  readonly timeZone?: string;
}

/** What a clock showed, in milliseconds as if in UTC, and the zone that was written beside it. */
interface WrittenTime {
  readonly clock: number;
  readonly zone?: string;
  readonly isDate?: boolean;
}

/** A time that is sure to exist, in UTC or with no zone. */
const isoPattern =
  /^[12]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z?$/;
const clockPattern = new RegExp(
  /(?:t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:\s*([ap])\.?m\b\.?)?/.source +
    /\s*((?:utc|gmt)?[+-]\d\d?(?::?\d\d)?\b|[a-z]+\/[a-z_/-]+|(?!jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|on\b)[a-z]{1,5}\b)?/
      .source,
);
const numericDate = /(?<![\d/.:-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?![\d:])/;

/**
 * A time in any usual spelling as ISO 8601 in UTC; undefined if it is none, or leaves doubt. `Date.parse` is no use
 * here: it takes the machine's zone, puts the month first, and finds a date in "room 12".
 */
export function parseTime(text: string, context: TimeContext = {}): string | undefined {
  const { zone, inputZone, timeZone = "UTC" } = context;
  // Most files spell it so, and a Date would take longer than the classification.
  if (isoPattern.test(text) && (text.endsWith("Z") || (zone ?? inputZone ?? timeZone) === "UTC")) {
    return `${text.slice(0, 10)}T${text.length > 20 ? text.slice(11, 23) : `${text.slice(11, 19)}.000`}Z`;
  }
  const written = readWritten(text, context.dateOrder);
  if (written === undefined) return undefined;
  const offset = zoneOf(written, context)?.(written.clock);
  return offset === undefined ? undefined : new Date(written.clock - offset * minute).toISOString();
}

function zoneOf(written: WrittenTime, { zone, inputZone, timeZone = "UTC" }: TimeContext): Zone | undefined {
  if (written.isDate || (written.zone ?? zone ?? inputZone) === undefined) return placeZone(timeZone);
  // PST is Manila's too, so a column knows better than an abbreviation.
  const names = isAbbreviation(written.zone) ? [zone, written.zone] : [written.zone, zone, inputZone];
  return names.map((name) => (name === undefined ? undefined : zoneNamed(name))).find((found) => found !== undefined);
}

/** Whether it is a time once its order of day and month, and its zone, are known. */
export const isTime = (text: string): boolean => (readWritten(text, "dmy") ?? readWritten(text, "mdy")) !== undefined;

/** Whether it names a day and no more. A spreadsheet gives such a day as its midnight. */
export function isDate(text: string): boolean {
  const written = readWritten(text, orderShownBy(text) ?? "dmy");
  return written !== undefined && written.zone === undefined && written.clock % day === 0;
}

export const isTimeOfDay = (text: string): boolean => /^\d\d?:\d\d/.test(text) && isTime(`2000-01-01 ${text}`);

/** A date and a time of day as one time. */
export function joinTime(date: string, timeOfDay: string): string {
  const spelt = /^\d+(\.0+)?$/.test(date) ? (parseTime(date)?.slice(0, 10) ?? date) : date;
  return `${spelt.replace(/[T ]00:00[:.0]*$/, "")} ${timeOfDay}`;
}

/** Whether it is a date such as 03/04/2025, which only an order settles. */
export const isAmbiguousDate = (text: string): boolean => readWritten(text, undefined) === undefined && isTime(text);

/** The order that a date such as 13/04/2025 leaves no doubt of. */
export function orderShownBy(text: string): DateOrder | undefined {
  const [, first = 0, , second = 0] = numericDate.exec(text) ?? [];
  if (+first > 12 === +second > 12) return undefined;
  return +first > 12 ? "dmy" : "mdy";
}

function readWritten(text: string, order: DateOrder | undefined): WrittenTime | undefined {
  if (text.length > 100) return undefined;
  const written = /^\d+(\.\d+)?$/.test(text) ? fromNumber(text) : fromWords(text.toLowerCase(), order);
  return Number.isNaN(written.clock) ? undefined : written;
}

/** 20250304, a spreadsheet's count of days, or a Unix time in seconds, milliseconds, microseconds or nanoseconds. */
function fromNumber(text: string): WrittenTime {
  const number = Number(text);
  if (/^(19|20)\d{6}$/.test(text)) return fromWords(text.replace(/(....)(..)(..)/, "$1-$2-$3"), undefined);
  if (number >= 30_000 && number < 70_000) {
    return { clock: Math.round((number - 25_569) * 86_400) * 1000, isDate: Number.isInteger(number) };
  }
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => number >= 1e8 * unit && number < 1e10 * unit);
  return { clock: perSecond ? Math.round(number * (1000 / perSecond)) : Number.NaN, zone: "utc" };
}

function fromWords(spelling: string, order: DateOrder | undefined): WrittenTime {
  const text = spelling
    .replace(/\([a-z ]+\)$|(?<=[+-]\d\d:?\d\d)(\[[a-z_/]+\]| [a-z]{3,4})$/, "")
    .replace(/^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)/, "$1-$2-$3 $4:$5:");
  const found = clockPattern.exec(text);
  if (found === null) return { clock: startOfDay[order ?? "unknown"](text), isDate: true };
  const [whole, hours, minutes, seconds = "0", fraction = "", half, zone] = found;
  if (+hours > (half ? 12 : 23) || +minutes > 59 || +seconds > 60) return { clock: Number.NaN };
  const hour = half ? (+hours % 12) + (half === "p" ? 12 : 0) : +hours;
  const sinceMidnight = (60 * hour + +minutes) * minute + 1000 * +seconds + +fraction.padEnd(3, "0").slice(0, 3);
  return { clock: startOfDay[order ?? "unknown"](text.replace(whole, " ")) + sinceMidnight, zone };
}

/** Posts share their days, so each day is parsed once. */
const startOfDay = {
  dmy: remembered((date) => parseDate(date, "dmy")),
  mdy: remembered((date) => parseDate(date, "mdy")),
  unknown: remembered((date) => parseDate(date, orderShownBy(date))),
};

const withMonthNames = ["MMM", "MMMM"].flatMap((month) => [`${month} d yy`, `d ${month} yy`, `yyyy ${month} d`]);

function parseDate(date: string, order: DateOrder | undefined): number {
  const iso = /^[12]\d{3}-\d\d-\d\d(?= *$)/.exec(date)?.[0];
  if (iso) return new Date(iso).getUTCDate() === +iso.slice(8) ? Date.parse(iso) : Number.NaN;
  const parts = date
    .replace(/(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b|\b((mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|of|on)\b/g, "")
    .match(/\d+|\p{L}+/gu);
  if (parts?.length !== 3 || !/\d/.test(parts[2])) return Number.NaN;
  // With dots, the day comes first wherever dates are written so.
  // With a comma before the year, the month does.
  const known =
    (/^\d\d? \d\d?, \d{4}/.test(date) ? "mdy" : order) ?? ((+parts[0] === +parts[1] || date.includes(".")) && "dmy");
  for (const format of ["yyyy M d", ...withMonthNames, ...(known ? [known === "dmy" ? "d M yy" : "M d yy"] : [])]) {
    const parsed = luxon().DateTime.fromFormat(parts.join(" "), format, { zone: "utc", locale: "en-US" });
    if (parsed.isValid && parsed.year >= 1000 && parsed.year < 9999) return parsed.toMillis();
  }
  return Number.NaN;
}
