import { quote, SenttwiError } from "../errors.js";

/** Visits the cells of each line of a tab-separated text that is not blank. Its errors get the line's number. */
export function forEachRow(text: string, visit: (cells: string[]) => void): void {
  text.split(/\r?\n/).forEach((line, index) => {
    try {
      if (line.trim() !== "") visit(line.split("\t"));
    } catch (error) {
      throw error instanceof SenttwiError ? new SenttwiError(`line ${index + 1}: ${error.message}`) : error;
    }
  });
}

export function numberIn(cell = ""): number {
  const value = cell.trim() === "" ? Number.NaN : Number(cell);
  if (!Number.isFinite(value)) throw new SenttwiError(`${quote(cell)} is not a number.`);
  return value;
}
