import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readAllPosts } from "../src/io/read.js";
import { scratchFolder } from "./command.js";

/** The path of a new file with this content. */
export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** The id, text, time and label of each post in a file with this content. */
export async function postsIn(name, content, options = {}, notices = new Map()) {
  const posts = await readAllPosts(scratchFile(name, content), options, notices);
  return posts.map(({ id, text, time, label }) => ({ id, text, time, label }));
}

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

export const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** An xlsx file with sheets of these rows' XML. Style 1 is a date. */
export function workbook(sheets, level = 6) {
  const names = Object.keys(sheets);
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${relation}/worksheet" Target="worksheets/${i}.xml"/>`).join("")}<Relationship Id="s" Type="${relation}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/${i}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  const entries = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: "2020-01-01" }));
}

/** A sheet's row. A cell is a text, or `{ number, style }`. */
export function sheetRow(row, ...cells) {
  const xml = cells.map((cell, column) =>
    typeof cell === "string"
      ? `<c r="${"ABCDEF"[column]}${row}" t="inlineStr"><is><t>${cell}</t></is></c>`
      : `<c r="${"ABCDEF"[column]}${row}" s="${cell.style ?? 0}"><v>${cell.number}</v></c>`,
  );
  return `<row r="${row}">${xml.join("")}</row>`;
}
