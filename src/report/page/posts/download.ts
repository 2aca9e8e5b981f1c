// A selection as a CSV file.
import { guardFormula } from "../../../io/csv/formulas.js";
import { element } from "../../../pages/dom.js";
import { tagKinds, tagsOf } from "../../data.js";
import { report } from "../report.js";
import { isRejected, type Match, type Selected } from "./filters.js";
import { groupNames, tagNames } from "./post-item.js";

type Column = readonly [name: string, cell: (match: Match) => string];

const { labels, tags, grouping, timeline } = report;

function columnsOf({ matches, toward }: Selected): Column[] {
  const nameOf = (label = -1): string => labels[label]?.name ?? "";
  const time = (second?: number): string =>
    second === undefined ? "" : new Date(1000 * second).toISOString().slice(0, 19).replace("T", " ");
  const all: (Column | false | undefined)[] = [
    ["id", ({ post }) => post.id],
    timeline && [timeline.zone === "UTC" ? "time" : `time (${timeline.zone})`, ({ post }) => time(post.second)],
    grouping && [grouping.column, ({ post }) => groupNames(post)],
    ["text", ({ post }) => post.text],
    ["predicted", ({ post }) => nameOf(post.label)],
    ["confidence", ({ post }) => (isRejected(post.label) ? "" : (post.confidence / 100).toFixed(2))],
    ...tagKinds.map(
      (kind): Column | false =>
        kind !== "topic" && tagsOf(tags, kind).length > 0 && [kind, ({ post }) => tagNames(post, kind)],
    ),
    toward !== undefined && [`toward ${toward}`, ({ label }) => nameOf(label)],
    matches.some(({ post }) => post.given !== undefined) && ["label", ({ post }) => nameOf(post.given)],
  ];
  return all.filter((column) => column !== false && column !== undefined);
}

export function download(selected: Selected): void {
  const columns = columnsOf(selected);
  const rows = [
    columns.map(([name]) => name),
    ...selected.matches.map((match) => columns.map(([, cell]) => cell(match))),
  ];
  const quoted = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = rows.map((row) => `${row.map(guardFormula).map(quoted).join()}\r\n`);
  // Without the byte order mark, Excel does not take the file for UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  const words = selected.terms.flatMap((term) => term.replace(/^.*?: /, "").match(/[\p{L}\p{N}]+/gu) ?? []);
  element("a", { href, download: `${["posts", ...words].join("-").slice(0, 80)}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
