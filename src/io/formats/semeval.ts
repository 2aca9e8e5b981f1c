import { cutSource, lineCutter, recordDropper, sampleLines, spanReader, type TablePart } from "../bytes/cut.js";
import type { Start } from "../bytes/source.js";
import { plainId } from "../collector.js";
import { holdsFor } from "../columns/header.js";
import { fixedLayout, titleRows } from "../columns/table.js";
import type { Format } from "../format.js";
import { BrokenRecord } from "../post.js";

const threePoint = /^[^\s"]+\t *(?:positive|negative|neutral|objective|objective-OR-neutral) *\t[^\t]*\t*$/i;
const fivePoint = /^\d+\t[^\t]*\t(?:[+-]?[012]|positive|negative|neutral)\t(?!\d*$)[^\t]*\t*$/i;
/** What `classify --to semeval` writes with other labels: an id with a digit, a short label and a text. */
const anyLabel = /^(?=\S*\d)[^\s"]+\t([^\t]{1,60})\t([^\t]*)$/;

const isRow = (line: string): boolean => [threePoint, fivePoint, anyLabel].some((pattern) => pattern.test(line));
const sampleRows = (source: Start): string[] => sampleLines(source).map((line) => line.replace(/^[^\t]+/, plainId));
const fitsMost = (lines: readonly string[], pattern: RegExp): boolean => holdsFor(lines, (line) => pattern.test(line));

/** Whether the last of three cells is the text, where no label is known. */
function endsWithTexts(lines: readonly string[]): boolean {
  const rows = lines.map((line) => anyLabel.exec(line)).filter((row) => row !== null);
  const words = (cell: number): number => rows.reduce((sum, row) => sum + row[cell].split(" ").length, 0);
  return 2 * rows.length > lines.length && words(2) > words(1);
}

/** SemEval's task 4: id, label and text, or id, topic, label and text. There is no header, and a line is a row. */
export const semeval: Format<TablePart> = {
  name: "semeval",
  recognises(source, { header }) {
    const lines = sampleRows(source);
    // A first line with three cells that is no row is a header.
    if (header === false || !isRow(lines.find((line) => isRow(line) || /\t[^\t]+\t[^\t]/.test(line)) ?? ""))
      return false;
    return fitsMost(lines, threePoint) || fitsMost(lines, fivePoint) || endsWithTexts(lines);
  },
  isSettled: (start) => [threePoint, fivePoint].some((pattern) => fitsMost(sampleRows(start), pattern)),
  async *parts(source, options) {
    const lines = sampleRows(source);
    const hasTopic = fitsMost(lines, fivePoint);
    const columns = hasTopic ? ["id", "topic", "label", "text"] : ["id", "label", "text"];
    const layout = fixedLayout(source, columns, options);
    const titles = titleRows(
      source,
      lines.map((line) => line.split("\t")),
      (row) => isRow(row.join("\t")),
    );
    const dropTitles = recordDropper(titles, () => 2);
    for await (const part of cutSource(source, lineCutter(source.newline, "skip"))) {
      yield { ...dropTitles(part), layout };
    }
  },
  read(part, collector) {
    const { layout } = part;
    const nextLine = spanReader(part);
    const last = layout.columns.length - 1;
    return () => {
      const cells = nextLine().split("\t");
      if (cells.length <= last) {
        throw new BrokenRecord(
          `this line is not ${layout.columns.join(", ")} with tabs between.\nComplete it, if it is cut off.`,
        );
      }
      // The 2016 test file has one more column, empty but for a few dates.
      while (cells.length > last + 1 && /^$|^\w{3} \w{3} \d\d [\d:]{8} /.test(cells[cells.length - 1])) cells.pop();
      cells.push(unquote(cells.splice(last).join("\t")));
      collector.add(layout, cells.map(undoEscapes));
    };
  },
};

/** Undoes a CSV writer's quoting. Some files went through it twice, and some had a backslash before each quote. */
function unquote(text: string): string {
  if (text.length < 2 || text[0] !== '"' || !text.endsWith('"')) return text;
  const inner = text.slice(1, -1);
  // A writer quotes only a text that needs it, and doubles each quote inside.
  if (!isDoubled(inner) || !/[",]/.test(inner)) return text;
  const once = inner.replaceAll('""', '"');
  return (isDoubled(once) ? once.replaceAll('""', '"') : once).replaceAll('\\"', '"');
}

const isDoubled = (text: string): boolean => !text.replaceAll('""', "").includes('"');

function undoEscapes(cell: string): string {
  if (!cell.includes("\\u")) return cell;
  return cell.replace(/\\u([\da-fA-F]{4})/g, (_, digits: string) => String.fromCharCode(Number.parseInt(digits, 16)));
}
