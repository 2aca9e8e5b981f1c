// How common each emotion and signal is: in all posts, and in each group, theme and period.
import { sum } from "../../math/vector.js";
import { type Proportion, type Slice, type Summary, tagsOf } from "../data.js";
import { periodName } from "../time/period-names.js";

export type TraitAxis = "all" | "group" | "theme" | "period";

export interface TraitRow {
  readonly name: string;
  /** Its index among the report's groups, tags or periods. */
  readonly index: number;
  /** Its posts that have a tag, among those that the model read. */
  readonly within: (tag: number) => Proportion;
}

export function traitRows({ all, tags, grouping, timeline }: Summary, axis: TraitAxis): TraitRow[] {
  const row = (name: string, index: number, total: number, countOf: (tag: number) => number): TraitRow => ({
    name,
    index,
    within: (tag) => ({ count: total > 0 ? countOf(tag) : 0, total }),
  });
  const ofSlice = ({ name, counts, byTag }: Slice, index: number): TraitRow =>
    row(name, index, sum(counts), (tag) => sum(byTag[tag]));
  if (axis === "all") return [ofSlice(all, 0)];
  if (axis === "group") return (grouping?.groups ?? []).map(ofSlice);
  if (axis === "theme") {
    return tagsOf(tags, "theme").map((theme) =>
      row(tags[theme].name, theme, sum(all.byTag[theme]), (tag) => tags[theme].withTags?.[tag] ?? 0),
    );
  }
  if (!timeline || tags.some(({ byPeriod }) => byPeriod.length === 0)) return [];
  return all.byPeriod.map((counts, period) =>
    row(periodName(timeline, period), period, sum(counts), (tag) => sum(tags[tag].byPeriod[period])),
  );
}
