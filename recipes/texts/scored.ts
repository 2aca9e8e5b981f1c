// The texts that the teacher scores. Its scores are stored in their order and without them, so a change here calls for
// scoring anew; `readScores` refuses scores that belong to other texts.
import { Random } from "../../src/math/random.js";
import type { Resources } from "../../src/resources/types.js";
import type { Span } from "../../src/text/spans/span.js";
import type { Gold } from "./gold.js";
import { negate } from "./negate.js";
import { poolPosts, poolShares } from "./pool.js";
import { targetCorpus } from "./targets.js";

/** How many of the pool's short posts come first. All others of up to so many words are scored after them. */
const scoredPosts = 900_000;
const longestFurther = 34;

const wordCount = (text: string): number => text.split(" ").length;
const isEnglishScript = (text: string): boolean => /[a-z]{2}/i.test(text) && !/[^\P{L}a-zA-Zé]/u.test(text);

const isWithin = (words: number, text: string): boolean =>
  wordCount(text) <= words && text.length <= 9 * words && isEnglishScript(text);

/** The files' short posts, mixed so that any number of the first have the files' shares. */
function mixedPool(files: readonly string[][]): string[] {
  return Object.values(poolShares)
    .flatMap(([share, words], file) =>
      files[file]
        .filter((text) => isWithin(words, text))
        .map((text, index) => ({ text, place: (index + 0.5) / share })),
    )
    .toSorted((a, b) => a.place - b.place)
    .map(({ text }) => text);
}

/** Every word that five posts or more have, the most frequent first. */
function frequentWords(posts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const post of posts) {
    for (const word of new Set(post.toLowerCase().match(/(?<![#@$\w])[a-z]{3,20}(?!\w)/g)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts]
    .filter(([, count]) => count >= 5)
    .toSorted((a, b) => b[1] - a[1])
    .map(([word]) => word);
}

function phrase(post: string, random: Random): string {
  const words = post.split(" ");
  const start = random.below(Math.max(1, words.length - 1));
  return words.slice(start, start + 2 + random.below(4)).join(" ");
}

async function reviewSentences(resources: Resources): Promise<string[]> {
  const reviews = [
    ...(await resources.corpus("corpora/cebab")),
    ...(await targetCorpus(resources, "targets/tsa-md-train.json")),
  ];
  const sentences = reviews.flatMap(({ text }) => text.split(/(?<=[.!?])\s+/));
  return [...new Set(sentences)].filter((text) => wordCount(text) <= 25 && isEnglishScript(text));
}

export type ScoredName = "words" | "rewrites" | "semeval" | "pool" | "further";

/** The teacher's texts by the name of their file of scores, in the order in which they are scored. */
export async function scoredTexts(resources: Resources, semeval: Gold): Promise<Record<ScoredName, string[]>> {
  const random = new Random(1);
  const files = await Promise.all(Object.keys(poolShares).map((name) => poolPosts(resources, name)));
  const pool = mixedPool(files);
  const first = new Set(pool.slice(0, scoredPosts));
  const left = files.flat().filter((text) => !first.has(text) && isWithin(longestFurther, text));
  const reviews = await reviewSentences(resources);
  const short = [...reviews, ...pool.slice(0, 372_000)].filter((text) => wordCount(text) <= 11);
  const negated = short.flatMap((text) => negate(text) ?? []).slice(0, 40_000);
  const phrases = Array.from({ length: 50_000 }, () => phrase(random.pick(pool), random));
  return {
    words: frequentWords(pool).slice(0, 45_000),
    rewrites: [...new Set([...reviews, ...negated, ...phrases])].filter(isEnglishScript),
    // The teacher's scores of these are less noisy than their labels.
    semeval: semeval.training.map(({ text }) => text),
    pool: pool.slice(0, scoredPosts),
    further: new Random(3).shuffle(left),
  };
}

const possibleTarget =
  /@user|(?<=[a-z,] )[#$]?[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})?\b|(?<=\b(?:[Tt]he|[Tt]his|[Mm]y|[Yy]our|[Tt]heir|our|great|good|bad|no) (?:[a-z]+ )?)[a-z]{3,}(?= (?:is|are|was|were|and|but|in|on|for|with|has)\b|[.,!?]|$)|^[A-Z][a-z]{2,}(?= (?:is|was|has|are)\b)/g;

/** The first and the last thing in a text that it might be about: a handle, a name, or the noun after an article. */
export function possibleTargets(text: string): Span[] {
  const spans = Array.from(text.matchAll(possibleTarget), ({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
  }));
  return spans.filter((_, index) => index === 0 || index === spans.length - 1);
}
