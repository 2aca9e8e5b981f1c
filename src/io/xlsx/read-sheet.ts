import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { tooManyColumns } from "../csv/cells.js";
import { formatKind } from "./cell-values.js";
import { dayNumber, fullCell, type NumberFormat, type StoredCell } from "./sheet-cell.js";
import { type Area, type Budget, type StoredSheet, spend } from "./sheet-table.js";
import { visitXml } from "./xml.js";

/** What the sheets of a workbook share. */
export interface Book extends Budget {
  readonly strings: readonly string[];
  readonly formats: readonly (NumberFormat | undefined)[];
  readonly startsIn1904: boolean;
}

export function readSheet(xml: Buffer, book: Book, links: ReadonlyMap<string, string>): StoredSheet {
  const sheet = { rows: new Map<number, StoredCell[]>(), merged: [] as Area[], uncalculated: [] as number[] };
  let [row, column, type, style, value, formula] = [0, -1, "n", 0, "", ""];
  const store = (cell: StoredCell): void => {
    if (column >= limits.columns) throw new SenttwiError(tooManyColumns);
    let cells = sheet.rows.get(row);
    if (!cells) sheet.rows.set(row, (cells = []));
    spend(book, column + 1 - cells.length);
    while (cells.length < column) cells.push(null);
    cells[column] = cell;
  };
  visitXml(xml, {
    open(element, attribute) {
      if (element === "c") {
        const address = attribute("r");
        column = address ? columnOf(address) : column + 1;
        type = attribute("t") ?? "n";
        style = Number(attribute("s") ?? 0);
        value = formula = "";
      } else if (element === "row") {
        [row, column] = [Number(attribute("r") ?? row + 1), -1];
      } else if (element === "mergeCell") {
        sheet.merged.push(areaOf(attribute("ref")));
      } else if (element === "hyperlink") {
        const { top, left } = areaOf(attribute("ref"));
        const cells = sheet.rows.get(top);
        const [target, fragment] = [links.get(attribute("id") ?? ""), attribute("location")];
        if (cells?.[left] && target)
          cells[left] = { ...fullCell(cells[left]), link: fragment ? `${target}#${fragment}` : target };
      }
    },
    close(element, text, parent) {
      if (element === "v") value = text;
      else if (element === "f") formula = text;
      else if (isRun(element, parent)) value += text;
      else if (element !== "c") return;
      else if (value !== "") store(cellOf(type, value, book.formats[style], book));
      else if (formula !== "" && type !== "str") {
        sheet.uncalculated.push(row);
        store(`=${formula}`);
      }
    },
  });
  return sheet;
}

function cellOf(type: string, text: string, format: NumberFormat | undefined, book: Book): StoredCell {
  if (type === "inlineStr" || type === "str") return unescaped(text);
  if (type === "b") return text === "1" || text === "true";
  if (type === "e") return { value: text, isError: true };
  if (type === "s") {
    if (book.strings[Number(text)] === undefined) throw new Error("a cell's text is missing");
    return book.strings[Number(text)];
  }
  if (type === "d") {
    const iso = /^\d\d:/.test(text) ? `1899-12-30T${text}` : text;
    const value = dayNumber(Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso));
    return Number.isNaN(value)
      ? text
      : { value, format: format && formatKind(format) ? format : "yyyy-mm-dd hh:mm:ss" };
  }
  const value = Number(text);
  // A whole number that a double would round, such as an id, stays as its digits.
  if (!Number.isFinite(value) || (Math.abs(value) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(text))) return text;
  if (format === undefined) return value;
  return { value: book.startsIn1904 && formatKind(format)?.startsWith("date") ? value + 1462 : value, format };
}

/** "B2", or "B2:C5". */
function areaOf(reference = ""): Area {
  const match = /^([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?$/.exec(reference);
  if (match === null) throw new Error("a cell's address is damaged");
  const [, left, top, right = left, bottom = top] = match;
  return { top: Number(top), left: columnOf(left), bottom: Number(bottom), right: columnOf(right) };
}

/** Of "B", or "B2". */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < address.length && address[at] >= "A"; at++) column = 26 * column + address.charCodeAt(at) - 64;
  if (column === 0) throw new Error("a cell's address is damaged");
  return column - 1;
}

/** A string is made of runs of text, beside which Japanese has reading aids. */
const isRun = (element: string, parent?: string): boolean => element === "t" && parent !== "rPh";

export function sharedStrings(xml: Buffer | undefined): string[] {
  const strings = [""];
  visitXml(xml, {
    close(element, text, parent) {
      if (isRun(element, parent)) strings[strings.length - 1] += text;
      else if (element === "si") strings.push("");
    },
  });
  return strings.slice(0, -1).map(unescaped);
}

/** ECMA-376 part 1, 22.9.2.19. */
const unescaped = (text: string): string =>
  !text.includes("_x")
    ? text
    : text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
