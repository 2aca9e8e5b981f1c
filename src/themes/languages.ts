// A post's language moves its embedding. That is taken out, so that a subject is one theme in every language.
import { argMax, dot, meanOf, unit } from "../math/vector.js";
import { nearest } from "./k-means.js";

export interface EmbeddedPost {
  readonly text: string;
  readonly embedding: Float32Array;
  readonly language?: string;
}

/** What takes a language's embeddings to where they would lie in the main language. */
export interface Alignment {
  readonly language: string;
  readonly from: Float32Array;
  readonly to: Float32Array;
  readonly stretch: number;
}

/** The deep model tells subjects apart less in other languages, so their posts are spread, by up to this factor. */
const mostStretch = 1.5;
/** Posts with less than this share of the main language's variance are on one subject. */
const narrow = 1 / 3;
const fewestPosts = 3;
const mostMatched = 50;

export const languageOf = ({ language = "en" }: EmbeddedPost): string => language;

export function mainLanguage(posts: readonly EmbeddedPost[]): string {
  const languages = [...new Set(posts.map(languageOf))];
  return languages[argMax(languages.map((each) => posts.filter((post) => languageOf(post) === each).length))];
}

/** Of vectors of length 1. */
const varianceAround = (mean: Float32Array): number => 1 - dot(mean, mean);

/**
 * Each other language's mean is moved to the main one's. Where its posts are on one subject, that would take out the
 * subject too, so it is moved to the mean of the nearest posts.
 */
export function fitAlignments(posts: readonly EmbeddedPost[]): Alignment[] {
  const embeddingsIn = (language: string): Float32Array[] =>
    posts.filter((post) => languageOf(post) === language).map(({ embedding }) => embedding);
  const main = mainLanguage(posts);
  const inMain = embeddingsIn(main);
  return [...new Set(posts.map(languageOf))].flatMap((language) => {
    const own = embeddingsIn(language);
    if (language === main || own.length < fewestPosts) return [];
    const [from, to] = [meanOf(own), meanOf(inMain)];
    const ratio = (varianceAround(from) * own.length) / (own.length - 1) / varianceAround(to);
    if (ratio >= narrow) return [{ language, from, to, stretch: Math.max(1, Math.min(mostStretch, ratio ** -0.5)) }];
    const matches = own.slice(0, mostMatched).map((embedding) => inMain[nearest(embedding, inMain)]);
    return [{ language, from, to: meanOf(matches), stretch: 1 }];
  });
}

/** The post as if it were in the main language. */
export function aligned(post: EmbeddedPost, alignments: readonly Alignment[]): EmbeddedPost {
  const own = alignments.find(({ language }) => language === languageOf(post));
  if (own === undefined) return post;
  return {
    ...post,
    embedding: unit(post.embedding.map((value, i) => own.to[i] + own.stretch * (value - own.from[i]))),
  };
}
