import { decodeHTMLStrict } from "entities/decode";
import { quote, UsageError } from "../../errors.js";
import { limits } from "../../limits.js";
import { plainSpelling } from "../plain-spelling.js";
import { remembered } from "../remembered.js";
import type { Span } from "./span.js";

/** A thing that posts name: one spelling of it, or several. */
export type Target = string | readonly string[];

/** In these scripts a word has no space before the next, or before its particles, so each character stands alone. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const letter = String.raw`(?:(?![${unspaced}])[\p{L}\p{N}_]\p{M}*)`;
/** A link, an entity, a word ("don't" is one, "Don's" is not) or any other character. */
let piecePattern: RegExp | undefined;

interface Pieces {
  /** The pieces' plain spellings, with a space before and after each. */
  readonly key: string;
  /** Each piece's span, by the place of the space before it in `key`. */
  readonly spans: Map<number, Span>;
}

function piecesOf(text: string): Pieces {
  piecePattern ??= new RegExp(
    String.raw`(?:https?://|www\.)\S+|&#?\w{1,30};|${letter}+(?:['’][tT](?!${letter}))?|\S\p{M}*`,
    "gu",
  );
  const spans = new Map<number, Span>();
  let key = "";
  for (const { 0: piece, index: start } of text.matchAll(piecePattern)) {
    const end = start + piece.length;
    const spelling = spell(piece);
    // "Coca-Cola" is "Coca Cola".
    const isHyphen = spelling === "-" && /^\S\S\S$/.test(text.slice(start - 1, end + 1));
    if (spelling === "" || isHyphen) continue;
    spans.set(key.length, { start, end });
    key += ` ${spelling}`;
  }
  return { key: `${key} `, spans };
}

function spell(piece: string): string {
  if (piece === "@") return "#";
  if (/^[!-%'-_a-~]+$/.test(piece)) return piece.toLowerCase().replace(/^_+(?=[^_])|(?<=[^_])_+$/g, "");
  const plain = Array.from(decodeHTMLStrict(piece), (character) => plainSpelling(character.codePointAt(0) as number));
  // By way of upper case, "ß" is "ss".
  return plain.join("").replaceAll(" ", "").toUpperCase().toLowerCase();
}

const keyOf = (spelling: string): string => piecesOf(spelling).key.replace(/^( #)+/, "");

/** Why something is no spelling of a target, if it is not. */
export function targetFault(spelling: unknown): string | undefined {
  if (typeof spelling !== "string") return "A target is a string, or a list of its spellings.";
  if (spelling.length > limits.targetLength) {
    return `A target of ${spelling.length} characters is past the limit of ${limits.targetLength}.`;
  }
  if (keyOf(spelling) === " ")
    return `The target ${quote(spelling)} is empty. Give a word or a name, such as "battery".`;
  return undefined;
}

/** What to look for in a text's key: the spelling's pieces, and its words run together in a hashtag or handle. */
function keysOf(spelling: string): string[] {
  const fault = targetFault(spelling);
  if (fault) throw new UsageError(fault);
  const key = keyOf(spelling);
  return [key, ` # ${key.replaceAll(" ", "")} `];
}

/** What is not plain ASCII may be spelt as anything. */
const mayBeAnything = String.raw`[^\t-\r -%'-_a-~]`;
/** But punctuation and emoji, which half of all posts have, are spelt as no letter, unless they show one. */
const mayBeLetter = String.raw`[^\t-\r -~\u2010-\u2027\u2600-\u27bf\ud83c-\ud83e\udc00-\udfff\ufe0f]|\ud83c[\udd00-\udde5]|\ud83e[\udff0-\udff9]|\ufe0f\w|(?<!\S)\ufe0f`;

/**
 * Gives a function that finds the part of a text, between spaces, outside which none of the keys can be. Cutting a text
 * into pieces takes several times as long as classifying it, and most of a post is plainly not the target.
 */
function partFinder(keys: readonly string[]): (text: string) => Span | undefined {
  const pieces = keys.map((key) => key.trim().split(" "));
  const firsts = new Set(pieces.map(([first, second]) => (first === "#" ? (second ?? first) : first)));
  const escaped = Array.from(firsts, (first) =>
    first.replace(/[^\w]/g, (sign) => (sign < "\x7f" ? `\\${sign}` : sign)),
  );
  const odd = [...firsts].every((first) => /^[a-z\d]+$/.test(first)) ? mayBeLetter : mayBeAnything;
  const hints = new RegExp(String.raw`(?:${escaped.join("|")}|${odd}|&#?\w{1,30};)\S*`, "gi");
  const following = new RegExp(String.raw`(?:\s+\S+){0,${Math.max(...pieces.map(({ length }) => length)) - 1}}`, "y");
  return (text) => {
    let [start, end] = [-1, 0];
    for (let match = hints.exec(text); match; match = hints.exec(text)) {
      if (start < 0) start = match.index;
      end = hints.lastIndex;
    }
    if (start < 0) return undefined;
    following.lastIndex = end;
    following.test(text);
    // A sign and a space may stand before the first word, as in "# acme".
    return { start: text.lastIndexOf(" ", text.lastIndexOf(" ", start) - 2) + 1, end: following.lastIndex };
  };
}

const manyKeys = 32;

/** A text is often searched for several targets in a row. */
let [lastText, lastPieces]: [string, Pieces] = ["", { key: " ", spans: new Map() }];

/**
 * Gives a function that finds every mention of a target in a text: whole words, in any letter case, with or without
 * accents, "@" or "#". The spans are in order and apart, and take in the "@" or "#".
 */
export function mentionFinder(target: Target): (text: string) => Span[] {
  const spellings: readonly string[] = Array.isArray(target) ? target : [target];
  if (spellings.length === 0) throw new UsageError("The target has no spelling. Give at least one.");
  const keys = [...new Set(spellings.flatMap(keysOf))];
  // Of many keys, only those are tried whose last piece the text has.
  const byLastPiece = new Map<string, string[]>();
  for (const wanted of keys) {
    const piece = wanted.trim().split(" ").pop() as string;
    byLastPiece.set(piece, [...(byLastPiece.get(piece) ?? []), wanted]);
  }
  const keysFor = (key: string): Iterable<string> =>
    keys.length <= manyKeys ? keys : new Set(key.split(" ").flatMap((piece) => byLastPiece.get(piece) ?? []));
  const partOf = keys.length <= manyKeys ? partFinder(keys) : (text: string) => ({ start: 0, end: text.length });
  return (whole) => {
    const part = partOf(whole);
    if (!part) return [];
    const text = whole.slice(part.start, part.end);
    if (text !== lastText) [lastText, lastPieces] = [text, piecesOf(text)];
    const { key, spans } = lastPieces;
    const found: Span[] = [];
    for (const wanted of keysFor(key)) {
      const last = wanted.lastIndexOf(" ", wanted.length - 2);
      for (let at = key.indexOf(wanted); at >= 0; at = key.indexOf(wanted, at + wanted.length - 1)) {
        const { start } = spans.get(at) as Span;
        const hasSign = text[start - 1] === "@" || text[start - 1] === "#";
        found.push({
          start: part.start + start - Number(hasSign),
          end: part.start + (spans.get(at + last) as Span).end,
        });
      }
    }
    return merged(found);
  };
}

const rememberedFinder = remembered((spellings) => mentionFinder(JSON.parse(spellings)), 1000);

/** The finder of a target that is asked about once, or that changes from post to post. */
export const finderOf = (target: Target): ((text: string) => Span[]) =>
  rememberedFinder(JSON.stringify(target) ?? "null");

/** Every mention of a target in a text. */
export function findMentions(text: string, target: Target): Span[] {
  return finderOf(target)(text);
}

function merged(spans: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = apart.at(-1);
    if (last && span.start < last.end)
      apart[apart.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
    else apart.push(span);
  }
  return apart;
}
