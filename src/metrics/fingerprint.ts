// Tells whether many of a file's posts were among a model's training posts, and tells little of any one post. It is a
// Bloom filter with one hash function, so full that one in nine of all texts match: three bits a post, which can neither
// give a text back nor prove that a guessed one was there.
import { hashOf } from "../text/word-hash.js";

/** Which slots a set of posts falls into. Saved models hold it, so the way from a text to its slot never changes. */
export interface Fingerprint {
  readonly slots: number;
  /** A bit for each slot, in base64. Of a large set only the first slots are kept, which is a random sample of it. */
  readonly bits: string;
}

const slotsPerPost = 8;
const mostBytes = 2 ** 14;
/** A bound on the chance that unrelated posts are taken for training posts. */
const falseAlarm = 1e-3;

/** What another export of a post may change: links, entities, spacing and ASCII punctuation. */
const incidental = /https?:\S+|&#?\w+;|[\s!-/:-@[-`{-~]/g;

/** A number from 0 to below 1: FNV-1a, with the last step of MurmurHash3. */
function positionOf(text: string): number {
  let hash = hashOf(text.normalize("NFKC").toLowerCase().replace(incidental, ""));
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

function mark(bytes: Uint8Array, slots: number, position: number): void {
  const slot = Math.floor(position * slots);
  if (slot < 8 * bytes.length) bytes[slot >> 3] |= 1 << (slot & 7);
}

export function fingerprintOf(posts: Iterable<{ readonly text: string }>): Fingerprint {
  const positions = new Set(Array.from(posts, ({ text }) => positionOf(text)));
  const slots = slotsPerPost * positions.size;
  const bytes = new Uint8Array(Math.min(slots / 8, mostBytes));
  for (const position of positions) mark(bytes, slots, position);
  return { slots, bits: btoa(String.fromCharCode(...bytes)) };
}

/** Holds posts against a model's fingerprints, in memory that does not grow with their number. */
export class Overlap {
  readonly #filters: readonly { slots: number; trained: Uint8Array; given: Uint8Array }[];

  constructor(fingerprints: readonly Fingerprint[] = []) {
    this.#filters = fingerprints.map(({ slots, bits }) => {
      const trained = Uint8Array.from(atob(bits), (character) => character.charCodeAt(0));
      return { slots, trained, given: new Uint8Array(trained.length) };
    });
  }

  add(text: string): void {
    if (this.#filters.length === 0) return;
    const position = positionOf(text);
    for (const { slots, given } of this.#filters) mark(given, slots, position);
  }

  /** About what share of the distinct posts is in one fingerprint, at most; 0 unless more match than chance explains. */
  share(): number {
    return Math.max(0, ...this.#filters.map(({ trained, given }) => sharedPart(trained, given)));
  }
}

function setBits(bytes: Uint8Array): number {
  let count = 0;
  for (const byte of bytes) for (let rest = byte; rest > 0; rest &= rest - 1) count++;
  return count;
}

function sharedPart(trained: Uint8Array, given: Uint8Array): number {
  const size = 8 * trained.length;
  const [own, other, both] = [trained, given, given.map((byte, at) => byte & trained[at])].map(setBits);
  const [chance, rate] = [own / size, both / other];
  // Chernoff's bound on the tail of the number of matches.
  const term = (seen: number, expected: number): number => (seen > 0 ? seen * Math.log(seen / expected) : 0);
  const surprise = other * (term(rate, chance) + term(1 - rate, 1 - chance));
  if (!(rate > chance && surprise > -Math.log(falseAlarm))) return 0;
  // Linear counting (Whang and others 1990): the posts that it takes to fill so many slots.
  const posts = (filled: number): number => -size * Math.log(1 - filled / size);
  return both === other ? 1 : Math.max(0, (posts(own) + posts(other) - posts(own + other - both)) / posts(other));
}
