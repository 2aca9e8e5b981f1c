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
import { keyOf, recall, remember } from "./forms";

const longestFace = 5;
const upright: u64 = 1;
const detached: u64 = 2;

/** For each pair of ASCII characters: whether a face starts so. It rules out most tokens at once. */
const openings = memory.data(128 * 128);

export function addFace(length: i32, isUpright: bool): void {
  store<u8>(<u32>load<u16>(formAddress) * 128 + load<u16>(formAddress, 2), 1, openings);
  remember(~keyOf(formAddress, length), isUpright ? upright : detached);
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
