// Retweets, copies and near copies: posts that say again what another said.
import type { Noise } from "../data.js";
import { Fingerprints, fingerprint } from "./fingerprints.js";
import { groupKey } from "./post-counter.js";
import type { ReportPost } from "./report-posts.js";

/** Fewer words than this, such as "thanks for the quick reply", are often the same by chance. */
const fewestWords = 6;
/** What a near copy may add at one end, and what a retweet may always add. */
const mostAdded = 3;

const links = /https?:\/\/\S*/g;
/** "RT @name", or a name and a colon just inside a quotation mark. */
const quotation = /(?:^|[^\p{L}\p{N}])(?:rt|mt)\W{0,3}@\w+:?|["“]@\w+:/u;
const mentionsAndLastHashtags = /@[\w.@-]+|#[\p{L}\p{N}_]+(?=\s*(?:#|$))/gu;
const words = /\p{L}[\p{L}\p{M}\p{N}]*/gu;
/** Added words that turn the meaning round. The "t" is that of "don't". */
const negation = /\b(?:no|not|never|t)\b/;

const wordsOf = (text: string): string[] => text.replace(mentionsAndLastHashtags, "").match(words) ?? [];

/** In a script without spaces, a word has about two characters. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

const areMany = (said: readonly string[]): boolean =>
  said.length >= fewestWords || (said.join("").match(unspaced)?.length ?? 0) >= 2 * fewestWords;

/** Whether a text is so short that many people may have written it. */
export const isCommonplace = (text: string): boolean => !areMany(wordsOf(text.replace(links, " ")));

/** The words that a post passes on from another, unless it has more of its own to say. */
function quotedWords(text: string): string[] | undefined {
  const mark = text.includes("@") ? quotation.exec(text) : null;
  if (mark === null) return undefined;
  const [inside, ...after] = text.slice(mark.index + mark[0].length).split(/["“]/.test(mark[0]) ? /["”]/ : "\n\n");
  const quoted = wordsOf(inside);
  const own = wordsOf(`${text.slice(0, mark.index)} ${after.join(" ")}`);
  return quoted.length > 0 && own.length <= quoted.length + mostAdded ? quoted : undefined;
}

export interface Sighting {
  /** What a post and its repeats share. */
  readonly family: number;
  readonly isRepeat: boolean;
}

export class RepeatFinder {
  readonly noise: Record<keyof Noise, number> = { retweets: 0, copies: 0, nearCopies: 0, repeats: 0 };
  readonly #texts = new Fingerprints();
  readonly #wordings = new Fingerprints();
  readonly #retweeted = new Fingerprints();
  /** Of a post that is like no other, counting down. */
  #ownFamily = 0;

  /**
   * A retweet repeats a post of any group. A copy repeats only one of its own, since each group may have given the same
   * stock answer. A text that is there once for each of its targets is no repeat.
   */
  see({ text: post, isRetweet, target = "", group = "" }: Omit<ReportPost, "id">): Sighting {
    const text = post.normalize().toLowerCase().replace(links, " ");
    const quoted = quotedWords(text);
    const said = quoted ?? wordsOf(text);
    const joined = said.join(" ");
    const salt = fingerprint(target);
    // A post that is only a link has nothing else to tell it from the next.
    const wording = salt + fingerprint(joined || post);
    const wasSaid = this.#wordings.add(wording);
    if (quoted || isRetweet) {
      this.noise.retweets++;
      this.#retweeted.add(wording);
      return this.#sighting(wording, wasSaid);
    }
    // In an export that starts with the newest, an original comes after its retweets.
    const isOriginal = this.#retweeted.has(wording);
    if (!areMany(said)) return this.#sighting(isOriginal ? wording : --this.#ownFamily, isOriginal);
    const inGroup = group === "" ? salt : fingerprint(`${target}\n${groupKey(group)}`);
    const isCopy = this.#texts.add(inGroup + fingerprint(text.trim().replace(/\s{2,}|[\n\t]/g, " ")));
    const isWorded = inGroup === salt ? wasSaid : this.#wordings.add(wording - salt + inGroup);
    const shorter = this.#shortened(said, joined, inGroup);
    const isNearCopy = isWorded || shorter !== undefined;
    if (isCopy) this.noise.copies++;
    else if (isNearCopy && !isOriginal) this.noise.nearCopies++;
    return this.#sighting(shorter === undefined ? wording : shorter - inGroup + salt, isNearCopy || isOriginal);
  }

  #sighting(family: number, isRepeat: boolean): Sighting {
    if (isRepeat) this.noise.repeats++;
    return { family, isRepeat };
  }

  /** The wording of an earlier post to which this one adds a few words, at the start or at the end. */
  #shortened(said: readonly string[], joined: string, salt: number): number | undefined {
    let start = 0;
    let end = joined.length;
    let found: number | undefined;
    for (let added = 1; added <= Math.min(mostAdded, said.length - fewestWords); added++) {
      start += said[added - 1].length + 1;
      end -= said[said.length - added].length + 1;
      const withoutStart = salt + fingerprint(joined, start);
      const withoutEnd = salt + fingerprint(joined, 0, end);
      if (this.#wordings.has(withoutStart) && !negation.test(joined.slice(0, start))) found = withoutStart;
      if (this.#wordings.has(withoutEnd) && !negation.test(joined.slice(end))) found = withoutEnd;
    }
    return found;
  }
}
