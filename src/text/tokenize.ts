import { oncePer } from "./remembered.js";
import { Field, Kind, recordSize, Scanner, type TokenKind, tokenKinds } from "./scanner.js";
import { type Cue, cues as currentCues, Mark } from "./scope.js";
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

function tokeniserWith(cues: readonly Cue[]): Tokeniser {
  let scanner: Scanner | undefined;
  return (text) => tokensOf(text, (scanner ??= new Scanner(new TextModule(), cues)), cues);
}

export const tokenize: Tokeniser = tokeniserWith(currentCues);

/** The tokeniser of a model that was trained with these cues. Nearly always that is `tokenize` itself. */
export const tokeniserFor: (cues: readonly Cue[]) => Tokeniser = oncePer((cues: readonly Cue[]) =>
  JSON.stringify(cues) === JSON.stringify(currentCues) ? tokenize : tokeniserWith(cues),
);

function tokensOf(text: string, scanner: Scanner, cues: readonly Cue[]): Token[] {
  scanner.scanAll([text], true);
  const records = scanner.recordsOf(0);
  const plain = scanner.normalText();
  const tokens: Token[] = [];
  for (let record = 0; record < records.length; record += recordSize) {
    const start = records[record + Field.start];
    const end = records[record + Field.end];
    const typed = plain.slice(start, end);
    tokens.push({
      text: typed,
      form: formOf(typed, records, record, cues),
      kind: tokenKinds[records[record + Field.kind]],
      start: scanner.origin(start),
      end: scanner.origin(end),
      marks: records[record + Field.marks],
    });
  }
  return tokens;
}

/** The form of the token whose record starts at `record`, given its normal text. */
function formOf(typed: string, records: Int32Array, record: number, cues: readonly Cue[]): string {
  if (records[record + Field.cue] >= 0) return cues[records[record + Field.cue]].form;
  return plainForm(typed, records, record);
}

/** The same for a token that is no cue, or is not to be read as one. */
export function plainForm(typed: string, records: Int32Array, record: number): string {
  const kind = records[record + Field.kind];
  const form = (kind === Kind.hashtag || kind === Kind.mention ? typed.slice(1) : typed).toLowerCase();
  if ((records[record + Field.marks] & Mark.elongated) === 0) return form;
  return form.replace(/(\D)\1{2,}/g, "$1$1");
}

export const isNegated = (token: Token): boolean => (token.marks & Mark.negated) !== 0;

/** Words and hashtags: what a dictionary might hold. */
export const isWord = (token: Token): boolean => token.kind === "word" || token.kind === "hashtag";
