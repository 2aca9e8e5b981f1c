import { expect, test } from "vitest";
import { tokenize } from "../../text/tokenize.js";
import { withoutHandles } from "./analysed-post.js";

test.each([
  ["RT @anna: so good: @bob https://example.com/a #yes", "so good : #yes"],
  ["true rt @anna it is", "true it is"],
  ["please RT : thanks", "please RT : thanks"],
])("%s loses its user names, links and retweet handles", (text, kept) => {
  expect(withoutHandles(tokenize(text)).map((token) => token.text)).toEqual(kept.split(" "));
});
