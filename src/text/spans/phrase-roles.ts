// What part each phrase plays in a letter, by a logistic regression on its words, its shape and its neighbours. Every
// review passes through here, so words and features are hashes, and no string is made.
import { fromBase64 } from "../../base64.js";
import { argMax, softmax } from "../../math/vector.js";
import { hashOf } from "../word-hash.js";
import stored from "./phrase-weights.json" with { type: "json" };
import { hasWords, type Span } from "./span.js";

export const roles = ["body", "greeting", "courtesy", "signOff"] as const;
export type Role = (typeof roles)[number];

/** What lies between two commas, stops or line breaks. */
export interface Phrase extends Span {
  readonly words: readonly number[];
  /** Its last sign, if any, and then a line break, if one follows. */
  readonly ending: string;
  /** How many words it has, and which of them have a capital. */
  readonly shape: number;
}

/** The hash of two numbers in their order. With 30 bits, an engine keeps it as a small integer. */
function join(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first, 0x2c9277b5) + second + 1, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** Features' kinds, and the words that stand for others. */
const Sign = { bias: 0, place: 1, shape: 2, after: 3, before: 4, left: 5, right: 6, edge: 7, handle: 8, harsh: 9 };

/** A character of a word, in lower case; 0 for any other. */
function letterAt(text: string, at: number): number {
  // An engine has too many kinds of string to find their method quickly.
  const code = String.prototype.charCodeAt.call(text, at);
  if ((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || code === 0x40 || code === 0x5f) return code;
  if (code > 0x40 && code <= 0x5a) return code + 0x20;
  if (code === 0x27 || code === 0x2019) return 0x27;
  return code >= 0xc0 && code <= 0x24f ? text[at].toLowerCase().charCodeAt(0) : 0;
}

/** The dot of a title or an initial ends no phrase. */
const phrase = /(?=\S)((?:\b(?:Mrs?|Ms|Dr|Prof|[A-Z])\.|(?! [-–—] )[^\n.!?,:;])*)((?:[.!?,:;]| [-–—] )*)[^\S\n]*(\n?)/g;
const roughly = (count: number): number => Math.min(Math.round(1.5 * Math.log2(count + 1)), 9);

function wordsOf(said: string, isHarsh: (word: number) => boolean): Pick<Phrase, "words" | "shape"> {
  const words: number[] = [];
  let capitals = 0;
  for (let at = 0, { length } = said; at < length; at++) {
    const start = at;
    let word = 0;
    for (let letter = letterAt(said, at); letter !== 0; letter = ++at < length ? letterAt(said, at) : 0)
      word = join(word, letter);
    if (at === start) continue;
    const first = said.charCodeAt(start);
    if ((first >= 0x40 && first <= 0x5a) || (first >= 0xc0 && first <= 0xde)) capitals++;
    words.push(first === 0x40 ? Sign.handle : isHarsh(word) ? Sign.harsh : word);
  }
  return { words, shape: 3 * roughly(words.length) + (capitals === words.length ? 2 : Math.min(capitals, 1)) };
}

/** All harsh words are read as one. */
export function phrasesOf(text: string, isHarsh: (word: number) => boolean): Phrase[] {
  const phrases: Phrase[] = [];
  for (let found = phrase.exec(text); found; found = phrase.exec(text)) {
    const { 1: said, 2: signs, 3: lineBreak, index: start } = found;
    if (!hasWords(said)) continue;
    const { words, shape } = wordsOf(said, isHarsh);
    const ending = signs.trim().slice(-1) + lineBreak;
    phrases.push({ start, end: phrase.lastIndex - lineBreak.length, words, ending, shape });
  }
  return phrases;
}

export function featuresOf(phrases: readonly Phrase[], at: number): number[] {
  const { words, ending, shape } = phrases[at];
  const before = at > 0 ? phrases[at - 1] : undefined;
  const after = phrases.at(at + 1);
  const end = hashOf(ending);
  const features = [
    join(join(Sign.place, Math.min(at, 3)), roughly(Math.min(phrases.length - 1 - at, 12))),
    join(join(join(Sign.shape, shape), end), Math.min(at, 2)),
    join(join(Sign.after, before ? hashOf(before.ending) : 0), end),
    join(join(Sign.before, end), after ? join(after.shape, hashOf(after.ending)) : 0),
    join(words.at(-1) ?? Sign.edge, Sign.edge),
  ];
  for (let index = 0; index < words.length; index++) {
    // A word counts once. To look only so far back keeps an endless phrase cheap.
    if (words.indexOf(words[index], Math.max(0, index - 50)) === index) features.push(words[index]);
    features.push(join(index > 0 ? words[index - 1] : Sign.edge, words[index]));
  }
  // The other phrases of its sentence.
  if (before?.ending === ",") for (const word of before.words) features.push(join(Sign.left, word));
  if (ending === "," && after) for (const word of after.words) features.push(join(Sign.right, word));
  return features;
}

export const biasFeature: number = Sign.bias;
/** A feature's weights are a byte for each role but "body", against that one, in these parts of a logit. */
export const unit = 4;
/** A harsh word is no feature, and has this in place of weights. */
export const harshMark: number = 1 << 24;

/** Finds the value of a key among stored pairs of them, or 0. A `Map` would miss the cache three times as often. */
function finderOf(base64: string): (key: number) => number {
  const pairs = new Int32Array(new Uint8Array(fromBase64(base64)).buffer);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * pairs.length)));
  function slotOf(key: number): number {
    let slot = (2 * key) & (slots.length - 1);
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
  for (let at = 0; at < pairs.length; at += 2) {
    const slot = slotOf(pairs[at]);
    slots[slot] = pairs[at];
    slots[slot + 1] = pairs[at + 1];
  }
  return (key) => slots[slotOf(key) + 1];
}

let learnt: ((feature: number) => number) | undefined;
const scores = new Float64Array(roles.length);
const ofFrames = scores.subarray(1);

/** Below this logit, the other roles together are less likely than "body". */
const hopeless = -Math.log(ofFrames.length);

function addWeights(bytes: number): void {
  if (bytes === 0) return;
  for (let role = 1; role < roles.length; role++) scores[role] += ((bytes << (32 - 8 * role)) >> 24) / unit;
}

/** A text's phrases, and the role of each. */
export function phrasesWithRoles(text: string): [phrases: Phrase[], roles: Role[]] {
  const weightsOf = (learnt ??= finderOf(stored.weights));
  const phrases = phrasesOf(text, (word) => weightsOf(word) === harshMark);
  function roleAt(_: Phrase, at: number): Role {
    scores.fill(0);
    addWeights(weightsOf(biasFeature));
    for (const feature of featuresOf(phrases, at)) addWeights(weightsOf(feature));
    if (ofFrames[0] < hopeless && ofFrames[1] < hopeless && ofFrames[2] < hopeless) return "body";
    // "Thanks!" may be a courtesy or a sign-off, and is no opinion in either case.
    return softmax(scores)[0] > 0.5 ? "body" : roles[1 + argMax(ofFrames)];
  }
  return [phrases, phrases.map(roleAt)];
}
