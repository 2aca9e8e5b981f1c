/** A part of a text, from `start` up to `end` in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** For each of `parts`, the `spans` that overlap it, counted from its own start. Both lists are in order. */
export function spansWithin(parts: readonly Span[], spans: readonly Span[]): Span[][] {
  let first = 0;
  return parts.map(({ start, end }) => {
    while (first < spans.length && spans[first].end <= start) first++;
    const inside: Span[] = [];
    for (let i = first; i < spans.length && spans[i].start < end; i++) {
      inside.push({ start: Math.max(spans[i].start, start) - start, end: Math.min(spans[i].end, end) - start });
    }
    return inside;
  });
}

/** As many spaces as `text` has code units, so that all that follows keeps its place. */
export const blank = (text: string): string => " ".repeat(text.length);

/** The text with spaces in place of `spans`, which are in order and apart. */
export function blankSpans(text: string, spans: readonly Span[]): string {
  let result = "";
  for (const { start, end } of spans) result += text.slice(result.length, start) + " ".repeat(end - start);
  return result + text.slice(result.length);
}

export const hasWords = (text: string): boolean => /[^\s!-/:-@[-`{-~]/.test(text);

/** A step that would leave nothing is not taken: "Thanks, Ann" is all body. */
export const unlessEmpty = (shorter: string, text: string): string =>
  shorter === text || hasWords(shorter) ? shorter : text;
