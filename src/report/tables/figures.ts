// The page's numbers by name, as `report --json` prints them.
import { sum } from "../../math/vector.js";
import type { Counts, Estimate, Slice, Summary } from "../data.js";
import { groupStanding, type Standing, topicStanding } from "../estimates/findings.js";
import { type Basis, basisOf, bestRate, rateOf } from "../estimates/intervals.js";
import { periodKey, periodName } from "../time/period-names.js";
import { answers } from "./sentences.js";

type Shares = Readonly<Record<string, Estimate>>;

/** Some posts, and each label's share of those that the model did not reject. */
export interface Figures {
  readonly count: number;
  readonly rejected: number;
  readonly basis: Basis;
  readonly shares: Shares;
  /** The model's own shares, where the others are not. */
  readonly predicted?: Shares;
}

export function figuresOf(summary: Summary) {
  const { all, labels, focuses, grouping, timeline, comparison, check } = summary;
  const focusOfLabel = labels.map(({ name }) => focuses.findIndex((focus) => focus.name === name));
  const sharesOf = (estimate: (focus: number) => Estimate): Shares =>
    Object.fromEntries(
      labels.map(({ name }, label) => {
        const { share, low, high } = estimate(focusOfLabel[label]);
        return [name, { share, low, high }];
      }),
    );
  const ofCounts = (counts: Counts, rejected = 0): Figures => ({
    count: sum(counts) + rejected,
    rejected,
    basis: "predicted",
    shares: sharesOf((focus) => rateOf(counts, focuses[focus])),
  });
  const ofSlice = (slice: Slice): Figures => {
    const [plain, basis] = [ofCounts(slice.counts, slice.rejected), basisOf(slice)];
    if (basis === "predicted") return plain;
    return { ...plain, basis, shares: sharesOf((focus) => bestRate(slice, focuses, focus)), predicted: plain.shares };
  };
  const periodsOf = ({ byPeriod }: Slice, rejected: readonly number[] = []) =>
    (timeline ? byPeriod : []).map((counts, period) => ({
      name: periodName(timeline as NonNullable<typeof timeline>, period),
      start: periodKey(timeline as NonNullable<typeof timeline>, period),
      ...ofCounts(counts, rejected[period]),
    }));
  const groups = [...(grouping?.groups ?? []), ...(grouping?.rest ? [grouping.rest] : [])];
  const leaderOf = ({ leader, clear, rival }: Standing) =>
    leader ? { name: groups[leader.index].name, label: focuses[0].name, isClear: clear.length > 0 && !rival } : null;
  return {
    title: summary.title,
    model: summary.modelName,
    ...ofSlice(all),
    answers: answers(summary),
    leftOut: summary.leftOut,
    noise: summary.noise,
    groupBy: grouping?.column,
    highest: grouping && leaderOf(groupStanding(grouping, focuses, 0)),
    groups: groups.map((group) => ({ name: group.name, ...ofSlice(group), periods: periodsOf(group) })),
    topics: summary.topics.map((topic, at) => ({
      ...topic,
      ...ofCounts(all.byTopic[at]),
      highest: grouping && leaderOf(topicStanding(grouping, at, focuses[0])),
      groups: groups.map(({ name, byTopic }) => ({ name, ...ofCounts(byTopic[at]) })),
    })),
    periodUnit: timeline?.unit,
    timeZone: timeline?.zone,
    periods: periodsOf(all, timeline?.rejected),
    words: focuses.map(({ name }, focus) => {
      const { words, hashtags } = summary.focusTerms[focus];
      return { label: name, words, hashtags };
    }),
    against: comparison && { name: comparison.source, count: comparison.count },
    changes: comparison?.changes.map(({ focus, group, topic, ...change }) => ({
      label: focuses[focus ?? -1]?.name,
      group: groups[group ?? -1]?.name,
      topic: summary.topics[topic ?? -1]?.name,
      ...change,
    })),
    measures: check?.measures,
  };
}
