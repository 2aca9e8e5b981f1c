/** A format's code, or the number of a built-in one, which each country's Excel shows in its own way. */
export type NumberFormat = string | number;

/** A cell as a workbook stores it. A date is a number with a date's format. */
export interface SheetCell {
  readonly value: string | number | boolean | null;
  readonly format?: NumberFormat;
  /** The value is one such as #N/A. */
  readonly isError?: boolean;
  /** The address that a click opens. */
  readonly link?: string;
  /** The same for all cells that are merged into one. */
  readonly merged?: string;
}

/** Most cells are a value and no more. */
export type StoredCell = SheetCell | SheetCell["value"];

export const fullCell = (cell: StoredCell | undefined): SheetCell =>
  typeof cell === "object" && cell !== null ? cell : { value: cell ?? null };

export const millisecondsInDay = 86_400_000;

/** A spreadsheet counts days from 30 December 1899. */
export const dayNumber = (milliseconds: number): number => milliseconds / millisecondsInDay + 25_569;

export function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
