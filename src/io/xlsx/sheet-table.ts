import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { cellText } from "../post.js";
import { plainValue } from "./cell-values.js";
import { fullCell, type StoredCell } from "./sheet-cell.js";

/** Rows count from 1, and columns from 0. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface StoredSheet {
  /** Those with a value, by number. */
  readonly rows: Map<number, StoredCell[]>;
  readonly merged: readonly Area[];
  /** The row of each formula that was saved without its value. */
  readonly uncalculated: readonly number[];
}

/** The rows of a sheet that are not empty, all of one width. */
export interface Sheet extends Omit<StoredSheet, "rows"> {
  readonly name: string;
  readonly cells: StoredCell[][];
  /** The same, as plain values. */
  readonly rows: unknown[][];
  /** Each row's number. */
  readonly places: Float64Array;
  /** The index of a row that reaches the last column. */
  readonly widest: number;
}

export const saveAsCsv = "Save the sheet as CSV, which can be of any size.";

/** Each takes eight bytes, even if it is empty. */
export const mostCells = limits.spreadsheetBytes / 8;

export interface Budget {
  cellsLeft: number;
}

export function spend(budget: Budget, cells: number): void {
  budget.cellsLeft -= Math.max(cells, 0);
  if (budget.cellsLeft < 0)
    throw new SenttwiError(`it spans more than ${mostCells} cells, which is the limit.\n${saveAsCsv}`);
}

export function tableOf(name: string, { rows, merged, uncalculated }: StoredSheet, budget: Budget): Sheet {
  const isFilled = (cell: StoredCell): boolean => cellText(fullCell(cell).value).trim() !== "";
  const filled = [...rows].filter(([, row]) => row.some(isFilled)).sort(([a], [b]) => a - b);
  const cells = filled.map(([, row]) => row);
  const widest = cells.reduce((best, row, index) => (row.length > cells[best].length ? index : best), 0);
  const width = cells[widest]?.length ?? 0;
  for (const row of cells) spend(budget, width - row.length);
  for (const row of cells) while (row.length < width) row.push(null);
  const places = Float64Array.from(filled, ([place]) => place);
  // People merge whole rows and columns too.
  const areas = merged.map((area) => ({
    ...area,
    bottom: Math.min(area.bottom, places.at(-1) ?? 0),
    right: Math.min(area.right, width - 1),
  }));
  for (const { top, left, bottom, right } of areas)
    spend(budget, Math.max(bottom - top + 1, 0) * Math.max(right - left + 1, 1));
  return { name, cells, rows: cells.map((row) => row.map(plainValue)), places, widest, merged: areas, uncalculated };
}

/** Marks the merged cells from row `first` on. The value of such a cell belongs to each of the rows that it spans. */
export function mergeCells({ merged, cells, rows, places }: Sheet, first: number, file: string): void {
  if (merged.length === 0) return;
  const indices = new Map(Array.from(places, (place, index) => [place, index]));
  for (const { top, left, bottom, right } of merged) {
    const start = indices.get(top) ?? -1;
    if (start < first) continue;
    const mark = { merged: `${top} ${left} ${file}` };
    for (let row = start; places[row] <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        cells[row][column] = { ...fullCell(column === left ? cells[start][left] : null), ...mark };
        rows[row][column] = plainValue(cells[row][column]);
      }
    }
  }
}
