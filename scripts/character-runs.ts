// Unicode's facts as the table that wasm/text/spellings.ts searches. Asking a pattern for them while reading would take
// longer than the first thousands of posts do.
import { longestFold, plainSpelling } from "../src/text/plain-spelling.js";

/** The bits of `Property` in wasm/text/characters.ts, in order. */
const properties: readonly RegExp[] = [
  /\p{Extended_Pictographic}/u,
  /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u,
  /\p{sc=Han}/u,
];
const [isLetter, losesAccent, isShifted, isListed] = [3, 4, 5, 6].map((bit) => 1 << bit);
const codePointBits = 20;

/** What the code points of one run share: their `Bit`s and their value, as wasm/text/spellings.ts reads them. */
function factsOf(codePoint: number, indexOf: (spelling: string) => number): [bits: number, value: number] {
  const character = String.fromCodePoint(codePoint);
  const spelling = plainSpelling(codePoint);
  // The keycap's frame is a mark, and no letter.
  const inWords = codePoint <= 0xffff && character !== "\u20e3" && /[\p{L}\p{M}\p{Nd}]/u.test(character);
  const accent = inWords && /[\u0300-\u036f]/.test(character.normalize("NFD")) ? losesAccent : 0;
  const bits = properties.reduce(
    (all, pattern, bit) => all | (Number((inWords || bit === 0) && pattern.test(character)) << bit),
    accent | (inWords ? isLetter : 0),
  );
  // Only a character that is left in the normal text needs a lower case.
  if (spelling === character) return [bits, inWords ? character.toLowerCase().charCodeAt(0) - codePoint : 0];
  if (spelling.length === 1 && spelling !== " ") return [bits | isShifted, spelling.charCodeAt(0) - codePoint];
  return [bits | isListed, indexOf(spelling)];
}

/** Between these planes' ends and starts there is nothing that has a property or another spelling. */
const listed = [
  [0, 0x30000],
  [0xdffff, 0xe1000],
];

/** An AssemblyScript module. A run is its first code point under its bits, in two halves, and its value. */
export function characterRuns(): string {
  const runs: string[] = [];
  const spellings = new Map<string, number>();
  const indexOf = (spelling: string): number =>
    spellings.get(spelling) ?? spellings.set(spelling, spellings.size).size - 1;
  let last = "";
  for (const [from, to] of listed) {
    for (let codePoint = from; codePoint <= to; codePoint++) {
      const [bits, value] = factsOf(codePoint, indexOf);
      const [start, facts] = [codePoint | (bits << codePointBits), `${bits},${value & 0xffff}`];
      if (facts !== last) runs.push(`${start & 0xffff},${start >> 16},${value & 0xffff}`);
      last = facts;
    }
  }
  const units = Array.from(spellings.keys(), (spelling) => [
    ...Array.from({ length: longestFold }, (_, at) => spelling.charCodeAt(at) || 0),
    spelling.length + 1,
  ]);
  return (
    `export const runCount = ${runs.length};\nexport const runs = memory.data<u16>([${runs.join(",\n")}]);\n` +
    `export const listedSpellings = memory.data<u16>([${units.join(",\n")}]);\n`
  );
}
