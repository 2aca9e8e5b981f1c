export type DateOrder = "dmy" | "mdy";

const months = "january february march april may june july august september october november december".split(" ");

/** Hours from UTC. Of the other abbreviations, most stand for several zones. */
const zones = new Map([
  ...Object.entries({ z: 0, ut: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, jst: 9, aest: 10 }),
  ...Object.entries({ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, aedt: 11 }),
]);

/** A time in UTC that is sure to exist. */
const isoPattern =
  /^[12]\d{3}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z?$/;
const clockPattern =
  /(?:t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:\s*([ap])\.?m\b\.?)?\s*([a-z]{1,4}\b)?\s*(?:([+-])(\d\d?):?(\d\d)?\b)?/;
const numericPattern = /^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])/;

/**
 * A time in any usual spelling as ISO 8601 in UTC. One without a zone is in UTC. `Date.parse` is no use here: it takes
 * the machine's zone, puts the month first, and finds a date in "room 12".
 */
export function parseTime(text: string, order?: DateOrder): string | undefined {
  // Most files spell it so, and a Date would take longer than the classification.
  if (isoPattern.test(text))
    return `${text.slice(0, 10)}T${text.length > 20 ? text.slice(11, 23) : `${text.slice(11, 19)}.000`}Z`;
  if (text.length > 100) return undefined;
  const milliseconds = /^\d+(\.\d+)?$/.test(text) ? fromNumber(text) : fromWords(text.toLowerCase(), order);
  return Number.isNaN(milliseconds) ? undefined : new Date(milliseconds).toISOString();
}

/** Whether it is a date such as 03/04/2025, which only an order settles. */
export function isAmbiguousDate(text: string): boolean {
  return parseTime(text) === undefined && parseTime(text, "dmy") !== undefined && parseTime(text, "mdy") !== undefined;
}

/** The order that some dates leave no doubt of, if any. */
export function dateOrderOf(texts: readonly string[]): DateOrder | undefined {
  const dates = texts.map((text) => numericPattern.exec(text.trim())).filter((date) => date !== null);
  const [dayFirst, monthFirst] = [1, 3].map((group) => dates.some((date) => Number(date[group]) > 12));
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "dmy" : "mdy";
}

/** 20250304, a spreadsheet's count of days, or a Unix time in seconds, milliseconds, microseconds or nanoseconds. */
function fromNumber(text: string): number {
  const number = Number(text);
  if (/^(19|20)\d{6}$/.test(text)) return startOfDay(+text.slice(0, 4), +text.slice(4, 6), +text.slice(6));
  if (number >= 30_000 && number < 70_000) return Math.round((number - 25_569) * 86_400) * 1000;
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => number >= 1e8 * unit && number < 1e10 * unit);
  return perSecond ? Math.round(number * (1000 / perSecond)) : Number.NaN;
}

function fromWords(spelling: string, order: DateOrder | undefined): number {
  const text = spelling.replace(/\([a-z ]+\)$/, "").replace(/^(\d{4})(\d\d)(\d\d)t(\d\d)(\d\d)/, "$1-$2-$3 $4:$5:");
  const clock = clockPattern.exec(text);
  if (clock === null) return fromDate(text, order);
  const [whole, hours, minutes, seconds = "0", fraction = "", half, word, sign, zoneHours = "0", zoneMinutes = "0"] =
    clock;
  if (+hours > (half ? 12 : 23) || +minutes > 59 || +seconds > 60) return Number.NaN;
  const zone = zones.get(word);
  // A word that is no zone is part of the date, as in "6:04 PM Mar 9, 2025".
  const day = fromDate(text.replace(whole, zone === undefined && word ? ` ${word} ` : " "), order);
  const hour = half ? (+hours % 12) + (half === "p" ? 12 : 0) : +hours;
  const offset = sign ? (sign === "-" ? -1 : 1) * (60 * +zoneHours + +zoneMinutes) : 60 * (zone ?? 0);
  return day + ((60 * hour + +minutes - offset) * 60 + +seconds) * 1000 + +fraction.padEnd(3, "0").slice(0, 3);
}

function fromDate(text: string, order: DateOrder | undefined): number {
  const parts = (text.replace(/(?<=\d)(st|nd|rd|th)\b/, "").match(/\d+|\p{L}+/gu) ?? []).filter(
    (part) => !/^(mon|tue|wed|thu|fri|sat|sun|at$|of$)/.test(part),
  );
  if (parts.length !== 3) return Number.NaN;
  const named = parts.findIndex((part) => part.length >= 3 && months.some((month) => month.startsWith(part)));
  if (named >= 0) {
    const month = months.findIndex((name) => name.startsWith(parts[named])) + 1;
    const [first, second] = parts.toSpliced(named, 1);
    return first.length === 4 ? startOfDay(+first, month, +second) : startOfDay(fullYear(second), month, +first);
  }
  if (parts[0].length === 4) return startOfDay(+parts[0], +parts[1], +parts[2]);
  const [first, second, year] = [+parts[0], +parts[1], fullYear(parts[2])];
  // With dots, the day comes first wherever dates are written so.
  const known = order ?? (first > 12 || first === second ? "dmy" : second > 12 ? "mdy" : text.includes(".") && "dmy");
  if (!known) return Number.NaN;
  return known === "dmy" ? startOfDay(year, second, first) : startOfDay(year, first, second);
}

function fullYear(digits: string): number {
  return digits.length === 2 ? +digits + (+digits < 69 ? 2000 : 1900) : +digits;
}

function startOfDay(year: number, month: number, day: number): number {
  const start = Date.UTC(year, month - 1, day);
  const exists = year >= 1000 && year < 9999 && month >= 1 && month <= 12 && day >= 1;
  return exists && start < Date.UTC(year, month, 1) ? start : Number.NaN;
}
