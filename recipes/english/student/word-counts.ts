import { Mark } from "../../../src/text/scope.js";
import { type Token, tokenize } from "../../../src/text/tokenize.js";

/** How the posts use a form. */
export interface WordUse {
  readonly kind: Token["kind"];
  posts: number;
  /** Of the posts with four words or more: how many have the form, and how many of those have a word of plain English. */
  longPosts: number;
  englishPosts: number;
  /** How often it follows a word in lower case, and how often it then has a capital and no more than one. */
  afterLowerCase: number;
  capitalised: number;
  /** How often it follows "very" or the like, as adjectives do; and "the" or "my", as nouns do. */
  afterDegree: number;
  afterArticle: number;
}

const plainEnglish = new Set(
  "the and you is to of this my it for that with i are was have your what just be on at not they we".split(" "),
);
const degrees = new Set(["very", "so", "too", "pretty", "extremely", "quite", "super", "incredibly"]);

export function countWords(posts: Iterable<string>): Map<string, WordUse> {
  const uses = new Map<string, WordUse>();
  const lastPosts = new Map<WordUse, string>();
  for (const post of posts) {
    const tokens = tokenize(post);
    const isLong = tokens.filter(({ kind }) => kind === "word").length >= 4;
    const isEnglish = tokens.some(({ form }) => plainEnglish.has(form));
    tokens.forEach(({ text, form, kind, marks }, place) => {
      if (["url", "mention", "hashtag"].includes(kind) || (kind === "word" && marks & Mark.elongated)) return;
      let use = uses.get(form);
      if (!use) {
        use = {
          kind,
          posts: 0,
          longPosts: 0,
          englishPosts: 0,
          afterLowerCase: 0,
          capitalised: 0,
          afterDegree: 0,
          afterArticle: 0,
        };
        uses.set(form, use);
      }
      if (lastPosts.get(use) === post) return;
      lastPosts.set(use, post);
      use.posts++;
      use.longPosts += Number(isLong);
      use.englishPosts += Number(isLong && isEnglish);
      const before = tokens[place - 1];
      if (before?.kind !== "word" || before.text !== before.form) return;
      use.afterLowerCase++;
      use.capitalised += Number(text[0] !== form[0] && text[1] === form[1]);
      use.afterDegree += Number(degrees.has(before.form));
      use.afterArticle += Number(before.form === "the" || before.form === "my");
    });
  }
  return uses;
}

/** The words whose share of one other language's posts is thirty times their share of `postCount` English ones. */
export function foreignWords(
  languages: readonly (readonly string[])[],
  uses: ReadonlyMap<string, WordUse>,
  postCount: number,
): Set<string> {
  const found = languages.flatMap((posts) =>
    [...countWords(posts)].filter(
      ([form, use]) =>
        use.kind === "word" &&
        use.posts >= 20 &&
        use.posts / posts.length > (30 * (uses.get(form)?.posts ?? 0)) / postCount,
    ),
  );
  return new Set(found.map(([form]) => form));
}
