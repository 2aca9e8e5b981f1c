import { SenttwiError } from "../errors.js";
import type { ColumnType } from "./columns/column-type.js";
import type { DateOrder } from "./columns/time.js";
import type { StoredCell } from "./xlsx/sheet-cell.js";

/** Which column holds each part of a post; -1 for none. */
export interface Roles {
  readonly text: number;
  readonly id: number;
  readonly time: number;
  readonly label: number;
}

/** The columns that some tables have beside those. */
export interface FurtherRoles {
  /** What is read above the text, such as its title. */
  readonly above?: readonly number[];
  /** What else may hold the text, whole or cut. */
  readonly standIns?: readonly number[];
  /** Why there is no time, where two columns could hold it. */
  readonly timeDoubt?: string;
  /** What completes the time. */
  readonly timeOfDay?: number;
  readonly zone?: number;
  /** Who could see the post. */
  readonly visibility?: number;
}

/** What the records of one shape in one file share. */
export interface Layout extends Roles, FurtherRoles {
  /** Whether the text's cell is the text as it stands, even if it says "[deleted]". */
  readonly isPlain?: boolean;
  /** Whether "&amp;" in it is meant so. */
  readonly keepsEntities?: boolean;
  /** The tool that wrote the table, and the texts that it wrote itself. */
  readonly source?: string;
  readonly noticeText?: RegExp;
  /** The zone of its times, where the file names one for all. */
  readonly inputZone?: string;
  readonly lacksHeader?: boolean;
  readonly file: string;
  /** What `Post.place` counts. */
  readonly unit: "line" | "row";
  readonly columns: readonly string[];
  /** Set where the file gives its values types, as xlsx and Parquet do. */
  readonly types?: readonly ColumnType[];
  /** What pandas noted in a Parquet file, such as its index and its time zones. */
  readonly pandas?: string;
  /** The order of day and month that the options give, or that all the first dates agree with. */
  readonly dateOrder?: DateOrder;
  readonly hasByteOrderMark?: boolean;
}

/** Fields that a record takes from what is around it: its wrapper, or its place in an export. */
export type Setting = Readonly<Record<string, unknown>>;

/** A record as its file stores it, for a writer of the same format. */
export interface Stored {
  readonly xlsx?: readonly StoredCell[];
  readonly parquet?: readonly unknown[];
}

export interface Post {
  /** The record's own id, or else its row number in the run: "3", or "row-3" where only other records have ids. */
  readonly id: string;
  readonly text: string;
  /** ISO 8601 in UTC, with milliseconds. */
  readonly time?: string;
  /** Trimmed, and never empty. */
  readonly label?: string;
  /** The record: a value for each of `layout.columns`. */
  readonly values: readonly unknown[];
  readonly stored?: Stored;
  readonly layout: Layout;
  readonly place: number;
}

/** A fault of one record, which leaves the next ones readable. Its place is added where it is caught. */
export class BrokenRecord extends SenttwiError {}

/** Where a record starts, for a message: "posts.csv, line 3". */
export function placeOf({ file, unit }: Pick<Layout, "file" | "unit">, place: number): string {
  return `${file}, ${unit} ${place}`;
}

/** Whether a column holds something that the post's id, text and time do not tell. */
export function isOtherField({ layout, values, text, time }: Post, column: number): boolean {
  if (column === layout.text) return cellText(values[column]) !== text;
  return column !== layout.id && (column !== layout.time || time === undefined);
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value as a table's cell shows it. */
export function cellText(value: unknown): string {
  if (typeof value === "string") return value;
  return value === undefined || value === null ? "" : JSON.stringify(value);
}
