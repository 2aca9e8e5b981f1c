import { characterSet, isDigit, isLetter, lowerCase, space } from "./characters.js";

const [dot, slash, colon, at] = Array.from("./:@", (character) => character.charCodeAt(0));
const inHost = characterSet(".-_+@");
const endsLink = characterSet('"<>');
const trailing = characterSet(".,;:!?)]}'*");
const schemes = ["https", "http", "ftp"];
const commonDomains = ["com", "org", "net", "edu", "gov", "io", "co.uk"];
/** Bounds the look ahead from each word, which keeps the scan linear. */
const longestHost = 80;

function spells(codes: Uint16Array, start: number, word: string): boolean {
  for (let i = 0; i < word.length; i++) {
    if ((lowerCase[codes[start + i]] || codes[start + i]) !== word.charCodeAt(i)) return false;
  }
  return true;
}

/** Where a scheme starts in the word from `start` to `end`, as in "excellenthttps://"; -1 if there is none. */
export function schemeStart(codes: Uint16Array, start: number, end: number): number {
  if (codes[end] !== colon || codes[end + 1] !== slash) return -1;
  for (const scheme of schemes) {
    if (end - scheme.length >= start && spells(codes, end - scheme.length, scheme)) return end - scheme.length;
  }
  return -1;
}

/** Whether the word from `start` to `end` opens a link with no scheme, or an email address. */
export function opensBareLink(codes: Uint16Array, start: number, end: number): boolean {
  if ((codes[end] !== dot && codes[end] !== at) || lowerCase[codes[end + 1]] === 0) return false;
  if (end - start === 3 && spells(codes, start, "www.")) return true;
  let lastDot = -1;
  let isAddress = false;
  let position = end;
  for (; position - start < longestHost; position++) {
    const code = codes[position];
    if (code >= 128 || (lowerCase[code] === 0 && !(inHost[code] && lowerCase[codes[position + 1]]))) break;
    if (code === dot) lastDot = position;
    if (code === at) [isAddress, lastDot] = [true, -1];
  }
  const domainLength = position - lastDot - 1;
  if (lastDot < 0 || domainLength < 2 || isDigit(codes[lastDot + 1])) return false;
  if (isAddress || (codes[position] === slash && domainLength <= 3 && isLetter(codes[position - 1]))) return true;
  return commonDomains.some((domain) => spells(codes, position - domain.length - 1, `.${domain}`));
}

/** Where a link ends, given a position inside it. Punctuation at its end belongs to the sentence. */
export function linkEnd(codes: Uint16Array, inside: number): number {
  let end = inside;
  for (let code = codes[end]; code !== space && endsLink[code] === 0; code = codes[++end]) {
    if (code >= 128 && lowerCase[code] === 0) break;
  }
  while (end > inside && trailing[codes[end - 1]] === 1) end--;
  return end;
}
