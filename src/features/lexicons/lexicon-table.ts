import type { Lexicon } from "../../resources/types.js";
import { oncePer } from "../../text/remembered.js";
import { Mark } from "../../text/scope.js";
import { isWord, type Token, tokenize } from "../../text/tokenize.js";
import { findForm } from "../../text/word-lookup.js";

/** A lexicon whose terms are spelt as the tokeniser would find them in a post. */
export interface LexiconTable {
  /** One term a line: its tokens' keys with spaces between them, or a stem followed by "*". */
  readonly terms: string;
  readonly scores: Float32Array;
}

/** Takes a term that was found: its score, and the token that it starts with. */
export type VisitTerm = (score: number, first: Token) => void;

/** Finds the terms in a post, the longest first. A token that starts no term is also tried as its entry of `lemmas`. */
export type MatchTerms = (tokens: readonly Token[], visit: VisitTerm, lemmas?: readonly string[]) => void;

/** A lexicon may score "#fail" apart from "fail", and "@happy" is nobody's mood. */
const keyOf = ({ kind, form }: Token): string =>
  kind === "hashtag" ? `#${form}` : kind === "mention" ? `@${form}` : form;

const isWildcard = (term: string): boolean => /^\p{L}[\p{L}']*\*$/u.test(term);

/** One object for each lexicon, so a model file stores it once. */
export const lexiconTable = oncePer(({ terms, scores }: Lexicon): LexiconTable => {
  const table = new Map<string, number>();
  terms.forEach((term, index) => {
    const lower = term.toLowerCase();
    const key = isWildcard(term) ? lower : tokenize(term).map(keyOf).join(" ");
    // "sooo" and "soo" share a key, which belongs to the one that is spelt so.
    if (key !== "" && (key === lower || !table.has(key))) table.set(key, scores[index]);
  });
  return { terms: [...table.keys()].join("\n"), scores: Float32Array.from(table.values()) };
});

// In tokens and in letters. They bound the work for each token.
const longestPhrase = 16;
const longestStem = 40;

export const termMatcher = oncePer((table: LexiconTable): MatchTerms => {
  const indices = new Map<string, number>();
  const stems = new Map<string, number>();
  const openings = new Set<string>();
  table.terms.split("\n").forEach((term, index) => {
    if (isWildcard(term)) stems.set(term.slice(0, -1), index);
    else indices.set(term, index);
    const keys = term.split(" ", longestPhrase);
    for (let length = 1; length < keys.length; length++) openings.add(keys.slice(0, length).join(" "));
  });
  const find = (key: string): number => indices.get(key) ?? -1;

  function findToken(token: Token, key: string): number {
    let index = find(key);
    if (index >= 0 || token.kind === "mention") return index;
    if (token.kind === "hashtag" || token.marks & Mark.elongated) index = findForm(token, find);
    // ":))" is ":)".
    if (index < 0 && token.kind === "emoticon") index = find(key.replace(/(.)\1$/, "$1"));
    if (stems.size === 0 || !isWord(token)) return index;
    for (let length = Math.min(token.form.length, longestStem); index < 0 && length > 0; length--) {
      index = stems.get(token.form.slice(0, length)) ?? -1;
    }
    return index;
  }

  return (tokens, visit, lemmas) => {
    for (let start = 0, end = 0; start < tokens.length; start = ++end) {
      let phrase = keyOf(tokens[start]);
      let index = findToken(tokens[start], phrase);
      if (index < 0 && lemmas && isWord(tokens[start])) index = find(lemmas[start].toLowerCase());
      for (let last = start + 1; last < tokens.length && openings.has(phrase); last++) {
        phrase += ` ${keyOf(tokens[last])}`;
        if (indices.has(phrase)) [index, end] = [find(phrase), last];
      }
      if (index >= 0) visit(table.scores[index], tokens[start]);
    }
  };
});
