import { quote, SenttwiError } from "../errors.js";
import { cutSource } from "../io/bytes/cut.js";
import { openSource, type Source } from "../io/bytes/source.js";
import { plainName } from "../io/columns/columns.js";
import { cellCutter, type Dialect, rowReader } from "../io/csv/cells.js";
import { guessDialect } from "../io/csv/dialect.js";
import { toLexicon } from "./lexicons.js";
import type { Lexicon } from "./types.js";

// A user's own lexicon: a term and a score on each row, as a text editor or a spreadsheet saves it.

const polarities = new Map(Object.entries({ negative: -1, neg: -1, neutral: 0, neu: 0, both: 0, positive: 1, pos: 1 }));
const termName = /^(term|word|token|phrase|text|expression|emoji|emoticon|lemma|keyword|entry)s?$/;
const scoreNames = [/^(sentiment_)?(score|valence|value|weight|rating|mean)s?$/, /^(polarity|sentiment|label)$/];
const layout =
  'Give a term and its score on each line, or name the two columns "term" and "score" in a header. Start a comment with "# ".';

/** A number, with a decimal point or comma, or a word of polarity. */
function scoreIn(cell = ""): number | undefined {
  const text = cell.trim().toLowerCase().replace("\u2212", "-");
  if (!/^[+-]?(\d{1,9}([.,]\d*)?|[.,]\d+)(e[+-]?\d\d?)?$/.test(text)) return polarities.get(text);
  const score = Number(text.replace(",", "."));
  return Math.abs(score) < 1e12 ? score : undefined;
}

/** That of any table. Where it sets no cells apart in most rows, spaces do. */
function dialectOf(source: Source): Dialect {
  const { dialect, rows } = guessDialect(source, ["\t", ";", ",", "|"], {});
  const entries = rows.filter(([first]) => !/^#+\s/.test(first));
  const isTable = 2 * entries.filter((row) => row.length > 1).length >= entries.length;
  return isTable && dialect.delimiter !== "" ? dialect : { delimiter: " ", newline: source.newline };
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

async function readRows(source: Source, dialect: Dialect): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const part of cutSource(source, cellCutter(dialect))) {
    const nextRow = rowReader(part);
    for (const line of part.places) {
      const cells = nextRow().map((cell) => cell.trim());
      while (cells.at(-1) === "") cells.pop();
      // "#fail" is a term, and "# Source: ..." a comment.
      const isComment = /^#+(\s|$)/.test(cells[0] ?? "#") && scoreIn(cells[1]) === undefined;
      if (!isComment) rows.push({ line, cells: dialect.delimiter === " " ? aroundLastSpace(cells) : cells });
    }
  }
  return rows;
}

/** Where only spaces set a score apart, the rest of the line is the term. */
function aroundLastSpace(cells: readonly string[]): string[] {
  const words = cells.filter((cell) => cell !== "");
  const isScoreFirst = scoreIn(words[0]) !== undefined && scoreIn(words.at(-1)) === undefined;
  const split = isScoreFirst ? 1 : words.length - 1;
  return [words.slice(0, split).join(" "), words.slice(split).join(" ")].filter((cell) => cell !== "");
}

interface Columns {
  readonly term: number;
  readonly score: number;
  /** The index of the first entry's row. */
  readonly first: number;
  /** How many columns are accounted for. */
  readonly width: number;
}

function findColumns(rows: readonly Row[]): Columns {
  const top = rows.slice(0, 20).map(({ cells }) => cells);
  for (const [index, cells] of top.entries()) {
    const names = cells.map(plainName);
    const term = names.findIndex((name) => termName.test(name));
    const score = scoreNames
      .map((pattern) => names.findIndex((name) => pattern.test(name)))
      .find((column) => column >= 0);
    if (term >= 0 && score !== undefined) return { term, score, first: index + 1, width: cells.length };
  }
  // Without a header, only an empty row tells a title from a term that lacks its score.
  const entry = top.findIndex((cells) => cells.length > 1);
  const first = entry > 0 && rows[entry].line > rows[entry - 1].line + 1 ? entry : 0;
  const scoresIn = (column: number): number => top.filter((cells) => scoreIn(cells[column]) !== undefined).length;
  // With three columns, a number in the first may as well be an id.
  const isScoreFirst = top[first]?.length === 2 && scoresIn(0) > scoresIn(1);
  return { term: isScoreFirst ? 1 : 0, score: isScoreFirst ? 0 : 1, first, width: 2 };
}

/** "Total" is a term like any other, unless it ends the table with the sum of the scores, or with none. */
function withoutTotal(rows: readonly Row[], term: number, score: number): readonly Row[] {
  const { cells = [] } = rows.at(-1) ?? {};
  const others = rows.slice(0, -1);
  if (others.length === 0 || ![cells[0], cells[term]].some((cell) => /^((grand )?totals?|sum):?$/i.test(cell)))
    return rows;
  const sum = others.reduce((total, row) => total + (scoreIn(row.cells[score]) ?? 0), 0);
  return Math.abs((scoreIn(cells[score]) ?? sum) - sum) <= 0.005 ? others : rows;
}

export async function readLexiconFile(path: string): Promise<Lexicon> {
  const source = await openSource({ path }, undefined, new Map());
  const dialect = dialectOf(source);
  const rows = await readRows(source, dialect).finally(() => source.close());
  const { term, score, first, width } = findColumns(rows);
  const scores = new Map<string, number>();
  for (const { line, cells } of withoutTotal(rows.slice(first), term, score)) {
    const fault = (cause: string, wayOut = layout): Error =>
      new SenttwiError(`${source.file}, line ${line}: ${cause}\n${wayOut}`);
    const value = scoreIn(cells[score]);
    if (value === undefined)
      throw fault(cells[score] ? `${quote(cells[score])} is not a score.` : `${quote(cells.join(" "))} has no score.`);
    if (!cells[term]) throw fault("the term is missing.");
    if (
      dialect.delimiter === "," &&
      cells.length > width &&
      /^\D?\d+,\d+$/.test(`${cells[score]},${cells[score + 1]}`)
    ) {
      throw fault(
        "a comma both sets cells apart and seems to be a decimal comma.",
        "Write the score with a point, or name every column in a header.",
      );
    }
    scores.set(cells[term], value);
  }
  if (scores.size === 0) throw new SenttwiError(`${source.file}: the lexicon has no terms.\n${layout}`);
  return toLexicon(scores);
}
