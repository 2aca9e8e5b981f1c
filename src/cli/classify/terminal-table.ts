import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { mainTokens, type Result } from "../../io/writers/result-fields.js";
import { type OutputPlan, textRecords, type Writer } from "../../io/writers/writer.js";
import { printable } from "../terminal/terminal.js";

export interface TablePlan extends OutputPlan {
  /** Set on a terminal. */
  readonly screen?: { readonly width: number; readonly hasColours: boolean };
}

/** On a terminal, a post is cut after this many lines. */
const mostLines = 4;

const oneLine = (text: string): string => printable(text.replace(/[\t\n\r \u2028\u2029]+/g, " ").trim());
const padded = (text: string, width: number): string => text + " ".repeat(Math.max(width - stringWidth(text), 0));
const labelWidth = ({ labels }: TablePlan): number =>
  Math.max(5, ...labels.map((label) => stringWidth(oneLine(label))));

/** For people: the label, the polarity or else the label's score, and the text. */
export const table: Writer<Uint8Array, TablePlan> = {
  name: "table",
  extensions: [],
  records(plan) {
    const { screen } = plan;
    const width = labelWidth(plan);
    const indent = " ".repeat(width + 9);
    const paint = (code: number | undefined, text: string): string =>
      screen?.hasColours && code ? `\x1b[${code}m${text}\x1b[0m` : text;
    const colours = new Map(Object.entries({ negative: 31, positive: 32 }));
    const labels = new Map(
      plan.labels.map((label) => [label, paint(colours.get(label), padded(oneLine(label), width))]),
    );
    const fit = (text: string): string =>
      screen ? wrap(oneLine(text), Math.max(screen.width - indent.length - 2, 20)).join(`\n${indent}`) : oneLine(text);
    const line = (text: string, result: Result, ...remarks: string[]): string => {
      const { label, score, scores } = result;
      if (result.unreadable) return `${indent}${paint(2, fit(text))}\n`;
      const figure = score === undefined ? scores[label].toFixed(2) : signed(score);
      const row = `${labels.get(label)}  ${figure.padStart(5)}  ${fit(text)}`.trimEnd();
      const below = [...remarks, mainTokens(result)]
        .filter(Boolean)
        .map((remark) => `${indent}${paint(2, fit(remark))}\n`);
      return `${row}\n${below.join("")}`;
    };
    return textRecords((out, { text }, result) => {
      out.text(line(text, result, result.theme === undefined ? findings(result) : `theme: ${result.theme}`));
      for (const [name, toward] of Object.entries(result.targets ?? {})) out.text(line(`↳ ${name}`, toward));
    });
  },
  async *file(pieces, plan) {
    // The heading waits for a post, so that an error about the input stands alone.
    let heading = `${"label".padEnd(labelWidth(plan))}  ${plan.hasScore ? "score" : "    p"}  text\n`;
    for await (const bytes of pieces) {
      yield Buffer.concat([Buffer.from(heading), bytes]);
      heading = "";
    }
  },
};

/** The language, unless it is English, and the emotions and signals that are likelier than not. */
function findings({ language = "en", emotions, signals }: Result): string {
  const found = Object.entries({ ...emotions, ...signals }).flatMap(([name, score]) => (score >= 0.5 ? name : []));
  const all = language === "en" ? found : [language, ...found];
  return all.length > 0 ? `[${all.join(", ")}]` : "";
}

function signed(score: number): string {
  const digits = Math.abs(score).toFixed(2);
  return digits === "0.00" ? digits : `${score < 0 ? "-" : "+"}${digits}`;
}

function wrap(text: string, width: number): string[] {
  const start = text.slice(0, 4 * mostLines * width);
  const lines = wrapAnsi(start, width, { hard: true }).split("\n");
  if (lines.length <= mostLines && start === text) return lines;
  return `${lines.slice(0, mostLines).join("\n")}…`.split("\n");
}
