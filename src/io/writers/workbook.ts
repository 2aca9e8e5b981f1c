import { constants, crc32, deflateRawSync } from "node:zlib";
import type { ZipInputFile } from "fflate";
import { type Sheet, SheetXml, Styles, schemas, xmlAttribute } from "./sheet-xml.js";

const relations = `${schemas}/officeDocument/2006/relationships`;

/** An xlsx file (ECMA-376), packed as its rows come. Each sheet has a frozen header with filters. A full one goes on in another. */
export async function* workbook(sheets: readonly Sheet[]): AsyncIterable<Uint8Array> {
  const { Zip } = await import("fflate");
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes);
  });
  function start(filename: string): (xml: Uint8Array, isLast?: boolean) => void {
    // A fixed date keeps the bytes the same from run to run.
    const entry: ZipInputFile = { filename, compression: 8, size: 0, crc: 0, mtime: new Date(2000, 0, 1) };
    zip.add(entry);
    // Pieces that are packed one by one make one stream, as in pigz. Node's zlib is several times as fast as fflate's.
    function push(xml: Uint8Array, isLast = false): void {
      [entry.size, entry.crc] = [entry.size + xml.length, crc32(xml, entry.crc)];
      const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
      entry.ondata?.(null, deflateRawSync(xml, { level: 1, finishFlush }), isLast);
    }
    push(Buffer.from('<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'));
    return push;
  }
  const add = (name: string, xml: string): void => start(name)(Buffer.from(xml), true);

  const [styles, freeName] = [new Styles(), sheetNamer()];
  const parts: string[][] = [];
  let [listed, filters] = ["", ""];
  function startSheet({ name: wanted, columns }: Sheet) {
    const [sheet, number] = [new SheetXml(columns, styles), parts.length + 1];
    const name = freeName(wanted, number);
    parts.push(["worksheet", `worksheets/sheet${number}.xml`]);
    const push = start(`xl/worksheets/sheet${number}.xml`);
    function end(): void {
      push(sheet.end(), true);
      const links = sheet.links.map(({ target }) => ["hyperlink", target]);
      if (links.length > 0) add(`xl/worksheets/_rels/sheet${number}.xml.rels`, relationships(links));
      listed += `<sheet name="${xmlAttribute(name)}" sheetId="${number}" r:id="rId${number}"/>`;
      const range = `'${name.replaceAll("'", "''")}'!${sheet.range.replace(/[A-Z]+|\d+/g, "$$$&")}`;
      filters += `<definedName name="_xlnm._FilterDatabase" localSheetId="${number - 1}" hidden="1">${xmlAttribute(range)}</definedName>`;
    }
    return { sheet, push, end };
  }

  add("_rels/.rels", relationships([["officeDocument", "xl/workbook.xml"]]));
  for (const table of sheets) {
    let open = startSheet(table);
    for await (const rows of Symbol.asyncIterator in table.rows ? table.rows : [table.rows]) {
      for (const row of rows) {
        if (open.sheet.isFull) {
          open.end();
          open = startSheet(table);
        }
        open.sheet.add(row);
        if (open.sheet.isDue) open.push(open.sheet.take());
      }
      if (packed.length > 0) yield Buffer.concat(packed.splice(0));
    }
    open.end();
  }
  parts.push(["styles", "styles.xml"]);
  add("[Content_Types].xml", contentTypes([["sheet.main", "workbook.xml"], ...parts]));
  add("xl/_rels/workbook.xml.rels", relationships(parts));
  add("xl/styles.xml", styles.xml);
  add(
    "xl/workbook.xml",
    `<workbook xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relations}"><bookViews><workbookView/></bookViews>` +
      `<sheets>${listed}</sheets><definedNames>${filters}</definedNames></workbook>`,
  );
  zip.end();
  yield* packed;
}

/** Excel takes 31 characters, none of \/?*[]:, no apostrophe at either end, and no name twice in any letter case. */
function sheetNamer(): (name: string, place: number) => string {
  const taken = new Set<string>();
  return (name, place) => {
    const plain =
      name
        .slice(0, 31)
        .replace(/[\\/?*[\]:\p{Cc}\p{Cs}]|^'|'$/gu, " ")
        .trim() || `Sheet ${place}`;
    let free = plain;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${plain.slice(0, 27)} ${number}`;
    taken.add(free.toLowerCase());
    return free;
  };
}

function contentTypes(parts: readonly string[][]): string {
  const prefix = "application/vnd.openxmlformats";
  const overrides = parts.map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="${prefix}-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return (
    `<Types xmlns="${schemas}/package/2006/content-types">` +
    `<Default Extension="rels" ContentType="${prefix}-package.relationships+xml"/>${overrides.join("")}</Types>`
  );
}

function relationships(parts: readonly string[][]): string {
  const listed = parts.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${relations}/${type}" Target="${xmlAttribute(target)}"` +
      `${type === "hyperlink" ? ' TargetMode="External"' : ""}/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${listed.join("")}</Relationships>`;
}
