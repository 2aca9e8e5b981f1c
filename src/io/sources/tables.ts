import { columnNamed, plainName } from "../columns/columns.js";
import { cellText } from "../post.js";
import { marksTest } from "./paths.js";

/** How to recognise a tool's table, and its columns. They go by their plain names or numbers, with bars between. */
export interface TableSource {
  readonly name: string;
  /** The columns that give it away. */
  readonly marks?: readonly string[];
  /** What gives it away in the two rows below the header, with tabs between their cells. */
  readonly below?: RegExp;
  /** A row's text is in the first of these that is filled, unless a later one has it whole. */
  readonly text?: string;
  readonly id?: string;
  readonly time?: string;
  /** The texts that the platform wrote itself. */
  readonly noticeText?: RegExp;
  /** Set for a survey, which has further rows of headings: what they say of an open question. */
  readonly openQuestion?: RegExp;
}

const surveyMonkey = { name: "surveymonkey", openQuestion: /open-ended|abierta|offene|ouverte|aberta|aperta/i };

const tableSources: readonly TableSource[] = [
  {
    name: "qualtrics",
    marks: ["response_id recorded_date|progress", "start_date end_date progress finished"],
    below: /\n.*\{["']ImportId["']:/,
    id: "response_id",
    time: "recorded_date|end_date|start_date",
    openQuestion: /QID\d+[_-]TEXT["']/,
  },
  {
    ...surveyMonkey,
    marks: ["respondent_id collector_id"],
    below: /^.*Open-Ended Response/,
    id: "respondent_id",
    time: "end_date|date_modified|start_date|date_created",
  },
  // In other languages, only the places are the same.
  { ...surveyMonkey, below: /^\t{4,}\S.*\n\d{9,}\t\d{6,}\t/, id: "1", time: "4" },
  { name: "meltwater", marks: ["hit_sentence"], text: "hit_sentence|opening_text|headline|title", id: "document_id" },
  {
    name: "brandwatch",
    marks: ["query_id|query_name full_text|snippet"],
    text: "full_text|snippet|title",
    id: "resource_id",
    time: "date",
  },
  {
    name: "discord",
    marks: ["author_id author date content attachments"],
    text: "content",
    noticeText:
      /^(|(Pinned a message|Joined the server|Started a thread|Left the group|Changed the channel (name|icon)|Started a call that lasted .*|(Added|Removed) .* (to|from) the group)\.|Changed the channel name: .*)$/,
  },
];

const tests = tableSources.map(({ marks }) => marksTest(marks));

/** The tool whose table has this header above these rows. */
export function tableSourceOf(
  header: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TableSource | undefined {
  const record = Object.fromEntries(header.map((name) => [plainName(cellText(name).slice(0, 60)), true]));
  const next = rows.slice(0, 2).map((row) => row.map((cell) => cellText(cell).replace(/\s/g, " ")).join("\t"));
  const text = next.join("\n").slice(0, 200_000);
  return tableSources.find(({ below }, index) => tests[index](record) || below?.test(text));
}

/** The columns of a table that a source lists for a role. */
export const listedColumns = (columns: readonly string[], list = ""): number[] =>
  list
    .split("|")
    .map((name) => (name === "" ? -1 : Number(name) - 1 >= 0 ? Number(name) - 1 : columnNamed(columns, name)))
    .filter((column) => column >= 0);
