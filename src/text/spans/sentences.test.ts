import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize } from "../tokenize.js";
import { sentenceSpans } from "./sentences.js";

test.each([
  "Dr. Lee was kind. |The wait was not.",
  "We left at 5.30 p.m. on Monday. |It rained.",
  "We left at 5.30 p.m. |The rest stayed until 6 a.m. Tuesday.",
  "I waited... and waited… and well... I left.",
  "I waited... |Nobody came.",
  "See https://example.com/a.b?c=d or www.example.com/x.html today. |It is good.",
  "Loved it! 😍😍😍 |Never again.",
  "Loved it 😍😍😍 |The staff were kind :) and quick",
  "I ❤️ New York",
  "great food. |bad service!!! |why?",
  '"Why?" she asked. |He said "No." |We left.',
  "J. K. Rowling is in the U.S. Senate, e.g. on Fridays.",
  "It cost $4.50 at Acme Inc. in St. Louis, room No. 5.",
  "It was late.|The crew used Node.js.",
  "1. Wash it\n|2. Dry it",
  "Good screen\n|bad battery",
  "The parcel that I ordered from you at the start of last month has\nstill not come.\n\n|Why?",
  "很好。|很差！",
])("%j", (marked) => {
  const text = marked.replaceAll("|", "");
  const sentences = sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
  expect(sentences).toEqual(marked.split("|").map((sentence) => sentence.trim()));
});

test("every token lies in exactly one sentence", () => {
  const unit = fc.constantFrom("Dr", "The", "a", "5", ".", "...", "!", '"', ")", " ", " ", "\n", "😍", ":)", "。");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const spans = sentenceSpans(text);
      for (const token of tokenize(text)) {
        expect(spans.filter(({ start, end }) => start <= token.start && token.end <= end)).toHaveLength(1);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
