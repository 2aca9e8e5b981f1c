import fc from "fast-check";
import { expect, test } from "vitest";
import { findMentions } from "../../text/spans/mentions.js";
import { subjectFinder } from "./subjects.js";

test("one search for many subjects finds what a search for each does", () => {
  const pieces = ["lost", "bag", "Bag", "tag", "#lostbag", "@bag", "café", "cafe", "行李", "wi-fi", "wi fi", "!", "x"];
  const phrase = (maxLength) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((words) => words.join(" "));
  const subjects = fc.array(fc.array(phrase(2), { minLength: 1, maxLength: 3 }), { maxLength: 30, size: "max" });
  const property = fc.property(subjects, phrase(10), (lists, text) => {
    const found = subjectFinder(lists.map((words) => ({ name: "", words })))(text);
    expect(lists.map((_, at) => found.get(at) ?? [])).toEqual(lists.map((words) => findMentions(text, words)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
