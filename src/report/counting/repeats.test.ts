import fc from "fast-check";
import { expect, test } from "vitest";
import { Fingerprints, fingerprint } from "./fingerprints.js";
import { RepeatFinder } from "./repeats.js";

const post = "The night tram to the harbour is late again";

test.each([
  [post, post, "copies"],
  [`${post} https://example.com/1`, `  ${post.toUpperCase()}  https://example.com/2`, "copies"],
  ["@ring thanks", "@ring thanks", "copies"],
  [post, `RT @ann: ${post}`, "retweets"],
  [`RT @ann: ${post}`, post, "retweets"],
  ["Trams are tramtastic", "Oh no. “@ring: Trams are tramtastic” why", "retweets"],
  ["Trams are tramtastic", "stop it😂RT @ring Trams are tramtastic", "retweets"],
  [`@ring ${post}`, `@city ${post}!!! #fail #late`, "nearCopies"],
  [post, `${post} you know`, "nearCopies"],
  [post, `Honestly, ${post}`, "nearCopies"],
  [`${post}, 14 minutes`, `${post}, 9 minutes`, "nearCopies"],
])("after %j, %j is a repeat", (first, second, kind) => {
  const finder = new RepeatFinder();
  const [before, after] = [first, second].map((text) => finder.see(text));
  expect([before.isRepeat, after.isRepeat]).toEqual([false, true]);
  expect(finder.noise).toEqual({ retweets: 0, copies: 0, nearCopies: 0, repeats: 1, [kind]: 1 });
});

test.each([
  ["@ring thanks", "@city thanks"],
  ["@ring 😡", "@ring 😊"],
  ["https://example.com/1", "https://example.com/2"],
  [post, post.replace("late", "not late")],
  ["The best tram I have ever been on", "Not the best tram I have ever been on"],
  [`${post}, great`, `${post}, awful`],
  ["Trams are late", "I waited for an hour in the rain and then walked all the way home. RT @ring: Trams are late"],
  ["a smart @ring app", "the art @ring app"],
])("after %j, %j is none", (first, second) => {
  const finder = new RepeatFinder();
  for (const text of [first, second]) finder.see(text);
  expect(finder.noise).toEqual({ retweets: 0, copies: 0, nearCopies: 0, repeats: 0 });
});

test("any text is a repeat the second time", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.boolean(), (text, isRetweet) => {
    const finder = new RepeatFinder();
    return !finder.see(text, isRetweet).isRepeat && finder.see(text, isRetweet).isRepeat;
  });
  fc.assert(property, { seed: 1 });
});

test("fingerprints keep many like texts apart, and remember each", () => {
  const seen = new Fingerprints();
  const prints = Array.from({ length: 100_000 }, (_, at) => fingerprint(`post ${at}`));
  expect(prints.filter((print) => seen.add(print))).toEqual([]);
  expect(prints.every((print) => seen.has(print))).toBe(true);
});
