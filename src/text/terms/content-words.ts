// The words of a post that may say what it is about.
import {
  ara,
  deu,
  fra,
  hin,
  ind,
  ita,
  jpn,
  kor,
  nld,
  pol,
  porBr,
  rus,
  spa,
  swe,
  tha,
  tur,
  ukr,
  vie,
  zho,
} from "stopword";
import { remembered } from "../remembered.js";
import { stopWords } from "../stop-words.js";
import { tokenize } from "../tokenize.js";

/** Words that a model needs, such as negations, but that tell a reader nothing of what a post is about. */
const fillers: ReadonlySet<string> = new Set(
  `against ago always anyone anything away back but done dm even few get gets getting go goes going gone got however
  im ive let like made make many more most much one put quite rather really rt said say says someone something still
  though thru till too two ur very way well went yet no not never nor none nothing neither without cannot ain't
  aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't wasn't weren't won't wouldn't
  here's it'll let's we'd what's who's y'all you'd`.split(/\s+/),
);

/** Stop words that change what the next word means, and so may open a phrase. */
export const phraseOpeners: ReadonlySet<string> = new Set(["no", "not", "never"]);

const longestWord = 40;
const plus = (list: readonly string[], more: string): string[] => [...list, ...more.split(/\s+/)];
/** The shortest of the package's lists lack common verbs and adverbs. */
const functionWords = new Map<string, readonly string[]>([
  ...Object.entries({ ar: ara, de: deu, hi: hin, id: ind, it: ita, ja: jpn, ko: kor, pl: pol, pt: porBr }),
  ...Object.entries({ ru: rus, sv: swe, th: tha, tr: tur, uk: ukr, vi: vie }),
  [
    "es",
    plus(
      spa,
      `ahora algo aquí así aún cada cómo dos eres es esa esas esos esta está están estar estas este esto estos estoy era
      fue ha hace hacer han has hay he les mas menos mis mucho nada nadie nunca otra puede pueden puedo ser siempre sido
      sigue solo son soy tan tengo tiene tienen toda todas todavía todo todos tu tus unas unos va van vez voy yo`,
    ),
  ],
  [
    "fr",
    plus(
      fra,
      `alors après aucun aucune aussi avant bien ça car chez comme comment déjà depuis dire donc encore fait faut jamais
      là non peut peux plus pourquoi quand quoi rien si tous tout toujours toute très trop va vais vraiment`,
    ),
  ],
  ["nl", plus(nld, "alleen echt even gaan gaat heel jij jullie kun moeten nooit onze steeds waar waarom weer zo'n")],
  ["zh", plus(zho, "一个 不是 为什么 什么 他们 但是 你们 可以 就是 已经 怎么 我们 我的 没有 真的 自己 这个 还是")],
]);
/** The "l'" of "l'application". */
const elision = /^(?:[cdjlmnst]|qu|un|all|dell|nell|sull)'/;
const unspaced = /[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]/;
/** Japanese writes its endings and particles in hiragana. */
const hiragana = /^[\u3040-\u309f]+$/;
let segmenter: Intl.Segmenter | undefined;

const beyondAscii = /[^ -~\s’]/;
const spelling = remembered((typed) =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^#|\p{Cf}/gu, "")
    .replaceAll("’", "'"),
);

/** Gives the words in a token's form: several in a script without spaces, and "" for one that says nothing. */
const splitterFor = remembered((language) => {
  const own = new Set(functionWords.get(language));
  const isEmpty = (word: string): boolean =>
    word.length < 2 || word.length > longestWord || own.has(word) || hiragana.test(word);
  const isFiller = (word: string): boolean => (stopWords.has(word) || fillers.has(word)) && !phraseOpeners.has(word);
  return remembered((form): string[] => {
    const whole = own.size > 0 ? form.replace(elision, "") : form;
    const words = unspaced.test(whole)
      ? Array.from(
          (segmenter ??= new Intl.Segmenter("und", { granularity: "word" })).segment(whole),
          (part) => part.segment,
        )
      : [whole];
    return words.map((word) => (isEmpty(word) || isFiller(word) ? "" : word));
  }, 60_000);
}, 50);

/** A text's words and hashtags in order, with "" for each other token. `language` is an ISO 639-1 code. */
export function contentWords(text: string, language = "en"): string[] {
  const [split, words] = [splitterFor(language), [] as string[]];
  const isPlain = !beyondAscii.test(text);
  for (const { kind, form: bare, start, end } of tokenize(text)) {
    // A token's form has lost its accents, which a reader wants to see.
    const typed = isPlain ? "" : text.slice(start, end);
    const form = beyondAscii.test(typed) ? spelling(typed) : bare;
    if (kind === "word") for (const word of split(form)) words.push(word);
    else words.push(kind === "hashtag" && form.length > 1 && form.length <= longestWord ? `#${form}` : "");
  }
  return words;
}
