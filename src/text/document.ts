import type { Span } from "./spans/span.js";
import { type Token, type Tokeniser, tokenize } from "./tokenize.js";

/** A text, analysed once for every extractor and ensemble member. */
export class Document {
  readonly text: string;
  /** Where the text names the target, if the question is the sentiment toward one. In order, and apart. */
  readonly mentions: readonly Span[] | undefined;
  readonly #tokenise: Tokeniser;
  #tokens: readonly Token[] | undefined;
  #derived: Map<unknown, unknown> | undefined;

  constructor(text: string, mentions?: readonly Span[], tokenise: Tokeniser = tokenize) {
    this.#tokenise = tokenise;
    this.text = text;
    this.mentions = mentions;
  }

  get tokens(): readonly Token[] {
    this.#tokens ??= this.#tokenise(this.text);
    return this.#tokens;
  }

  /** What `derive` has worked out for this key, if anything. */
  recall<Value>(key: unknown): Value | undefined {
    return this.#derived?.get(key) as Value | undefined;
  }

  /** A further analysis (tags, a parse, the preprocessed text), worked out once for each `key`. */
  derive<Value>(key: unknown, compute: (document: Document) => Value): Value {
    this.#derived ??= new Map();
    if (!this.#derived.has(key)) this.#derived.set(key, compute(this));
    return this.#derived.get(key) as Value;
  }
}
