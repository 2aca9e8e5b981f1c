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

/** A message, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Rows in aligned columns: numbers to the right, and all else to the left. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replaceAll("\n", " ")));
  const columns = (cells[0] ?? []).map((_, column) => cells.map((row) => row[column] ?? ""));
  const widths = columns.map((column) => column.reduce((widest, cell) => Math.max(widest, cell.length), 0));
  const isNumeric = columns.map(
    (column, index) => index > 0 && column.slice(1).every((cell) => /^([-+]?\d|-?$)/.test(cell)),
  );
  const pad = (cell: string, column: number): string =>
    isNumeric[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** A fraction of 1 as a percentage, without the sign. */
export function percent(fraction: number): string {
  return (100 * fraction).toFixed(1);
}
