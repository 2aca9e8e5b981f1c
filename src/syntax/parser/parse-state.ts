import { root } from "../treebank.js";
import type { Features } from "./perceptron.js";
import type { TaggedSentence } from "./universal-tagger.js";
import { noWord } from "./word-traits.js";

/** The moves of the arc-hybrid system (Kuhlmann et al. 2011). Each word is shifted once and attached once. */
export const Move = {
  /** The next word goes on the stack. */
  shift: 0,
  /** The top of the stack becomes a dependent of the next word; after the last word, a root. */
  left: 1,
  /** The top of the stack becomes a dependent of the word below it. */
  right: 2,
} as const;

const none = -1;

/** A parse under way. The root stands after the last word and takes any number of dependents. */
export class ParseState {
  readonly heads: number[];
  readonly stack: number[] = [];
  next = 0;
  readonly #sentence: TaggedSentence;
  /** Each word's dependents so far on either side, the outermost last. */
  readonly #lefts: number[][];
  readonly #rights: number[][];

  constructor(sentence: TaggedSentence) {
    this.#sentence = sentence;
    this.heads = sentence.tags.map(() => root);
    this.#lefts = sentence.tags.map(() => []);
    this.#rights = sentence.tags.map(() => []);
  }

  get isDone(): boolean {
    return this.stack.length === 0 && this.next === this.heads.length;
  }

  allows(move: number): boolean {
    return move === Move.shift ? this.next < this.heads.length : this.stack.length >= (move === Move.left ? 1 : 2);
  }

  make(move: number): void {
    if (move === Move.shift) return void this.stack.push(this.next++);
    const dependent = this.stack.pop() as number;
    const head = move === Move.left ? this.next : this.stack[this.stack.length - 1];
    if (head === this.heads.length) return;
    this.heads[dependent] = head;
    (move === Move.left ? this.#lefts : this.#rights)[head].push(dependent);
  }

  /** How many true arcs a move would put out of reach: the dynamic oracle of Goldberg and Nivre 2013. */
  cost(move: number, trueHeads: readonly number[]): number {
    const { stack, next } = this;
    const headOf = (word: number): number => (trueHeads[word] === root ? trueHeads.length : trueHeads[word]);
    const [top, below] = [stack.at(-1) ?? none, stack.at(-2) ?? none];
    if (move === Move.shift) {
      const losesHead = headOf(next) !== top && stack.includes(headOf(next));
      return Number(losesHead) + stack.filter((word) => headOf(word) === next).length;
    }
    const losesHead = move === Move.left ? headOf(top) === below || headOf(top) > next : headOf(top) >= next;
    let lost = Number(losesHead);
    for (let word = next; word < trueHeads.length; word++) if (trueHeads[word] === top) lost++;
    return lost;
  }

  /** After Zhang and Nivre 2011, with clusters. s0 is the top of the stack, and b0 the next word. */
  describe(features: Features): Features {
    const { traits, tags, ark } = this.#sentence;
    const { stack, next: b0 } = this;
    const [s0, s1, s2] = [stack.at(-1) ?? none, stack.at(-2) ?? none, stack.at(-3) ?? none];
    const inside = (word: number): boolean => word >= 0 && word < tags.length;
    const w = (word: number): number => (inside(word) ? traits[word] : noWord).word;
    const c = (word: number, depth: number): number => (inside(word) ? traits[word] : noWord).clusters[depth];
    const t = (word: number): number => (inside(word) ? tags[word] : none);
    const a = (word: number): number => (inside(word) ? ark[word] : none);
    const left = (word: number, rank = 1): number => (inside(word) ? (this.#lefts[word].at(-rank) ?? none) : none);
    const right = (word: number, rank = 1): number => (inside(word) ? (this.#rights[word].at(-rank) ?? none) : none);
    // The tags of a word's left dependents as a set: whether a verb has its subject, or a noun its preposition.
    const leftTags = (word: number): number => (1 << t(left(word))) | (1 << t(left(word, 2))) | (1 << t(left(word, 3)));

    features.clear().add(Math.min(stack.length, 5), t(s0));
    for (const word of [s0, s1, b0, b0 + 1]) {
      features.add(w(word));
      features.add(w(word), t(word));
      features.add(t(word), a(word));
      features.add(c(word, 2));
    }
    for (const [x, y] of [
      [s0, b0],
      [s1, s0],
    ]) {
      const distance = y - x < 5 ? y - x : y - x < 9 ? 5 : 6;
      features.add(t(x), t(y));
      features.add(a(x), a(y));
      features.add(w(x), w(y));
      features.add(w(x), t(y));
      features.add(t(x), w(y));
      features.add(c(x, 1), c(y, 1));
      features.add(c(x, 3), t(y));
      features.add(t(x), c(y, 3));
      features.add(t(x), t(y), distance);
      features.add(t(x), t(y), t(left(x)));
      features.add(t(x), t(y), t(right(x)));
      features.add(t(x), t(y), t(left(y)));
      features.add(t(x), t(y), w(left(y)));
      features.add(t(x), t(y), w(right(x)));
      features.add(t(x), w(left(x)));
      features.add(c(x, 2), w(left(y)));
      features.add(t(x), leftTags(x));
      features.add(t(x), t(y), leftTags(y));
      features.add(t(x), t(right(x)), t(right(x, 2)));
      features.add(t(x), t(x + 1), t(y - 1), t(y));
      features.add(t(x - 1), t(x), t(y));
    }
    features.add(t(s1), t(s0), t(b0));
    features.add(t(s1), t(s0), w(b0));
    features.add(t(s2), t(s1), t(s0));
    features.add(t(s0), t(b0), t(b0 + 1));
    features.add(a(s0), a(b0), a(b0 + 1));
    features.add(t(s0), w(b0), t(b0 + 1));
    features.add(t(s0), t(b0), t(b0 + 1), t(b0 + 2));
    features.add(t(b0), t(b0 + 1), t(b0 + 2));
    features.add(t(s0), leftTags(s0), t(b0), leftTags(b0));
    features.add(t(s0), t(right(s0)), t(s1));
    return features;
  }
}
