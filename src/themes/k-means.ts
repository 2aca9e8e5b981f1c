// Spherical k-means (Dhillon and Modha 2001), on vectors of length 1.
import { Random } from "../math/random.js";
import { addScaled, argMax, dot, sum, unit } from "../math/vector.js";

export interface Clusters {
  /** Of length 1. */
  readonly centres: readonly Float32Array[];
  /** Each point's centre. */
  readonly members: Int32Array;
}

const mostRounds = 40;
const starts = { toChoose: 2, toFit: 12 };
/** On real posts the silhouette is nearly flat, and a few broad clusters say little. This power of their number tips it. */
const leaning = 0.1;
/** Two centres that are nearer than this have split one subject. */
const sameSubject = 0.6;

export function nearest(point: Float32Array, centres: readonly Float32Array[]): number {
  let [best, most] = [0, -Infinity];
  for (let at = 0; at < centres.length; at++) {
    const cosine = dot(point, centres[at]);
    if (cosine <= most) continue;
    best = at;
    most = cosine;
  }
  return best;
}

/** Greedy k-means++ (Arthur and Vassilvitskii 2007): of a few far points, the one that brings the rest nearest. */
function firstCentres(points: readonly Float32Array[], count: number, random: Random): Float32Array[] {
  const centres: Float32Array[] = [];
  let distances = points.map(() => 2);
  while (centres.length < count) {
    const tries = Array.from({ length: 4 }, () => {
      let left = random.uniform() * sum(distances);
      const centre = points.find((_, at) => (left -= distances[at]) < 0) ?? points[0];
      return { centre, after: points.map((point, at) => Math.min(distances[at], Math.max(0, 1 - dot(point, centre)))) };
    });
    const { centre, after } = tries[argMax(tries.map(({ after }) => -sum(after)))];
    centres.push(centre);
    distances = after;
  }
  return centres;
}

function sumsOf(points: readonly Float32Array[], members: Int32Array, count: number): Float32Array[] {
  const sums = Array.from({ length: count }, () => new Float32Array(points[0].length));
  points.forEach((point, at) => addScaled(sums[members[at]], point, 1));
  return sums;
}

function settle(points: readonly Float32Array[], first: Float32Array[]): Clusters {
  let [centres, members] = [first, new Int32Array(points.length).fill(-1)];
  for (let round = 0; round < mostRounds; round++) {
    const next = Int32Array.from(points, (point) => nearest(point, centres));
    const moved = next.filter((cluster, at) => cluster !== members[at]).length;
    [centres, members] = [sumsOf(points, next, centres.length).map(unit), next];
    if (moved <= points.length / 500) break;
  }
  return { centres, members };
}

/** The tightest clusters from several seeded starts. */
export function kMeans(points: readonly Float32Array[], count: number, seed: number, tries = starts.toFit): Clusters {
  const found = Array.from({ length: tries }, (_, start) =>
    settle(points, firstCentres(points, count, new Random(seed, start))),
  );
  return found[
    argMax(found.map(({ centres, members }) => sum(points.map((point, at) => dot(point, centres[members[at]])))))
  ];
}

/** Rousseeuw's (1987) mean silhouette, by the cosine distance. A point's mean cosine to a cluster is that to its sum. */
export function silhouette(points: readonly Float32Array[], { centres, members }: Clusters): number {
  const sums = sumsOf(points, members, centres.length);
  const sizes = centres.map((_, cluster) => members.filter((each) => each === cluster).length);
  const widths = points.map((point, at) => {
    const own = members[at];
    if (sizes[own] === 1) return 0;
    const inside = 1 - (dot(point, sums[own]) - 1) / (sizes[own] - 1);
    const outside = Math.min(
      ...sums.map((all, other) => (other === own || sizes[other] === 0 ? 2 : 1 - dot(point, all) / sizes[other])),
    );
    return (outside - inside) / (Math.max(inside, outside) || 1);
  });
  return sum(widths) / points.length;
}

export function chooseCount(points: readonly Float32Array[], least: number, most: number, seed: number): number {
  const counts = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  const worth = counts.map((count) => {
    const clusters = kMeans(points, count, seed, starts.toChoose);
    const { centres } = clusters;
    const isSplit = centres.some((one, at) => centres.slice(0, at).some((other) => dot(one, other) > sameSubject));
    return isSplit ? 0 : Math.max(0, silhouette(points, clusters)) * count ** leaning;
  });
  return counts[argMax(worth)];
}
