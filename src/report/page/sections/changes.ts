// What moved since the posts that these are compared with.
import { element } from "../../../pages/dom.js";
import { formatPosts } from "../../../pages/format.js";
import { type Change, type Comparison, type TagKind, tagsOf } from "../../data.js";
import { hasVanished, shiftOf } from "../../estimates/changes.js";
import { changeName, proportionText } from "../../tables/sentences.js";
import { link, named, note, numbers, section } from "../parts.js";
import { report } from "../report.js";

const mostRows = 8;

const tagColumns: readonly (readonly [title: string, ...kinds: TagKind[]])[] = [
  ["Themes", "theme"],
  ["Topics", "topic"],
  ["Emotions and signals", "emotion", "signal"],
  ["Languages", "language"],
];

const points = (change: Change): string =>
  `${shiftOf(change) < 0 ? "−" : "+"}${Math.abs(100 * shiftOf(change)).toFixed(1)}`;

function row(change: Change): HTMLElement {
  const { focus, group, tag, word, before, now, isClear } = change;
  const listed = report.grouping?.groups.findIndex(({ name }) => name === group);
  return link(
    now.count > 0 && (group === undefined || listed !== -1)
      ? { focus, group: listed, tags: tag === undefined ? [] : [tag], word }
      : undefined,
    { class: "change" },
    element(
      "span",
      {},
      named(word ?? changeName(change, report)),
      !isClear && !hasVanished(change) && element("small", {}, " could be chance"),
    ),
    element("small", {}, `${proportionText(before)} → ${proportionText(now)}`),
    element(isClear ? "b" : "span", {}, points(change)),
  );
}

function column(title: string, changes: readonly Change[]): HTMLElement {
  return element(
    "div",
    {},
    element("h3", {}, title),
    ...changes.slice(0, mostRows).map(row),
    changes.length === 0 && note("None moved by more than chance."),
    changes.length > mostRows && note(`The table has ${changes.length - mostRows} more.`),
  );
}

export function changeSection({ source, count, changes }: Comparison, focus: number): HTMLElement {
  const shown = changes.filter((change) => (change.focus ?? focus) === focus);
  const words = shown.filter(({ word }) => word !== undefined);
  return section(
    "changes",
    "What changed",
    note(
      "Compared with ",
      named(source),
      ` (${formatPosts(count)}), by predicted labels, in percentage points. What is in bold moved by more than chance.`,
    ),
    element(
      "div",
      { class: "columns changes" },
      column(
        "Shares",
        shown.filter(({ tag, word }) => tag === undefined && word === undefined),
      ),
      ...tagColumns.map(([title, ...kinds]) => {
        const own = tagsOf(report.tags, ...kinds);
        return (
          own.length > 0 &&
          column(
            title,
            shown.filter(({ tag = -1 }) => own.includes(tag)),
          )
        );
      }),
      column(
        "Words that rose",
        words.filter((change) => shiftOf(change) > 0),
      ),
      column(
        "Words that fell",
        words.filter((change) => shiftOf(change) <= 0),
      ),
    ),
    numbers("The changes", () => [
      ["What", "Before", "Now", "Points", "More than chance"],
      ...changes.map((change) => [
        changeName(change, report),
        ...[change.before, change.now].map(proportionText),
        points(change),
        change.isClear ? "yes" : "no",
      ]),
    ]),
  );
}
