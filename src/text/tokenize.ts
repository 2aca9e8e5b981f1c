import { oncePer } from "./remembered.js";
import { Field, Kind, recordSize, Scanner, type TokenKind, tokenKinds } from "./scanner.js";
import { type Cue, cues as currentCues, Mark } from "./scope.js";
import type { Span } from "./spans/span.js";
import { TextModule } from "./text-module.js";

export interface Token {
  /** The token as typed, with its case and length, but with entities decoded and styled letters made plain. */
  readonly text: string;
  /**
   * The spelling that counts: lower case, runs of a character cut to two, "wasnt" as "wasn't", no "#" or "@" in front.
   */
  readonly form: string;
  readonly kind: TokenKind;
  /** The span in the original text, in UTF-16 code units. */
  readonly start: number;
  readonly end: number;
  /** Bits of `Mark`: whether the token is negated, elongated, and so on. */
  readonly marks: number;
}

export type Tokeniser = (text: string) => Token[];

/** A text's tokens as the scanner has left them. They hold until that scanner reads another text. */
export class ScannedTokens {
  readonly length: number;
  readonly #scanner: Scanner;
  readonly #cues: readonly Cue[];
  readonly #records: Int32Array;
  #normalText: string | undefined;

  constructor(text: string, scanner: Scanner, cues: readonly Cue[]) {
    scanner.scanAll([text], true);
    this.#scanner = scanner;
    this.#cues = cues;
    this.#records = scanner.recordsOf(0);
    this.length = this.#records.length / recordSize;
  }

  /** One of `Kind`. */
  kindOf(index: number): number {
    return this.#records[index * recordSize + Field.kind];
  }

  startOf(index: number): number {
    return this.#scanner.origin(this.#records[index * recordSize + Field.start]);
  }

  endOf(index: number): number {
    return this.#scanner.origin(this.#records[index * recordSize + Field.end]);
  }

  /** The first code unit of a token's `text`. */
  firstCodeOf(index: number): number {
    return this.#scanner.normalCode(this.#records[index * recordSize + Field.start]);
  }

  /** To make a token takes ten times as long as to scan it. */
  at(index: number): Token {
    const records = this.#records;
    const record = index * recordSize;
    this.#normalText ??= this.#scanner.normalText();
    const typed = this.#normalText.slice(records[record + Field.start], records[record + Field.end]);
    const cue = records[record + Field.cue];
    return {
      text: typed,
      form: cue >= 0 ? this.#cues[cue].form : plainForm(typed, records, record),
      kind: tokenKinds[records[record + Field.kind]],
      start: this.startOf(index),
      end: this.endOf(index),
      marks: records[record + Field.marks],
    };
  }

  /** Where each token lies. */
  spans(): Span[] {
    const spans: Span[] = [];
    for (let index = 0; index < this.length; index++)
      spans.push({ start: this.startOf(index), end: this.endOf(index) });
    return spans;
  }

  all(): Token[] {
    const tokens: Token[] = [];
    for (let index = 0; index < this.length; index++) tokens.push(this.at(index));
    return tokens;
  }
}

function scannerWith(cues: readonly Cue[]): (text: string) => ScannedTokens {
  let scanner: Scanner | undefined;
  return (text) => new ScannedTokens(text, (scanner ??= new Scanner(new TextModule(), cues)), cues);
}

function tokeniserOf(scan: (text: string) => ScannedTokens): Tokeniser {
  return (text) => scan(text).all();
}

/** It shares its scanner with `tokenize`. */
export const scanTokens: (text: string) => ScannedTokens = scannerWith(currentCues);
export const tokenize: Tokeniser = tokeniserOf(scanTokens);

/** The tokeniser of a model that was trained with these cues. Nearly always that is `tokenize` itself. */
export const tokeniserFor: (cues: readonly Cue[]) => Tokeniser = oncePer((cues: readonly Cue[]) =>
  JSON.stringify(cues) === JSON.stringify(currentCues) ? tokenize : tokeniserOf(scannerWith(cues)),
);

/** The form of a token that is not to be read as a cue, given its normal text and where its record starts. */
function plainForm(typed: string, records: Int32Array, record: number): string {
  const kind = records[record + Field.kind];
  const form = (kind === Kind.hashtag || kind === Kind.mention ? typed.slice(1) : typed).toLowerCase();
  if ((records[record + Field.marks] & Mark.elongated) === 0) return form;
  return form.replace(/(\D)\1{2,}/g, "$1$1");
}

export const isNegated = (token: Token): boolean => (token.marks & Mark.negated) !== 0;

/** Words and hashtags: what a dictionary might hold. */
export const isWord = (token: Token): boolean => token.kind === "word" || token.kind === "hashtag";
