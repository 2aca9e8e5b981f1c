import { remembered } from "../../text/remembered.js";
import { type ColumnType, typeOfValue } from "../columns/column-type.js";
import { dayNumber, millisecondsInDay, type NumberFormat, type SheetCell, type StoredCell } from "./sheet-cell.js";

type FormatKind = "date" | "datetime" | "time" | "duration";

/** Ends the format of a time that was given with a zone. */
const utcMark = ' "UTC"';

/** What a number format shows, if it is a time of some kind. */
export function formatKind(format: NumberFormat): FormatKind | undefined {
  if (typeof format === "number") {
    // ECMA-376 part 1, 18.8.30. Those from 27 to 36 and from 50 are the dates of East Asia and Thailand.
    const within = (first: number, last: number): boolean => format >= first && format <= last;
    if (format === 22) return "datetime";
    if (format === 46) return "duration";
    if (within(18, 21) || within(32, 33) || within(45, 47)) return "time";
    return within(14, 17) || within(27, 36) || within(50, 58) || within(71, 81) ? "date" : undefined;
  }
  return kindOfCode(format) || undefined;
}

const kindOfCode = remembered((format): FormatKind | "" => {
  const code = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|[ap]m?\/[ap]m?/gi, "");
  if (code.includes("[")) return "duration";
  if (/[hs]/i.test(code)) return /[yd]/i.test(code) ? "datetime" : "time";
  return /[ymd]/i.test(code) ? "date" : "";
}, 1000);

/** A cell as JSON can hold it: a date or a time as ISO text, and a number with the leading zeros that it shows. */
export function plainValue(cell: StoredCell | undefined): SheetCell["value"] {
  if (typeof cell !== "object" || cell === null) return cell ?? null;
  const { value, format } = cell;
  if (typeof value !== "number" || format === undefined) return value;
  const kind = formatKind(format);
  if (kind !== undefined) return timeText(value, kind, String(format)) ?? value;
  const isPadded = typeof format === "string" && /^0+$/.test(format) && /^\d+$/.test(String(value));
  return isPadded && format.length > 1 ? String(value).padStart(format.length, "0") : value;
}

export function typeOfCell(cell: StoredCell | undefined, value: unknown): ColumnType {
  const isNumber = typeof cell === "object" && typeof cell?.value === "number";
  if (!isNumber || typeof value !== "string" || !/^\d{4}-/.test(value)) return typeOfValue(value);
  return value.endsWith("Z") ? utcType : value.includes("T") ? dateTimeType : dateType;
}

const dateType: ColumnType = { kind: "date" };
const dateTimeType: ColumnType = { kind: "datetime" };
const utcType: ColumnType = { kind: "utc" };
const lastDay = dayNumber(Date.UTC(9999, 11, 31));

function timeText(days: number, kind: FormatKind, format: string): string | undefined {
  if (Math.abs(days) >= lastDay + 1) return undefined;
  const exact = Math.round(days * millisecondsInDay);
  // A fraction of a day, if it is written with few digits, is a little off the second that it shows.
  const second = 1000 * Math.round(exact / 1000);
  const milliseconds = Math.abs(exact - second) <= 1 && !format.includes(".0") ? second : exact;
  const iso = (time: number): string => new Date(time).toISOString().replace(/(\.000)?Z$/, "");
  if (kind === "duration") {
    const length = Math.abs(milliseconds);
    return `${days < 0 ? "-" : ""}${String(Math.floor(length / 3_600_000)).padStart(2, "0")}${iso(length).slice(13)}`;
  }
  if (days < 0) return undefined;
  if (days < 1 && kind !== "date") return iso(milliseconds).slice(11);
  // Excel counts a 29 February 1900, which never was.
  const text = iso(milliseconds - (dayNumber(0) - (days < 60 ? 1 : 0)) * millisecondsInDay);
  if (format.endsWith(utcMark)) return `${text}Z`;
  return kind === "date" && milliseconds % millisecondsInDay === 0 ? text.slice(0, 10) : text;
}

const isoTime =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(\.\d{1,3})?(?:(?<=\.\d+)0+)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;

/** Date.parse takes 30 February for a day in March. */
const isSheetDay = remembered((day) => day >= "1900-03" && (new Date(day).toJSON() ?? "").startsWith(day), 5000);

/** A real date for a text in ISO's order, unless a sheet would lose some of it. One with a zone is put in UTC. */
export function dateCell(text: string): SheetCell | undefined {
  if (/^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(text)) {
    return { value: Date.parse(`1970-01-01T${text}Z`) / millisecondsInDay, format: "hh:mm:ss" };
  }
  const found = isoTime.exec(text);
  if (found === null) return undefined;
  const [, day, clock, fraction = "", zone] = found;
  if (!isSheetDay(day)) return undefined;
  const offset = zone === undefined || zone === "Z" || zone === "UTC" ? "Z" : zone.replace(/(\d\d)(\d\d)/, "$1:$2");
  const value = dayNumber(Date.parse(`${day}T${clock ?? "00:00"}${fraction}${offset}`));
  const time = clock ? ` hh:mm:ss${Number(fraction) > 0 ? ".000" : ""}${zone ? utcMark : ""}` : "";
  return Number.isNaN(value) ? undefined : { value, format: `yyyy-mm-dd${time}` };
}
