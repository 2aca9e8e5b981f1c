// The fast path: from the scanner's records to a convolution's logits. src/neural/runtime/fast-engine.ts lays out the tensors.
// What a word adds to the three windows that it lies in depends on the word alone. These shares are worked out when it
// is first met, and kept. Addresses of tensors count 32-bit numbers.
import { dot } from "../kernels/dense";
import { convolveTable, multiplyIntegers } from "./convolution";
import { writeForm } from "./forms";
import { Kind, Mark, recordBytes } from "./records";
import { found, resolve } from "./resolve";
import { entryAt, homeOf, Reserved, reservedSlot, slotOf, Trait, wordAt } from "./vocabulary";

let dimensions: usize = 0, units: usize = 0, classCount: usize = 0, passageLength: usize = 0;
let embeddings: usize = 0, taps: usize = 0, markShares: usize = 0, output: usize = 0;
let tapFactor: f32 = 0, pooledFactor: f32 = 0;
/** For each word, the symbol that it is read as; and for each symbol, the address of its shares or 0. */
let symbols: usize = 0, symbolShares: usize = 0;
let pooled: usize = 0, padding: usize = 0, nextShares: usize = 0;

export function useNetwork(
  dimensionCount: usize, unitCount: usize, classes: usize, passage: usize, fixedPoint: f32, factor: f32,
  embeddingsAt: usize, tapsAt: usize, markSharesAt: usize, outputAt: usize, symbolsAt: usize, symbolSharesAt: usize, room: usize,
): void {
  dimensions = dimensionCount; units = unitCount; classCount = classes; passageLength = passage;
  pooledFactor = 1 / fixedPoint; tapFactor = factor;
  embeddings = embeddingsAt; taps = tapsAt; markShares = markSharesAt; output = outputAt;
  symbols = symbolsAt; symbolShares = symbolSharesAt;
  pooled = room;
  padding = pooled + 2 * units;
  nextShares = padding + (3 * units) / 2;
}

export function warmUp(symbol: usize): usize {
  const place = (symbolShares + symbol) << 2;
  if (load<usize>(place) == 0) store<usize>(place, newShares(symbol));
  return load<usize>(place);
}

function newShares(symbol: usize): usize {
  multiplyIntegers(nextShares, (embeddings << 2) + symbol * dimensions, taps, dimensions >> 1, 3 * units, tapFactor);
  nextShares += (3 * units) / 2;
  return nextShares - (3 * units) / 2;
}

function firstMeeting(slot: usize): usize {
  const word: usize = wordAt(slot);
  const shares = warmUp(entryAt(slot) & Trait.aliased ? load<usize>((symbols + word) << 2) : word);
  store<usize>(slot, shares, 12);
  return shares;
}

@inline function append(at: usize, slot: usize, scope: i32): usize {
  store<usize>(at, load<usize>(slot, 12) || firstMeeting(slot));
  store<usize>(at, markShares + <usize>scope * (units >> 1), 4);
  return at + 8;
}

/** Writes into `results` the numbers of words and of familiar words, and then the logits without their bias. */
export function classify(records: usize, count: usize, sequence: usize, results: usize): void {
  const end = records + count * recordBytes;
  // A first pass without branches lets the processor fetch all the slots at once. Most of the time is that wait.
  let touched: u32 = 0;
  for (let record = records; record < end; record += recordBytes) touched |= entryAt(homeOf(load<u64>(record, 16)));
  store<u32>(sequence, touched);

  let at = sequence + 8, words = 0, familiarWords = 0;
  for (let record = records; record < end; record += recordBytes) {
    const kind = load<i32>(record, 8), marks = load<i32>(record, 12);
    const isWord = i32(kind <= Kind.hashtag);
    let scope = marks & ~Mark.elongated;
    const isLink = <u32>(kind - Kind.mention) < 2;
    const slot = isLink ? reservedSlot(kind == Kind.url ? Reserved.url : Reserved.mention) : slotOf(load<u64>(record, 16));
    let entry = entryAt(slot);
    const needed: u32 = kind == Kind.hashtag ? Trait.familiar : -1;
    if (i32((entry & needed) != 0) & ~(isWord & i32(marks != scope))) {
      at = append(at, slot, scope);
    } else {
      entry = Trait.familiar;
      const length = writeForm(load<i32>(record) + i32(kind == Kind.hashtag), load<i32>(record, 4));
      for (let part = resolve(length, kind, marks != scope) - 1; part >= 0; part--) {
        const partSlot = load<usize>(part << 2, found);
        at = append(at, partSlot, scope);
        entry &= entryAt(partSlot);
        if (entryAt(partSlot) & Trait.negates) scope |= Mark.negated;
      }
    }
    words += isWord;
    familiarWords += isWord & i32((entry & Trait.familiar) != 0);
  }
  store<f32>(results, <f32>words);
  store<f32>(results, <f32>familiarWords, 4);
  pool(sequence, (at - sequence) / 8 - 1);
  for (let c: usize = 0; c < classCount; c++) store<f32>(results + (c << 2), dot(output + c * 2 * units, pooled, 2 * units), 8);
}

/** A long sequence is read in equal passages, as src/neural/layers/shape.ts divides it. */
function pool(sequence: usize, length: usize): void {
  const passages: usize = length <= passageLength ? 1 : (length + passageLength - 1) / passageLength;
  for (let passage: usize = 1, from: usize = 0; passage <= passages; passage++) {
    const to = passage == passages ? length : <usize>((<u64>passage * length) / passages);
    const before = sequence + (from << 3), after = sequence + (to << 3) + 8;
    const next = load<usize>(after);
    store<usize>(before, padding);
    store<usize>(after, padding);
    convolveTable(pooled, before >> 2, to - from, units, pooledFactor / <f32>passages, passage == 1);
    store<usize>(after, next);
    from = to;
  }
}
