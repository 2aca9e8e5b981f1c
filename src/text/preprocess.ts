import { Document } from "./document.js";
import type { Cue } from "./scope.js";
import { slang } from "./slang.js";
import { type Token, tokeniserFor, tokenize } from "./tokenize.js";

// Stricker 2017, section 4.2.

export interface TextSwitches {
  readonly lowercase: boolean;
  readonly expandNegations: boolean;
  readonly expandContractions: boolean;
  readonly expandSlang: boolean;
}

/** The thesis drops tense and person: "weren't" is "is not". */
const negations = new Map<string, string>(
  Object.entries({
    is: "ai are is was were",
    do: "did do does",
    have: "had has have",
    can: "ca could",
    will: "wo would",
    shall: "sha should",
    must: "must",
    might: "might",
    need: "need",
    ought: "ought",
    dare: "dare",
  }).flatMap(([base, stems]) => stems.split(" ").map((stem) => [`${stem}n't`, `${base} not`] as const)),
).set("cannot", "can not");

const clitics = new Map(Object.entries({ m: "am", re: "are", ve: "have", ll: "will", d: "would" }));
const pronouns = "i you he she it we they that there here what who where when why how".split(" ");
/** Often typed without their apostrophe, and no other words then, unlike "its", "well" and "were". */
const bareContractions = new Map(
  "i'm i've you're you've you'll they're they've they'll we've he's she's that's there's what's who's it'll"
    .split(" ")
    .map((word) => [word.replace("'", ""), word]),
);

function expandContraction({ text, form }: Token): string | undefined {
  const word = bareContractions.get(form) ?? form;
  const apostrophe = word.lastIndexOf("'");
  if (apostrophe < 1) return undefined;
  const [head, clitic] = [word.slice(0, apostrophe), word.slice(apostrophe + 1)];
  const typedHead = text.toLowerCase().startsWith(head) ? text.slice(0, apostrophe) : head;
  if (word === "let's") return `${typedHead} us`;
  // After other words these two are mostly a possessive and a past tense: "Anna's", "OK'd".
  if ((clitic === "s" || clitic === "d") && !pronouns.includes(head)) return undefined;
  const verb = clitic === "s" ? "is" : clitics.get(clitic);
  return verb && `${typedHead} ${verb}`;
}

const touch = (left: Token | undefined, right: Token | undefined): boolean =>
  left !== undefined && left.end === right?.start;

/** Whether a sign ties the token to a word on one side, as in "U.S.", "R&B" and "u-turn". */
function isTied(tokens: readonly Token[], index: number, side: -1 | 1): boolean {
  const [left, sign, right] =
    side < 0 ? tokens.slice(Math.max(index - 2, 0), index + 1) : tokens.slice(index, index + 3);
  return touch(left, sign) && touch(sign, right) && /^[-.&/]$/.test(sign.text);
}

/** The meaning of the slang that starts at `index`, and its number of tokens: "w/o" has three. */
function expandSlang(tokens: readonly Token[], index: number): [meaning: string, length: number] | undefined {
  const { form, kind } = tokens[index];
  if ((kind !== "word" && form !== "'") || (form.length <= 2 && isTied(tokens, index, -1))) return undefined;
  let found: [string, number] | undefined;
  let spelling = "";
  for (let last = index; last < index + 3 && (last === index || touch(tokens[last - 1], tokens[last])); last++) {
    spelling += tokens[last].form;
    const meaning = slang.get(spelling);
    if (meaning && !(tokens[last].form.length <= 2 && isTied(tokens, last, 1))) found = [meaning, last - index + 1];
  }
  const shortened = /(.)\1\1$/i.test(tokens[index].text.slice(-3)) ? slang.get(form.slice(0, -1)) : undefined;
  return found ?? (shortened && form.length > 2 ? [shortened, 1] : undefined);
}

function rewrite(tokens: readonly Token[], index: number, switches: TextSwitches): [text: string, length: number] {
  const token = tokens[index];
  const meaning = switches.expandSlang && expandSlang(tokens, index);
  if (meaning) return meaning;
  // Case is part of a link's or an emoticon's identity: "xd" is no face.
  if (token.kind === "url" || token.kind === "emoticon") return [token.text, 1];
  const expanded =
    token.kind === "word" &&
    ((switches.expandNegations && negations.get(token.form)) ||
      (switches.expandContractions && expandContraction(token)));
  const text = expanded || token.text;
  return [switches.lowercase ? text.toLowerCase() : text, 1];
}

/** The text after the steps that are switched on. All that they do not change stays as it was typed. */
function preprocessText({ text, tokens }: Document, switches: TextSwitches): string {
  let result = "";
  let copied = 0;
  for (let index = 0; index < tokens.length; ) {
    const [replacement, length] = rewrite(tokens, index, switches);
    const [first, last, next] = [tokens[index], tokens[index + length - 1], tokens[index + length]];
    index += length;
    if (replacement === first.text) continue;
    // "w/friends" needs a space once its slash is gone.
    result +=
      text.slice(copied, first.start) + replacement + (length > 1 && last.form === "/" && touch(last, next) ? " " : "");
    copied = last.end;
  }
  return result + text.slice(copied);
}

/**
 * Gives the function from a document to the one that extractors read, whose scopes follow `cues` if they are given.
 * Pipelines with equal switches share its result.
 */
export function preprocessor(switches?: TextSwitches, cues?: readonly Cue[]): (document: Document) => Document {
  const tokenise = cues ? tokeniserFor(cues) : tokenize;
  const read = (text: string): Document => new Document(text, undefined, tokenise);
  const reread = (document: Document): Document => (tokenise === tokenize ? document : read(document.text));
  if (!switches || !Object.values(switches).includes(true)) return reread;
  const key = `preprocessed ${JSON.stringify(switches)}`;
  const compute = (document: Document): Document => {
    const text = preprocessText(document, switches);
    return text === document.text ? document : read(text);
  };
  return (document) => reread(document).derive(key, compute);
}
