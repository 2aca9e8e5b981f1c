import { decodeHTMLStrict } from "entities/decode";
import type { Span } from "../../text/spans/span.js";

/** What lies between spaces, as the pieces spell it, with the place in the text of each of its code units. */
export interface Word {
  spelling: string;
  readonly places: Span[];
}

// As literals, these would have their Unicode classes looked up by every program that merely contains them.
let patterns: { part: RegExp; dropped: RegExp } | undefined;
const makePatterns = (): NonNullable<typeof patterns> => ({
  // A link, a handle, an entity, or a character with all that NFKC may join to it.
  part: new RegExp(
    String.raw`(https?://\S+|\bwww\.\S+)|((?<![\p{L}\d])@\w+)|(&#?[a-zA-Z\d]{1,30};)|.[\p{M}\u1160-\u11ff\uff9e\uff9f]{0,8}`,
    "gsu",
  ),
  dropped: new RegExp(String.raw`[\ufe0f\p{Emoji_Modifier}\p{Surrogate}]`, "gu"),
});

// oxlint-disable-next-line no-control-regex
const isSpace = (unit: string): boolean => /[\s\0-\x1f\x7f\x85\u200b-\u200f\u2581\ufffd]/.test(unit);

export const [linkWord, handleWord] = ["http", "@user"];

/** A text as the model was taught to read it: in NFKC, with one word for all links and one for all handles. */
export function wordsOf(text: string): Word[] {
  const { part, dropped } = (patterns ??= makePatterns());
  const words: Word[] = [];
  let word: Word | undefined;
  for (const { 0: typed, 1: link, 2: handle, 3: entity, index: start } of text.matchAll(part)) {
    const meant = link ? linkWord : handle ? handleWord : entity ? decodeHTMLStrict(typed) : typed;
    const spelling = meant.replace(dropped, "").normalize("NFKC");
    const place = { start, end: start + typed.length };
    for (const unit of spelling.split("")) {
      if (isSpace(unit)) word = undefined;
      else {
        if (!word) words.push((word = { spelling: "", places: [] }));
        word.spelling += unit;
        word.places.push(place);
      }
    }
  }
  return words;
}

/** The same as one text, with the spans moved to where their characters are in it. The recipe trains on this. */
export function prepared(text: string, spans: readonly Span[] = []): { text: string; spans: Span[] } {
  const words = wordsOf(text);
  // A space stands for nothing in the text.
  const places = words.flatMap((word) => [...word.places, undefined]);
  const moved = spans.map(({ start, end }) => {
    const isInside = (place: Span | undefined): boolean =>
      place !== undefined && place.start < end && place.end > start;
    return { start: Math.max(places.findIndex(isInside), 0), end: places.findLastIndex(isInside) + 1 };
  });
  return { text: words.map(({ spelling }) => spelling).join(" "), spans: moved };
}
