import { messageOf, quote, quoteAll, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { startsWith } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { columnNamed } from "../columns/columns.js";
import { namedHeader } from "../columns/header.js";
import { inParts, type LoadedRows, loadBytes, readLoadedRows } from "../columns/loaded-rows.js";
import { describeRows } from "../columns/table.js";
import { tooManyColumns } from "../csv/cells.js";
import type { Format, ReadOptions } from "../format.js";
import { addNotice } from "../notices.js";
import { cellText } from "../post.js";

interface Sheet {
  readonly name: string;
  /** Those that are not empty, and the number of each. */
  readonly rows: readonly unknown[][];
  readonly places: Float64Array;
}

const saveAsCsv = "Save the sheet as CSV, which can be of any size.";
/** The library fills in every cell up to the last row and column, at eight bytes each. */
const mostCells = limits.spreadsheetBytes / 8;

export function isSpreadsheet({ head, extension }: Source): boolean {
  const isNamed = extension === "xlsx" || extension === "xlsm";
  return startsWith(head, "PK\x03\x04") && (isNamed || head.includes("xl/work") || head.includes("xl/_rels/"));
}

export const xlsx: Format<LoadedRows> = {
  name: "xlsx",
  recognises: isSpreadsheet,
  async *parts(source, options) {
    const sheet = chooseSheet(source, await loadSheets(source), options);
    if (sheet === undefined) return;
    const { skipped, ...table } = describeRows(source, sheet.rows.slice(0, 1000), "row", options);
    yield* inParts(table, sheet.rows.slice(skipped), sheet.places.subarray(skipped));
  },
  read: readLoadedRows,
};

async function loadSheets(source: Source): Promise<Sheet[]> {
  const bytes = await loadBytes(source, limits.spreadsheetBytes, saveAsCsv);
  const { default: readSheets } = await import("read-excel-file/universal");
  try {
    await checkWorkbook(source.file, bytes);
    const sheets = await readSheets(new Blob([bytes as Buffer<ArrayBuffer>]), { trim: false, parseNumber });
    return sheets.map(({ sheet, data }) => {
      const filled = [...data.keys()].filter((row) => data[row].some((cell) => cellText(cell).trim() !== ""));
      const rows = filled.map((row) => data[row].map(plainCell));
      return { name: sheet, rows, places: Float64Array.from(filled, (row) => row + 1) };
    });
  } catch (error) {
    if (error instanceof SenttwiError) throw error;
    throw new SenttwiError(
      `${source.file}: it cannot be read as xlsx (${messageOf(error)}).\nOpen it and save it again, as xlsx or CSV.`,
    );
  }
}

/** The library unpacks whatever it is given, and checks no checksum. */
async function checkWorkbook(file: string, bytes: Buffer): Promise<void> {
  const [{ unzipSync }, { crc32 }] = await Promise.all([import("fflate"), import("node:zlib")]);
  let size = 0;
  const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  if (size > limits.spreadsheetBytes) {
    throw new SenttwiError(
      `${file}: unpacked, it is past the limit of ${limits.spreadsheetBytes / 2 ** 20} MB.\n${saveAsCsv}`,
    );
  }
  let cells = 0;
  for (const [name, content] of Object.entries(unzipSync(bytes, { filter: ({ name }) => isXml(name) }))) {
    // fflate does not tell an entry's checksum, but the right one is among the archive's bytes.
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(content));
    if (bytes.lastIndexOf(checksum) < 0) throw new Error(`${name} is damaged`);
    const { rows, columns } = extentOf(
      Buffer.from(content.buffer, content.byteOffset, content.length).toString("latin1"),
    );
    if (columns > limits.columns) throw new SenttwiError(`${file}: ${tooManyColumns}`);
    cells += rows * Math.max(columns, 8);
    if (cells > mostCells)
      throw new SenttwiError(`${file}: it spans more than ${mostCells} cells, which is the limit.\n${saveAsCsv}`);
  }
}

/** The last row of a sheet's XML, and the last column that has a cell with content. */
function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (const [, letters, row, end] of xml.matchAll(
    /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g,
  )) {
    rows = Math.max(rows, Number(row));
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    if (end === "") columns = Math.max(columns, column);
  }
  return { rows, columns };
}

/** A whole number that a double would round, such as an id, stays as its digits. */
function parseNumber(digits: string): number | string {
  return /^-?\d+$/.test(digits) && !Number.isSafeInteger(Number(digits)) ? digits : Number(digits);
}

function plainCell(cell: unknown): unknown {
  // A time is stored as a fraction of a day, which is a little off the second that it shows.
  return cell instanceof Date ? new Date(Math.round((cell.getTime() + 1) / 10) * 10).toJSON() : cell;
}

function chooseSheet({ file, notices }: Source, all: readonly Sheet[], options: ReadOptions): Sheet | undefined {
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const namesOf = (some: readonly Sheet[]): string[] => some.map(({ name }) => name);
  if (options.sheet !== undefined) {
    const chosen = sheets[columnNamed(namesOf(sheets), options.sheet)];
    if (chosen) return chosen;
    throw new SenttwiError(
      `${file}: there is no sheet ${quote(options.sheet)} with rows.\nGive --sheet one of ${quoteAll(namesOf(sheets))}.`,
    );
  }
  if (sheets.length <= 1) return sheets[0];
  const named = sheets.filter(({ rows }) => namedHeader(rows, options) >= 0);
  if (named.length !== 1) {
    const names = quoteAll(namesOf(named.length > 1 ? named : sheets));
    throw new SenttwiError(`${file}: several sheets could hold the posts: ${names}.\nChoose one with --sheet.`);
  }
  addNotice(notices, "Sheets with no text column, left out", file, sheets.length - 1);
  return named[0];
}
