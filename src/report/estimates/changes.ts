// What moved between two sets of posts, by more than chance.
import { sum } from "../../math/vector.js";
import {
  type Change,
  type Counts,
  isTrait,
  type Proportion,
  type Slice,
  type Summary,
  tagKinds,
  tagsOf,
} from "../data.js";
import { partWith, sizeOf } from "../slices.js";
import { enoughPosts } from "./findings.js";
import { beyondChance, lead, rateOf } from "./intervals.js";

/** All posts and the same groups, on either side. */
export interface Side {
  readonly all: Slice;
  readonly groups: readonly Slice[];
}

type Part = Pick<Slice, "counts" | "rejected">;
type Candidate = Omit<Change, "isClear">;

export const shiftOf = ({ before, now }: Candidate): number => now.count / now.total - before.count / before.total;

export const hasVanished = ({ group, focus, before, now }: Candidate): boolean =>
  group !== undefined && focus === undefined && before.count > 0 && now.count === 0;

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

/**
 * Each focus's overall share, and then the clear changes of groups and tags, the largest first. Where the sides have
 * `everyGroup`, one that has vanished is news whatever its size.
 */
export function findChanges(
  before: Side,
  now: Side,
  { focuses, tags }: Pick<Summary, "focuses" | "tags">,
  everyGroup = false,
): Change[] {
  const both = (measure: (side: Side) => Proportion): Pick<Change, "before" | "now"> => {
    const [old, current] = [before, now].map(measure).map(({ count, total }) => ({ count, total }));
    return { before: old, now: current };
  };
  const shares = (countsOf: (side: Side) => Counts): Candidate[] =>
    focuses.map((each, focus) => ({ focus, ...both((side) => rateOf(countsOf(side), each)) }));
  const volume = (partOf: (side: Side) => Part) =>
    both((side) => ({ count: sizeOf(partOf(side)), total: sizeOf(side.all) }));
  const moves = (subject: Pick<Change, "group" | "tag">, partOf: (side: Side) => Part): Candidate[] =>
    [volume(partOf), ...shares((side) => partOf(side).counts)].map((move) => ({ ...subject, ...move }));
  // That angry posts are negative is no news, so of an emotion or a signal only the volume is tested.
  const ofTag = (tag: number): Candidate[] =>
    isTrait(tags[tag])
      ? [{ tag, ...both(({ all }) => ({ count: sum(all.byTag[tag]), total: sum(all.counts) })) }]
      : moves({ tag }, ({ all }) => partWith(all, tag));
  const families = [
    now.groups.flatMap(({ name }, at) => moves({ group: name }, ({ groups }) => groups[at])),
    ...tagKinds.map((kind) => tagsOf(tags, kind).flatMap(ofTag)),
  ];
  const clear = families.flatMap(judge).filter((change) => change.isClear || (everyGroup && hasVanished(change)));
  return [
    ...judge(shares(({ all }) => all.counts)),
    ...clear.sort((a, b) => Math.abs(shiftOf(b)) - Math.abs(shiftOf(a))),
  ];
}
