// The words of a report: of each focus, of what changed, and near each topic.
import { stem } from "porter2";
import { appendTo, groupKey } from "../counting/post-counter.js";
import type { SampledPost } from "../counting/read-through.js";
import type { Change, Focus, FocusTerms, Subject, Topic } from "../data.js";
import { beyondChance } from "../estimates/intervals.js";
import { type Profile, TermIndex, without } from "./terms.js";

const most = { words: 12, hashtags: 8, ofGroup: 6, changed: 10, related: 8 };

const isHashtag = (term: string): boolean => term.startsWith("#");

/** A group's own name sets it apart, and says nothing: "Blue Line", "blue", "#blueline". */
function avoidsName(name: string): (term: string) => boolean {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ([] as string[]);
  const joined = words.join("");
  const isName = (word: string): boolean => words.includes(word) || (joined.length > 3 && word.startsWith(joined));
  return (term) => !term.replace("#", "").split(" ").some(isName);
}

export class SampleWords {
  readonly index: TermIndex;
  readonly #sample: readonly SampledPost[];
  readonly #all: Profile;
  readonly #before: Profile;

  /** `before` is a sample of the posts to compare with. Rejected posts, whose label is `labelCount`, say nothing. */
  constructor(sample: readonly SampledPost[], before: readonly SampledPost[], labelCount: number) {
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
        return this.index.distinctive(inside, without(this.#all, inside), { most: count, accepts });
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
    const tests = new Set([...now.postsWith.keys(), ...before.postsWith.keys()]).size;
    const wanted = { most: most.changed, leastEvidence: beyondChance(2 * tests) ** 2 };
    return [...index.distinctive(now, before, wanted), ...index.distinctive(before, now, wanted)].map(({ text }) => ({
      word: text,
      before: index.proportion(before, text),
      now: index.proportion(now, text),
      isClear: true,
    }));
  }

  /** Adds to each topic the posts' words that it may lack: other forms of its own, and then those that are `near`. */
  withRelated(topics: readonly Subject[], near: (words: readonly string[]) => readonly string[]): Topic[] {
    const used = topics.length > 0 ? this.index.words(this.#all).sort((a, b) => b.count - a.count) : [];
    const stems = used.map(({ text }) => stem(text));
    const byText = new Map(used.map((term) => [term.text, term]));
    return topics.map((topic) => {
      const own = topic.words.map((word) => word.toLowerCase());
      const ownStems = new Set(own.map(stem));
      const forms = used.filter((_, at) => ownStems.has(stems[at]));
      const offered = new Set([...forms, ...near(own).flatMap((word) => byText.get(word) ?? [])]);
      return { ...topic, related: [...offered].filter(({ text }) => !own.includes(text)).slice(0, most.related) };
    });
  }
}
