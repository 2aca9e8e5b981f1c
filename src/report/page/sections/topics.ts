// One panel for each topic that the user defined: its volume, and the label toward it in each group.
import { sum } from "../../../math/vector.js";
import { type Child, element } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import type { Grouping, Topic } from "../../data.js";
import { fewestTested, type Standing, topicStanding } from "../../estimates/findings.js";
import { type Rate, rateOf } from "../../estimates/intervals.js";
import { focusName, focusPosts } from "../../scale.js";
import { doubtOf, intervalText, noLeader, superlative } from "../../tables/sentences.js";
import type { Selection } from "../address.js";
import { estimateText, link, meter, named, note, numbers, section, termChip } from "../parts.js";
import { focusColours, focusOfLabel, report } from "../report.js";

const mostRows = 8;

const { all, focuses, topics } = report;

function row(name: string, rate: Rate, selection: Selection & { focus: number }): HTMLElement {
  return link(
    selection,
    {
      class: `ranked ${selection.group === undefined ? "total" : rate.total < fewestTested ? "faint" : ""}`,
      title: `95% interval: ${intervalText(rate)}`,
    },
    named(name),
    meter(rate, focusColours[selection.focus]),
    element("b", {}, formatShare(rate.share)),
    element("small", {}, `of ${formatCount(rate.total)}`),
  );
}

function verdict(standing: Standing, grouping: Grouping, focus: number): HTMLElement {
  const { leader } = standing;
  const doubt = doubtOf(standing, grouping);
  const answer = leader
    ? [named(superlative(focuses[focus])), ": ", element("b", {}, named(grouping.groups[leader.index].name))]
    : [noLeader(standing)];
  return element("p", { class: "answer" }, ...answer, ". ", doubt && element("small", {}, named(doubt)));
}

function panel({ name, words, related }: Topic, topic: number, focus: number): HTMLElement {
  const { grouping } = report;
  const rate = rateOf(all.byTopic[topic], focuses[focus]);
  const standing = grouping && topicStanding(grouping, topic, focuses[focus]);
  const groupRows = standing?.ranked
    .slice(0, mostRows)
    .map((each) => row(grouping?.groups[each.index].name ?? "", each, { topic, focus, group: each.index }));
  const volume = `${formatPosts(rate.total)}, ${formatShare(rate.total / sum(all.counts))} of all`;
  return element(
    "div",
    { class: "topic" },
    element(
      "div",
      { class: "toolbar" },
      element("h3", {}, named(name)),
      rate.total > 0 && note(link({ topic }, {}, volume)),
    ),
    note(named(words.join(", "))),
    ...(rate.total === 0
      ? [element("p", { class: "answer" }, "No post matches this topic.")]
      : [
          grouping && standing && grouping.groups.length > 1 && verdict(standing, grouping, focus),
          ...(groupRows ?? []),
          row(all.name, rate, { topic, focus }),
        ]),
    related.length > 0 &&
      element("div", { class: "terms" }, note("Words to add?"), ...related.map((term) => termChip(term, {}))),
  );
}

function topicTable(): Child[][] {
  const { grouping } = report;
  const slices = [all, ...(grouping?.groups ?? []), ...(grouping?.rest ? [grouping.rest] : [])];
  return [
    ["Topic", grouping?.column ?? "", "Posts", ...report.labels.map(({ name }) => name)],
    ...topics.flatMap(({ name }, topic) =>
      slices.map(({ name: group, byTopic: { [topic]: counts } }) => [
        name,
        group,
        formatCount(sum(counts)),
        ...focusOfLabel.map((each) =>
          sum(counts) === 0 ? "–" : element("span", {}, ...estimateText(rateOf(counts, focuses[each]), 1)),
        ),
      ]),
    ),
  ];
}

export function topicSection(focus: number): HTMLElement {
  const chosen = focuses[focus];
  return section(
    "topics",
    report.grouping ? `Topics, by ${report.grouping.column}` : "Topics",
    note(
      "Of the posts that name a topic, the share ",
      named(chosen.polarity === undefined ? `of ${focusPosts(chosen)}` : `that is ${focusName(chosen)} toward it`),
      ": predicted, and not corrected. A line spans the 95% interval.",
    ),
    element("div", { class: "columns topics" }, ...topics.map((topic, at) => panel(topic, at, focus))),
    numbers("The topics", topicTable),
  );
}
