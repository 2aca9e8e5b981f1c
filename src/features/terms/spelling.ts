import { decodeHTMLStrict } from "entities/decode";
import { plainSpelling } from "../../text/plain-spelling.js";
import { remembered } from "../../text/remembered.js";

// The tokeniser is made for English: it drops accents, and ends a word only at a space or a sign.

/** Whether a text has a Latin, Greek or Cyrillic letter past ASCII, a loose accent or an entity that may be one. */
export const mayBeAccented = (text: string): boolean =>
  /[\u00c0-\u052f\u1e00-\u1fff]|&(?!amp;|[lg]t;|quot;)#?\w+;/.test(text);

export const withoutAccents = (term: string): string =>
  mayBeAccented(term)
    ? term
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .normalize("NFC")
    : term;

const hasAccent = (character: string): boolean => /^\p{L}[\u0300-\u036f]/u.test(character.normalize("NFD"));

/** The form of a word or hashtag as it was typed, with its accents: "Añooo" is "añoo". */
export const accentedForm = remembered((typed) =>
  Array.from(decodeHTMLStrict(typed).normalize("NFC"), (character) =>
    hasAccent(character) ? character : plainSpelling(character.codePointAt(0) as number),
  )
    .join("")
    .replace(/^#/, "")
    // Unicode's lower case of the Turkish "İ" is an "i" with a second dot.
    .replaceAll("İ", "i")
    .toLowerCase()
    .normalize("NFC")
    .replace(/(\D)\1{2,}/g, "$1$1"),
);

const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** `Intl.Segmenter` takes time in the square of a text's length. */
const stretches = /.{1,200}/gsu;
let segmenter: Intl.Segmenter | undefined;

/** The words in a token of a script without spaces, by the dictionaries of the JavaScript engine. */
export function segmented(form: string): string[] {
  if (!/[\u0e00-\uffff]/.test(form) || !unspaced.test(form)) return [form];
  const words = (segmenter ??= new Intl.Segmenter("en", { granularity: "word" }));
  return (form.match(stretches) ?? []).flatMap((stretch) =>
    Array.from(words.segment(stretch), ({ segment }) => segment),
  );
}
