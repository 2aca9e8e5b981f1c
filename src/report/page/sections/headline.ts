// The answers, before the charts that bear them out.
import { type Child, element } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import type { Grouping, Slice, Timeline } from "../../data.js";
import { groupStanding, periodStanding, type Ranked, type Standing } from "../../estimates/findings.js";
import { basisOf, bestRate, rateOf } from "../../estimates/intervals.js";
import { focusName, focusPosts } from "../../scale.js";
import {
  basisNames,
  capitalised,
  doubtOf,
  intervalText,
  noLeader,
  noLeaderCause,
  superlative,
} from "../../tables/sentences.js";
import { periodName } from "../../time/period-names.js";
import { behind, estimateText, link, named, note, termChips } from "../parts.js";
import { focusColours, report } from "../report.js";

const { all, focuses } = report;

const card = (id: string, question: Child[], ...answer: Child[]): HTMLElement =>
  element("div", { class: "card", id }, element("h2", {}, ...question), ...answer);
const large = (...children: Child[]): HTMLElement => element("p", { class: "large" }, ...children);
const noAnswer = (standing: Standing): HTMLElement => element("p", { class: "unanswered" }, noLeader(standing));

function overallCard(focus: number): HTMLElement {
  const [rate, basis, own] = [bestRate(all, focuses, focus), basisOf(all), rateOf(all.counts, focuses[focus])];
  return card(
    "overall",
    ["Share of ", named(focusPosts(focuses[focus]))],
    large(link(behind(all, focus), {}, formatShare(rate.share))),
    element("p", {}, intervalText(rate), " ", element("small", {}, "(95% interval)")),
    note(
      `${capitalised(basisNames[basis])}.`,
      basis !== "predicted" && own.total > 0 && ` The model alone says ${formatShare(own.share)}.`,
    ),
  );
}

function groupCard(focus: number, grouping: Grouping, standing: Standing): HTMLElement {
  const { groups, rest, total } = grouping;
  const { leader, overall, clear } = standing;
  const question = [named(superlative(focuses[focus])), rest !== undefined && `, of the ${groups.length} largest`];
  if (leader === undefined || clear.length === 0) {
    return card("leader", question, noAnswer(standing), note(named(noLeaderCause(standing, grouping))));
  }
  const group = groups[leader.index];
  const doubt = doubtOf(standing, grouping);
  return card(
    "leader",
    question,
    large(link(behind(group, focus, leader.index), {}, named(group.name))),
    element("p", {}, ...estimateText(leader)),
    note(
      `${{ given: "As labelled", corrected: "Corrected", predicted: "Predicted" }[basisOf(group)]}, `,
      `of ${formatPosts(leader.total)}. ${total.name}:\u00a0${formatShare(overall.share)}. `,
      doubt && named(doubt),
    ),
  );
}

function periodCard(focus: number, timeline: Timeline, slice: Slice, group?: number): HTMLElement {
  const standing = periodStanding(slice.byPeriod, focuses[focus]);
  const line = ({ index, share, total }: Ranked): HTMLElement =>
    element(
      "li",
      {},
      link({ focus, group, period: index }, {}, periodName(timeline, index)),
      " ",
      element("span", {}, element("b", {}, formatShare(share)), " ", element("small", {}, `of ${formatCount(total)}`)),
    );
  const { polarity } = focuses[focus];
  const periods = timeline.unit.endsWith("s") ? "times" : `${timeline.unit}s`;
  const question = [`${polarity ? (polarity < 0 ? "Worst" : "Best") : "Peak"} ${periods}`, ...about(slice, group)];
  if (standing.clear.length === 0) {
    return card("peaks", question, noAnswer(standing), note("None is above the others by more than chance."));
  }
  return card(
    "peaks",
    question,
    element("ol", { class: "peaks" }, ...standing.clear.slice(0, 3).map(line)),
    note(
      "Predicted ",
      named(focusName(focuses[focus])),
      `, clearly above the usual ${formatShare(standing.overall.share)}.`,
    ),
  );
}

const about = ({ name }: Slice, group?: number): Child[] => (group === undefined ? [] : [" for ", named(name)]);

function termCard(focus: number, slice: Slice, group?: number): HTMLElement {
  const { words, byGroup } = report.focusTerms[focus];
  const chips = termChips((group === undefined ? words : byGroup[group]).slice(0, 6), { focus, group });
  const question = ["Main words", ...about(slice, group)];
  if (chips.length === 0) return card("terms", question, element("p", { class: "unanswered" }, "None stands out"));
  return card(
    "terms",
    question,
    element("div", { class: "terms" }, ...chips),
    note("They set these ", named(focusPosts(focuses[focus])), " apart."),
  );
}

export function headline(focus: number): HTMLElement {
  const { grouping, timeline } = report;
  const standing = grouping && grouping.groups.length > 1 ? groupStanding(grouping, focuses, focus) : undefined;
  const group = standing?.clear.at(0)?.index;
  const slice = grouping?.groups[group ?? -1] ?? all;
  return element(
    "div",
    { class: "headline", style: `--label: ${focusColours[focus]}` },
    overallCard(focus),
    grouping && standing && groupCard(focus, grouping, standing),
    timeline && timeline.starts.length > 1 && periodCard(focus, timeline, slice, group),
    termCard(focus, slice, group),
  );
}
