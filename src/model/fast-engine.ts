import { Reserved, Vocabulary } from "../features/sequence/vocabulary.js";
import { ShareTable } from "../learners/network/share-table.js";
import { Field, Kind, recordSize, scanner, tokenKinds } from "../text/scanner.js";
import { Mark, scopeMask } from "../text/scope.js";
import { formOf } from "../text/tokenize.js";
import type { Engine, Reading } from "./engine.js";
import type { SequenceNetwork } from "./sequence-network.js";

/** The most frequent words get their shares at once, which also puts them side by side in memory. */
const frequentWords = 10_000;
/** How many tokens that are no plain word, such as hashtags, are remembered with the words that they stand for. */
const rememberedTokens = 1 << 14;

/** Runs a convolution with no document and no strings: the scanner's hashes lead straight to each word's shares. */
export function fastEngine(parts: SequenceNetwork): Engine {
  const reader = new FastReader(parts);
  return (text, reading) => reader.read(text, reading);
}

class FastReader {
  readonly #vocabulary: Vocabulary;
  readonly #shares: ShareTable;
  /** For each word that has been met: the address of its shares, plus 1 if the word is familiar. */
  readonly #entries: Int32Array;
  readonly #resolved: ({ first: number; second: number; form: number; words: readonly number[] } | undefined)[];
  /** Each token's word, or -1. */
  #words = new Int32Array(256);

  constructor({ vocabulary, network }: SequenceNetwork) {
    this.#vocabulary = new Vocabulary(vocabulary);
    this.#shares = new ShareTable(network);
    this.#entries = new Int32Array(vocabulary.familiar.length);
    this.#resolved = Array.from({ length: rememberedTokens });
    for (let word = 0; word < Math.min(frequentWords, this.#entries.length); word++) this.#enter(word);
  }

  read(text: string, reading: Reading): void {
    scanner.scan(text);
    const { records, count } = scanner;
    if (count > this.#words.length) this.#words = new Int32Array(2 * count);
    const found = this.#words;
    this.#vocabulary.table.findAll(records, Field.first, recordSize, count, found);
    const shares = this.#shares;
    const entries = this.#entries;
    // No character makes more than one symbol.
    const sequence = shares.sequence(scanner.length);
    let at = 2;
    let words = 0;
    let knownWords = 0;
    for (let token = 0, record = 0; token < count; token++, record += recordSize) {
      const kind = records[record + Field.kind];
      const marks = records[record + Field.marks];
      let word = found[token];
      let familiar = 1;
      if (word < 0 && (kind === Kind.url || kind === Kind.mention))
        word = kind === Kind.url ? Reserved.url : Reserved.mention;
      if (kind === Kind.hashtag) word = -1;
      if (word >= 0 && (marks < Mark.elongated || kind > Kind.hashtag)) {
        const entry = entries[word] || this.#enter(word);
        familiar = entry & 1;
        sequence[at++] = entry & ~1;
        sequence[at++] = shares.marksShare(marks & scopeMask);
      } else {
        let scope = marks & scopeMask;
        for (const part of this.#resolve(record)) {
          const entry = entries[part] || this.#enter(part);
          familiar &= entry;
          sequence[at++] = entry & ~1;
          sequence[at++] = shares.marksShare(scope);
          if (kind === Kind.hashtag && this.#vocabulary.negates(part)) scope |= Mark.negated;
        }
      }
      // 1 for a word or a hashtag, without a branch to mispredict.
      const isWord = (kind - Kind.hashtag - 1) >>> 31;
      words += isWord;
      knownWords += isWord & familiar;
    }
    reading.tokens = count;
    reading.words = words;
    reading.knownWords = knownWords;
    shares.score(at / 2 - 1, reading.scores);
  }

  #resolve(record: number): readonly number[] {
    const { records } = scanner;
    const kind = records[record + Field.kind];
    const elongated = records[record + Field.marks] & Mark.elongated;
    const [first, second, form] = [records[record + Field.first], records[record + Field.second], kind | elongated];
    const place = (first >>> 8) % rememberedTokens;
    const known = this.#resolved[place];
    if (known?.first === first && known.second === second && known.form === form) return known.words;
    const typed = scanner.slice(records[record + Field.start], records[record + Field.end]);
    const words = this.#vocabulary.resolve(formOf(typed, records, record), tokenKinds[kind], elongated !== 0);
    this.#resolved[place] = { first, second, form, words };
    return words;
  }

  #enter(word: number): number {
    const { symbols, familiar } = this.#vocabulary;
    this.#entries[word] = this.#shares.sharesOf(symbols[word]) | familiar[word];
    return this.#entries[word];
  }
}
