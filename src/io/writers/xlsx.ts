import { SenttwiError } from "../../errors.js";
import { cellText, placeOf } from "../post.js";
import { headerOf, rowMaker } from "./result-table.js";
import type { Writer } from "./writer.js";

/** Excel's limits. */
const mostRows = 2 ** 20;
const mostCharacters = 32_767;

/** Stands for a row's number, which only the thread that writes the file knows. XML cannot hold it otherwise. */
const rowNumber = "\0";

const schemas = "http://schemas.openxmlformats.org";
const relations = `${schemas}/officeDocument/2006/relationships`;
const contentType = "application/vnd.openxmlformats";
const relationTo = (type: string, target: string): string =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">` +
  `<Relationship Id="rId1" Type="${relations}/${type}" Target="${target}"/></Relationships>`;

/** The least that ECMA-376 asks of a workbook besides its sheet. */
const frame = {
  "[Content_Types].xml":
    `<Types xmlns="${schemas}/package/2006/content-types">` +
    `<Default Extension="rels" ContentType="${contentType}-package.relationships+xml"/>` +
    `<Override PartName="/xl/workbook.xml" ContentType="${contentType}-officedocument.spreadsheetml.sheet.main+xml"/>` +
    `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${contentType}-officedocument.spreadsheetml.worksheet+xml"/>` +
    "</Types>",
  "_rels/.rels": relationTo("officeDocument", "xl/workbook.xml"),
  "xl/workbook.xml":
    `<workbook xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relations}">` +
    '<sheets><sheet name="Posts" sheetId="1" r:id="rId1"/></sheets></workbook>',
  "xl/_rels/workbook.xml.rels": relationTo("worksheet", "worksheets/sheet1.xml"),
};

/** One sheet, written as it comes. A text is always a string cell, so no spreadsheet runs it. */
export const xlsx: Writer = {
  name: "xlsx",
  extensions: ["xlsx"],
  hasColumns: true,
  records(plan) {
    const rowOf = rowMaker(plan);
    return (post, result, count) => {
      const cells = rowOf(post, result, count).map((cell, column) =>
        // Excel would show a long id as 1.9E+18.
        column === plan.id || column === plan.text || column === plan.columns.length ? cellText(cell) : asNumber(cell),
      );
      if (cells.every((cell) => typeof cell === "number" || cell.length <= mostCharacters)) return rowXml(cells);
      throw new SenttwiError(
        `${placeOf(post.layout, post.place)}: a cell is longer than the ${mostCharacters} characters that xlsx holds.\n` +
          "Write CSV or JSON Lines instead.",
      );
    };
  },
  async *file(records, plan) {
    const { Zip, ZipDeflate } = await import("fflate");
    const packed: Uint8Array[] = [];
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      packed.push(bytes);
    });
    const start = (name: string): ((xml: string, isLast?: boolean) => void) => {
      // A fixed date keeps the bytes the same from run to run.
      const entry = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: new Date(2000, 0, 1) });
      zip.add(entry);
      const push = (xml: string, isLast = false): void => entry.push(Buffer.from(xml), isLast);
      push('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n');
      return push;
    };
    for (const [name, xml] of Object.entries(frame)) start(name)(xml, true);
    const addToSheet = start("xl/worksheets/sheet1.xml");
    addToSheet(
      `<worksheet xmlns="${schemas}/spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0">` +
        '<pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>' +
        `<cols><col min="${plan.text + 1}" max="${plan.text + 1}" width="80" customWidth="1"/></cols><sheetData>`,
    );
    let rows = 0;
    const addRows = (xml: string): void => {
      const numbered = xml.split(/(?<=<\/row>)/).map((row) => row.replaceAll(rowNumber, String(++rows)));
      if (rows > mostRows)
        throw new SenttwiError(`A sheet holds only ${mostRows} rows.\nWrite CSV or JSON Lines instead.`);
      addToSheet(numbered.join(""));
    };
    addRows(rowXml(headerOf(plan)));
    for await (const bytes of records) {
      addRows(new TextDecoder().decode(bytes));
      yield* packed.splice(0);
    }
    addToSheet("</sheetData></worksheet>", true);
    zip.end();
    yield* packed;
  },
};

/** A number where that changes nothing of how the cell is spelt, and else a text. */
function asNumber(cell: unknown): number | string {
  if (typeof cell === "number" && Number.isFinite(cell)) return cell;
  const text = cellText(cell);
  return /^-?[\d.]{1,11}$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

function rowXml(cells: readonly (number | string)[]): string {
  const xml = cells.map((cell, column) => {
    const address = `r="${columnLetters(column)}${rowNumber}"`;
    if (typeof cell === "number") return `<c ${address}><v>${cell}</v></c>`;
    return cell === "" ? "" : `<c ${address} t="inlineStr"><is><t xml:space="preserve">${escapeXml(cell)}</t></is></c>`;
  });
  return `<row r="${rowNumber}">${xml.join("")}</row>`;
}

function columnLetters(column: number): string {
  return (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}

/** ECMA-376 part 1, 22.9.2.19: what XML cannot hold is spelt _xHHHH_, and so is the start of a text that looks so. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]|_(?=x[\da-fA-F]{4})/gu, (character) => {
      return `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
    })
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
