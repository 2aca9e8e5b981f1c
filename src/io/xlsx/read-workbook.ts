import { posix } from "node:path";
import { crc32, inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise } from "yauzl";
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
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const parts = await unpack(bytes);
  const xmlAt = (path = ""): Buffer | undefined => parts.get(path);
  const relationsOf = (path: string): string[][] => {
    const xml = xmlAt(posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`));
    return elementsOf(xml, "Relationship", "Id", "Type", "Target");
  };
  const pathOf = (folder: string, relation?: string[]): string | undefined =>
    relation && posix.resolve("/", folder, relation[2]).slice(1);
  const ofType = (relations: string[][], type: string): string[] | undefined =>
    relations.find((relation) => relation[1].endsWith(`/${type}`));

  const main = pathOf("", ofType(relationsOf(""), "officeDocument")) ?? "xl/workbook.xml";
  if (!parts.has(main)) throw new Error(`${main} is missing`);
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
    const xml = xmlAt(path);
    if (path === undefined || !xml) throw new Error("a sheet is missing");
    const links = new Map(relationsOf(path).map(([key, , target]) => [key, target]));
    return tableOf(name, readSheet(xml, book, links), book);
  });
}

/** The XML parts, by path. */
async function unpack(bytes: Buffer): Promise<Map<string, Buffer>> {
  const zip = await fromBufferPromise(bytes, { autoClose: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) if (/\.(xml|rels)$/.test(entry.fileName)) entries.push(entry);
  if (entries.reduce((size, { uncompressedSize }) => size + uncompressedSize, 0) > limits.spreadsheetBytes) {
    throw new SenttwiError(`unpacked, it is past the limit of ${limits.spreadsheetBytes / 2 ** 20} MB.\n${saveAsCsv}`);
  }
  const parts = new Map<string, Buffer>();
  for (const entry of entries) {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    const size = entry.uncompressedSize + 64;
    const content =
      entry.compressionMethod === 0 ? packed : inflateRawSync(packed, { chunkSize: size, maxOutputLength: size });
    if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
    parts.set(entry.fileName, content);
  }
  return parts;
}

/** The number format of each style of cell; undefined for "General". */
function numberFormats(xml: Buffer | undefined): (NumberFormat | undefined)[] {
  const codes = new Map(elementsOf(xml, "numFmts/numFmt", "numFmtId", "formatCode").map(([id, code]) => [id, code]));
  const formats = elementsOf(xml, "cellXfs/xf", "numFmtId").map(([id]) => codes.get(id) ?? Number(id));
  return formats.map((format) => (format && !/^general$/i.test(String(format)) ? format : undefined));
}
