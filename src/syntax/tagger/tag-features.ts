import { type Token, tokenize } from "../../text/tokenize.js";
import { type ClusterTable, clusterFinder } from "./cluster-table.js";

// The tagger's features, after Owoputi et al. 2013. All but the pairs depend on one word, so they can be summed for it once.

/** Where a word stands, counted from the word that is being tagged. */
export const offsets = [0, -1, 1, -2, 2] as const;

export interface WordFeatures {
  /** What the word says of the word being tagged, for each of `offsets`. */
  readonly byOffset: readonly (readonly string[])[];
  /** What it brings to a pair. */
  readonly key: string;
}

/** Stands before the first word and after the last. */
export const boundary = "";

const longestWord = 40;

/** A word that a corpus holds together and the tokeniser would split ("a-list", "$5") becomes one token. */
export function wholeToken(word: string): Token {
  const tokens = tokenize(word);
  if (tokens.length === 1) return tokens[0];
  const text = tokens.map((token) => token.text).join("");
  const kind = (["url", "mention", "hashtag", "word", "number", "emoticon", "emoji"] as const).find((candidate) =>
    tokens.some((token) => token.kind === candidate),
  );
  return {
    text,
    form: tokens.map(({ form }) => form).join(""),
    kind: kind ?? "punctuation",
    start: 0,
    end: 0,
    marks: 0,
  };
}

export function shapeOf(text: string): string {
  return text
    .replace(/\p{Ll}/gu, "a")
    .replace(/\p{Lu}/gu, "A")
    .replace(/\d/g, "0")
    .replace(/(.)\1{2,}/gu, "$1$1");
}

const prefixes = (path: string, lengths: readonly number[]): string[] =>
  [...new Set(lengths.map((length) => path.slice(0, length)))].map((prefix) => `cluster ${prefix}`);

export function wordFeatures(word: string, clusters: ClusterTable): WordFeatures {
  if (word === boundary) return { key: boundary, byOffset: offsets.map((offset) => [`${offset} boundary`]) };
  const pathOf = clusterFinder(clusters);
  const whole = wholeToken(word.slice(0, longestWord));
  // The training posts are older than emoji, which do the work of emoticons.
  const token = whole.kind === "emoji" ? wholeToken(":)") : whole;
  const { kind, text } = token;
  const isOpaque = kind === "url" || kind === "mention";
  const key = isOpaque ? `<${kind}>` : kind === "hashtag" ? `#${token.form}` : token.form;
  const shape = isOpaque ? kind : shapeOf(text);
  const path = pathOf(token) ?? "none";
  const own = [
    "bias",
    `kind ${kind}`,
    `word ${key}`,
    `shape ${shape}`,
    ...prefixes(path, [2, 4, 6, 8, 10, 12, 14, 16]),
  ];
  if (!isOpaque) {
    own.push(`typed ${text}`, `case ${shape.slice(0, 2)} ${path.slice(0, 6)}`);
    for (let length = 1; length <= Math.min(key.length, 5); length++) {
      own.push(`suffix ${key.slice(-length)}`, `prefix ${key.slice(0, length)}`);
    }
    // The last part of "so-called", the owner in "anna's", the word in "#happy".
    const core = /([\p{L}]+)(?:'s|'ll)?$/u.exec(key)?.[1];
    if (core !== undefined && core !== key) {
      const role = kind === "hashtag" ? "hashtag" : key.endsWith(core) ? "part" : "owner";
      own.push(...prefixes(pathOf(wholeToken(core)) ?? "none", [4, 8, 12, 16]).map((feature) => `${role} ${feature}`));
    }
  }
  const near = [`word ${key}`, `shape ${shape.slice(0, 2)}`, ...prefixes(path, [4, 8, 12, 16])];
  const far = [`kind ${kind}`, ...prefixes(path, [6])];
  const byOffset = offsets.map((offset) =>
    offset === 0 ? own : (Math.abs(offset) === 1 ? near : far).map((feature) => `${offset} ${feature}`),
  );
  return { key, byOffset };
}

export const pairFeatures = (previous: string, word: string, next: string): [string, string] => [
  `after ${previous} ${word}`,
  `before ${word} ${next}`,
];

/** `previous` is undefined for the first word. */
export const transitionFeature = (previous: string | undefined): string => `tag ${previous ?? "none"}`;
