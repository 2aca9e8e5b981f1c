// The page's numbers by name, as `report --json` prints them.
import { sum } from "../../math/vector.js";
import type { Counts, Estimate, Slice, Summary } from "../data.js";
import { groupStanding, type Standing, topicStanding } from "../estimates/findings.js";
import { type Basis, basisOf, bestRate, type Rate, rateOf } from "../estimates/intervals.js";
import { periodKey, periodName } from "../time/period-names.js";
import { answers, countRemarks, warnings } from "./sentences.js";

/** Where no post has a label, there is no share. */
type Shares = Readonly<Record<string, Readonly<Record<keyof Estimate, number | null>>>>;

/** Some posts, and each label's share of those that are not rejected. */
export interface Figures {
  readonly count: number;
  readonly rejected: number;
  readonly basis: Basis;
  readonly shares: Shares;
  /** The shares of the sides of a scale, where a side has several labels. */
  readonly sides?: Shares;
  /** The model's own shares, where the others are not. */
  readonly predicted?: Shares;
}

export function figuresOf(summary: Summary) {
  const { all, labels, focuses, grouping, timeline, comparison, check } = summary;
  const focusOfLabel = labels.map(({ name }) => focuses.findIndex((focus) => focus.name === name));
  const sides = [...focuses.keys()].filter((focus) => !focusOfLabel.includes(focus));
  const sharesOf = (chosen: readonly number[], rate: (focus: number) => Rate): Shares =>
    Object.fromEntries(
      chosen.map((focus) => {
        const { share, low, high, total } = rate(focus);
        return [focuses[focus].name, total > 0 ? { share, low, high } : { share: null, low: null, high: null }];
      }),
    );
  const ofRates = (count: number, basis: Basis, rate: (focus: number) => Rate): Figures => ({
    count,
    rejected: count - rate(0).total,
    basis,
    shares: sharesOf(focusOfLabel, rate),
    sides: sides.length > 0 ? sharesOf(sides, rate) : undefined,
  });
  const ofCounts = (counts: Counts, rejected: number): Figures =>
    ofRates(sum(counts) + rejected, "predicted", (focus) => rateOf(counts, focuses[focus]));
  const ofSlice = (slice: Slice): Figures => {
    const [plain, basis] = [ofCounts(slice.counts, slice.rejected), basisOf(slice)];
    if (basis === "predicted") return plain;
    return { ...ofRates(plain.count, basis, (focus) => bestRate(slice, focuses, focus)), predicted: plain.shares };
  };
  const ofTopic = (slice: Slice, topic: number): Figures =>
    ofCounts(slice.byTopic[topic], slice.rejectedByTopic[topic]);
  const periodsOf = ({ byPeriod, rejectedByPeriod }: Slice) =>
    (timeline ? byPeriod : []).map((counts, period) => ({
      name: periodName(timeline as NonNullable<typeof timeline>, period),
      start: periodKey(timeline as NonNullable<typeof timeline>, period),
      ...ofCounts(counts, rejectedByPeriod[period]),
    }));
  const groups = [...(grouping?.groups ?? []), ...(grouping?.rest ? [grouping.rest] : [])];
  const leaderOf = ({ leader, clear, rival }: Standing) =>
    leader ? { name: groups[leader.index].name, label: focuses[0].name, isClear: clear.length > 0 && !rival } : null;
  return {
    title: summary.title,
    model: summary.modelName,
    ...ofSlice(all),
    answers: answers(summary),
    notes: [...warnings(summary), ...countRemarks(summary)],
    leftOut: summary.leftOut,
    noise: summary.noise,
    groupBy: grouping?.column,
    highest: grouping && leaderOf(groupStanding(grouping, focuses, 0)),
    groups: groups.map((group) => ({ name: group.name, ...ofSlice(group), periods: periodsOf(group) })),
    topics: summary.topics.map((topic, at) => ({
      ...topic,
      ...ofTopic(all, at),
      highest: grouping && leaderOf(topicStanding(grouping, at, focuses[0])),
      groups: groups.map((group) => ({ name: group.name, ...ofTopic(group, at) })),
    })),
    periodUnit: timeline?.unit,
    timeZone: timeline?.zone,
    periods: periodsOf(all),
    words: focuses.map(({ name }, focus) => {
      const { words, hashtags, byGroup } = summary.focusTerms[focus];
      return { label: name, words, hashtags, groups: byGroup.map((words, at) => ({ name: groups[at].name, words })) };
    }),
    wordsFrom: summary.sampled,
    against: comparison && { name: comparison.source, count: comparison.count, shared: comparison.shared },
    changes: comparison?.changes.map(({ focus, topic, ...change }) => ({
      label: focuses[focus ?? -1]?.name,
      topic: summary.topics[topic ?? -1]?.name,
      ...change,
    })),
    measures: check?.measures.count ? check.measures : undefined,
  };
}
