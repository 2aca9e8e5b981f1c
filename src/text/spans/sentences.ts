import { lazyPattern } from "../lazy-pattern.js";
import { Kind } from "../scanner.js";
import { type ScannedTokens, scanTokens, type Token } from "../tokenize.js";
import type { Span } from "./span.js";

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

const isPicture = (kind: number): boolean => kind === Kind.emoji || kind === Kind.emoticon;
const [opensWithCapital, opensInLowerCase] = [lazyPattern("^\\p{Lu}"), lazyPattern("^\\p{Ll}")];
const isCapitalised = ({ text }: Token): boolean => opensWithCapital(text);
const isOpener = (token: Token): boolean =>
  isCapitalised(token) && openers.has(token.form.replace(/'(?:s|re|ve|ll|d)$/, ""));
const stops = Array.from(".!?。؟।۔", (sign) => sign.charCodeAt(0));
const closers = Array.from("\"')]*_」』", (sign) => sign.charCodeAt(0));
const isSignOf = (signs: readonly number[], tokens: ScannedTokens, index: number): boolean =>
  tokens.kindOf(index) === Kind.punctuation && signs.includes(tokens.firstCodeOf(index));

/** Whether a token belongs to what is before it, even after a full stop. */
function trails(tokens: ScannedTokens, index: number): boolean {
  if (isPicture(tokens.kindOf(index))) return true;
  return isSignOf(closers, tokens, index) && tokens.startOf(index) === tokens.endOf(index - 1);
}

/** For each sentence, the index of the token after it. Only the tokens around a possible end are made. */
function sentenceEnds(text: string, tokens: ScannedTokens): number[] {
  const ends: number[] = [];
  let first = 0;
  let words = 0;
  /** The last sign that could end the sentence, if only brackets, quotes and pictures have followed it. */
  let stop = -1;
  function endsBefore(next: number): boolean {
    const end = tokens.endOf(next - 1);
    const nextStart = tokens.startOf(next);
    if (nextStart > end + Number(text.charCodeAt(end) === 0x20)) {
      const gap = text.slice(end, nextStart);
      if (/[\n\r\u2028\u2029]/.test(gap))
        return endsAtLineBreak(gap, tokens.at(next - 1), tokens.at(next), stop >= 0, end - tokens.startOf(first));
    }
    const kind = tokens.kindOf(next - 1);
    const mayEnd = stop < 0 ? words > 1 && (isPicture(kind) || kind === Kind.url) : words > 0 && stop > 0;
    if (!mayEnd || isSignOf(stops, tokens, next) || trails(tokens, next)) return false;
    // "Loved it 😍 The staff were kind", but not "I ❤ New York".
    return stop < 0 ? isOpener(tokens.at(next)) : endsAtStop(text, tokens, stop, next);
  }
  for (let index = 0; index < tokens.length; index++) {
    const kind = tokens.kindOf(index);
    if (isSignOf(stops, tokens, index)) stop = index;
    else if (stop >= 0 && !trails(tokens, index)) stop = -1;
    if (kind !== Kind.punctuation && kind !== Kind.number && !isPicture(kind)) words++;
    if (index + 1 < tokens.length && !endsBefore(index + 1)) continue;
    ends.push((first = index + 1));
    words = 0;
    stop = -1;
  }
  return ends;
}

/** The sentences of a text, in order, with any of more than `mostTokens` cut into equal parts. Every token lies in one. */
export function sentenceSpans(text: string, mostTokens: number = Number.MAX_SAFE_INTEGER): Span[] {
  const tokens = scanTokens(text);
  const spans: Span[] = [];
  let first = 0;
  for (const end of sentenceEnds(text, tokens)) {
    const length = end - first;
    const parts = Math.ceil(length / mostTokens);
    for (let part = 0; part < parts; part++) {
      const from = first + Math.floor((part * length) / parts);
      const to = first + Math.floor(((part + 1) * length) / parts);
      spans.push({ start: tokens.startOf(from), end: tokens.endOf(to - 1) });
    }
    first = end;
  }
  return spans;
}

/** Mail programs wrap lines at about 70 characters, in the middle of a sentence. */
function endsAtLineBreak(gap: string, last: Token, next: Token, hasStop: boolean, length: number): boolean {
  if (/\n\s*\n/.test(gap) || (hasStop && !titles.has(last.form))) return true;
  const goesOn = last.kind === "word" || last.kind === "number" || last.text === ",";
  const isWrapped = length >= 50 && goesOn && (next.kind === "word" || next.kind === "number") && !isOpener(next);
  return !isWrapped;
}

const isDot = (tokens: ScannedTokens, index: number): boolean => index < tokens.length && tokens.at(index).text === ".";

function endsAtStop(text: string, tokens: ScannedTokens, stop: number, following: number): boolean {
  const before = tokens.at(stop - 1);
  const sign = tokens.at(stop);
  const next = tokens.at(following);
  if (/[。！？]/.test(text[sign.start])) return true;
  // "late.The crew" has lost a space, but "Node.js" and "U.S.A" have not.
  if (next.start === tokens.endOf(following - 1))
    return isOpener(next) && next.text.length > 1 && before.text.length > 1;
  if (/^[,;:]/.test(next.text)) return false;
  const isLowerCase = opensInLowerCase(next.text);
  // '"Why?" she asked', and "it broke (again!) today".
  if (isLowerCase && following > stop + 1 && !isPicture(tokens.kindOf(following - 1))) return false;
  if (sign.text.startsWith("..") || before.text === ".") return isCapitalised(next) && !/^i(?:'|$)/.test(next.form);
  if (sign.text !== "." || before.end !== sign.start) return true;
  if (titles.has(before.form)) return false;
  if (counters.has(before.form) && next.kind === "number") return false;
  const isDotted =
    before.kind === "word" && stop > 1 && tokens.endOf(stop - 2) === before.start && isDot(tokens, stop - 2);
  const isShortened = (isDotted && before.text.length <= 2) || abbreviations.has(before.form);
  const isInitial = /^[A-HJ-Z]$/.test(before.text);
  if (!isShortened && !isInitial) return true;
  // After "5 p.m." an "I" is more often a new sentence than not. "A." is one more initial.
  return (isOpener(next) && !isDot(tokens, following + 1)) || /^I(?:'|$)/.test(next.text);
}
