import { messageOf, quote, quoteAll, SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { startsWith } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { emptyType, joinTypes } from "../columns/column-type.js";
import { columnNamed, isOurTable } from "../columns/columns.js";
import { namedHeader } from "../columns/header.js";
import { inParts, type LoadedRows, loadBytes, readLoadedRows } from "../columns/loaded-rows.js";
import { describeRows } from "../columns/table.js";
import type { Format, ReadOptions } from "../format.js";
import { addNotice } from "../notices.js";
import { cellText } from "../post.js";
import { typeOfCell } from "../xlsx/cell-values.js";
import { joinLongCells } from "../xlsx/long-cells.js";
import { mergeCells, type Sheet, saveAsCsv } from "../xlsx/sheet-table.js";

export function isSpreadsheet({ head, extension }: Source): boolean {
  const isNamed = extension === "xlsx" || extension === "xlsm";
  return startsWith(head, "PK\x03\x04") && (isNamed || head.includes("xl/work") || head.includes("xl/_rels/"));
}

export const xlsx: Format<LoadedRows> = {
  name: "xlsx",
  recognises: isSpreadsheet,
  async *parts(source, options) {
    const { file, notices } = source;
    const sheet = chooseSheet(source, await loadSheets(source), options);
    if (sheet === undefined) return;
    if (isOurTable(sheet.rows[0].map(cellText))) joinLongCells(sheet);
    const { uncalculated, widest } = sheet;
    for (const row of uncalculated)
      addNotice(notices, "Formulas with no saved value, kept as text", `${file}, row ${row}`);
    // With the widest row, a column that starts late is not taken for unused.
    const sample = [...sheet.rows.slice(0, 1000), ...(widest < 1000 ? [] : [sheet.rows[widest]])];
    const { skipped, layout } = describeRows(source, sample, "row", options, sheet.places);
    mergeCells(sheet, skipped, file);
    const [rows, cells] = [sheet.rows.slice(skipped), sheet.cells.slice(skipped)];
    const types = layout.columns.map((_, column) =>
      rows.reduce((type, row, index) => joinTypes(type, typeOfCell(cells[index][column], row[column])), emptyType),
    );
    const stored = cells.map((row) => ({ xlsx: row }));
    yield* inParts({ layout: { ...layout, types }, rows, stored, places: sheet.places.subarray(skipped) });
  },
  read: readLoadedRows,
};

async function loadSheets(source: Source): Promise<Sheet[]> {
  const bytes = await loadBytes(source, limits.spreadsheetBytes, saveAsCsv);
  const { readWorkbook } = await import("../xlsx/read-workbook.js");
  try {
    return await readWorkbook(bytes);
  } catch (error) {
    throw new SenttwiError(
      error instanceof SenttwiError
        ? `${source.file}: ${error.message}`
        : `${source.file}: it cannot be read as xlsx (${messageOf(error)}).\nOpen it and save it again, as xlsx or CSV.`,
    );
  }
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
