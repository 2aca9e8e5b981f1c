// A table of results, for a terminal or for a paper.
import { Option } from "commander";
import { printable, table } from "./terminal.js";

export interface Figure {
  readonly text: string;
  /** Set in bold, where the format has that. */
  readonly isBest?: boolean;
  /** Letters, set as a superscript. */
  readonly marks?: string;
}

export interface ResultTable {
  readonly caption: string;
  /** The header, and then the rows. Each starts with its name. */
  readonly rows: readonly (readonly (string | Figure)[])[];
}

const figuresOf = ({ rows }: ResultTable): Figure[][] =>
  rows.map((row) => row.map((cell) => (typeof cell === "string" ? { text: cell } : cell)));

const oneLine = (text: string): string => printable(text).replaceAll("\n", " ");

function asText(result: ResultTable): string {
  const rows = figuresOf(result);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].marks?.length ?? 0)));
  const spell = ({ text, marks = "" }: Figure, column: number): string =>
    widths[column] > 0 ? `${text} ${marks.padEnd(widths[column])}` : text;
  return `${result.caption.replace(/\. (?=[A-Z])/g, ".\n")}\n\n${table(rows.map((row) => row.map(spell)))}`;
}

function asMarkdown(result: ResultTable): string {
  const escaped = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
  const spell = ({ text, isBest, marks }: Figure): string =>
    (isBest ? `**${escaped(text)}**` : escaped(text)) + (marks ? `<sup>${marks}</sup>` : "");
  const [header, ...rows] = figuresOf(result).map((row) => row.map(spell));
  const lines = [header, header.map((_, column) => (column > 0 ? "--:" : ":--")), ...rows];
  return `${escaped(result.caption)}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`;
}

const latexSigns: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "±": "$\\pm$",
  "-": "$-$",
  // At the start of a row, these would be read as arguments of the line break before it.
  "[": "{[}",
  "*": "{*}",
};

function asLatex(result: ResultTable): string {
  const escaped = (text: string): string =>
    oneLine(text).replace(/[\\~^<>|±[*&%$#_{}]|(?<=^|[ (])-/g, (sign) => latexSigns[sign] ?? `\\${sign}`);
  const spell = ({ text, isBest, marks }: Figure): string =>
    (isBest ? `\\textbf{${escaped(text)}}` : escaped(text)) + (marks ? `\\textsuperscript{${marks}}` : "");
  const [header, ...rows] = figuresOf(result).map((row) => `${row.map(spell).join(" & ")} \\\\`);
  return [
    "% Needs \\usepackage{booktabs}",
    "\\begin{table}",
    "\\centering",
    `\\caption{${escaped(result.caption)}}`,
    `\\begin{tabular}{l${"r".repeat(result.rows[0].length - 1)}}`,
    "\\toprule",
    header,
    "\\midrule",
    ...rows,
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{table}",
  ].join("\n");
}

const styles = { text: asText, markdown: asMarkdown, latex: asLatex };

export type TableStyle = keyof typeof styles;

export const tableStyleOption = (): Option =>
  new Option("--to <format>", "how to print the results (default: text)")
    .choices(Object.keys(styles))
    .conflicts("json");

export const spellResults = (result: ResultTable, style: TableStyle = "text"): string => styles[style](result);
