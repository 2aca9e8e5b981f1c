// Unicode's facts as the table that wasm/text/spellings.ts searches. Asking a pattern for them while reading would take
// longer than the first thousands of posts do.
import { longestFold, plainSpelling } from "../src/text/plain-spelling.js";

/** The bits of `Property` in wasm/text/characters.ts, in order. */
const properties: readonly RegExp[] = [
  /\p{Extended_Pictographic}/u,
  /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u,
  /\p{sc=Han}/u,
];
const [isLetter, losesAccent, isShifted] = [5, 6, 7].map((bit) => 1 << bit);

/** What the code points of one run share, as five numbers of 16 bits. */
function factsOf(codePoint: number): number[] {
  const character = String.fromCodePoint(codePoint);
  const spelling = plainSpelling(codePoint);
  // The keycap's frame is a mark, and no letter.
  const inWords = codePoint <= 0xffff && character !== "\u20e3" && /[\p{L}\p{M}\p{Nd}]/u.test(character);
  // Only a character that is left in the normal text needs a lower case.
  const isKept = spelling === character;
  const isSingle = Array.from(spelling).length === 1;
  const shift = (spelling.codePointAt(0) ?? 0) - codePoint;
  const bits =
    properties.reduce(
      (all, pattern, bit) => all | (Number((inWords || bit === 0) && pattern.test(character)) << bit),
      0,
    ) |
    (inWords ? isLetter : 0) |
    (inWords && /[\u0300-\u036f]/.test(character.normalize("NFD")) ? losesAccent : 0) |
    (isSingle ? isShifted : spelling.length << 8);
  const units = Array.from({ length: longestFold }, (_, at) => spelling.charCodeAt(at) || 0);
  const toLowerCase = isKept && inWords ? character.toLowerCase().charCodeAt(0) - codePoint : 0;
  return [bits, ...(isSingle ? [shift, shift >> 16, 0] : units), toLowerCase];
}

/** Between these planes' ends and starts there is nothing that has a property or another spelling. */
const listed = [
  [0, 0x30000],
  [0xdffff, 0xe1000],
];

/** An AssemblyScript module. A run is its first code point, in two halves, and its facts. */
export function characterRuns(): string {
  const runs: string[] = [];
  let last = "";
  for (const [from, to] of listed) {
    for (let codePoint = from; codePoint <= to; codePoint++) {
      const facts = String(factsOf(codePoint).map((value) => value & 0xffff));
      if (facts !== last) runs.push(`${codePoint & 0xffff},${codePoint >> 16},${facts}`);
      last = facts;
    }
  }
  return `export const runCount = ${runs.length};\nexport const runs = memory.data<u16>([${runs.join(",\n")}]);\n`;
}
