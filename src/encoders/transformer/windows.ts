import { sentenceSpans } from "../../text/spans/sentences.js";
import type { Piece } from "./pieces.js";

/**
 * Cuts a text's pieces into runs of at most `most`. A cut falls at the last start of a sentence that leaves the run a
 * third full, or else of a word.
 */
export function windowsOf(text: string, pieces: readonly Piece[], most: number): (readonly Piece[])[] {
  if (pieces.length <= most) return [pieces];
  const sentenceStarts = new Set(sentenceSpans(text).map(({ start }) => start));
  const opensSentence = (at: number): boolean =>
    sentenceStarts.has(pieces[at].start) && pieces[at - 1].start < pieces[at].start;
  const opensWord = (at: number): boolean => pieces[at - 1].end < pieces[at].start;
  const windows: Piece[][] = [];
  let first = 0;
  while (pieces.length - first > most) {
    const cuts = Array.from({ length: Math.ceil((2 * most) / 3) }, (_, back) => first + most - back);
    const cut = cuts.find(opensSentence) ?? cuts.find(opensWord) ?? cuts[0];
    windows.push(pieces.slice(first, cut));
    first = cut;
  }
  return [...windows, pieces.slice(first)];
}
