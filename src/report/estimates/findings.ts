// The answers at the top of a report: which group, and when.
import { sum } from "../../math/vector.js";
import type { Counts, Focus, Grouping, Proportion } from "../data.js";
import { bestRate, beyondChance, isAhead, lead, type Rate, rateOf } from "./intervals.js";

/** A share of fewer posts than this is shown as unsure. */
export const enoughPosts = 20;
/** Under this, the test of two proportions is not to be trusted. */
export const fewestTested = 10;
/** An interval that is wider says little. */
const widestUseful = 0.25;

/** The rate of the group or the period at `index`. */
export type Ranked = Rate & { readonly index: number };

/** How some groups or periods compare. */
export interface Standing {
  /** Those that have a share: the clear ones or the leader, and then by the low end of their intervals. Tiny ones are last. */
  readonly ranked: readonly Ranked[];
  readonly overall: Rate;
  /** Those that are above the others by more than chance. */
  readonly clear: readonly Ranked[];
  /** The first clear one, or else the first above the overall share that has enough posts to say anything. */
  readonly leader?: Ranked;
  /** Another that chance alone may have put behind the leader. */
  readonly rival?: Ranked;
  /** Without a leader: whether more posts are needed, or the shares are just alike. */
  readonly isThin: boolean;
}

export function standing(rates: readonly Rate[], overall: Rate): Standing {
  const ranked = rates
    .map((rate, index) => ({ ...rate, index }))
    .filter(({ total }) => total > 0)
    .sort(
      (a, b) => Number(b.total >= fewestTested) - Number(a.total >= fewestTested) || b.low - a.low || b.total - a.total,
    );
  const above = ranked.filter(({ share, total }) => share > overall.share && total >= fewestTested);
  const others = ({ count, total }: Proportion): Proportion => ({
    count: overall.count - count,
    total: overall.total - total,
  });
  const tests = ranked.filter(({ total }) => total >= fewestTested).length;
  const clear = above.filter((rate) => lead(rate, others(rate)) > beyondChance(tests));
  const isUseful = ({ low, high }: Rate): boolean => high - low <= widestUseful;
  const leader = clear.at(0) ?? above.find(isUseful);
  const isFirst = (rate: Ranked): number => Number(rate === leader || clear.includes(rate));
  ranked.sort((a, b) => isFirst(b) - isFirst(a));
  const rival = ranked.find(
    (rate) => leader && rate !== leader && rate.total >= fewestTested && !isAhead(leader, rate),
  );
  return { ranked, overall, clear, leader, rival, isThin: ranked.filter(isUseful).length < 2 };
}

/** Every group's index: as ranked, and then those without a share. */
export function groupOrder(grouping: Grouping, focuses: readonly Focus[], focus: number): number[] {
  const ranked = groupStanding(grouping, focuses, focus).ranked.map(({ index }) => index);
  return [...new Set([...ranked, ...grouping.groups.keys()])];
}

export function groupStanding({ groups, total }: Grouping, focuses: readonly Focus[], focus: number): Standing {
  return standing(
    groups.map((group) => bestRate(group, focuses, focus)),
    bestRate(total, focuses, focus),
  );
}

/** How the groups compare in the posts with one tag. */
export function tagStanding({ groups, total }: Grouping, tag: number, focus: Focus): Standing {
  return standing(
    groups.map(({ byTag }) => rateOf(byTag[tag], focus)),
    rateOf(total.byTag[tag], focus),
  );
}

export function periodStanding(byPeriod: readonly Counts[], focus: Pick<Focus, "labels">): Standing {
  const dated = byPeriod[0].map((_, label) => sum(byPeriod.map((counts) => counts[label])));
  return standing(
    byPeriod.map((counts) => rateOf(counts, focus)),
    rateOf(dated, focus),
  );
}
