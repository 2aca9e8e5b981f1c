// Retweets, copies and near copies: posts that say again what another said.
import type { Noise } from "../data.js";
import { Fingerprints, fingerprint } from "./fingerprints.js";
import { groupKey } from "./post-counter.js";
import type { ReportPost } from "./report-posts.js";
import { Words } from "./words.js";

/** Fewer words than this, such as "thanks for the quick reply", are often the same by chance. */
const fewestWords = 6;
/** What a near copy may add at one end, and what a retweet may always add. */
const mostAdded = 3;

const links = /https?:\/\/\S*/g;
/** "RT @name", or a name and a colon just inside a quotation mark. */
const quotation = /(?:^|[^\p{L}\p{N}])(?:rt|mt)\W{0,3}@\w+:?|["“]@\w+:/u;
/** The same without Unicode's classes, which is quicker to rule out. */
const mayQuote = /[rm]t\W{0,6}@|["“]@/;
/** Added words that turn the meaning round. The "t" is that of "don't". */
const negation = /^(?:no|not|never|t)$/;

const said = new Words();

/** In a script without spaces, a word has about two characters. */
const areMany = ({ count, unspaced }: Words): boolean => count >= fewestWords || unspaced >= 2 * fewestWords;

/** Whether a text is so short that many people may have written it. */
export const isCommonplace = (text: string): boolean => !areMany(said.read(text.replace(links, " ")));

/** The text that a post passes on from another, unless it has more of its own to say. */
function quotedText(text: string): string | undefined {
  const mark = mayQuote.test(text) ? quotation.exec(text) : null;
  if (mark === null) return undefined;
  const [inside, ...after] = text.slice(mark.index + mark[0].length).split(/["“]/.test(mark[0]) ? /["”]/ : "\n\n");
  const quoted = said.read(inside).count;
  const own = said.read(`${text.slice(0, mark.index)} ${after.join(" ")}`).count;
  return quoted > 0 && own <= quoted + mostAdded ? inside : undefined;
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
    const quoted = quotedText(text);
    said.read(quoted ?? text);
    const salt = fingerprint(target);
    // A post that is only a link has nothing else to tell it from the next.
    const wording = salt + (said.count > 0 ? said.print() : fingerprint(post));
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
    const isCopy = this.#texts.add(inGroup + fingerprint(text));
    const isWorded = inGroup === salt ? wasSaid : this.#wordings.add(wording - salt + inGroup);
    const shorter = this.#shortened(inGroup);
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
  #shortened(salt: number): number | undefined {
    const { count } = said;
    let found: number | undefined;
    for (let added = 1; added <= Math.min(mostAdded, count - fewestWords); added++) {
      const withoutStart = salt + said.print(added);
      const withoutEnd = salt + said.print(0, count - added);
      if (this.#wordings.has(withoutStart) && !said.has(negation, 0, added)) found = withoutStart;
      if (this.#wordings.has(withoutEnd) && !said.has(negation, count - added, count)) found = withoutEnd;
    }
    return found;
  }
}
