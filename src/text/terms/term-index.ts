import { stem } from "porter2";
import { contentWords, phraseOpeners } from "./content-words.js";

/** A word, a phrase or a hashtag, and the number of posts that have it. */
export interface Term {
  readonly text: string;
  readonly count: number;
}

const fewestPosts = 3;
/** Chi-squared with one degree of freedom, at p = 0.01. */
const usualEvidence = 6.63;
/** A term must be this many times as common inside as outside. */
const leastLift = 1.3;

/** A term belongs to the language that has this share of its posts. */
const homeShare = 0.8;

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
  readonly language?: string;
}

/** The terms of some posts. As evidence, a post and its repeats are one voice. */
export interface Profile extends Voices {
  readonly posts: number;
  /** The terms that any of the posts has. */
  readonly ids: readonly number[];
  readonly postsWith: Int32Array;
}

interface Voices {
  /** In all, and then in each language. */
  readonly voices: Int32Array;
  voicesWith(id: number): number;
}

/** What is in `whole` besides `part`. */
export const without = (whole: Profile, part: Profile): Voices => ({
  voices: whole.voices.map((count, at) => Math.max(0, count - part.voices[at])),
  voicesWith: (id) => Math.max(0, whole.voicesWith(id) - part.voicesWith(id)),
});

interface Wanted {
  readonly most: number;
  readonly accepts?: (text: string) => boolean;
  readonly leastEvidence?: number;
  /** A word gives way to a phrase that holds this share of its uses. */
  readonly phraseShare?: number;
  /** Otherwise a term of one language is compared only with the posts in that language. */
  readonly acrossLanguages?: boolean;
}

/** Numbers things as they come, and counts the posts that have each. */
class Tally<Key> {
  readonly keys: Key[] = [];
  readonly counts: number[] = [];
  readonly #ids = new Map<Key, number>();
  readonly #lastPosts: number[] = [];

  add(key: Key, post: number): number {
    let id = this.#ids.get(key);
    if (id === undefined) {
      this.#ids.set(key, (id = this.keys.push(key) - 1));
      this.counts.push(0);
      this.#lastPosts.push(-1);
    }
    if (this.#lastPosts[id] !== post) this.counts[id]++;
    this.#lastPosts[id] = post;
    return id;
  }
}

/** The words, hashtags and two-word phrases that some posts share. */
export class TermIndex {
  readonly #texts: string[] = [];
  readonly #terms: number[][];
  readonly #families: number[];
  /** Indices into `Voices.voices`: each post's language, and each term's, or 0 if several share it. */
  readonly #languages: number[];
  readonly #homes: Int32Array;
  readonly #languageCount: number;
  /** Terms that owe most of their posts to one that was repeated. */
  readonly #echoes = new Set<number>();

  constructor(posts: readonly IndexedPost[]) {
    const [families, languages] = [new Tally<number>(), new Tally<string | undefined>()];
    this.#families = posts.map(({ family }, at) => families.add(family, at));
    this.#languages = posts.map(({ language }, at) => 1 + languages.add(language, at));
    this.#languageCount = languages.keys.length;
    this.#terms = this.#findTerms(posts);
    const frequencies = this.profile([...posts.keys()]).postsWith;
    this.#homes = new Int32Array(frequencies.length);
    for (let language = 1; this.#languageCount > 1 && language <= this.#languageCount; language++) {
      const { ids, postsWith } = this.profile([...posts.keys()].filter((at) => this.#languages[at] === language));
      for (const id of ids) if (postsWith[id] >= homeShare * frequencies[id]) this.#homes[id] = language;
    }
    const inFamilies = new Tally<number>();
    for (const [at, family] of this.#families.entries()) {
      for (const id of families.counts[family] >= fewestPosts ? this.#terms[at] : []) {
        const count = inFamilies.counts[inFamilies.add(family * frequencies.length + id, at)];
        if (2 * count > frequencies[id]) this.#echoes.add(id);
      }
    }
  }

  /** Numbers the terms that are frequent enough, and gives each post's. */
  #findTerms(posts: readonly IndexedPost[]): number[][] {
    const [words, phrases] = [new Tally<string>(), new Tally<number>()];
    const sequences = posts.map(({ text, language }, at) =>
      contentWords(text, language).map((word) => (word === "" ? -1 : words.add(word, at))),
    );
    const { keys, counts } = words;
    // Only frequent words are paired, which keeps the index small when words never repeat.
    const opens = keys.map((word, id) => counts[id] >= fewestPosts && word[0] !== "#");
    const closes = keys.map((word, id) => opens[id] && !phraseOpeners.has(word));
    const pairs = sequences.map((sequence, at) => {
      const own: number[] = [];
      for (let i = 1; i < sequence.length; i++) {
        const first = sequence[i - 1];
        const second = sequence[i];
        if (first >= 0 && second >= 0 && first !== second && opens[first] && closes[second]) {
          own.push(phrases.add(first * keys.length + second, at));
        }
      }
      return own;
    });
    const idOf = (text: string): number => this.#texts.push(text) - 1;
    const wordIds = keys.map((word, id) => (counts[id] >= fewestPosts && !phraseOpeners.has(word) ? idOf(word) : -1));
    const phraseIds = phrases.keys.map((pair, id) =>
      phrases.counts[id] >= fewestPosts
        ? idOf(`${keys[Math.floor(pair / keys.length)]} ${keys[pair % keys.length]}`)
        : -1,
    );
    const lastPosts = new Int32Array(this.#texts.length).fill(-1);
    return sequences.map((sequence, at) => {
      const terms: number[] = [];
      const add = (id: number): void => {
        if (id < 0 || lastPosts[id] === at) return;
        lastPosts[id] = at;
        terms.push(id);
      };
      for (const word of sequence) if (word >= 0) add(wordIds[word]);
      for (const pair of pairs[at]) add(phraseIds[pair]);
      return terms;
    });
  }

  /** Of the posts at these indices. */
  profile(members: readonly number[]): Profile {
    const [postsWith, voicesWith] = [new Int32Array(this.#texts.length), new Int32Array(this.#texts.length)];
    const [ids, heard, voices] = [[] as number[], new Set<number>(), new Int32Array(1 + this.#languageCount)];
    for (const member of members) {
      const voice = Number(heard.size < heard.add(this.#families[member]).size);
      voices[0] += voice;
      voices[this.#languages[member]] += voice;
      for (const id of this.#terms[member]) {
        if (postsWith[id]++ === 0) ids.push(id);
        voicesWith[id] += voice;
      }
    }
    return { posts: members.length, ids, postsWith, voices, voicesWith: (id) => voicesWith[id] };
  }

  /** How many of a profile's posts have a term. */
  countIn({ postsWith }: Profile, text: string): number {
    return postsWith[this.#texts.indexOf(text)] ?? 0;
  }

  /** Gives the function that finds which of some terms a post has, as their indices. */
  finderOf(texts: readonly string[]): (post: number) => number[] {
    const places = new Map(texts.map((text, at) => [text, at]));
    const placeOf = this.#texts.map((text) => places.get(text) ?? -1);
    return (post) => this.#terms[post].map((id) => placeOf[id]).filter((at) => at >= 0);
  }

  /** The single words of a profile's posts. */
  words({ ids, postsWith }: Profile): Term[] {
    return ids.map((id) => ({ text: this.#texts[id], count: postsWith[id] })).filter(({ text }) => !/[ #]/.test(text));
  }

  /**
   * The terms that set some posts apart from others, one for each stem. They are ranked by how many posts beyond the
   * expected have them: by evidence alone, rare names would come before the common complaints.
   */
  distinctive(inside: Profile, outside: Voices, wanted: Wanted): Term[] {
    const { most, accepts = () => true, leastEvidence = usualEvidence, phraseShare = 0.5, acrossLanguages } = wanted;
    const ranked = inside.ids
      .filter((id) => inside.voicesWith(id) >= fewestPosts && !this.#echoes.has(id))
      .flatMap((id) => {
        const [here, there] = [inside.voicesWith(id), outside.voicesWith(id)];
        const home = acrossLanguages ? 0 : this.#homes[id];
        const [allHere, allThere] = [Math.max(here, inside.voices[home]), Math.max(there, outside.voices[home])];
        const surplus = here - (leastLift * there * allHere) / allThere;
        const standsOut = surplus > 0 && evidence(here, allHere, there, allThere) >= leastEvidence;
        const text = this.#texts[id];
        return standsOut && accepts(text) ? [{ term: { text, count: inside.postsWith[id] }, surplus }] : [];
      })
      .sort((a, b) => b.surplus - a.surplus || (a.term.text < b.term.text ? -1 : 1))
      .slice(0, 20 * most)
      .map(({ term }) => term);
    const chosen: Term[] = [];
    const usedStems = new Set<string>();
    const stemsOf = ({ text }: Term): string[] =>
      text.split(" ").flatMap((word) => (phraseOpeners.has(word) ? [] : [stem(word.replace("#", ""))]));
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
}
