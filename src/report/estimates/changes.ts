// What moved between two sets of posts, by more than chance.
import { sum } from "../../math/vector.js";
import type { Change, Counts, Focus, Proportion, Slice } from "../data.js";
import { enoughPosts } from "./findings.js";
import { beyondChance, lead, rateOf } from "./intervals.js";

/** All posts and the same groups, on either side. */
export interface Side {
  readonly all: Slice;
  readonly groups: readonly Slice[];
}

type Candidate = Omit<Change, "isClear">;

export const shiftOf = ({ before, now }: Candidate): number => now.count / now.total - before.count / before.total;

/** One family of tests, in which chance makes a clear change in at most one comparison in twenty. */
function judge(candidates: readonly Candidate[]): Change[] {
  const isTested = ({ before, now }: Candidate): boolean => Math.min(before.total, now.total) >= enoughPosts;
  // A share can move either way.
  const least = beyondChance(2 * candidates.filter(isTested).length);
  return candidates.map((each) => ({
    ...each,
    isClear: isTested(each) && Math.abs(lead(each.now, each.before)) > least,
  }));
}

/** Each focus's overall share, and then the clear changes of groups and topics, the largest first. */
export function findChanges(before: Side, now: Side, focuses: readonly Focus[]): Change[] {
  const both = (measure: (side: Side) => Proportion): Pick<Change, "before" | "now"> => {
    const [old, current] = [before, now].map(measure).map(({ count, total }) => ({ count, total }));
    return { before: old, now: current };
  };
  const shares = (countsOf: (side: Side) => Counts): Candidate[] =>
    focuses.map((each, focus) => ({ focus, ...both((side) => rateOf(countsOf(side), each)) }));
  const moves = (subject: Pick<Change, "group" | "topic">, countsOf: (side: Side) => Counts): Candidate[] =>
    [both((side) => ({ count: sum(countsOf(side)), total: sum(side.all.counts) })), ...shares(countsOf)].map(
      (move) => ({ ...subject, ...move }),
    );
  const families = [
    now.groups.flatMap((_, group) => moves({ group }, ({ groups }) => groups[group].counts)),
    now.all.byTopic.flatMap((_, topic) => moves({ topic }, ({ all }) => all.byTopic[topic])),
  ];
  const clear = families.flatMap(judge).filter(({ isClear }) => isClear);
  return [
    ...judge(shares(({ all }) => all.counts)),
    ...clear.sort((a, b) => Math.abs(shiftOf(b)) - Math.abs(shiftOf(a))),
  ];
}
