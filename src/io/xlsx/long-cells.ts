// A text that is too long for a cell goes on in cells at the end of its row, so that sorting keeps them together.
import type { Sheet } from "./sheet-table.js";

/** Excel's limit, in UTF-16 code units. */
export const mostCharacters = 32_767;

export const isTooLong = (cell: unknown): cell is string => typeof cell === "string" && cell.length > mostCharacters;

/** Such a cell has a further piece, if only an empty one. It lacks a unit where a character would have been cut. */
const isFull = (cell: unknown): cell is string => typeof cell === "string" && cell.length >= mostCharacters - 1;

/** A row whose cells all fit. */
export function splitLongCells<Cell>(row: readonly Cell[]): readonly (Cell | string)[] {
  if (!row.some(isTooLong)) return row;
  const further: string[] = [];
  const cells = row.map((cell) => {
    if (!isFull(cell)) return cell;
    const pieces: string[] = [];
    for (let start = 0; pieces.length === 0 || isFull(pieces.at(-1)); ) {
      const isCut = (cell.codePointAt(start + mostCharacters - 1) ?? 0) > 0xffff;
      pieces.push(cell.slice(start, (start += mostCharacters - Number(isCut))));
    }
    further.push(...pieces.slice(1));
    return pieces[0];
  });
  return [...cells, ...further];
}

/** Undoes that, in a sheet whose first row is its header. */
export function joinLongCells({ rows, cells }: Sheet): void {
  const width = rows[0].findLastIndex((name) => name !== null) + 1;
  for (const [index, row] of rows.entries()) {
    for (let column = 0, next = width; column < width && next < row.length; column++) {
      for (let piece = row[column]; isFull(piece) && next < row.length; next++) {
        piece = row[next] ?? "";
        if (typeof piece !== "string") break;
        cells[index][column] = row[column] = `${row[column] as string}${piece}`;
        cells[index][next] = row[next] = null;
      }
    }
  }
}
