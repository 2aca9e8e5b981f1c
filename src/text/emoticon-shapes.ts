import { isLetter, lowerCase, space } from "./characters.js";

function combine(...parts: readonly (readonly string[])[]): string[] {
  return parts.reduce<string[]>((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)), [""]);
}

/** Faces that may follow a word directly, as in "thanks:)". */
const upright = new Set([
  ...combine(["", ">"], [":", "=", ";"], ["", "'"], ["", "-", "^"], Array.from(")(][}{DPpOo0Ss/\\|*3$")),
  ...combine([":", "="], ["", "-", "^"], Array.from("<>@#~BbcLXxd")),
  ...combine([":o", ":c"], Array.from(")(][}{")),
  ..."<3 </3 <\\3 ^^ ^_^ ^.^ ^-^ ^__^ -_- -__- -___- -.- -.-' -_-' >_< >.< >< ._. ;_; ;-; *_* =_= >_> <_<".split(" "),
]);

/** Faces that are faces only between spaces: "8)" also ends a bracket, and "D:" a name. */
const detached = new Set([
  ...combine(["(", ")", "[", "D"], ["", "-", "^", "'", "-'"], [":", "=", ";"]),
  ...combine(["x", "X"], ["", "-"], ["D"]),
  ...combine(["o", "O", "0"], ["_", "."], ["o", "O"]),
  ..."8-) 8) 8D 8-D B^D B-) *) *-) D:< o_0 T_T T.T v.v u_u x_x \\o/ /o/ \\o\\ \\m/ :^ =^ ;^ :-,".split(" "),
]);

const longestFace = 5;

/** Most tokens are ruled out by their first two characters. */
const openings = new Uint8Array(128 * 128);
for (const face of [...upright, ...detached]) openings[face.charCodeAt(0) * 128 + face.charCodeAt(1)] = 1;

export function mayOpenEmoticon(first: number, second: number): boolean {
  return (first | second) < 128 && openings[first * 128 + second] === 1;
}

/** Where the emoticon at `start` ends, a repeated mouth included; `start` if there is none. */
export function emoticonEnd(codes: Uint16Array, start: number): number {
  const isDetached = start === 0 || codes[start - 1] === space;
  let found = start;
  let face = "";
  for (let end = start + 1; end <= start + longestFace && codes[end - 1] !== space; end++) {
    face += String.fromCharCode(codes[end - 1]);
    const mouth = codes[end - 1];
    const isUpright = upright.has(face);
    if (!isUpright && !(isDetached && detached.has(face))) continue;
    let after = end;
    while (codes[after] === mouth) after++;
    // "Note:Don't", "price:$5" and "see:(below)" have no face.
    const isBracketOrSign = mouth !== 0x29 && mouth !== 0x5d;
    const runsOn = lowerCase[codes[after]] !== 0 && (isBracketOrSign || !isLetter(codes[after]));
    if (isUpright ? !runsOn : lowerCase[codes[after]] === 0) found = after;
  }
  return found;
}
