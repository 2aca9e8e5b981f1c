// What part each phrase plays in a letter, by a logistic regression on its words, its shape and its neighbours.

import { argMax, softmax } from "../../math/vector.js";
import stored from "./phrase-weights.json" with { type: "json" };
import { hasWords, type Span } from "./span.js";

export const roles = ["body", "greeting", "courtesy", "signOff"] as const;
export type Role = (typeof roles)[number];

/** What lies between two commas, stops or line breaks. */
export interface Phrase extends Span {
  readonly words: readonly string[];
  /** Its last sign, if any, and then a line break, if one follows. */
  readonly ending: string;
  /** How many words it has, and which of them have a capital. */
  readonly shape: string;
}

/** The dot of a title or an initial ends no phrase. */
const phrase = /(?=\S)((?:\b(?:Mrs?|Ms|Dr|Prof|[A-Z])\.|(?! [-–—] )[^\n.!?,:;])*)((?:[.!?,:;]| [-–—] )*)[^\S\n]*(\n?)/g;
const roughly = (count: number): number => Math.min(Math.round(1.5 * Math.log2(count + 1)), 9);

/** All `harsh` words are read as one. */
export function phrasesOf(text: string, harsh: ReadonlySet<string>): Phrase[] {
  return Array.from(text.matchAll(phrase))
    .filter(([, said]) => hasWords(said))
    .map(({ 0: whole, 1: said, 2: signs, 3: lineBreak, index: start }) => {
      const typed = said.replaceAll("’", "'").match(/[@\w'\u00c0-\u024f]+/g) ?? [];
      const capitals = typed.filter((word) => /^[@A-ZÀ-Þ]/.test(word)).length;
      return {
        start,
        end: start + whole.length - lineBreak.length,
        words: typed.map((word) => (word[0] === "@" ? "@" : harsh.has(word.toLowerCase()) ? "*" : word.toLowerCase())),
        ending: signs.trim().slice(-1) + lineBreak,
        shape: `${roughly(typed.length)}${capitals === typed.length ? "A" : capitals > 0 ? "Aa" : "a"}`,
      };
    });
}

const goesOn = (phrase: Phrase | undefined): phrase is Phrase => phrase?.ending === ",";

export function featuresOf(phrases: readonly Phrase[], at: number): string[] {
  const [{ words, ending, shape }, before, after] = [phrases[at], phrases[at - 1], phrases[at + 1]];
  const place = `${Math.min(at, 3)} ${roughly(Math.min(phrases.length - 1 - at, 12))}`;
  const next = after ? `${after.shape} ${after.ending}` : "none";
  const padded = ["^", ...words, "$"];
  return [
    `place ${place}`,
    `shape ${shape} ${ending} ${Math.min(at, 2)}`,
    `after ${before?.ending} ${ending}`,
    `before ${ending} ${next}`,
    ...new Set(words),
    ...padded.slice(1).map((word, index) => `${padded[index]} ${word}`),
    // The other phrases of its sentence.
    ...(goesOn(before) ? before.words.map((word) => `<${word}`) : []),
    ...(goesOn(phrases[at]) && after ? after.words.map((word) => `>${word}`) : []),
  ];
}

/** A weight is stored as one character: `zeroCode`, plus `unit` for each logit. */
export const [zeroCode, unit] = [0x4f, 4];

/** `weights` has those of each role but "body", against that one. The bias is the empty feature's. */
let learnt: { harsh: Set<string>; weights: Map<string, string> } | undefined;

export function phrasesWithRoles(text: string): (Phrase & { readonly role: Role })[] {
  const { harsh, weights } = (learnt ??= {
    harsh: new Set(stored.harsh.split(" ")),
    weights: new Map(stored.weights.split("|").map((line) => [line.slice(3), line])),
  });
  return phrasesOf(text, harsh).map((own, at, phrases) => {
    const scores = new Float64Array(roles.length);
    for (const feature of ["", ...featuresOf(phrases, at)]) {
      const line = weights.get(feature);
      for (let role = 1; line && role < roles.length; role++)
        scores[role] += (line.charCodeAt(role - 1) - zeroCode) / unit;
    }
    softmax(scores);
    // "Thanks!" may be a courtesy or a sign-off, and is no opinion in either case.
    return { ...own, role: scores[0] > 0.5 ? "body" : roles[1 + argMax(scores.subarray(1))] };
  });
}
