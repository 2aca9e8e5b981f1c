// What moved since the posts that these are compared with.
import { element } from "../../../pages/dom.js";
import { formatPosts } from "../../../pages/format.js";
import type { Change, Comparison } from "../../data.js";
import { hasVanished, shiftOf } from "../../estimates/changes.js";
import { changeName, proportionText } from "../../tables/sentences.js";
import { link, named, note, numbers, section } from "../parts.js";
import { report } from "../report.js";

const mostRows = 8;

const points = (change: Change): string =>
  `${shiftOf(change) < 0 ? "−" : "+"}${Math.abs(100 * shiftOf(change)).toFixed(1)}`;

function row(change: Change): HTMLElement {
  const { focus, group, topic, word, before, now, isClear } = change;
  const listed = report.grouping?.groups.findIndex(({ name }) => name === group);
  return link(
    now.count > 0 && (group === undefined || listed !== -1) ? { focus, group: listed, topic, word } : undefined,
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
        shown.filter(({ topic, word }) => topic === undefined && word === undefined),
      ),
      report.topics.length > 0 &&
        column(
          "Topics",
          shown.filter(({ topic }) => topic !== undefined),
        ),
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
