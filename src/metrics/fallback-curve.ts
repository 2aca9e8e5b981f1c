import { range, sum } from "../math/vector.js";
import { summariser } from "./measures.js";

/** How good two models are together, when the posts whose best score is under `below` go to the second. */
export interface FallbackPoint {
  readonly below: number;
  /** The share of the posts that is sent on. */
  readonly share: number;
  readonly accuracy: number;
  readonly averageRecall: number;
  readonly macroF1: number;
}

/** `count` posts with one true class, the class that each model gives them, and how sure the first one is. */
export interface FallbackPosts {
  readonly truth: number;
  readonly first: number;
  readonly fallback: number;
  readonly sureness: number;
  readonly count: number;
}

/** The largest number of three places that is not above a score. The curve tells no finer ones apart. */
export function toThreePlaces(score: number): number {
  const nearest = Math.round(1000 * score);
  return (nearest / 1000 > score ? nearest - 1 : nearest) / 1000;
}

const countOf = (posts: readonly FallbackPosts[]): number => sum(posts.map(({ count }) => count));

export function fallbackPoint(
  labels: readonly string[],
  posts: readonly FallbackPosts[],
  below: number,
): FallbackPoint {
  const { accuracy, averageRecall, macroF1 } = summariser(labels)(
    posts.map(({ truth, first, fallback, sureness, count }) => [truth, sureness < below ? fallback : first, count]),
  );
  const share = countOf(posts.filter(({ sureness }) => sureness < below)) / countOf(posts);
  return { below, share, accuracy, averageRecall, macroF1 };
}

/** A point for each tenth of the posts. Its `below` has three places, so that typing it gives that very point. */
export function fallbackCurve(labels: readonly string[], posts: readonly FallbackPosts[]): FallbackPoint[] {
  const sorted = posts.toSorted((a, b) => a.sureness - b.sureness);
  const tenths = Array.from(range(9), (step) => {
    let before = Math.floor(((step + 1) * countOf(posts)) / 10);
    return Math.max(0, toThreePlaces(sorted.find(({ count }) => (before -= count) < 0)?.sureness ?? 0));
  });
  const points = Array.from(new Set([0, ...tenths, 1]), (below) => fallbackPoint(labels, posts, below));
  return points.filter(({ share }, index) => share !== points[index - 1]?.share);
}
