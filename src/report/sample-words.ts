// The words of a report: of each focus, of what changed, and near each topic.
import { stem } from "porter2";
import { type Profile, type Term, TermIndex, without } from "../text/terms/term-index.js";
import { appendTo, groupKey } from "./counting/post-counter.js";
import type { Digest, SampledPost } from "./counting/read-through.js";
import type { Change, Focus, FocusTerms, Proportion, Subject } from "./data.js";
import { beyondChance } from "./estimates/intervals.js";

const most = { words: 12, hashtags: 8, ofGroup: 6, changed: 10, related: 8 };

const isHashtag = (term: string): boolean => term.startsWith("#");

/** A group's own name sets it apart, and says nothing: "Blue Line", "blue", "#blueline". */
function avoidsName(name: string): (term: string) => boolean {
  const words = groupKey(name).match(/[\p{L}\p{N}]+/gu) ?? ([] as string[]);
  const joined = words.join("");
  const isName = (word: string): boolean => words.includes(word) || (joined.length > 3 && word.startsWith(joined));
  return (term) => !term.replace("#", "").split(" ").some(isName);
}

/** Given the words that there are, gives those of like meaning to some, the nearest first. */
export type NearWords = (among: readonly string[]) => (words: readonly string[]) => readonly string[];

export class SampleWords {
  readonly index: TermIndex;
  readonly #sample: readonly SampledPost[];
  readonly #all: Profile;
  readonly #before: Profile;
  /** How many posts each sampled one stands for. */
  readonly #weights: { readonly now: number; readonly before: number };

  /** `earlier` are the posts to compare with. Rejected posts, whose label is `labelCount`, say nothing. */
  constructor(chosen: Digest, earlier: Digest | undefined, labelCount: number) {
    const [sample, before] = [chosen.sample, earlier?.sample ?? []];
    const weightOf = (digest = chosen): number => digest.counter.all.count / digest.sample.length;
    this.#weights = { now: weightOf(), before: weightOf(earlier) };
    const read = (posts: readonly SampledPost[], first: number): number[] =>
      posts.flatMap(({ label }, at) => (label < labelCount ? [first + at] : []));
    this.index = new TermIndex([...sample, ...before]);
    this.#sample = sample;
    this.#all = this.index.profile(read(sample, 0));
    this.#before = this.index.profile(read(before, sample.length));
  }

  /** Finds what sets each focus apart, among all sampled posts and in each of the groups. */
  ofFocuses(focuses: readonly Focus[], groupNames: readonly string[]): FocusTerms[] {
    const byLabel = (): Map<number, number[]> => new Map();
    const [all, groups] = [byLabel(), new Map(groupNames.map((name) => [groupKey(name), byLabel()]))];
    for (const [at, post] of this.#sample.entries()) {
      appendTo(all, post.label, at);
      for (const [name, label] of post.groups) appendTo(groups.get(groupKey(name)) ?? byLabel(), label, at);
    }
    return focuses.map(({ labels }) => {
      const apart = (members: Map<number, number[]> | undefined, count: number, accepts: (term: string) => boolean) => {
        const inside = this.index.profile(labels.flatMap((label) => members?.get(label) ?? []));
        return this.#inAll(this.index.distinctive(inside, without(this.#all, inside), { most: count, accepts }));
      };
      return {
        words: apart(all, most.words, (term) => !isHashtag(term)),
        hashtags: apart(all, most.hashtags, isHashtag),
        byGroup: groupNames.map((name) => apart(groups.get(groupKey(name)), most.ofGroup, avoidsName(name))),
      };
    });
  }

  /** The terms that rose, and those that fell, by more than chance would move any of them. */
  changes(): Change[] {
    const [now, before, index] = [this.#all, this.#before, this.index];
    const tests = new Set([...now.ids, ...before.ids]).size;
    const wanted = { most: most.changed, leastEvidence: beyondChance(2 * tests) ** 2 };
    const scaled = (profile: Profile, text: string, weight: number): Proportion => ({
      count: Math.round(index.countIn(profile, text) * weight),
      total: Math.round(profile.posts * weight),
    });
    return [...index.distinctive(now, before, wanted), ...index.distinctive(before, now, wanted)].map(({ text }) => ({
      word: text,
      before: scaled(before, text, this.#weights.before),
      now: scaled(now, text, this.#weights.now),
      isClear: true,
    }));
  }

  /** For each topic, the posts' words that it may lack: other forms of its own, and then those that are `near`. */
  related(topics: readonly Subject[], nearWords: NearWords = () => () => []): Term[][] {
    const used = topics.length > 0 ? this.index.words(this.#all).sort((a, b) => b.count - a.count) : [];
    const stems = used.map(({ text }) => stem(text));
    const byText = new Map(used.map((term) => [term.text, term]));
    const near = nearWords([...byText.keys()]);
    return topics.map((topic) => {
      const own = topic.words.map((word) => word.toLowerCase());
      const ownStems = new Set(own.map(stem));
      const forms = used.filter((_, at) => ownStems.has(stems[at]));
      const offered = new Set([...forms, ...near(own).flatMap((word) => byText.get(word) ?? [])]);
      const related = [...offered].filter(({ text }) => !own.includes(text)).slice(0, most.related);
      return this.#inAll(related);
    });
  }

  /** From counts in the sample to counts in all posts. An estimate has two digits. */
  #inAll(terms: Term[]): Term[] {
    const weight = this.#weights.now;
    return weight === 1
      ? terms
      : terms.map(({ text, count }) => ({ text, count: Math.round(+(count * weight).toPrecision(2)) }));
  }
}
