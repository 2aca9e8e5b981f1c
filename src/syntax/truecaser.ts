import { oncePer } from "../text/remembered.js";
import { type Tagger, tagWords } from "./tagger/tagger.js";
import type { Tree } from "./treebank.js";

// Friedrichs 2016, 3.3: the ARK tags restore the case of a post that is mostly lower case or mostly capitalised.

/** The words that mostly have a capital inside a sentence, as they are mostly spelt: "I", "Monday", "USA". */
export interface Truecaser {
  readonly spellings: readonly string[];
}

const isPlainWord = (word: string): boolean => /^\p{L}[\p{L}'’]*$/u.test(word) && word !== "RT";
const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

/** For each word, whether it is the first plain word of a sentence. */
function sentenceStarts(words: readonly string[]): boolean[] {
  let isOpen = false;
  return words.map((word, index) => {
    const starts = !isOpen && isPlainWord(word);
    // One letter and a full stop are an initial.
    if (/^(\.|[!?]+)$/.test(word) && !/^\p{L}$/u.test(words[index - 1] ?? "")) isOpen = false;
    else isOpen ||= starts || /^\d/.test(word);
    return starts;
  });
}

/** Whether a post's case is of no use: too few of its words have a capital, or too many. */
export function casingOf(words: readonly string[]): "lower" | "usual" | "capitals" {
  const plain = words.filter(isPlainWord);
  const capitalised = plain.filter(isCapitalised).length;
  if (plain.length >= 3 && capitalised >= 0.8 * plain.length) return "capitals";
  return capitalised <= 0.05 * plain.length ? "lower" : "usual";
}

export function trainTruecaser(trees: readonly Tree[]): Truecaser {
  const seen = new Map<string, Map<string, number>>();
  for (const { words } of trees.filter((tree) => casingOf(tree.words) === "usual")) {
    sentenceStarts(words).forEach((starts, index) => {
      const word = words[index];
      if (starts || !isPlainWord(word)) return;
      const counts = seen.get(word.toLowerCase()) ?? new Map<string, number>();
      seen.set(word.toLowerCase(), counts.set(word, (counts.get(word) ?? 0) + 1));
    });
  }
  const spellings = [...seen].flatMap(([lower, counts]) => {
    const [[usual, count]] = [...counts].toSorted(([, a], [, b]) => b - a);
    return usual !== lower && count >= 2 && count >= 2 * (counts.get(lower) ?? 0) ? [usual] : [];
  });
  return { spellings };
}

const spellingsOf = oncePer(({ spellings }: Truecaser) => new Map(spellings.map((word) => [word.toLowerCase(), word])));

/** The words in their usual case. A post whose case seems meant comes back as it is. */
export function truecase(truecaser: Truecaser, tagger: Tagger, words: readonly string[]): readonly string[] {
  const casing = casingOf(words);
  if (casing === "usual") return words;
  const lowered = words.map((word) =>
    casing === "capitals" && isPlainWord(word.replace(/^['’]/, "")) ? word.toLowerCase() : word,
  );
  const { tags } = tagWords(tagger, lowered);
  const starts = sentenceStarts(lowered);
  const spellings = spellingsOf(truecaser);
  return lowered.map((word, index) => {
    if (!isPlainWord(word) || word !== word.toLowerCase()) return word;
    const needsCapital = starts[index] || "^ZM".includes(tags[index]);
    return spellings.get(word) ?? (needsCapital ? word.replace(/^./u, (first) => first.toUpperCase()) : word);
  });
}
