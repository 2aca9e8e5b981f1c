import { splitLongCells } from "../xlsx/long-cells.js";
import { columnLetters, dayNumber, type NumberFormat, type SheetCell, type StoredCell } from "../xlsx/sheet-cell.js";
import { TextBytes } from "./text-bytes.js";

/** A text is always a string cell, so no spreadsheet runs it. A date is written as its time in UTC. */
export type Cell = StoredCell | Date | undefined;

export interface SheetColumn {
  readonly name: string;
  /** Of the column's numbers and dates, such as "0.0%" or "yyyy-mm-dd". */
  readonly format?: NumberFormat;
  /** In characters. By default the header and the first rows fit, up to 60. */
  readonly width?: number;
}

type Rows = readonly (readonly Cell[])[];

export interface Sheet {
  readonly name: string;
  readonly columns: readonly SheetColumn[];
  /** All at once, or some at a time. */
  readonly rows: Rows | AsyncIterable<Rows>;
}

export const schemas = "http://schemas.openxmlformats.org";

/** The XML of one sheet, a few rows at a time. */
export class SheetXml {
  /** Excel's limits. */
  static readonly mostRows = 2 ** 20;
  static readonly mostLinks = 65_530;

  readonly links: { readonly address: string; readonly target: string }[] = [];
  readonly #merged = new Map<string, { top: number; left: number; bottom: number; right: number; cells: number }>();
  readonly #letters: string[];
  /** Of the rows so far, until the first are taken. */
  #widths: number[] | undefined;
  #rows = 1;
  readonly #xml = new TextBytes();

  constructor(
    private readonly columns: readonly SheetColumn[],
    private readonly styles: Styles,
  ) {
    this.#letters = columns.map((_, column) => columnLetters(column));
    // The header is bold, and has a filter's button beside it.
    this.#widths = columns.map(({ name }) => name.length + 3);
    this.#xml.text('<row r="1">');
    for (const [column, { name }] of columns.entries()) {
      this.#xml.text(`<c r="${this.#letters[column]}1" s="1"`);
      this.#content(name);
    }
    this.#xml.text("</row>");
  }

  get range(): string {
    return `A1:${this.#letters.at(-1)}${this.#rows}`;
  }

  /** Whether there is enough XML to take. */
  get isDue(): boolean {
    return this.#xml.length > 2 ** 17;
  }

  get isFull(): boolean {
    return this.#rows === SheetXml.mostRows;
  }

  add(given: readonly Cell[]): void {
    const row = splitLongCells(given);
    while (this.#letters.length < row.length) this.#letters.push(columnLetters(this.#letters.length));
    const number = JSON.stringify(++this.#rows);
    this.#xml.text(`<row r="${number}">`);
    for (let column = 0; column < row.length; column++) this.#cell(row[column], column, number);
    this.#xml.text("</row>");
  }

  take(): Uint8Array {
    const [widths, xml] = [this.#widths, this.#xml.take()];
    this.#widths = undefined;
    return widths ? Buffer.concat([Buffer.from(this.#start(widths)), xml]) : xml;
  }

  end(): Uint8Array {
    const list = (name: string, items: string[]): string =>
      items.length > 0 ? `<${name}>${items.join("")}</${name}>` : "";
    // Cells that no longer make a rectangle stay apart.
    const merged = [...this.#merged.values()]
      .filter(({ top, left, bottom, right, cells }) => cells > 1 && cells === (bottom - top + 1) * (right - left + 1))
      .map(
        ({ top, left, bottom, right }) =>
          `<mergeCell ref="${this.#letters[left]}${top}:${this.#letters[right]}${bottom}"/>`,
      );
    const links = this.links.map(({ address }, index) => `<hyperlink ref="${address}" r:id="rId${index + 1}"/>`);
    this.#xml.text(
      `</sheetData><autoFilter ref="${this.range}"/>${list("mergeCells", merged)}${list("hyperlinks", links)}</worksheet>`,
    );
    return this.take();
  }

  #start(widths: readonly number[]): string {
    const columns = this.columns.map(
      ({ width }, column) =>
        `<col min="${column + 1}" max="${column + 1}" width="${width ?? Math.min(widths[column] + 2, 60)}" customWidth="1"/>`,
    );
    return (
      `<worksheet xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${schemas}/officeDocument/2006/relationships">` +
      '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>' +
      `</sheetView></sheetViews><cols>${columns.join("")}</cols><sheetData>`
    );
  }

  #cell(given: Cell, column: number, row: string): void {
    const cell = asSheetCell(given, this.columns[column]?.format);
    const { value, format, link, merged } = cell;
    const letters = this.#letters[column];
    if (link && this.links.length < SheetXml.mostLinks) this.links.push({ address: letters + row, target: link });
    if (merged) this.#merge(merged, column);
    if (value === null || value === "") return;
    if (this.#widths) this.#widths[column] = Math.max(this.#widths[column], shownWidth(cell));
    const xml = this.#xml;
    xml.text('<c r="');
    xml.text(letters);
    xml.text(row);
    xml.text(format ? this.styles.attributeOf(format) : '"');
    this.#content(value, cell.isError);
  }

  /** The rest of a cell's element, from its type on. */
  #content(value: string | number | boolean, isError = false): void {
    const xml = this.#xml;
    const isText = typeof value === "string" && !isError;
    if (isText)
      xml.text(
        /^\s|\s\s|[\t\n\r]|\s$/.test(value) ? ' t="inlineStr"><is><t xml:space="preserve">' : ' t="inlineStr"><is><t>',
      );
    else xml.text(typeof value === "number" ? "><v>" : isError ? ' t="e"><v>' : ' t="b"><v>');
    if (typeof value !== "string") xml.number(Number(value));
    else xml.text(xmlText(value));
    xml.text(isText ? "</t></is></c>" : "</v></c>");
  }

  #merge(name: string, column: number): void {
    const { top = this.#rows, left = column, right = column, cells = 0 } = this.#merged.get(name) ?? {};
    const grown = { top, bottom: this.#rows, left: Math.min(left, column), right: Math.max(right, column) };
    this.#merged.set(name, { ...grown, cells: cells + 1 });
  }
}

function asSheetCell(cell: Cell, format: NumberFormat | undefined): SheetCell {
  if (cell instanceof Date) return { value: dayNumber(cell.getTime()), format: format ?? "yyyy-mm-dd hh:mm:ss" };
  if (typeof cell === "number") return { value: Number.isFinite(cell) ? cell : null, format };
  return typeof cell === "object" && cell !== null ? cell : { value: cell ?? null };
}

/** A number that does not fit shows as ####, so this errs on the wide side. */
function shownWidth({ value, format }: SheetCell): number {
  if (typeof value !== "number") return String(value).length;
  if (!format) return Math.min(String(value).length, 11);
  return typeof format === "string" ? Math.max(format.length, value.toFixed().length + 5) : 16;
}

/** The styles of a workbook: plain, the header's, and one for each number format. */
export class Styles {
  readonly #formats = new Map<NumberFormat, string>();

  /** Its style's attribute, after the quote that ends a cell's address. */
  attributeOf(format: NumberFormat): string {
    let attribute = this.#formats.get(format);
    if (attribute === undefined) this.#formats.set(format, (attribute = `" s="${this.#formats.size + 2}"`));
    return attribute;
  }

  get xml(): string {
    const formats = [...this.#formats.keys()];
    // The numbers below 164 are those of the built-in formats.
    const ids = formats.map((format, index) => (typeof format === "number" ? format : 164 + index));
    const codes = formats.flatMap((format, index) =>
      typeof format === "string" ? [`<numFmt numFmtId="${ids[index]}" formatCode="${xmlAttribute(format)}"/>`] : [],
    );
    const font = '<sz val="11"/><name val="Calibri"/>';
    const style = (id: number, fontId = 0): string =>
      `<xf numFmtId="${id}" fontId="${fontId}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;
    return (
      `<styleSheet xmlns="${schemas}/spreadsheetml/2006/main"><numFmts count="${codes.length}">${codes.join("")}</numFmts>` +
      `<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>` +
      '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
      '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
      '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
      `<cellXfs count="${ids.length + 2}">${style(0)}${style(0, 1)}${ids.map((id) => style(id)).join("")}</cellXfs>` +
      '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
    );
  }
}

/** ECMA-376 part 1, 22.9.2.19: what XML cannot hold is spelt _xHHHH_, and so is the start of a text that looks so. */
function xmlText(text: string): string {
  if (!/[^ -%'-;=?-\ud7ff]|_x/.test(text)) return text;
  return text
    .replace(
      /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\da-fA-F]{4})/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    )
    .replace(/[&<>\r]/g, characterReference);
}

export const xmlAttribute = (text: string): string => text.replace(/[&<>"]/g, characterReference);

const characterReference = (character: string): string => `&#${character.charCodeAt(0)};`;
