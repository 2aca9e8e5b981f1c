// The answers, before the charts that bear them out.

import { type Child, element } from "../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../pages/format.js";
import type { Focus, Grouping, Slice, Timeline } from "../data.js";
import { closeRival, enoughPosts, peaks, type Rate, ranking, rateOf } from "../findings.js";
import { named, note, termChips } from "./parts.js";
import { periodName } from "./period-names.js";
import { focusColour, report, type ShowPosts } from "./report.js";

const card = (question: Child[], ...answer: Child[]): HTMLElement =>
  element("div", { class: "card" }, element("h2", {}, ...question), ...answer);
const large = (...children: Child[]): HTMLElement => element("p", { class: "large" }, ...children);

function overallCard(focus: Focus): HTMLElement {
  const { share, count, total } = rateOf(report.all.counts, focus);
  return card(
    ["Predicted ", named(focus.name)],
    large(formatShare(share)),
    note(`${formatCount(count)} of ${formatPosts(total)}.`),
  );
}

function groupCard(focus: Focus, { groups, rest }: Grouping, ranked: readonly Rate[]): HTMLElement {
  const [{ index, share, total }] = ranked;
  const rival = closeRival(ranked);
  const superlative = focus.position
    ? [focus.position < 0 ? "Fares worst" : "Fares best"]
    : ["Highest share of ", named(focus.name)];
  return card(
    [...superlative, rest !== undefined && `, of the ${groups.length} largest`],
    large(named(groups[index].name)),
    element("p", {}, element("b", {}, formatShare(share), " ", named(focus.name)), ` of ${formatPosts(total)}`),
    note(
      `Predicted. All posts: ${formatShare(rateOf(report.all.counts, focus).share)}. `,
      ...(rival
        ? ["The gap to ", named(groups[rival.index].name), ` (${formatShare(rival.share)}) could be chance. `]
        : []),
      total < enoughPosts && "These are too few posts to be sure.",
    ),
  );
}

function periodCard(focus: Focus, slice: Slice, timeline: Timeline, about: Child[]): HTMLElement {
  const { rates, isClear } = peaks(slice, focus);
  const line = ({ index, share, total }: Rate): HTMLElement =>
    element(
      "li",
      {},
      element("span", {}, periodName(timeline, index)),
      " ",
      element("span", {}, element("b", {}, formatShare(share)), " ", element("small", {}, `of ${formatCount(total)}`)),
    );
  const periods = timeline.unit === "10 minutes" ? "times" : `${timeline.unit}s`;
  const question = focus.position ? `${focus.position < 0 ? "Worst" : "Best"} ${periods}` : `Peak ${periods}`;
  if (rates.length === 0) return card([question, ...about], note("None stands out."));
  return card(
    [question, ...about],
    element("ol", { class: "peaks" }, ...rates.map(line)),
    note("Share ", named(focus.name), isClear ? ", clearly above the usual." : ". The gaps could be chance."),
  );
}

function termCard(focus: Focus, chips: readonly HTMLElement[], about: Child[]): HTMLElement {
  const question = ["Main topics", ...about];
  if (chips.length === 0) return card(question, note("No word stands out."));
  return card(
    question,
    element("div", { class: "terms" }, ...chips),
    note("Words that set these ", named(focus.name), " posts apart."),
  );
}

export function headline(focusIndex: number, showPosts: ShowPosts): HTMLElement {
  const { grouping, timeline } = report;
  const focus = report.focuses[focusIndex];
  const ranked = ranking(grouping?.groups.map(({ counts }) => counts) ?? [], focus);
  const leader = grouping && ranked.length > 1 && ranked[0].count > 0 ? ranked[0].index : undefined;
  const slice = leader === undefined ? report.all : (grouping as Grouping).groups[leader];
  const about = (): Child[] => (leader === undefined ? [] : [" for ", named(slice.name)]);
  const terms = leader === undefined ? focus.words : focus.groupTerms[leader];
  return element(
    "div",
    { class: "headline", style: `--label: ${focusColour(focus)}` },
    leader === undefined ? overallCard(focus) : groupCard(focus, grouping as Grouping, ranked),
    timeline && timeline.starts.length > 1 && periodCard(focus, slice, timeline, about()),
    termCard(focus, termChips(terms.slice(0, 6), { focus: focusIndex, group: leader }, showPosts), about()),
  );
}
