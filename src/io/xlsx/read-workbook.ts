import { posix } from "node:path";
import { crc32 } from "node:zlib";
import { unzipSync } from "fflate";
import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { type Book, readSheet, sharedStrings } from "./read-sheet.js";
import type { NumberFormat } from "./sheet-cell.js";
import { mostCells, type Sheet, saveAsCsv, tableOf } from "./sheet-table.js";
import { elementsOf } from "./xml.js";

/**
 * The sheets of an xlsx file (ECMA-376), as they are stored. The libraries for this either drop number formats, errors
 * and merged cells, or are no longer kept up.
 */
export function readWorkbook(bytes: Buffer): Sheet[] {
  const parts = unpack(bytes);
  const xmlAt = (path = ""): string => new TextDecoder("utf-8", { fatal: true }).decode(parts[path]);
  const relationsOf = (path: string): string[][] => {
    const xml = xmlAt(posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`));
    return elementsOf(xml, "Relationship", "Id", "Type", "Target");
  };
  const pathOf = (folder: string, relation?: string[]): string | undefined =>
    relation && posix.resolve("/", folder, relation[2]).slice(1);
  const ofType = (relations: string[][], type: string): string[] | undefined =>
    relations.find((relation) => relation[1].endsWith(`/${type}`));

  const main = pathOf("", ofType(relationsOf(""), "officeDocument")) ?? "xl/workbook.xml";
  if (!parts[main]) throw new Error(`${main} is missing`);
  const [folder, relations, workbook] = [posix.dirname(main), relationsOf(main), xmlAt(main)];
  const book: Book = {
    strings: sharedStrings(xmlAt(pathOf(folder, ofType(relations, "sharedStrings")))),
    formats: numberFormats(xmlAt(pathOf(folder, ofType(relations, "styles")))),
    startsIn1904: elementsOf(workbook, "workbookPr", "date1904").some(([value]) => value === "1" || value === "true"),
    cellsLeft: mostCells,
  };
  const byId = new Map(relations.map((relation) => [relation[0], relation]));
  // Only a program can see a very hidden sheet. Add-ins keep their settings there.
  const sheets = elementsOf(workbook, "sheet", "name", "id", "state").filter(([, , state]) => state !== "veryHidden");
  return sheets.map(([name, id]) => {
    const path = pathOf(folder, byId.get(id));
    if (path === undefined || !parts[path]) throw new Error("a sheet is missing");
    const links = new Map(relationsOf(path).map(([key, , target]) => [key, target]));
    return tableOf(name, readSheet(xmlAt(path), book, links), book);
  });
}

/** The XML parts, by path. fflate unpacks whatever it is given, and checks no checksum. */
function unpack(bytes: Buffer): Partial<Record<string, Uint8Array>> {
  const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  if (size > limits.spreadsheetBytes) {
    throw new SenttwiError(`unpacked, it is past the limit of ${limits.spreadsheetBytes / 2 ** 20} MB.\n${saveAsCsv}`);
  }
  const parts = unzipSync(bytes, { filter: ({ name }) => isXml(name) });
  for (const [name, content] of Object.entries(parts)) {
    // fflate does not tell an entry's checksum, but the right one is among the archive's bytes.
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(content));
    if (bytes.lastIndexOf(checksum) < 0) throw new Error(`${name} is damaged`);
  }
  return parts;
}

/** The number format of each style of cell; undefined for "General". */
function numberFormats(xml: string): (NumberFormat | undefined)[] {
  const codes = new Map(elementsOf(xml, "numFmts/numFmt", "numFmtId", "formatCode").map(([id, code]) => [id, code]));
  const formats = elementsOf(xml, "cellXfs/xf", "numFmtId").map(([id]) => codes.get(id) ?? Number(id));
  return formats.map((format) => (format && !/^general$/i.test(String(format)) ? format : undefined));
}
