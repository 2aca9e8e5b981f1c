// The space in which posts are grouped: what their embeddings and their words say of their subject.
import { EigenvalueDecomposition } from "ml-matrix";
import { stem } from "porter2";
import { type QuantisedMatrix, quantise, readRow } from "../math/quantise.js";
import { addScaled, difference, dot, meanOf, unit } from "../math/vector.js";
import { contentWords } from "../text/terms/content-words.js";
import { type EmbeddedPost, languageOf, mainLanguage } from "./languages.js";
import { withoutDirections } from "./opinions.js";

export interface Space {
  readonly mean: Float32Array;
  readonly axes: readonly Float32Array[];
  /** That of most posts. Only its words count, or each language's own would draw its posts together. */
  readonly language: string;
  /** Stems, and for each a row: where the posts that have it lie. */
  readonly stems: readonly string[];
  readonly rows: QuantisedMatrix;
}

// These were chosen on reviews of a ride app, questions to a bank and tweets about gadgets.
const mostAxes = 64;
/** An embedding mostly follows a post's tone and grammar. Its words, by the company that they keep, follow its subject. */
const wordWeight = 1.5;
/** A word's row is drawn toward zero as by this many posts that say nothing. */
const doubt = 2;
const fewestPosts = 3;
const mostStems = 3000;

/** The main directions of some centred vectors, scaled to halve the lead of the strongest ones, in logarithms. */
function mainAxes(vectors: readonly Float32Array[], count: number): Float32Array[] {
  const columns = Array.from(vectors[0], (_, i) => Float32Array.from(vectors, (vector) => vector[i]));
  const lower = columns.map((left, i) => columns.slice(0, i + 1).map((right) => dot(left, right)));
  const covariance = lower.map((_, i) => lower.map((_, j) => (j <= i ? lower[i][j] : lower[j][i])));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  const largest = Math.max(...realEigenvalues);
  // The eigenvalues come in rising order.
  return realEigenvalues
    .map((value, column) => ({ value, column }))
    .slice(-count)
    .filter(({ value }) => value > 1e-6 * largest)
    .map(({ value, column }) => Float32Array.from(eigenvectorMatrix.getColumn(column), (each) => each / value ** 0.25));
}

function stemsOf(post: EmbeddedPost, language: string): string[] {
  const words = languageOf(post) === language ? contentWords(post.text, language) : [];
  return [...new Set(words.filter(Boolean).map((word) => stem(word.replace("#", ""))))];
}

function project({ mean, axes }: Pick<Space, "mean" | "axes">, embedding: Float32Array): Float32Array {
  const centred = difference(embedding, mean);
  return unit(Float32Array.from(axes, (axis) => dot(axis, centred)));
}

/** `ignored` are directions that must not part the posts. */
export function fitSpace(posts: readonly EmbeddedPost[], ignored: readonly Float32Array[], leastAxes: number): Space {
  const mean = meanOf(posts.map(({ embedding }) => embedding));
  const centred = posts.map(({ embedding }) => withoutDirections(difference(embedding, mean), ignored));
  const axes = mainAxes(centred, Math.max(leastAxes, Math.min(mostAxes, Math.floor(posts.length / 4))));

  const language = mainLanguage(posts);
  const [stemsOfPosts, counts] = [posts.map((post) => stemsOf(post, language)), new Map<string, number>()];
  for (const each of stemsOfPosts.flat()) counts.set(each, (counts.get(each) ?? 0) + 1);
  const frequent = [...counts].filter(([, count]) => count >= fewestPosts).sort((a, b) => b[1] - a[1]);
  const words = new Map(
    frequent.slice(0, mostStems).map(([each, count]) => {
      const rarity = 1 + Math.log((1 + posts.length) / (1 + count));
      return [each, { rarity, weight: doubt, sum: new Float32Array(axes.length) }];
    }),
  );
  for (const [at, { embedding }] of posts.entries()) {
    const [own, place] = [
      stemsOfPosts[at].flatMap((each) => words.get(each) ?? []),
      project({ mean, axes }, embedding),
    ];
    const length = Math.hypot(...own.map(({ rarity }) => rarity));
    for (const word of own) {
      addScaled(word.sum, place, word.rarity / length);
      word.weight += word.rarity / length;
    }
  }
  const values = Float32Array.from(
    [...words.values()].flatMap(({ rarity, weight, sum }) => Array.from(sum, (value) => (rarity * value) / weight)),
  );
  return {
    mean,
    axes,
    language,
    stems: [...words.keys()],
    rows: quantise({ rowCount: words.size, columnCount: axes.length, values }),
  };
}

/** Gives the function that finds a post's place in a space, as a vector of length 1. */
export function placer(space: Space): (post: EmbeddedPost) => Float32Array {
  const [rowOf, row] = [new Map(space.stems.map((each, at) => [each, at])), new Float32Array(space.axes.length)];
  return (post) => {
    const [place, ofWords] = [project(space, post.embedding), new Float32Array(row.length)];
    for (const at of stemsOf(post, space.language).flatMap((each) => rowOf.get(each) ?? [])) {
      readRow(space.rows, at, row, 0);
      addScaled(ofWords, row, 1);
    }
    addScaled(place, unit(ofWords), wordWeight);
    return unit(place);
  };
}
