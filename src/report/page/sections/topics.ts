// One panel for each topic that the user defined: its volume, and the label toward it in each group and period.
import { element } from "../../../pages/dom.js";
import { rateOf } from "../../estimates/intervals.js";
import { focusName, focusPosts } from "../../scale.js";
import { spanName } from "../../time/period-names.js";
import { named, note, numbers, section, termChip } from "../parts.js";
import { report } from "../report.js";
import { groupsWithin, hasPeriods, periodBars, rankedRow, tagTable, volume } from "./tag-parts.js";

const { all, focuses, tags, timeline } = report;

function panel(topic: number, focus: number): HTMLElement {
  const { name, words, related = [] } = tags[topic];
  const rate = rateOf(all.byTag[topic], focuses[focus]);
  const isUnread = all.rejectedByTag[topic] > 0;
  return element(
    "div",
    { class: "topic" },
    element(
      "div",
      { class: "toolbar" },
      element("h3", {}, named(name)),
      (rate.total > 0 || isUnread) && note(volume(topic)),
    ),
    note(named(words.join(", "))),
    ...(rate.total === 0
      ? [
          element(
            "p",
            { class: "answer" },
            isUnread ? "The model rejected most of its posts." : "No post matches this topic.",
          ),
        ]
      : [
          ...groupsWithin(topic, focus),
          rankedRow(all.name, rate, { tags: [topic], focus }),
          periodBars(topic, focus),
          timeline && hasPeriods(topic) && note(`Posts by ${timeline.unit}, ${spanName(timeline)}`),
        ]),
    related.length > 0 &&
      element("div", { class: "terms" }, note("Words to add?"), ...related.map((term) => termChip(term, {}))),
  );
}

export function topicSection(topics: readonly number[], focus: number): HTMLElement {
  const chosen = focuses[focus];
  return section(
    "topics",
    report.grouping ? `Topics, by ${report.grouping.column}` : "Topics",
    note(
      "Of the posts that name a topic, the share ",
      named(chosen.polarity === undefined ? `of ${focusPosts(chosen)}` : `that is ${focusName(chosen)} toward it`),
      ": predicted, and not corrected. A line spans the 95% interval.",
    ),
    element("div", { class: "columns topics" }, ...topics.map((topic) => panel(topic, focus))),
    numbers("The topics", () => tagTable("Topic", topics)),
  );
}
