import { languageTest, mayBeForeign } from "../../../language/other-language.js";
import { type CoarseMatrix, inBytes, type QuantisedMatrix } from "../../../math/quantise.js";
import { longestFold } from "../../../text/plain-spelling.js";
import { oncePer } from "../../../text/remembered.js";
import { Kind, PostField, Scanner } from "../../../text/scanner.js";
import { type Cue, Mark } from "../../../text/scope.js";
import type { Span } from "../../../text/spans/span.js";
import { TextModule } from "../../../text/text-module.js";
import type { Token } from "../../../text/tokenize.js";
import type { Encoded, EncodeOptions } from "../../encoder.js";
import type { TokenSequence } from "../token-sequence.js";
import { firstTargetBit, markTargets } from "./target-marks.js";

/** The words that a network reads, and how it reads them. A word's index is also its rank by frequency. */
export interface VocabularyData {
  /** One word a line, starting with `reservedWords`. */
  readonly words: string;
  /** Bits of `Trait` for each word. */
  readonly traits: Uint8Array;
  /** Pairs of indices: a word, and the word that it is read as. Every other word's token id is its index. */
  readonly aliases: Int32Array;
  /** The words that open and close scopes. */
  readonly cues: readonly Cue[];
  /** What a token's marks say: its scope, or where it stands to a target's mentions. */
  readonly marks: "scopes" | "targets";
  /** Whether an unknown word counts through an opinion word that it misspells or holds. */
  readonly readsPieces: boolean;
  /** What each of the most frequent words is about, for the models that start from this one. */
  readonly topics?: QuantisedMatrix | CoarseMatrix;
}

export const reservedWords = ["<unknown>", "<url>", "<mention>", "<number>", "<group>"] as const;
export const Reserved = { unknown: 0, url: 1, mention: 2, number: 3, group: 4 } as const;

/** As wasm/text/vocabulary.ts has them. */
export const Trait = {
  /** It counts towards coverage. Words of other languages also turn up in English posts, and do not. */
  familiar: 1,
  /** Inside a hashtag, it negates the rest. The cues give this one. */
  negates: 2,
  opinion: 4,
  /** It has an everyday sense, but is read as a group before a word for a person. */
  groupBeforePerson: 8,
  person: 16,
} as const;

/** The bits of a slot's entry that hold its word. */
const wordMask = 2 ** 24 - 1;

export const wordsOf = ({ words }: VocabularyData): string[] => words.split("\n").slice(0, -1);

/** The room for an embedding, which is written sixteen numbers at a time. */
export const padded = (count: number): number => 16 * Math.ceil(count / 16);

const opened = oncePer((data: VocabularyData) => new Vocabulary(data));

/** Turns a text into token ids. The rules are in wasm/text/resolve.ts and sequence.ts. */
export class Vocabulary {
  readonly module: TextModule = new TextModule();
  /** Room for the sequence of the text that was scanned, as pairs of a token id and its marks; an address of the module's arena. */
  sequence = 0;
  /** The number of embeddings that its words need. */
  readonly idCount: number;
  /** For each word, what to add to its index for its token id; an address of the arena. */
  readonly #aliasSteps: number;
  readonly scanner: Scanner;
  readonly #data: VocabularyData;
  readonly #found: number = this.module.exports.found.value / 4;
  #room = -1;
  #hasTopics = false;
  #languageTest: ((index: number) => boolean) | undefined;

  constructor(data: VocabularyData) {
    const { module } = this;
    const { traits, aliases, cues } = data;
    const bits = Math.ceil(Math.log2(1.25 * (traits.length + 2 * cues.length)));
    this.#data = data;
    this.scanner = new Scanner(module, cues.length > 0 || data.marks === "scopes" ? cues : undefined);
    this.#aliasSteps = module.allocate(traits.length);
    this.idCount =
      1 +
      module.exports.useAliases(4 * module.store(aliases), aliases.length >> 1, 4 * this.#aliasSteps, traits.length);
    if (this.idCount <= 0) throw new Error("a word is read as one that it lacks");
    module.exports.useTable(4 * module.allocate(2 << bits), bits, data.readsPieces);
    module.exports.useMarks(data.marks === "targets" ? firstTargetBit : 0);
    this.#fillTable();
  }

  /** One vocabulary for all who read the same data. */
  static of(data: VocabularyData): Vocabulary {
    return opened(data);
  }

  /** Of one of the texts that were read last: its tokens, its words, and the words that are familiar. */
  count(index: number, counts: { tokens: number; words: number; knownWords: number }): void {
    const { integers } = this.module;
    const post = this.scanner.postAt(index);
    counts.tokens = integers[post + PostField.tokens];
    counts.words = integers[post + PostField.words];
    counts.knownWords = integers[post + PostField.familiarWords];
  }

  /** Whether one of them, of whose words so many are known, is in another language than English. */
  isForeign(index: number, { words, knownWords }: { words: number; knownWords: number }): boolean {
    if (!mayBeForeign(words, knownWords)) return false;
    const { integers } = this.module;
    const post = this.scanner.postAt(index);
    // Hashtags are of no language.
    const isDoubtful = mayBeForeign(
      integers[post + PostField.plainWords],
      integers[post + PostField.familiarPlainWords],
    );
    return isDoubtful && (this.#languageTest ??= languageTest(this.module))(index);
  }

  /** One of them as heads read it, given what the network made of it. Marks turn its whole vector toward a target. */
  describe(index: number, vector: Float32Array, embedding?: Float32Array, mentions?: readonly Span[]): Encoded {
    const toward = mentions && this.#data.marks === "targets" ? vector : undefined;
    const encoded = { vector, toward, embedding, tokens: 0, words: 0, knownWords: 0, isForeign: false };
    this.count(index, encoded);
    encoded.isForeign = this.isForeign(index, encoded);
    return encoded;
  }

  /** Leaves some texts' marked tokens in the module, with room for their sequences. It makes no string and no array. */
  scan(texts: readonly string[], mentions?: EncodeOptions["mentions"]): void {
    const isMarked = this.#data.marks === "targets" && mentions !== undefined && mentions.some(Boolean);
    this.scanner.scanAll(texts, isMarked);
    for (let index = 0, start = 0; isMarked && index < texts.length; start += texts[index++].length + 1) {
      const own = mentions[index];
      if (own) markTargets(this.scanner, index, own, start);
    }
    this.#makeRoom();
  }

  /** Hands the words' topic vectors to the module. The bundled model's own head needs none. */
  useTopics(): void {
    if (this.#hasTopics) return;
    const { module } = this;
    const { topics } = this.#data;
    const { values, scales } = topics ? inBytes(topics) : { values: new Int8Array(), scales: new Float32Array() };
    const paddedScales = new Float32Array(padded(scales.length)).map((_, i) => scales[i] ?? 0);
    const count = Math.floor(values.length / scales.length) || 0;
    module.exports.useTopics(4 * module.store(values), count, scales.length, module.store(paddedScales));
    this.#hasTopics = true;
  }

  #makeRoom(): void {
    const { length } = this.module.original;
    if (length <= this.#room) return;
    this.#room = 2 * length + 2048;
    // No code unit makes more than one id.
    this.sequence = this.module.allocate(2 * longestFold * this.#room);
  }

  encode(text: string, mentions?: readonly Span[]): TokenSequence {
    this.scan([text], [mentions]);
    const length = (this.module.exports.encode(1, 4 * this.sequence) / 4 - this.sequence) / 2;
    const { integers } = this.module;
    const [ids, marks] = [new Int32Array(length), new Uint8Array(length)];
    for (let place = 0; place < length; place++) {
      ids[place] = integers[this.sequence + 2 * place];
      marks[place] = integers[this.sequence + 2 * place + 1];
    }
    return { ids, marks };
  }

  /** A form's index, or -1. */
  indexOf(form: string): number {
    return this.module.exports.findWord(this.module.spell(form));
  }

  /** The token id that a word is read as. */
  idOf(word: number): number {
    return word + this.module.integers[this.#aliasSteps + word];
  }

  /** Whether all the words that a token stands for are familiar: one, or several for a hashtag. */
  knows({ form, kind, marks }: Token): boolean {
    const { exports, integers } = this.module;
    const count = exports.resolve(this.module.spell(form), Kind[kind], marks & Mark.elongated ? 1 : 0);
    return integers
      .subarray(this.#found, this.#found + count)
      .every((slot) => this.#data.traits[(integers[slot / 4 + 1] & wordMask) - 1] & Trait.familiar);
  }

  #fillTable(): void {
    const { module } = this;
    const { words, traits, cues } = this.#data;
    if (words.length > module.capacity) throw new Error("it has more words than a model can hold");
    module.exports.addWords(module.storeText(words), words.length, 4 * module.store(traits), traits.length);
    for (const { form, role } of cues) {
      const word = this.indexOf(form);
      // Inside a hashtag, "can't" is "cant".
      for (const spelling of word < 0 ? [] : [form, form.replace("'", "")]) {
        module.exports.addSpelling(
          module.spell(spelling),
          word,
          traits[word] | (role === "negation" ? Trait.negates : 0),
        );
      }
    }
  }
}
