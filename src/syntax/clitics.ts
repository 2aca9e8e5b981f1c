import { cues } from "../text/scope.js";

/** Words that are two without an apostrophe to show it, each with the length of its first part. */
const fused = new Map(
  [
    ..."can+not gon+na wan+na got+ta lem+me gim+me i+m i+ve you+re they+re that+s what+s there+s he+s she+s".split(" "),
    ...cues.filter(({ form }) => form.endsWith("n't")).map(({ form }) => form.replace("n't", "+nt")),
  ].map((word) => [word.replace("+", ""), word.indexOf("+")]),
);

/** A token as the words that treebanks have: "don't" is "do" and "n't", and "I'm" is "I" and "'m". */
export function splitClitics(token: string): string[] {
  const cut =
    fused.get(token.toLowerCase()) ?? /^(\p{L}+?)(?:n['’]t|['’](?:s|m|re|ve|ll|d))$/iu.exec(token)?.[1].length;
  return cut === undefined ? [token] : [token.slice(0, cut), token.slice(cut)];
}
