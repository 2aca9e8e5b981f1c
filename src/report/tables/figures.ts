// The page's numbers by name, as `report --json` prints them.
import { sum } from "../../math/vector.js";
import { type Counts, type Estimate, type Proportion, type Slice, type Summary, type Tag, tagsOf } from "../data.js";
import { groupStanding, type Standing, tagStanding } from "../estimates/findings.js";
import { type Basis, basisOf, bestRate, type Rate, rateOf } from "../estimates/intervals.js";
import { periodKey, periodName } from "../time/period-names.js";
import { deepHint, overview } from "./overview.js";
import { answers, countRemarks, tagName, topicOption, warnings } from "./sentences.js";
import { type TraitAxis, traitRows } from "./traits.js";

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
  const { all, labels, focuses, tags, grouping, timeline, comparison, check } = summary;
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
  const ofTag = (slice: Slice, tag: number): Figures => ofCounts(slice.byTag[tag], slice.rejectedByTag[tag]);
  const periodsOf = ({ byPeriod, rejectedByPeriod }: Slice | Tag) =>
    (timeline ? byPeriod : []).map((counts, period) => ({
      name: periodName(timeline as NonNullable<typeof timeline>, period),
      start: periodKey(timeline as NonNullable<typeof timeline>, period),
      ...ofCounts(counts, rejectedByPeriod[period]),
    }));
  const groups = [...(grouping?.groups ?? []), ...(grouping?.rest ? [grouping.rest] : [])];
  const leaderOf = ({ leader, clear, rival }: Standing) =>
    leader ? { name: groups[leader.index].name, label: focuses[0].name, isClear: clear.length > 0 && !rival } : null;
  const subject = (tag: number) => ({
    name: tags[tag].name,
    ...ofTag(all, tag),
    highest: grouping && leaderOf(tagStanding(grouping, tag, focuses[0])),
    groups: groups.map((group) => ({ name: group.name, ...ofTag(group, tag) })),
    periods: periodsOf(tags[tag]),
  });
  const trait = (tag: number) => {
    const part = (name: string, { count, total }: Proportion) => ({
      name,
      count,
      total,
      share: total > 0 ? count / total : null,
    });
    const by = (axis: TraitAxis) => traitRows(summary, axis).map(({ name, within }) => part(name, within(tag)));
    return {
      ...part(tags[tag].name, traitRows(summary, "all")[0].within(tag)),
      groups: by("group"),
      themes: by("theme"),
      periods: by("period"),
    };
  };
  return {
    title: summary.title,
    model: summary.modelName,
    ...ofSlice(all),
    summary: overview(summary),
    answers: answers(summary),
    notes: [...warnings(summary), ...countRemarks(summary), ...[deepHint(summary) ?? []].flat()],
    leftOut: summary.leftOut,
    noise: summary.noise,
    groupBy: grouping?.column,
    highest: grouping && leaderOf(groupStanding(grouping, focuses, 0)),
    groups: groups.map((group) => ({ name: group.name, ...ofSlice(group), periods: periodsOf(group) })),
    topics: tagsOf(tags, "topic").map((tag) => ({
      ...subject(tag),
      words: tags[tag].words,
      related: tags[tag].related,
    })),
    themes: tagsOf(tags, "theme").map((tag) => {
      const { words, examples } = tags[tag];
      return { ...subject(tag), words, examples, topic: topicOption(tags[tag]) };
    }),
    languages: tagsOf(tags, "language").map((tag) => ({ ...subject(tag), language: tagName(tags[tag]) })),
    emotions: tagsOf(tags, "emotion").map(trait),
    signals: tagsOf(tags, "signal").map(trait),
    needsAnswer: summary.urgent?.map(({ time, ...post }) => ({
      ...post,
      time: time === undefined ? undefined : new Date(time).toISOString().slice(0, 19),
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
    changes: comparison?.changes.map(({ focus, tag, ...change }) => ({
      label: focuses[focus ?? -1]?.name,
      ...(tag !== undefined && { [tags[tag].kind]: tags[tag].name }),
      ...change,
    })),
    measures: check?.measures.count ? check.measures : undefined,
  };
}
