import type { QuantisedMatrix } from "../../math/quantise.js";
import { oncePer } from "../../text/remembered.js";
import { Kind } from "../../text/scanner.js";
import { cues, Mark } from "../../text/scope.js";
import { TextModule } from "../../text/text-module.js";
import type { Token } from "../../text/tokenize.js";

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

/** A word's entry is its index plus 1, under these bits, as wasm/text/vocabulary.ts has them. */
const Trait = { familiar: 1 << 24, negates: 1 << 25, aliased: 1 << 26 } as const;

const opened = oncePer((data: VocabularyData) => new Vocabulary(data));

/** Finds the words that a token stands for. The rules are in wasm/text/resolve.ts. */
export class Vocabulary {
  readonly module: TextModule = new TextModule();
  /** For each word, the row of the embedding that it is read as. */
  readonly symbols: Int32Array;
  readonly #negations = new Set<number>();
  readonly #found: number = this.module.exports.found.value / 4;

  constructor({ words, familiar, aliases }: VocabularyData) {
    const { module } = this;
    const count = familiar.length;
    const entries = new Int32Array(count);
    this.symbols = new Int32Array(count);
    for (let word = 0; word < count; word++) {
      this.symbols[word] = word;
      entries[word] = word + 1 + familiar[word] * Trait.familiar;
    }
    for (let i = 0; i < aliases.length; i += 2) {
      this.symbols[aliases[i]] = aliases[i + 1];
      entries[aliases[i]] |= Trait.aliased;
    }
    const bytes = new TextEncoder().encode(words);
    const bits = Math.ceil(Math.log2(1.25 * (count + 2 * cues.length)));
    module.exports.addWords(
      4 * module.allocate(4 << bits),
      bits,
      4 * module.store(bytes),
      bytes.length,
      4 * module.store(entries),
      count,
    );
    for (const { form, role } of cues) {
      const word = this.indexOf(form);
      if (word < 0) continue;
      if (role === "negation") this.#negations.add(word);
      // Inside a hashtag, "can't" is "cant".
      for (const spelling of [form, form.replace("'", "")]) {
        module.exports.addSpelling(module.spell(spelling), entries[word] | (role === "negation" ? Trait.negates : 0));
      }
    }
  }

  /** One vocabulary for all who read the same data. */
  static of(data: VocabularyData): Vocabulary {
    return opened(data);
  }

  /** A form's index, or -1. */
  indexOf(form: string): number {
    return this.module.exports.findWord(this.module.spell(form));
  }

  /** Whether a word inside a hashtag negates the rest of it. */
  negates(word: number): boolean {
    return this.#negations.has(word);
  }

  /** The indices of a token's words: one, or several for a hashtag. */
  resolve({ form, kind, marks }: Token): number[] {
    const { exports, integers } = this.module;
    const words: number[] = [];
    for (
      let part = exports.resolve(this.module.spell(form), Kind[kind], marks & Mark.elongated ? 1 : 0) - 1;
      part >= 0;
      part--
    ) {
      words.push((integers[integers[this.#found + part] / 4 + 2] & (Trait.familiar - 1)) - 1);
    }
    return words;
  }
}
