import type { QuantisedMatrix } from "../../math/quantise.js";
import type { TokenKind } from "../../text/scanner.js";
import { cues } from "../../text/scope.js";
import { firstSeed, nextFirst, nextSecond, secondSeed, WordTable } from "../../text/word-hash.js";

/** The words that a network reads. A word's index is also its rank by frequency. */
export interface VocabularyData {
  /** One word a line, starting with `reservedWords`. */
  readonly words: string;
  /** 1 for each word that counts towards coverage. Words of other languages also turn up in English posts. */
  readonly familiar: Uint8Array;
  /** Pairs of indices: a word, and the word that it is read as. */
  readonly aliases: Int32Array;
  /** What each of the most frequent words is about, for the models that start from this one. */
  readonly topics?: QuantisedMatrix;
}

export const reservedWords = ["<unknown>", "<url>", "<mention>", "<number>", "<group>"] as const;
export const Reserved = { unknown: 0, url: 1, mention: 2, number: 3, group: 4 } as const;

/** A hashtag is split only into words this frequent and short. */
const partRanks = 30_000;
const longestPart = 14;
const longestHashtag = 48;
/** So many doubled letters of an elongated word are each tried both ways. */
const mostDoubles = 4;

/** Finds the words that a token stands for. */
export class Vocabulary {
  readonly table: WordTable;
  readonly familiar: Uint8Array;
  /** For each word, the row of the embedding that it is read as. */
  readonly symbols: Int32Array;
  readonly #negations = new Set<number>();

  constructor({ words, familiar, aliases }: VocabularyData) {
    this.familiar = familiar;
    this.table = new WordTable(familiar.length + cues.length);
    this.symbols = new Int32Array(familiar.length);
    for (let word = 0, start = 0; word < familiar.length; word++) {
      const end = words.indexOf("\n", start);
      this.table.set(word, words, start, end);
      this.symbols[word] = word;
      start = end + 1;
    }
    for (let i = 0; i < aliases.length; i += 2) this.symbols[aliases[i]] = aliases[i + 1];
    for (const { form, role } of cues) {
      const word = this.table.get(form);
      if (word < 0) continue;
      // Inside a hashtag, "can't" is "cant".
      this.table.set(word, form.replace("'", ""));
      if (role === "negation") this.#negations.add(word);
    }
  }

  /** Whether a word inside a hashtag negates the rest of it. */
  negates(word: number): boolean {
    return this.#negations.has(word);
  }

  /** The indices of a token's words: one, or several for a hashtag. */
  resolve(form: string, kind: TokenKind, isElongated: boolean): number[] {
    if (kind === "url" || kind === "mention") return [Reserved[kind]];
    const isWord = kind === "word" || kind === "hashtag";
    let word = isWord && isElongated ? this.#shortened(form) : this.table.get(form);
    // The clusters hold many run-together words, of which little is known. Their parts say more.
    if (kind === "hashtag" && this.familiar[word] !== 1) return this.#split(form) ?? [Math.max(word, Reserved.unknown)];
    if (word >= 0) return [word];
    if (kind === "number") return [Reserved.number];
    if (isWord) word = form.endsWith("'s") ? this.table.get(form.slice(0, -2)) : this.#shortened(form);
    // An emoji sequence falls back on its first picture, ":))" on ":)", and "!?!?" on "!?".
    else word = this.table.get(kind === "emoticon" ? form.slice(0, -1) : form.split("\u200d")[0].slice(0, 2));
    return [Math.max(word, Reserved.unknown)];
  }

  /** The most frequent word that `form` becomes when some of its doubled letters are made single; or -1. */
  #shortened(form: string): number {
    let doubles = 0;
    for (let i = 1; i < form.length; i++) if (form.charCodeAt(i) === form.charCodeAt(i - 1)) doubles++;
    let [best, bestRank] = [-1, Number.POSITIVE_INFINITY];
    for (let kept = 0; kept < 1 << Math.min(doubles, mostDoubles); kept++) {
      let [first, second, double] = [firstSeed, secondSeed, 0];
      for (let i = 0; i < form.length; i++) {
        const code = form.charCodeAt(i);
        if (code === form.charCodeAt(i - 1) && (double >= mostDoubles || ((kept >> double++) & 1) === 0)) continue;
        first = nextFirst(first, code);
        second = nextSecond(second, code);
      }
      const word = this.table.find(first, second);
      // Both can be common words: "tooo" is "too", not "to", and "offf" is "off".
      const rank = kept > 0 && word < 200 ? -word : word;
      if (word >= 0 && rank < bestRank) [best, bestRank] = [word, rank];
    }
    return best;
  }

  /** The likeliest words that spell `form`. By Zipf's law, a word costs the logarithm of its rank. */
  #split(form: string): number[] | undefined {
    if (form.length > longestHashtag) return undefined;
    costs.fill(Number.POSITIVE_INFINITY, 1, form.length + 1);
    for (let start = 0; start < form.length; start++) {
      if (costs[start] === Number.POSITIVE_INFINITY) continue;
      let first = firstSeed;
      let second = secondSeed;
      let isNumber = true;
      for (let end = start + 1; end <= form.length && end - start <= longestPart; end++) {
        const code = form.charCodeAt(end - 1);
        first = nextFirst(first, code);
        second = nextSecond(second, code);
        isNumber &&= code <= 0x39;
        const word = isNumber ? Reserved.number : this.table.find(first, second);
        // Almost any two or three letters are some rare abbreviation.
        if (word < 0 || word >= (end - start <= 2 ? 200 : end - start === 3 ? 5000 : partRanks)) continue;
        const cost = costs[start] + Math.log(10 * word + 1000);
        if (cost < costs[end]) {
          costs[end] = cost;
          lastWords[end] = word;
          lastStarts[end] = start;
        }
      }
    }
    if (costs[form.length] === Number.POSITIVE_INFINITY) return undefined;
    const parts: number[] = [];
    for (let end = form.length; end > 0; end = lastStarts[end]) parts.push(lastWords[end]);
    return parts.reverse();
  }
}

/** For each prefix of a hashtag: the cost of its best split, and that split's last word. */
const costs = new Float64Array(longestHashtag + 1);
const lastWords = new Int32Array(longestHashtag + 1);
const lastStarts = new Int32Array(longestHashtag + 1);
