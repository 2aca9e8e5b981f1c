import { SenttwiError } from "../../errors.js";
import { type Sheet, SheetXml, Styles, schemas, xmlAttribute } from "./sheet-xml.js";

const relations = `${schemas}/officeDocument/2006/relationships`;

/** An xlsx file (ECMA-376), packed as its rows come. Each sheet has a frozen header with filters. */
export async function* workbook(sheets: readonly Sheet[]): AsyncIterable<Uint8Array> {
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
  const add = (name: string, xml: string): void => start(name)(xml, true);

  const names = sheetNames(sheets);
  const parts = [
    ...sheets.map((_, index) => ["worksheet", `worksheets/sheet${index + 1}.xml`]),
    ["styles", "styles.xml"],
  ];
  add("[Content_Types].xml", contentTypes([["sheet.main", "workbook.xml"], ...parts]));
  add("_rels/.rels", relationships([["officeDocument", "xl/workbook.xml"]]));
  add("xl/_rels/workbook.xml.rels", relationships(parts));
  const styles = new Styles();
  let [listed, filters] = ["", ""];
  for (const [index, { columns, rows }] of sheets.entries()) {
    const sheet = new SheetXml(columns, styles);
    const push = start(`xl/${parts[index][1]}`);
    for await (const row of rows) {
      if (!sheet.add(row)) {
        throw new SenttwiError(`A sheet holds only ${SheetXml.mostRows} rows.\nWrite CSV or Parquet instead.`);
      }
      if (sheet.isDue) push(sheet.take());
      if (packed.length > 0) yield* packed.splice(0);
    }
    push(sheet.end(), true);
    const links = sheet.links.map(({ target }) => ["hyperlink", target]);
    if (links.length > 0) add(`xl/worksheets/_rels/sheet${index + 1}.xml.rels`, relationships(links));
    listed += `<sheet name="${xmlAttribute(names[index])}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`;
    const range = `'${names[index].replaceAll("'", "''")}'!${sheet.range.replace(/[A-Z]+|\d+/g, "$$$&")}`;
    filters += `<definedName name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">${xmlAttribute(range)}</definedName>`;
  }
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
function sheetNames(sheets: readonly Sheet[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name }, index) => {
    const plain =
      name
        .slice(0, 31)
        .replace(/[\\/?*[\]:\p{Cc}\p{Cs}]|^'|'$/gu, " ")
        .trim() || `Sheet ${index + 1}`;
    let free = plain;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${plain.slice(0, 27)} ${number}`;
    taken.add(free.toLowerCase());
    return free;
  });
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
