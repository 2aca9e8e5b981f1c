import {
  closingBracket,
  closingParenthesis,
  codeAt,
  formAddress,
  isLetter,
  isWordCode,
  space,
  textAddress,
} from "./characters";
import { formAt, itemEnd, keyOf, recall, remember } from "./forms";

const longestFace = 5;
const upright: u64 = 1;
const detached: u64 = 2;

/** For each pair of ASCII characters: whether a face starts so. It rules out most tokens at once. */
const openings = memory.data(128 * 128);

/** Takes the faces that were spelt out, with spaces between them. */
export function addFaces(length: i32, areUpright: bool): void {
  for (let start = 0, end = 0; start < length; start = end + 1) {
    end = itemEnd(start, length);
    store<u8>(formAt(start) * 128 + formAt(start + 1), 1, openings);
    remember(~keyOf(formAddress + (start << 1), end - start), areUpright ? upright : detached);
  }
}

// @inline
export function mayOpenFace(first: u32, second: u32): bool {
  return (first | second) < 128 && load<u8>(first * 128 + second, openings) != 0;
}

/** Where the emoticon at `start` ends, a repeated mouth included; `start` if there is none. */
export function faceEnd(start: i32): i32 {
  const standsAlone = start == 0 || codeAt(start - 1) == space;
  let found = start;
  for (let end = start + 1; end <= start + longestFace && codeAt(end - 1) != space; end++) {
    const mouth = codeAt(end - 1);
    const shape = recall(~keyOf(textAddress + (start << 1), end - start));
    if (shape == 0 || (shape == detached && !standsAlone)) continue;
    let after = end;
    while (codeAt(after) == mouth) after++;
    // "Note:Don't", "price:$5" and "see:(below)" have no face, but "ok:)bye" has.
    const isSmile = shape == upright && (mouth == closingParenthesis || mouth == closingBracket);
    if (!isWordCode(codeAt(after)) || (isSmile && isLetter(codeAt(after)))) found = after;
  }
  return found;
}
