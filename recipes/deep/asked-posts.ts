// The posts that the large teachers are asked about. They are slow, so these are the ones that teach most.
import { Random } from "../../src/math/random.js";
import type { Resources } from "../../src/resources/types.js";
import type { Example } from "../texts/example.js";
import { latinHindi, poolFiles, poolPosts } from "../texts/pool.js";
import { possibleTargets, type ScoredName } from "../texts/scored.js";

const counts = { english: 111_000, languages: 82_000 };
/** The parts in a hundred of the pool's files that the small teacher has not scored. */
const everydayShares = { support: 16, products: 12, headlines: 11, developers: 3, "app-reviews": 2 };
/** Likewise of the posts that it has scored, where its best score is under `unsure`. */
const scoredShares = { pool: 28, further: 14, semeval: 14 } as const;
const unsure = 0.72;

/** The lists as one, in which any number of the first items have the lists' shares. */
const mixed = <Item>(lists: readonly (readonly [share: number, items: readonly Item[]])[]): Item[] =>
  lists
    .flatMap(([share, items]) => items.map((item, index) => ({ item, place: (index + 0.5) / share })))
    .toSorted((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** `isTaken` tells the texts that have a label, or are copies of test posts. */
export async function englishPosts(
  resources: Resources,
  scored: Record<ScoredName, readonly Example[]>,
  isTaken: (text: string) => boolean,
): Promise<Example[]> {
  const everyday = Object.entries(everydayShares).map(
    async ([name, share]) => [share, await poolPosts(resources, name)] as const,
  );
  const doubtful = Object.entries(scoredShares).map(([name, share]) => {
    const posts = scored[name as ScoredName].filter(({ scores = [] }) => Math.max(...scores) < unsure);
    return [share, new Random(1).shuffle(posts.map(({ text }) => text)).slice(0, counts.english)] as const;
  });
  // RoBERTa has seen few emoji.
  const suits = (text: string): boolean => text.length < 170 && !/\p{Extended_Pictographic}/u.test(text);
  const lists = [...(await Promise.all(everyday)), ...doubtful];
  const texts = mixed(lists.map(([share, own]) => [share, own.filter((text) => suits(text) && !isTaken(text))]));
  return [...new Set(texts)]
    .slice(0, counts.english)
    .map((text) => ({ text, targets: possibleTargets(text).map((span) => ({ ...span, scores: [] })) }));
}

export async function foreignPosts(resources: Resources, isTaken: (text: string) => boolean): Promise<Example[]> {
  const files = poolFiles("foreign").map(async (name) => [name.slice(-2), await poolPosts(resources, name)] as const);
  const lists = [...(await Promise.all(files)), ["hi", await latinHindi(resources)] as const];
  const suits = (text: string): boolean => Buffer.byteLength(text) < 240 && text.length < 170 && !isTaken(text);
  const posts = lists.map(([language, texts]) => texts.filter(suits).map((text) => ({ text, language })));
  return mixed(posts.map((own) => [1, own])).slice(0, counts.languages);
}
