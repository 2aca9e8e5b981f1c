// SentencePiece's unigram model (Kudo 2018). @huggingface/tokenizers has one too, but does not say where a piece lies.
import type { Span } from "../../text/spans/span.js";
import type { Vocabulary } from "./weights.js";
import type { Word } from "./words.js";

export const [openingId, closingId, unknownId] = [0, 2, 3];
const wordStart = "\u2581";

/** With its place in the text. A run of characters that no piece spells is one piece, of `unknownId`. */
export interface Piece extends Span {
  readonly id: number;
  readonly spelling: string;
}

/** Gives a function that cuts a word into its likeliest pieces. */
export function pieceCutter({ pieces, pieceScores }: Vocabulary): (word: Word) => Piece[] {
  const ids = new Map<string, number>();
  let [longest, lowest] = [0, 0];
  for (const [id, piece] of pieces.split("\n").entries()) {
    if (id > unknownId) ids.set(piece, id);
    longest = Math.max(longest, piece.length);
    lowest = Math.min(lowest, pieceScores[id]);
  }
  const unknownScore = lowest - 10;

  return ({ spelling, places }) => {
    const word = wordStart + spelling;
    // For each length, the best way to spell that much: its score, and the start and the id of its last piece.
    const best = [{ score: 0, from: 0, id: openingId }];
    function offer(from: number, to: number, id: number, gain: number): void {
      const score = best[from].score + gain;
      if (!best[to] || score > best[to].score) best[to] = { score, from, id };
    }
    for (let from = 0, next = 0; from < word.length; from = next) {
      next = from + ((word.codePointAt(from) as number) > 0xffff ? 2 : 1);
      for (let to = next; to <= Math.min(word.length, from + longest); to++) {
        const id = ids.get(word.slice(from, to));
        if (id !== undefined) offer(from, to, id, pieceScores[id]);
        else if (to === next) offer(from, to, unknownId, unknownScore);
      }
    }
    const found: Piece[] = [];
    for (let to = word.length; to > 0; ) {
      let { from } = best[to];
      const { id } = best[to];
      while (id === unknownId && best[from].id === unknownId) from = best[from].from;
      // The mark of a word's start lies on its first character.
      const [{ start }, { end }] = [places[Math.max(from - 1, 0)], places[Math.max(to - 2, 0)]];
      found.push({ id, spelling: word.slice(from, to), start, end });
      to = from;
    }
    return found.reverse();
  };
}
