import { stem } from "porter2";
import { type Token, tokenize } from "../../text/tokenize.js";
import { addTo, appendTo } from "../counting/post-counter.js";
import type { Proportion, Term } from "../data.js";
import { namesNoSubject, phraseOpeners } from "./stop-words.js";

const fewestPosts = 3;
const longestWord = 40;
/** Chi-squared with one degree of freedom, at p = 0.01. */
const usualEvidence = 6.63;
/** A term must be this many times as common inside as outside. */
const leastLift = 1.3;
/** A word gives way to a phrase that holds this share of its uses. */
const phraseShare = 0.5;

function spellingOf(token: Token): string | undefined {
  const [kind, form] = [token.kind, token.form.normalize()];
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

interface IndexedPost {
  readonly text: string;
  /** What it shares with its retweets and copies. */
  readonly family: number;
}

/** The terms of some posts. As evidence, a post and its repeats are one voice. */
export interface Profile {
  readonly posts: number;
  readonly postsWith: ReadonlyMap<number, number>;
  readonly voices: number;
  voicesWith(id: number): number;
}

/** What is in `whole` besides `part`. */
export const without = (whole: Profile, part: Profile): Pick<Profile, "voices" | "voicesWith"> => ({
  voices: whole.voices - part.voices,
  voicesWith: (id) => Math.max(0, whole.voicesWith(id) - part.voicesWith(id)),
});

interface Wanted {
  readonly most: number;
  readonly accepts?: (text: string) => boolean;
  readonly leastEvidence?: number;
}

/** The words, hashtags and two-word phrases of some posts. */
export class TermIndex {
  readonly #ids = new Map<string, number>();
  readonly #texts: string[] = [];
  /** The number of posts with each term. */
  readonly #frequencies: number[] = [];
  readonly #terms: Int32Array[];
  readonly #families: number[];
  /** Terms that owe most of their posts to one that was repeated. */
  readonly #echoes = new Set<number>();

  constructor(posts: readonly IndexedPost[]) {
    const sequences = posts.map(({ text }) =>
      Int32Array.from(tokenize(text), (token) => this.#idOf(spellingOf(token))),
    );
    for (const sequence of sequences) this.#count(sequence);
    // Only frequent words are paired, which keeps the index small when words never repeat.
    this.#terms = sequences.map((sequence) => {
      const words = sequence.map((id) => (this.#frequencies[id] >= fewestPosts ? id : -1));
      const phrases = words.map((id, at) => this.#idOf(this.#phrase(words[at - 1], id)));
      const terms = [...new Set(words)].filter((id) => id >= 0 && !phraseOpeners.has(this.#texts[id]));
      return Int32Array.from([...terms, ...this.#count(phrases)]);
    });
    this.#families = posts.map(({ family }) => family);
    const members = new Map<number, number[]>();
    for (const [at, family] of this.#families.entries()) appendTo(members, family, at);
    for (const family of members.values()) {
      if (family.length < fewestPosts) continue;
      for (const [id, count] of this.profile(family).postsWith) {
        if (2 * count > this.#frequencies[id]) this.#echoes.add(id);
      }
    }
  }

  /** Of the posts at these indices. */
  profile(members: readonly number[]): Profile {
    const [postsWith, voicesWith, heard] = [new Map<number, number>(), new Map<number, number>(), new Set<number>()];
    for (const member of members) {
      const isNew = heard.size < heard.add(this.#families[member]).size;
      for (const id of this.#terms[member]) {
        if (this.#frequencies[id] < fewestPosts) continue;
        addTo(postsWith, id);
        if (isNew) addTo(voicesWith, id);
      }
    }
    return { posts: members.length, postsWith, voices: heard.size, voicesWith: (id) => voicesWith.get(id) ?? 0 };
  }

  /** How many of a profile's posts have a term. */
  proportion({ posts, postsWith }: Profile, text: string): Proportion {
    return { count: postsWith.get(this.#ids.get(text) ?? -1) ?? 0, total: posts };
  }

  termsOf(post: number): string[] {
    return Array.from(this.#terms[post], (id) => this.#texts[id]);
  }

  /** The single words of a profile's posts. */
  words({ postsWith }: Profile): Term[] {
    const terms = Array.from(postsWith, ([id, count]) => ({ text: this.#texts[id], count }));
    return terms.filter(({ text }) => !/[ #]/.test(text));
  }

  /**
   * The terms that set some posts apart from others, one for each stem. They are ranked by how many posts beyond the
   * expected have them: by evidence alone, rare names would come before the common complaints.
   */
  distinctive(inside: Profile, outside: ReturnType<typeof without>, wanted: Wanted): Term[] {
    const { most, accepts = () => true, leastEvidence = usualEvidence } = wanted;
    const ranked = [...inside.postsWith]
      .flatMap(([id, count]) => {
        const [here, there] = [inside.voicesWith(id), outside.voicesWith(id)];
        const surplus = here - (leastLift * there * inside.voices) / outside.voices;
        const standsOut =
          here >= fewestPosts && surplus > 0 && evidence(here, inside.voices, there, outside.voices) >= leastEvidence;
        const text = this.#texts[id];
        return standsOut && !this.#echoes.has(id) && accepts(text) ? [{ term: { text, count }, surplus }] : [];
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
