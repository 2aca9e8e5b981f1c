import { oncePer } from "../text/remembered.js";
import type { Token } from "../text/tokenize.js";
import type { Tree, Treebanks } from "./treebank.js";

/** Both tables are keyed by a tag, a space and a word or its ending. Lemmas are in lower case. */
export interface Lemmatiser {
  /** The treebanks' lemmas. */
  readonly known: readonly (readonly [key: string, lemma: string])[];
  /** For other words: what may take the place of an ending, the commonest first. */
  readonly endings: readonly (readonly [key: string, replacements: readonly string[]])[];
}

/** Tweebank's lemmas for whole kinds of token. */
const standIns: Partial<Record<Token["kind"], string>> = {
  url: "URL",
  mention: "@USER",
  number: "NUMBER",
  emoticon: "EMOTICON",
};

const longestEnding = 5;
const isInflectable = (word: string): boolean => /^[a-z]{4,}$/.test(word);

type Tallies = Map<string, Map<string, number>>;

function tally(tallies: Tallies, key: string, value: string): void {
  const counts = tallies.get(key) ?? new Map<string, number>();
  tallies.set(key, counts.set(value, (counts.get(value) ?? 0) + 1));
}

const ranked = (counts: Map<string, number>, fewest = 1): string[] =>
  [...counts]
    .filter(([, count]) => count >= fewest)
    .toSorted(([, a], [, b]) => b - a)
    .map(([value]) => value);

function usualLemmas(trees: readonly Tree[]): [string, string][] {
  const tallies: Tallies = new Map();
  for (const { words, tags, lemmas } of trees) {
    words.forEach((word, index) => {
      const isOrdinary = !/^[@#]\w|\d|:\/\//.test(word) && !Object.values(standIns).includes(lemmas[index]);
      if (isOrdinary && lemmas[index] !== "_")
        tally(tallies, `${tags[index]} ${word.toLowerCase()}`, lemmas[index].toLowerCase());
    });
  }
  return Array.from(tallies, ([key, counts]) => [key, ranked(counts)[0]]);
}

export function trainLemmatiser({ tweets, web }: Treebanks): Lemmatiser {
  const known = [...new Map([...usualLemmas(web), ...usualLemmas(tweets)])];
  const tallies: Tallies = new Map();
  for (const [key, lemma] of known) {
    const [tag, word] = key.split(" ");
    if (!isInflectable(word)) continue;
    for (let stem = Math.max(word.length - longestEnding, 2); stem < word.length; stem++) {
      if (lemma.startsWith(word.slice(0, stem))) tally(tallies, `${tag} ${word.slice(stem)}`, lemma.slice(stem));
    }
  }
  // An ending that one word alone has is an exception, and no rule.
  const rules = Array.from(tallies, ([key, counts]) => [key, ranked(counts, 2)] as const);
  return { known, endings: rules.filter(([, replacements]) => replacements.length > 0) };
}

const tablesOf = oncePer(({ known, endings }: Lemmatiser) => ({ known: new Map(known), endings: new Map(endings) }));

/** A word's lemma, given its universal tag. `isWord` says whether a spelling exists, to choose "love" over "lov". */
export function lemmaOf(
  lemmatiser: Lemmatiser,
  { typed, kind, tag }: { typed: string; kind: Token["kind"]; tag: string },
  isWord: (spelling: string) => boolean,
): string {
  const { known, endings } = tablesOf(lemmatiser);
  const word = typed.toLowerCase();
  const lemma = standIns[kind] ?? known.get(`${tag} ${word}`);
  if (lemma !== undefined) return lemma;
  if (/^[.!?]+$/.test(word)) return word[0];
  if (!isInflectable(word)) return word;
  const candidates: string[] = [];
  for (let stem = Math.max(word.length - longestEnding, 2); stem < word.length; stem++) {
    for (const ending of endings.get(`${tag} ${word.slice(stem)}`) ?? []) candidates.push(word.slice(0, stem) + ending);
  }
  // Posts have many words that are cut short, but nobody inflects those: there is "smok", and no "smoks".
  const isBase = (spelling: string): boolean =>
    known.get(`${tag} ${spelling}`) === spelling || (spelling !== word && isWord(spelling) && isWord(`${spelling}s`));
  return candidates.find(isBase) ?? candidates.find(isWord) ?? word;
}
