/** A text's token ids, or a part of them. */
export interface Piece {
  /** Which text it is of. */
  readonly text: number;
  readonly ids: readonly number[];
  /** Its share of that text's tokens. */
  readonly share: number;
}

/** Past this many tokens a batch no longer fits the processor's cache, and gets slower. */
const batchTokens = 512;

/** Cuts a text's ids into the fewest pieces of at most `longest`. They are equally long, so none is a stub. */
export function piecesOf(ids: readonly number[], text: number, longest: number): Piece[] {
  if (ids.length <= longest) return [{ text, ids, share: 1 }];
  const count = Math.ceil(ids.length / longest);
  return Array.from({ length: count }, (_, index) => {
    const own = ids.slice(Math.floor((index * ids.length) / count), Math.floor(((index + 1) * ids.length) / count));
    return { text, ids: own, share: own.length / ids.length };
  });
}

/** Batches whose pieces all have one length. No work goes into padding, and no model's way of padding matters. */
export function batchesByLength(pieces: readonly Piece[]): Piece[][] {
  const batches: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.ids.length - b.ids.length)) {
    const last = batches.at(-1);
    const { length } = piece.ids;
    if (last?.[0].ids.length === length && (last.length + 1) * (length + 2) <= batchTokens) last.push(piece);
    else batches.push([piece]);
  }
  return batches;
}
