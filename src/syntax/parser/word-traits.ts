import { oncePer, remembered } from "../../text/remembered.js";
import type { Token } from "../../text/tokenize.js";
import { hashOf } from "../../text/word-hash.js";
import { type ClusterTable, clusterFinder } from "../tagger/cluster-table.js";
import { shapeOf, wholeToken } from "../tagger/tag-features.js";

/** What can be said of a word without its neighbours. The numbers are hashes. */
export interface Traits {
  /** Its span and its marks of scope mean nothing. */
  readonly token: Token;
  /** The path of its Brown cluster. */
  readonly path: string | undefined;
  readonly word: number;
  readonly shape: number;
  readonly prefix: number;
  /** Of 1, 2, 3 and 4 characters. */
  readonly suffixes: readonly number[];
  /** The first 4, 6 and 10 bits of the path, and all of it. */
  readonly clusters: readonly number[];
}

const longestWord = 100;

/** Tweebank writes "URL" and a number in place of each link. */
export const restoreLink = (word: string): string => (/^URL\d+$/.test(word) ? "http://t.co/link" : word);

export const traitFinder = oncePer((clusters: ClusterTable) => {
  const pathOf = clusterFinder(clusters);
  return remembered((typed): Traits => {
    const token = wholeToken(typed.slice(0, longestWord));
    const { kind, form } = token;
    const key = kind === "url" || kind === "mention" ? `<${kind}>` : kind === "hashtag" ? `#${form}` : form;
    const path = pathOf(token);
    return {
      token,
      path,
      word: hashOf(key),
      shape: hashOf(kind === "word" ? shapeOf(token.text) : kind),
      prefix: hashOf(key.slice(0, 2)),
      suffixes: [1, 2, 3, 4].map((length) => hashOf(key.slice(-length))),
      clusters: [4, 6, 10, 16].map((bits) => hashOf(path?.slice(0, bits) ?? kind)),
    };
  });
});

/** Stands for a word past either end of a post. */
export const noWord: Omit<Traits, "token" | "path"> = {
  word: 0,
  shape: 0,
  prefix: 0,
  suffixes: [0, 0, 0, 0],
  clusters: [0, 0, 0, 0],
};

/** A post's words as the perceptrons read them. */
export interface Sentence {
  readonly traits: readonly Traits[];
  /** The character code of each word's ARK tag. */
  readonly ark: readonly number[];
}
