import { quoteAll, SenttwiError } from "../../errors.js";
import type { ReadOptions } from "../format.js";
import { cellText, type FurtherRoles } from "../post.js";
import { filledCells, plainName } from "./columns.js";
import { names } from "./names.js";
import { holds, type Matcher, type TableSample } from "./sample.js";
import { isDate, isTime, isTimeOfDay, parseTime } from "./time.js";
import { day, zoneNamed } from "./zones.js";

// Which column says when a post was written. A name is split into words for "time" and the event that it dates.

const timeWords =
  /unix|epoch|date|time(stamp)?|(?<![a-z])(at|on|of|ts|day|when|utc|gmt|iso|ms|local|parsed|since|datum|fecha|data)(?![a-z])/g;
const writing =
  /^((creat|post|publi|pub$|writ|submi|sent$|tweet|review|comment|messag|record|receiv|complet)[a-z]*_?)+$/;
const editing = /upd|edit|modif/;
const otherEvent =
  /scrap|crawl|retriev|collect|fetch|load|export|import|extract|ingest|insert|index|captur|process|sync|snapshot|access|annotat|label|purchas|bought|order|deliver|ship|stay|visit|travel|flown|experience|check_?(in|out)|birth|join|sign_?up|regist|user|account|author|owner|member|repl|closed|resolved|expir|release|delet|version|(^|_)(dob|due|now|last_(seen|login))(_|$)/;

/** How surely a column of this name has the post's own time, from 1 down; 0 if it has another event's. */
function rankOf(name: string, textName: string): number {
  // "updated" has "date" in it.
  const event = name
    .replace("update", "upd")
    .replace(timeWords, "_")
    .replace(/^_+|_+$/g, "");
  const noun = /comment|reply|review|tweet|message/.exec(textName)?.[0];
  if (editing.test(event) && !/^(user|author|account)/.test(event)) return 6;
  if (noun !== undefined && new RegExp(`^${noun}(_created)?$`).test(event)) return 1;
  if (otherEvent.test(event)) return 0;
  // Beside a comment, "post_date" is that of what it answers.
  if (/^(post|video|article|thread)(_|$)/.test(event) && /comment|reply/.test(textName)) return 5;
  if (writing.test(event) || (event === "" && /unix|epoch|_ms$/.test(name))) return 2;
  return event === "" ? 3 : 4;
}

type TimeChoice = { readonly time: number } & Pick<FurtherRoles, "timeDoubt">;

/** `named` has the plain name of each column that may be chosen. */
export function findTime(
  table: TableSample,
  named: Map<number, string>,
  textName: string,
  { times }: ReadOptions,
): TimeChoice {
  // Label Studio notes when a post was labelled.
  const isOfLabels = [...named.values()].includes("annotation_id");
  const found = [...named].flatMap(([column, name]) => {
    const rank = isOfLabels && /^(created|updated)_at$/.test(name) ? 0 : rankOf(name, textName);
    const count = rank > 0 ? filledCells(table, column).length : 0;
    // A count or an id may look like a time, so under a name with no word for one, only a spelt-out date will do.
    const isNamed = name.search(timeWords) >= 0 || /^[a-z]+(ed|edat)$/.test(name);
    const test = isNamed ? isTime : (cell: string) => /\d:\d\d|\D\d{4}\b|^\d{4}[^\d.]/.test(cell) && isTime(cell);
    const fits = rank > 0 && (count > 0 || (isNamed && rank < 4)) && holds(table, column, test);
    // A Unix time has no zone to lose, and a "date" may have no hour.
    const fineness = /unix|epoch|_utc$|_ms$/.test(name) ? 2 : Number(/timestamp|date_?time|_at$/.test(name));
    return fits ? [{ column, rank, count, fineness }] : [];
  });
  const most = Math.max(...found.map(({ count }) => count));
  const [best, ...others] = found
    .filter(({ count }) => 2 * count >= most)
    .toSorted((a, b) => a.rank - b.rank || b.count - a.count || b.fineness - a.fineness);
  const rivals = others.filter(({ column, rank }) => rank === best.rank && !agree(table, best.column, column));
  const fuller = others.find(({ column, count }) => count > best.count && agree(table, best.column, column));
  if (rivals.length === 0) return { time: (fuller ?? best)?.column ?? -1 };
  const both = quoteAll([best, ...rivals].map(({ column }) => table.columns[column]));
  if (times === false || times === "optional") {
    return {
      time: -1,
      timeDoubt: `Times left out, as several columns could hold them: ${both} (choose one with --time-column)`,
    };
  }
  throw new SenttwiError(
    `${table.file}: several columns could hold the time: ${both}.\nChoose one with --time-column.`,
  );
}

/** Whether two columns have the same times but for their spelling and their zone. */
function agree({ rows }: TableSample, first: number, second: number): boolean {
  const readings = (cell: unknown): number[] =>
    (["dmy", "mdy"] as const)
      .map((dateOrder) => Date.parse(parseTime(cellText(cell).trim(), { dateOrder, inputZone: "UTC" }) ?? ""))
      .filter(Number.isFinite);
  const top = rows.slice(0, 100).map((row) => [readings(row[first]), readings(row[second])]);
  const apart = top.filter(
    ([a, b]) => a.length * b.length > 0 && a.every((x) => b.every((y) => Math.abs(x - y) >= day)),
  );
  return 10 * apart.length <= top.length;
}

/** The time of day that stands beside a date, and the zone that stands beside either. */
export function findTimeParts(
  table: TableSample,
  time: number,
  matching: Matcher,
): Pick<FurtherRoles, "timeOfDay" | "zone"> {
  const isFilledWith = (test: (cell: string) => boolean) => (column: number) =>
    filledCells(table, column).length > 0 && holds(table, column, test);
  // "order_time" goes with "order_date", and "reply_time" does not.
  const stemOf = (column: number): string =>
    plainName(table.columns[column]).replace(/_?(date|day|time|hour|clock|of|at)(?![a-z])/g, "");
  const clocks = holds(table, time, isDate) ? matching(names.timeOfDay).filter(isFilledWith(isTimeOfDay)) : [];
  return {
    timeOfDay:
      clocks.find((column) => stemOf(column) === stemOf(time)) ?? clocks.find((column) => stemOf(column) === ""),
    zone:
      matching(names.zone)[0] ??
      matching(/^(zone|offset)$/).find(isFilledWith((cell) => !/^\d+$/.test(cell) && zoneNamed(cell) !== undefined)),
  };
}
