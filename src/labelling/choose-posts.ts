// Uncertainty sampling. Spreading the choices by k-means, or over the labels, did no better on held-out rows.
import { UsageError } from "../errors.js";
import { argMax, dot } from "../math/vector.js";
import type { Model } from "../model/model.js";
import { kMeans } from "../themes/k-means.js";

export interface Choice {
  readonly candidate: number;
  readonly suggestion?: string;
}

/** A candidate's number and its text. */
export type OpenPost = readonly [candidate: number, text: string];

/** The posts whose two best labels are nearest in score, the least sure first. */
export function leastSure(model: Model, posts: readonly OpenPost[]): Choice[] {
  return predictions(model, posts)
    .map(({ candidate, label, scores }) => {
      const [best, second] = Object.values(scores).sort((a, b) => b - a);
      return { candidate, label, margin: best - second };
    })
    .sort((a, b) => a.margin - b.margin)
    .map(({ candidate, label }) => ({ candidate, suggestion: label }));
}

/** The posts by their score for a label, the highest first. */
export function likeliest(model: Model, posts: readonly OpenPost[], label: string): Choice[] {
  return predictions(model, posts)
    .sort((a, b) => b.scores[label] - a.scores[label])
    .map(({ candidate }) => ({ candidate }));
}

/** The posts by their embeddings' likeness to that of any of the phrases, the nearest first. */
export function nearest(model: Model, posts: readonly OpenPost[], phrases: readonly string[]): Choice[] {
  const wanted = phrases.map((phrase) => model.embed(phrase));
  return posts
    .map(([candidate, text]) => {
      const embedding = model.embed(text);
      return { candidate, likeness: Math.max(...wanted.map((other) => dot(embedding, other))) };
    })
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ candidate }) => ({ candidate }));
}

const fewestInTheme = 4;

/** The number of the most central text in each of up to `count` clusters, the largest cluster's first. */
export async function typicalOf(
  model: Model,
  texts: readonly string[],
  count: number,
  seed: number,
): Promise<number[]> {
  const embedded = await model.classifyAndEmbed(texts).catch((error: unknown) => {
    // A model that is built on no network has no embeddings.
    if (error instanceof UsageError) return [];
    throw error;
  });
  const posts = [...embedded.entries()].filter(
    ([, { embedding, unreadable }]) => !unreadable && embedding.some(Boolean),
  );
  const themeCount = Math.min(count, Math.floor(posts.length / fewestInTheme));
  if (themeCount < 2) return [];
  const points = posts.map(([, { embedding }]) => embedding);
  const { centres, members } = kMeans(points, themeCount, seed, 2);
  return centres
    .map((centre, theme) => ({ centre, own: [...points.keys()].filter((at) => members[at] === theme) }))
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => b.own.length - a.own.length)
    .map(({ centre, own }) => posts[own[argMax(own.map((at) => dot(points[at], centre)))]][0]);
}

const predictions = (model: Model, posts: readonly OpenPost[]) =>
  posts.map(([candidate, text]) => ({ candidate, ...model.classify(text) })).filter(({ unreadable }) => !unreadable);
