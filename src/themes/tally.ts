// What there is to say of each theme, once its posts have gone by.
import { sum } from "../math/vector.js";
import { isBlank } from "../text/blank.js";
import { wordingOf } from "./fit-themes.js";
import { otherTheme } from "./names.js";
import type { ThemedPrediction } from "./themed-model.js";
import { type FittedThemes, listThemes } from "./themes.js";
import { TopPosts } from "./top-posts.js";

export interface Theme {
  readonly name: string;
  /** The words and phrases that set it apart, the best first. */
  readonly words: readonly string[];
  /** Its number of posts. */
  readonly size: number;
  /** Each label's share of those that the model could read. */
  readonly shares: Readonly<Record<string, number>>;
  /** Its three most typical posts. */
  readonly examples: readonly string[];
}

/** Keeps the three most typical posts of a theme. */
export const typicalPosts = (): TopPosts<{ readonly text: string }> => new TopPosts(3, wordingOf);

export class ThemeTally {
  readonly #labels: readonly string[];
  readonly #themes;

  constructor(themes: FittedThemes, labels: readonly string[]) {
    this.#labels = labels;
    this.#themes = new Map(
      listThemes(themes).map((theme) => [
        theme.name,
        { ...theme, size: 0, counts: labels.map(() => 0), top: typicalPosts() },
      ]),
    );
  }

  add(text: string, { theme, typicality, label, unreadable }: ThemedPrediction): void {
    const own = this.#themes.get(theme);
    if (own === undefined) return;
    own.size++;
    // An empty answer is no opinion.
    if (unreadable || isBlank(text)) return;
    own.counts[this.#labels.indexOf(label)]++;
    own.top.offer({ text }, typicality);
  }

  /** The themes, the largest first, and the posts that fit none. */
  result(): { themes: Theme[]; other: Theme } {
    const all = Array.from(this.#themes.values(), ({ name, words, size, counts, top }) => ({
      name,
      words,
      size,
      shares: Object.fromEntries(this.#labels.map((label, at) => [label, counts[at] / (sum(counts) || 1)])),
      examples: top.posts.map(({ text }) => text),
    }));
    return {
      themes: all.filter(({ name }) => name !== otherTheme).sort((a, b) => b.size - a.size),
      other: all[all.length - 1],
    };
  }
}
