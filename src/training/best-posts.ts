// The numbers here were chosen by playing the labeller on rows and corpora that the benchmark does not score.
import { Workspace } from "../math/kernels.js";
import type { Random } from "../math/random.js";
import type { SparseRow } from "../math/sparse.js";
import { addScaled, argMax, dot, normalise, range, sum } from "../math/vector.js";
import { Boundary, type Weighted } from "./boundary.js";
import { outlineWidth } from "./outline.js";

/** A post's outline, and the scores that the model so far gives it. */
export interface ScoredPost {
  readonly outline: SparseRow;
  readonly scores: Float64Array;
}

/** These bound the work of a round, however many posts and labels there are. */
const [mostTargets, mostRemembered, mostBoundaries] = [1500, 600, 12];
/** So many posts are looked at, and so many of them are taken, before others are drawn. */
const [shortlistLength, takenOfShortlist] = [400, 25];
const priorVariance = 6;
/**
 * Each label is steered toward a share of the chosen posts that is this power of its share of all. Training balances the
 * labels that it is given, so their shares set where the model draws its lines; and doubtful posts are mostly neutral.
 */
const sharePower = 0.65;

/** A model of few posts spreads its scores too evenly. */
const sharpened = (scores: Float64Array): Float64Array => normalise(scores.map((score) => score * score));
/** How much a label on a post tells of each label's logit: p·(1 - p). With no labels yet, there is one unknown. */
const doubtsOf = ({ scores }: ScoredPost): Float64Array =>
  scores.length > 1 ? sharpened(scores).map((chance) => chance * (1 - chance)) : Float64Array.of(0.25);

/** The `count` indices with the largest keys. */
const largest = (keys: ArrayLike<number>, count: number): number[] => [
  ...range(keys.length)
    .sort((a, b) => keys[b] - keys[a])
    .subarray(0, count),
];

/** A draw in proportion to weights, by Efraimidis and Spirakis's keys. A weight of 0 is drawn last. */
const drawn = (weights: ArrayLike<number>, count: number, random: Random): number[] =>
  largest(
    Float64Array.from(weights, (weight) => Math.log(random.uniform()) / (weight + 1e-30)),
    count,
  );

/** Finds the posts whose labels would settle most about the open posts that lie near a line between labels. */
export class BestPosts {
  readonly #workspace = new Workspace();
  readonly #boundaries: Boundary[] = [];

  /** Indices into `open`, the best first. `counts` has the number of labelled posts of each label. */
  take(
    open: readonly ScoredPost[],
    labelled: readonly ScoredPost[],
    counts: ArrayLike<number>,
    count: number,
    random: Random,
  ): number[] {
    const known = Float64Array.from(counts, (posts) => posts + 1);
    // The model's scores are those of a world in which all labels are equally common.
    const unbalanced = (scores: Float64Array): Float64Array =>
      normalise(scores.map((score, label) => score * known[label]));
    const shares = new Float64Array(known.length).fill(1e-6);
    for (const { scores } of open) addScaled(shares, unbalanced(scores), 1 / open.length);
    const wanted = shares.map((share) => share ** sharePower);

    const doubts = open.map(doubtsOf);
    // Macro F1 counts a post of a rare label for more.
    const worth = Float64Array.from(doubts[0] ?? [], (_, label) => (shares[label] ?? 1) ** -0.5);
    const stakes = worth.map((each, label) => each * sum(doubts.map((own) => own[label])));
    const remembered = labelled.map((post) => [post.outline, doubtsOf(post)] as const);
    const lines = drawn(stakes, mostBoundaries, random).map((label, at) => {
      const boundary = (this.#boundaries[at] ??= new Boundary(this.#workspace, outlineWidth, shortlistLength));
      const weighted = (post: number): Weighted => [open[post].outline, doubts[post][label]];
      return { label, boundary, weighted };
    });
    for (const { label, boundary, weighted } of lines) {
      const told = remembered.map(([outline, own]): Weighted => [outline, own[label]]);
      const telling = largest(
        told.map(([, weight]) => weight),
        mostRemembered,
      );
      const targets = largest(
        doubts.map((own) => own[label]),
        mostTargets,
      );
      boundary.start(
        priorVariance,
        telling.map((post) => told[post]),
        targets.map(weighted),
      );
    }

    const taken = new Set<number>();
    const promise = doubts.map((own) => dot(own, worth) ** 2);
    while (taken.size < Math.min(count, open.length)) {
      const left = [...open.keys()].filter((post) => !taken.has(post));
      const shortlist = drawn(
        left.map((post) => promise[post]),
        shortlistLength,
        random,
      ).map((at) => left[at]);
      const chances = shortlist.map((post) => unbalanced(sharpened(open[post].scores)));
      for (const { boundary, weighted } of lines) boundary.consider(shortlist.map(weighted));
      for (let picks = Math.min(takenOfShortlist, count - taken.size, shortlist.length); picks > 0; picks--) {
        const lack = wanted.map((share, label) => share / known[label]);
        const valueOf = (at: number): number =>
          sum(lines.map(({ label, boundary }) => worth[label] * boundary.gain(at))) * (dot(chances[at], lack) || 1);
        const best = argMax(shortlist.map((post, at) => (taken.has(post) ? Number.NEGATIVE_INFINITY : valueOf(at))));
        for (const { boundary, weighted } of lines) boundary.observe(weighted(shortlist[best]));
        taken.add(shortlist[best]);
        addScaled(known, chances[best], 1);
      }
    }
    return [...taken];
  }
}
