// From a sample of embedded posts to named themes.
import { SenttwiError, UsageError } from "../errors.js";
import { limits } from "../limits.js";
import { argMax, dot, meanOf } from "../math/vector.js";
import { chooseCount, kMeans } from "./k-means.js";
import { aligned, type EmbeddedPost, fitAlignments } from "./languages.js";
import { bestTerms, candidateTerms, namesOf } from "./names.js";
import { opinionsOf, opinionTexts } from "./opinions.js";
import { fitSpace, placer } from "./space.js";
import { type FittedThemes, hasSubject } from "./themes.js";

export interface FitOptions {
  /** The number of themes; by default, what suits the posts. */
  readonly count?: number;
  readonly seed: number;
  /** The model that embedded the posts, for a few words and short texts. */
  readonly embed: (texts: readonly string[]) => Promise<Float32Array[]>;
}

const usualCounts = { least: 5, most: 20 };
/** The fewest posts for each theme that is asked for, and for each that is not. */
const postsForTheme = { asked: 3, least: 5, further: 20 };
/** Posts whose mean embedding is longer than this all say the same. */
const alike = 0.93;

/** What a post shares with its retweets and copies, which must not make a theme. */
export const wordingOf = (text: string): string =>
  text
    .normalize()
    .toLowerCase()
    .replace(/\brt\b|@\w+|https?:\S*|[^\p{L}]/gu, "");

export function checkCount(count: number | undefined): void {
  if (count === undefined || (Number.isInteger(count) && count >= 2 && count <= limits.themes)) return;
  throw new UsageError(`The number of themes is a whole number from 2 to ${limits.themes}, not ${count}.`);
}

const postsNeeded = (count: number | undefined): number =>
  count === undefined ? usualCounts.least * postsForTheme.least : Math.max(10, count * postsForTheme.asked);

/** Says why there can be no themes, given the numbers of all posts and of the different ones with a subject. */
export function refuseTooFew(all: number, usable: number, count: number | undefined): void {
  const needed = postsNeeded(count);
  if (usable >= needed) return;
  const wanted = count === undefined ? "themes" : `${count} themes`;
  throw new SenttwiError(
    all < needed
      ? `There are too few posts for ${wanted}: ${all}, where at least ${needed} are needed.\nGive more posts, or ask for fewer themes.`
      : `The posts are too alike for ${wanted}: only ${usable} of them differ and name a subject, where at least ${needed} are needed.\n` +
          "Give other posts, or check that the right column is read as the text.",
  );
}

export async function fitThemes(
  sample: readonly EmbeddedPost[],
  { count, seed, embed }: FitOptions,
): Promise<FittedThemes> {
  const opinions = opinionsOf(await embed(opinionTexts));
  refuseTooFew(sample.length, sample.length, count);
  const distinct = new Map(sample.map((post) => [wordingOf(post.text), post]));
  const alignments = fitAlignments([...distinct.values()]);
  const posts = Array.from(distinct.values(), (post) => aligned(post, alignments)).filter((post) =>
    hasSubject(post, opinions.bare),
  );
  refuseTooFew(sample.length, posts.length, count);
  const mean = meanOf(posts.map(({ embedding }) => embedding));
  if (Math.sqrt(dot(mean, mean)) > alike) {
    throw new SenttwiError("The posts are too alike for themes: they all say much the same.\nGive other posts.");
  }

  const space = fitSpace(posts, opinions.directions, 2 + (count ?? usualCounts.least));
  const places = posts.map(placer(space));
  const { least, most } = usualCounts;
  const room = Math.max(least + 3, Math.min(most, Math.floor(posts.length / postsForTheme.further)));
  const { centres, members } = kMeans(places, count ?? chooseCount(places, least, room, seed), seed);
  const found = centres
    .map((centre, cluster) => ({ centre, own: [...posts.keys()].filter((at) => members[at] === cluster) }))
    .sort((a, b) => b.own.length - a.own.length)
    // A stray post or two are no theme, unless so many themes were asked for.
    .filter(({ own }, rank) => own.length >= (rank < (count ?? least) ? 1 : postsForTheme.asked));

  const terms = candidateTerms(
    posts,
    found.map(({ own }) => own),
  );
  const texts = [...new Set(terms.flat().flatMap(({ text }) => [text, ...text.split(" ")]))];
  const embeddings = await embed(texts.map((text) => text.replace("#", "")));
  const clusters = found.map(({ centre, own }, at) => {
    const meaning = meanOf(own.map((post) => posts[post].embedding));
    const words = bestTerms(terms[at], (text) => embeddings[texts.indexOf(text)], meaning, opinions);
    return { centre, meaning, words, typical: posts[own[argMax(own.map((post) => dot(places[post], centre)))]] };
  });
  const names = namesOf(clusters);
  return {
    alignments,
    space,
    bare: opinions.bare,
    clusters: clusters.map(({ centre, meaning, words }, at) => ({ name: names[at], words, centre, meaning })),
  };
}
