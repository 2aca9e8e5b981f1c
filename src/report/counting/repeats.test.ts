import fc from "fast-check";
import { expect, test } from "vitest";
import { Fingerprints, fingerprint } from "./fingerprints.js";
import { RepeatFinder } from "./repeats.js";

const post = "The night tram to the harbour is late again";

test.each([
  [post, post, "copies"],
  [`${post} https://example.com/1`, `  ${post.toUpperCase()}  https://example.com/2`, "copies"],
  [`${post} to Zürich`, `${post} to Zürich`.normalize("NFD"), "copies"],
  ["夜班电车今天又晚点了真是让人生气", "夜班电车今天又晚点了真是让人生气", "copies"],
  [post, post.replaceAll(" ", " \n"), "copies"],
  [`${post} 𠮷野家 #late`, `${post} 𠮷野家 #slow`, "nearCopies"],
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
  const [before, after] = [first, second].map((text) => finder.see({ text }));
  expect([before.isRepeat, after.isRepeat]).toEqual([false, true]);
  expect(finder.noise).toEqual({ retweets: 0, copies: 0, nearCopies: 0, repeats: 1, [kind]: 1 });
});

test.each([
  ["Very good", "Very good"],
  ["很好", "很好"],
  ["@ring thanks", "@city thanks"],
  ["@ring 😡", "@ring 😊"],
  ["https://example.com/1", "https://example.com/2"],
  [post, post.replace("late", "not late")],
  ["The best tram I have ever been on", "Not the best tram I have ever been on"],
  [`#Never ${post}`, `#Always ${post}`],
  [post, post.replace("night tram", "tram night")],
  [`${post}, great`, `${post}, awful`],
  ["Trams are late", "I waited for an hour in the rain and then walked all the way home. RT @ring: Trams are late"],
  ["a smart @ring app", "the art @ring app"],
])("after %j, %j is none", (first, second) => {
  const finder = new RepeatFinder();
  for (const text of [first, second]) finder.see({ text });
  expect(finder.noise).toEqual({ retweets: 0, copies: 0, nearCopies: 0, repeats: 0 });
});

test("a retweet, or a text of six words, is a repeat the second time", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.boolean(), (text, isRetweet) => {
    const finder = new RepeatFinder();
    const seen = { text: isRetweet ? text : `${post} ${text}`, isRetweet };
    return !finder.see(seen).isRepeat && finder.see(seen).isRepeat;
  });
  fc.assert(property, { seed: 1 });
});

test("a copy repeats only a post of its own group, and a retweet one of any", () => {
  const finder = new RepeatFinder();
  const texts = { a: post, b: post, B: `${post} you know`, c: `RT @ann: ${post}` };
  const sightings = Object.entries(texts).map(([group, text]) => finder.see({ text, group }));
  expect(sightings.map(({ isRepeat }) => isRepeat)).toEqual([false, false, true, true]);
  expect(new Set(sightings.map(({ family }) => family)).size).toBe(1);
});

test("fingerprints keep many like texts apart, and remember each", () => {
  const seen = new Fingerprints();
  const prints = Array.from({ length: 100_000 }, (_, at) => fingerprint(`post ${at}`));
  expect(prints.filter((print) => seen.add(print))).toEqual([]);
  expect(prints.every((print) => seen.has(print))).toBe(true);
});
