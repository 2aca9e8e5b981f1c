// What to call a theme: the words that set it apart, and that mean what its posts mean.
import { dot } from "../math/vector.js";
import { contentWords } from "../text/terms/content-words.js";
import { type Term, TermIndex, without } from "../text/terms/term-index.js";
import { type EmbeddedPost, languageOf, mainLanguage } from "./languages.js";
import { bareness, type Opinions } from "./opinions.js";

export const otherTheme = "other";

const most = { candidates: 14, words: 6, inName: 3 };
/** A term that is nearer than this to "very good" or "awful" names no subject. "Worst app" is cut to "app". */
const opinion = { term: 0.68, inPhrase: 0.8 };
/** A theme is named in the main language of all posts if this share of its own are in it. */
const enoughOfLanguage = 0.2;

/** A term, and the share of its posts that are in the theme. */
export interface Candidate extends Term {
  readonly ownShare: number;
}

/** A brand that is written to is also written about: "@united" and "United". */
function brandsIn(posts: readonly EmbeddedPost[]): Set<string> {
  const handles = posts.flatMap(({ text }) => [...new Set(text.toLowerCase().match(/(?<=@)\w+/g))]).sort();
  const least = Math.max(3, Math.ceil(posts.length / 50));
  return new Set(handles.filter((handle, at) => handles[at + least - 1] === handle));
}

/** For each theme, given as its posts' indices, the terms that may name it. */
export function candidateTerms(posts: readonly EmbeddedPost[], themes: readonly (readonly number[])[]): Candidate[][] {
  const index = new TermIndex(posts.map((post, family) => ({ ...post, family })));
  const [all, main, brands] = [index.profile([...posts.keys()]), mainLanguage(posts), brandsIn(posts)];
  const accepts = (text: string): boolean => !text.split(/[ #]/).some((word) => brands.has(word));
  return themes.map((members) => {
    const inLanguage = (language: string): number[] => members.filter((at) => languageOf(posts[at]) === language);
    const language =
      inLanguage(main).length >= enoughOfLanguage * members.length
        ? main
        : mainLanguage(members.map((at) => posts[at]));
    const wanted = { most: most.candidates, accepts, leastEvidence: 2, phraseShare: 1 / 3, acrossLanguages: true };
    const terms = index.distinctive(index.profile(inLanguage(language)), without(all, index.profile(members)), wanted);
    return terms.map((term) => ({ ...term, ownShare: term.count / index.countIn(all, term.text) }));
  });
}

/** The best of a theme's terms, by how common and how particular they are, and how near to its `meaning`. */
export function bestTerms(
  terms: readonly Candidate[],
  embeddingOf: (text: string) => Float32Array,
  meaning: Float32Array,
  { bare }: Opinions,
): string[] {
  const worth = ({ text, count, ownShare }: Candidate): number =>
    Math.sqrt(count * ownShare) * dot(embeddingOf(text), meaning);
  const isUnder = (text: string, limit: number): boolean => bareness(embeddingOf(text), bare) < limit;
  const isPlain = (text: string): boolean => text.split(" ").every((word) => isUnder(word, opinion.inPhrase));
  const subjectIn = (text: string): string => text.split(" ").find((word) => isUnder(word, opinion.term)) ?? text;
  return terms
    .map((term) => (isPlain(term.text) ? term : { ...term, text: subjectIn(term.text) }))
    .filter(({ text }) => isPlain(text) && isUnder(text, opinion.term))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, most.words)
    .map(({ text }) => text);
}

/** A name for each theme, no two alike. Where a theme has no term, the first words of its most typical post stand in. */
export function namesOf(
  themes: readonly { readonly words: readonly string[]; readonly typical: EmbeddedPost }[],
): string[] {
  const taken = new Set([otherTheme]);
  return themes.map(({ words, typical }) => {
    const plain =
      words.slice(0, most.inName).join(", ") ||
      contentWords(typical.text, typical.language).filter(Boolean).slice(0, most.inName).join(", ") ||
      "theme";
    let name = plain;
    for (let number = 2; taken.has(name); number++) name = `${plain} ${number}`;
    taken.add(name);
    return name;
  });
}
