import { lazyPattern } from "../lazy-pattern.js";
import { type Token, tokenize } from "../tokenize.js";
import { type Span, spansWithin } from "./span.js";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** Abbreviations that lead into the next word, and so never end a sentence. */
const titles = setOf("mr mrs ms mx dr prof rev fr sen rep gov gen capt col lt sgt hon pres messrs mme mt vs cf viz");
/** Abbreviations that may end one. */
const abbreviations = setOf(
  "etc inc ltd co corp bros jr sr st ave rd blvd dept univ approx appt est min mins hr hrs sec oz lb lbs ft pkg ext tel " +
    "jan feb apr jun jul aug sep sept oct nov dec mon tue tues thu thur thurs fri esp incl misc govt asst mgr al ph",
);
/** Words that are abbreviations before a number: "No. 5". */
const counters = setOf("no nos vol fig p pp ch art ref mar sat sun wed rm apt ca v");
/** Words that have a capital only at the start of a sentence. */
const openers = setOf(
  "the a an this that these those it he she we they you there here my our your his her their its but and so then now " +
    "however also still yet if when what why how who where not no never nobody nothing everyone everything we're very " +
    "please thanks thank do don't did didn't is was are were can can't would won't after unfortunately sadly just too",
);

const isPicture = ({ kind }: Token): boolean => kind === "emoji" || kind === "emoticon";
const [opensWithCapital, opensInLowerCase] = [lazyPattern("^\\p{Lu}"), lazyPattern("^\\p{Ll}")];
const isCapitalised = ({ text }: Token): boolean => opensWithCapital(text);
const isOpener = (token: Token): boolean =>
  isCapitalised(token) && openers.has(token.form.replace(/'(?:s|re|ve|ll|d)$/, ""));
const isStop = ({ kind, text }: Token): boolean => kind === "punctuation" && /^[.!?。؟।۔]/.test(text);

/** The sentences of a text, in order. Every token lies in one of them. */
export function sentenceSpans(text: string, tokens: readonly Token[] = tokenize(text)): Span[] {
  const spans: Span[] = [];
  let first = 0;
  let words = 0;
  /** The last sign that could end the sentence, if only brackets, quotes and pictures have followed it. */
  let stop = -1;
  function endsAfter(index: number): boolean {
    const [token, next] = [tokens[index], tokens[index + 1]];
    const isClose = next.start === token.end || (next.start === token.end + 1 && text[token.end] === " ");
    const gap = isClose ? "" : text.slice(token.end, next.start);
    if (!isClose && /[\n\r\u2028\u2029]/.test(gap))
      return endsAtLineBreak(gap, token, next, stop >= 0, token.end - tokens[first].start);
    if (words === 0 || isStop(next) || trails(next, token)) return false;
    // "Loved it 😍 The staff were kind", but not "I ❤ New York".
    if (stop < 0) return words > 1 && (isPicture(token) || token.kind === "url") && isOpener(next);
    return stop > 0 && endsAtStop(text, tokens, stop, index + 1);
  }
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (isStop(token)) stop = index;
    else if (stop >= 0 && !trails(token, tokens[index - 1])) stop = -1;
    if (token.kind !== "punctuation" && token.kind !== "number" && !isPicture(token)) words++;
    if (index + 1 < tokens.length && !endsAfter(index)) continue;
    spans.push({ start: tokens[first].start, end: token.end });
    [first, words, stop] = [index + 1, 0, -1];
  }
  return spans;
}

/** Whether a token belongs to what is before it, even after a full stop. */
function trails(token: Token, before: Token | undefined): boolean {
  return isPicture(token) || (token.start === before?.end && /^["')\]*_」』]+$/.test(token.text));
}

/** Mail programs wrap lines at about 70 characters, in the middle of a sentence. */
function endsAtLineBreak(gap: string, last: Token, next: Token, hasStop: boolean, length: number): boolean {
  if (/\n\s*\n/.test(gap) || (hasStop && !titles.has(last.form))) return true;
  const goesOn = last.kind === "word" || last.kind === "number" || last.text === ",";
  const isWrapped = length >= 50 && goesOn && (next.kind === "word" || next.kind === "number") && !isOpener(next);
  return !isWrapped;
}

function endsAtStop(text: string, tokens: readonly Token[], stop: number, following: number): boolean {
  const [before, sign, last, next] = [tokens[stop - 1], tokens[stop], tokens[following - 1], tokens[following]];
  if (/[。！？]/.test(text[sign.start])) return true;
  // "late.The crew" has lost a space, but "Node.js" and "U.S.A" have not.
  if (next.start === last.end) return isOpener(next) && next.text.length > 1 && before.text.length > 1;
  if (/^[,;:]/.test(next.text)) return false;
  const isLowerCase = opensInLowerCase(next.text);
  // '"Why?" she asked', and "it broke (again!) today".
  if (isLowerCase && last !== sign && !isPicture(last)) return false;
  if (sign.text.startsWith("..") || before.text === ".") return isCapitalised(next) && !/^i(?:'|$)/.test(next.form);
  if (sign.text !== "." || before.end !== sign.start) return true;
  if (titles.has(before.form)) return false;
  if (counters.has(before.form) && next.kind === "number") return false;
  const isDotted = before.kind === "word" && tokens[stop - 2]?.text === "." && tokens[stop - 2].end === before.start;
  const isShortened = (isDotted && before.text.length <= 2) || abbreviations.has(before.form);
  const isInitial = /^[A-HJ-Z]$/.test(before.text);
  if (!isShortened && !isInitial) return true;
  // After "5 p.m." an "I" is more often a new sentence than not. "A." is one more initial.
  return (isOpener(next) && tokens[following + 1]?.text !== ".") || /^I(?:'|$)/.test(next.text);
}

/** The sentences, with any of more than `mostTokens` cut into equal parts. */
export function passagesOf(text: string, mostTokens: number, tokens: readonly Token[] = tokenize(text)): Span[] {
  const sentences = sentenceSpans(text, tokens);
  return spansWithin(sentences, tokens).flatMap((inside, index) => {
    const count = Math.ceil(inside.length / mostTokens);
    const cut = (part: number): number => Math.floor((part * inside.length) / count);
    const { start } = sentences[index];
    return Array.from({ length: count }, (_, part) => ({
      start: start + inside[cut(part)].start,
      end: start + inside[cut(part + 1) - 1].end,
    }));
  });
}
