// Uncertainty sampling. Spreading the choices by k-means, or over the labels, did no better on held-out rows.
import { dot } from "../math/vector.js";
import type { Model } from "../model/model.js";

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

const predictions = (model: Model, posts: readonly OpenPost[]) =>
  posts.map(([candidate, text]) => ({ candidate, ...model.classify(text) })).filter(({ unreadable }) => !unreadable);
