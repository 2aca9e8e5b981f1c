import { lazyPattern } from "../../text/lazy-pattern.js";
import { type Span, spansWithin } from "../../text/spans/span.js";
import { type Encoded, type Encoder, spellingWidth } from "../encoder.js";
import { Network } from "./network.js";
import { closingId, openingId, type Piece, pieceCutter, unknownId } from "./pieces.js";
import { checkSizes, type TransformerData } from "./weights.js";
import { windowsOf } from "./windows.js";
import { handleWord, linkWord, wordsOf } from "./words.js";

/** Texts that are cut into pieces before the network reads them. More would only take memory. */
const textsAtOnce = 64;

const isLetter = lazyPattern(String.raw`\p{L}`);
const lettersIn = (pieces: readonly Piece[]): number =>
  pieces.reduce((count, { spelling }) => count + Array.from(spelling).filter(isLetter).length, 0);

/** A word is known, and a text can be read, if pieces spell at least half of its letters. */
function knowledgeOf(words: readonly (readonly Piece[])[]): Pick<Encoded, "words" | "knownWords" | "isForeign"> {
  const margins = words
    .filter((pieces) => lettersIn(pieces) > 0)
    .map((pieces) => lettersIn(pieces) - 2 * lettersIn(pieces.filter(({ id }) => id === unknownId)));
  return {
    words: margins.length,
    knownWords: margins.filter((margin) => margin >= 0).length,
    isForeign: margins.reduce((sum, margin) => sum + margin, 0) < 0,
  };
}

/** A run of a text's pieces, with where its states go. */
interface Window {
  /** Its place among its text's windows. */
  readonly number: number;
  readonly ids: readonly number[];
  /** The part of the text's pieces that it holds. */
  readonly share: number;
  /** The rows of the pieces that overlap a mention, and what each counts for. */
  readonly mentioned: readonly number[];
  readonly mentionShare: number;
  readonly encoded: Encoded;
}

/**
 * `vector` is the first state beside the mean state. `toward` is the mean state of the mentions beside the first state.
 * Those of a long text are the means over its windows, each counting by its pieces.
 */
function pool({ ids, share, mentioned, mentionShare, encoded }: Window, states: Float32Array): void {
  const width = states.length / ids.length;
  function add(target: Float32Array, half: number, row: number, factor: number): void {
    for (let i = 0; i < width; i++) target[half * width + i] += factor * states[row * width + i];
  }
  add(encoded.vector, 0, 0, share);
  for (let row = 0; row < ids.length; row++) add(encoded.vector, 1, row, share / ids.length);
  if (!encoded.toward) return;
  for (const row of mentioned) add(encoded.toward, 0, row, mentionShare);
  add(encoded.toward, 1, 0, mentionShare * mentioned.length);
}

function embeddingOf({ vector, tokens }: Encoded): Float32Array {
  const mean = vector.subarray(vector.length / 2);
  const length = Math.hypot(...mean);
  return mean.map((value) => (tokens > 0 ? value / length : 0));
}

export function openTransformer(data: TransformerData): Encoder {
  checkSizes(data);
  const [network, cut] = [new Network(data), pieceCutter(data)];
  const width = 2 * network.width;

  function plan(text: string, mentions: readonly Span[] = []): Window[] {
    const words = wordsOf(text);
    const piecesOfWords = words.map(cut);
    const pieces = piecesOfWords.flat();
    const runs = windowsOf(text, pieces, network.positions - 2);
    const overlaps = spansWithin(pieces, mentions);
    const named = new Set(pieces.filter((_, index) => overlaps[index].length > 0));
    const spelling = new Float32Array(spellingWidth);
    for (const { id } of pieces) spelling[data.pieceClasses[id]]++;
    const encoded: Encoded = {
      spelling,
      vector: new Float32Array(width),
      ...(named.size > 0 && { toward: new Float32Array(width) }),
      tokens: pieces.length,
      ...knowledgeOf(piecesOfWords.filter((_, index) => ![linkWord, handleWord].includes(words[index].spelling))),
    };
    return runs.map((run, number) => ({
      number,
      ids: [openingId, ...run.map(({ id }) => id), closingId],
      share: runs.length === 1 ? 1 : run.length / pieces.length,
      mentioned: run.flatMap((piece, index) => (named.has(piece) ? [index + 1] : [])),
      mentionShare: 1 / named.size,
      encoded,
    }));
  }

  /** A text that comes several times, as with each of its targets, is run once. */
  function read(windows: readonly Window[]): void {
    const alike = new Map<string, Window[]>();
    for (const window of windows) {
      // With its number in the key, a long text's windows are added up in their order, whatever is beside it.
      const key = `${window.number} ${window.ids.join()}`;
      alike.set(key, [...(alike.get(key) ?? []), window]);
    }
    const groups = [...alike.values()].sort(([a], [b]) => a.number - b.number);
    network.run(
      groups.map(([{ ids }]) => ids),
      (index, states) => {
        for (const window of groups[index]) pool(window, states);
      },
    );
  }

  return {
    width,
    embeddingWidth: network.width,
    encode(texts, { mentions, embeds } = {}) {
      const results: Encoded[] = [];
      for (let first = 0; first < texts.length; first += textsAtOnce) {
        const plans = texts.slice(first, first + textsAtOnce).map((text, i) => plan(text, mentions?.[first + i]));
        read(plans.flat());
        for (const [{ encoded }] of plans)
          results.push(embeds ? { ...encoded, embedding: embeddingOf(encoded) } : encoded);
      }
      return results;
    },
  };
}
