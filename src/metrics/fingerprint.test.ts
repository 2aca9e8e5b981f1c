import { expect, test } from "vitest";
import { fingerprintOf, Overlap } from "./fingerprint.js";

const posts = (from, count) => Array.from({ length: count }, (_, at) => ({ text: `Tram ${from + at} was late` }));

function shareOf(fingerprint, given) {
  const overlap = new Overlap([fingerprint]);
  for (const { text } of given) overlap.add(text);
  return overlap.share();
}

test("the share of training posts is found, in a small model and in a large one", () => {
  const [small, large] = [300, 100_000].map((count) => fingerprintOf(posts(0, count)));
  expect(shareOf(small, posts(0, 10))).toBe(1);
  expect(Math.abs(shareOf(small, posts(240, 200)) - 0.3)).toBeLessThan(0.1);
  expect(Math.abs(shareOf(large, posts(99_000, 4000)) - 0.25)).toBeLessThan(0.05);
  expect(shareOf(large, posts(500, 100))).toBe(1);
  expect(atob(large.bits)).toHaveLength(2 ** 14);
});

test("other posts raise no alarm, however many they are and however often they repeat", () => {
  const fingerprint = fingerprintOf(posts(0, 300));
  const files = Array.from({ length: 300 }, (_, file) => posts(1000 * (file + 1), 1 + file));
  files.push([], posts(1000, 50_000), Array(500).fill(posts(0, 1)[0]));
  expect(files.filter((file) => shareOf(fingerprint, file) > 0)).toEqual([]);
});

test("no single post can be shown to have been trained on: about one text in nine matches", () => {
  const fingerprint = fingerprintOf(posts(0, 5000));
  const filled = Array.from(Buffer.from(fingerprint.bits, "base64"), (byte) =>
    byte.toString(2).replaceAll("0", ""),
  ).join("");
  expect(filled.length / fingerprint.slots).toBeCloseTo(1 - Math.exp(-1 / 8), 2);
  expect(shareOf(fingerprint, posts(0, 3))).toBe(0);
});

test("case, spacing, links and entities do not hide a post, and the order of posts leaves no trace", () => {
  const fingerprint = fingerprintOf(posts(0, 20));
  const exported = posts(0, 20).map(({ text }) => ({ text: ` ${text.toUpperCase()} &amp; https://example.com/a\n` }));
  expect(fingerprintOf(exported.toReversed())).toEqual(fingerprint);
});

test("a text keeps its slot from release to release", () => {
  expect(fingerprintOf(posts(0, 8))).toEqual({ slots: 64, bits: "IAAAACQgBVA=" });
});
