import { createRequire } from "node:module";
import { unicodeEscape } from "../../io/bytes/unicode-escape.js";

/** Text with its control characters spelt out, so that it cannot drive a terminal. Line breaks stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, unicodeEscape);
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** The one object of `--json`. Spelling out a control character keeps it the same JSON. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Whether a bar of progress fills the terminal's last line. */
export const lastLine = { hasBar: false };

/** A message, on standard error. It takes the place of a bar, which is then drawn below it. */
export function note(text: string): void {
  process.stderr.write(`${lastLine.hasBar ? "\r\x1b[K" : ""}${printable(text)}\n`);
}

let stringWidth: ((text: string) => number) | undefined;

/** The columns that a text takes: two for 家 or 😀, and none for an accent. The library is slow to load, so ASCII does without. */
function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  stringWidth ??= (createRequire(import.meta.url)("string-width") as typeof import("string-width")).default;
  return stringWidth(text);
}

/** Rows in aligned columns: numbers to the right, and all else to the left. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll("\n", " ")));
  const columns = (cells[0] ?? []).map((_, column) => cells.map((row) => row[column] ?? ""));
  const widths = columns.map((column) => column.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0));
  const isNumeric = columns.map(
    (column, index) => index > 0 && column.slice(1).every((cell) => /^([-+]?\d|-?$)/.test(cell)),
  );
  const pad = (cell: string, column: number): string => {
    const spaces = " ".repeat(Math.max((widths[column] ?? 0) - widthOf(cell), 0));
    return isNumeric[column] ? spaces + cell : cell + spaces;
  };
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A fraction of 1 as a percentage, without the sign. */
export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}
