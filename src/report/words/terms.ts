import { stem } from "porter2";
import { type Token, tokenize } from "../../text/tokenize.js";
import type { Term } from "../data.js";
import { addTo } from "../tally.js";
import { namesNoSubject, phraseOpeners } from "./stop-words.js";

const fewestPosts = 3;
const longestWord = 40;
/** Chi-squared with one degree of freedom, at p = 0.01. */
const leastEvidence = 6.63;
/** A term must be this many times as common inside as outside. */
const leastLift = 1.3;
/** A word gives way to a phrase that holds this share of its uses. */
const phraseShare = 0.5;

function spellingOf(token: Token): string | undefined {
  const { kind, form } = token;
  if (form.length < 2 || form.length > longestWord) return undefined;
  if (kind === "hashtag") return `#${form}`;
  return kind === "word" && (!namesNoSubject(token) || phraseOpeners.has(form)) ? form : undefined;
}

/** Dunning's (1993) log-likelihood ratio of a 2 × 2 table; 0 unless the term is more common inside than outside. */
export function evidence(inside: number, insideTotal: number, outside: number, outsideTotal: number): number {
  if (inside * outsideTotal <= outside * insideTotal) return 0;
  const rate = (inside + outside) / (insideTotal + outsideTotal);
  const part = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  const side = (count: number, total: number): number =>
    part(count, total * rate) + part(total - count, total * (1 - rate));
  return 2 * (side(inside, insideTotal) + side(outside, outsideTotal));
}

/** The words, hashtags and two-word phrases of some posts. */
export class TermIndex {
  readonly #ids = new Map<string, number>();
  readonly #texts: string[] = [];
  /** The number of posts with each term. */
  readonly #frequencies: number[] = [];
  readonly #posts: Int32Array[];

  constructor(texts: readonly string[]) {
    const sequences = texts.map((text) => Int32Array.from(tokenize(text), (token) => this.#idOf(spellingOf(token))));
    for (const sequence of sequences) this.#count(sequence);
    // Only frequent words are paired, which keeps the index small when words never repeat.
    this.#posts = sequences.map((sequence) => {
      const words = sequence.map((id) => (this.#frequencies[id] >= fewestPosts ? id : -1));
      const phrases = words.map((id, at) => this.#idOf(this.#phrase(words[at - 1], id)));
      const terms = [...new Set(words)].filter((id) => id >= 0 && !phraseOpeners.has(this.#texts[id]));
      return Int32Array.from([...terms, ...this.#count(phrases)]);
    });
  }

  /**
   * The terms that set the posts at these indices apart from all others, one for each stem. They are ranked by how many
   * posts beyond the expected have them: by evidence alone, rare names would come before the common complaints.
   */
  distinctive(members: readonly number[], accepts: (text: string) => boolean, most: number): Term[] {
    const counts = new Map<number, number>();
    for (const member of members) for (const id of this.#posts[member]) addTo(counts, id);
    const others = this.#posts.length - members.length;
    const ranked = [...counts]
      .filter(([id, count]) => count >= fewestPosts && accepts(this.#texts[id]))
      .flatMap(([id, count]) => {
        const outside = this.#frequencies[id] - count;
        const surplus = count - (leastLift * outside * members.length) / others;
        const standsOut = surplus > 0 && evidence(count, members.length, outside, others) >= leastEvidence;
        return standsOut ? [{ term: { text: this.#texts[id], count }, surplus }] : [];
      })
      .sort((a, b) => b.surplus - a.surplus || (a.term.text < b.term.text ? -1 : 1))
      .slice(0, 20 * most)
      .map(({ term }) => term);
    const chosen: Term[] = [];
    const usedStems = new Set<string>();
    const stemsOf = ({ text }: Term): string[] =>
      text.split(" ").flatMap((word) => (phraseOpeners.has(word) ? [] : [stem(word)]));
    const isFresh = (term: Term): boolean => !stemsOf(term).some((each) => usedStems.has(each));
    for (const candidate of ranked) {
      const holds = (phrase: Term): boolean =>
        phrase !== candidate &&
        phrase.count >= phraseShare * candidate.count &&
        phrase.text.split(" ").includes(candidate.text);
      const term = ranked.find((phrase) => holds(phrase) && isFresh(phrase)) ?? candidate;
      if (!isFresh(term)) continue;
      for (const each of stemsOf(term)) usedStems.add(each);
      if (chosen.push(term) === most) break;
    }
    return chosen;
  }

  #phrase(firstId: number | undefined, secondId: number): string | undefined {
    if (firstId === undefined || firstId < 0 || secondId < 0) return undefined;
    const [first, second] = [this.#texts[firstId], this.#texts[secondId]];
    const isPhrase = first !== second && first[0] !== "#" && second[0] !== "#" && !phraseOpeners.has(second);
    return isPhrase ? `${first} ${second}` : undefined;
  }

  #idOf(text: string | undefined): number {
    if (text === undefined) return -1;
    if (!this.#ids.has(text)) {
      this.#ids.set(text, this.#texts.push(text) - 1);
      this.#frequencies.push(0);
    }
    return this.#ids.get(text) as number;
  }

  /** Counts one post for each of its terms, and gives those. */
  #count(ids: Int32Array): number[] {
    const distinct = [...new Set(ids)].filter((id) => id >= 0);
    for (const id of distinct) this.#frequencies[id]++;
    return distinct;
  }
}
