// Themes as plain data, and the theme of a post.
import { dot } from "../math/vector.js";
import { isBlank } from "../text/blank.js";
import { nearest } from "./k-means.js";
import { type Alignment, aligned, type EmbeddedPost } from "./languages.js";
import { otherTheme } from "./names.js";
import { bareness, type Opinions } from "./opinions.js";
import { placer, type Space } from "./space.js";

export interface Cluster {
  /** Several may have one name, and are then one theme. */
  readonly name: string;
  readonly words: readonly string[];
  /** In the space. */
  readonly centre: Float32Array;
  /** Its posts' mean embedding. Its length is their mean cosine to it. */
  readonly meaning: Float32Array;
}

export interface FittedThemes {
  readonly alignments: readonly Alignment[];
  readonly space: Space;
  readonly bare: Opinions["bare"];
  readonly clusters: readonly Cluster[];
}

export interface ThemeOfPost {
  readonly theme: string;
  /** How typical of it the post is, up to 1. */
  readonly typicality: number;
}

export const noTheme: ThemeOfPost = { theme: otherTheme, typicality: 0 };

/** The least cosines of a post to its theme: in the space, which knows only these subjects, and between embeddings. */
const least = { inSpace: 0.2, inMeaning: 0.4 };
/** In a loose theme, this share of its posts' mean cosine is enough. */
const nearUsual = 0.6;
/** A post that is nearer than this to "I love it" or "awful" is about nothing. */
const opinionPost = 0.76;

export const hasSubject = ({ text, embedding }: EmbeddedPost, bare: Opinions["bare"]): boolean =>
  !isBlank(text) && /\p{L}/u.test(text.replace(/@\w+|https?:\S*/g, "")) && bareness(embedding, bare) < opinionPost;

export function themeFinder({ alignments, space, bare, clusters }: FittedThemes): (post: EmbeddedPost) => ThemeOfPost {
  const [placeOf, centres] = [placer(space), clusters.map(({ centre }) => centre)];
  return (given) => {
    const post = aligned(given, alignments);
    if (!hasSubject(post, bare)) return noTheme;
    const place = placeOf(post);
    const { name, centre, meaning } = clusters[nearest(place, centres)];
    const usual = Math.sqrt(dot(meaning, meaning));
    const [inSpace, inMeaning] = [dot(place, centre), dot(post.embedding, meaning) / usual];
    const fits = inSpace >= least.inSpace && inMeaning >= Math.min(least.inMeaning, nearUsual * usual);
    return fits ? { theme: name, typicality: inSpace * inMeaning } : noTheme;
  };
}

/** Each theme once, with the words of all its clusters. "other" is last. */
export function listThemes({ clusters }: FittedThemes): { name: string; words: string[] }[] {
  const names = new Set(clusters.map(({ name }) => name).filter((name) => name !== otherTheme));
  const wordsOf = (name: string): string[] => [
    ...new Set(clusters.flatMap((each) => (each.name === name ? each.words : []))),
  ];
  return [...Array.from(names, (name) => ({ name, words: wordsOf(name) })), { name: otherTheme, words: [] }];
}
