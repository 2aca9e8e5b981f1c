import { remembered } from "../../text/remembered.js";
import { mentionFinder } from "../../text/spans/mentions.js";
import type { Span } from "../../text/spans/span.js";
import type { Subject } from "../data.js";
import { appendTo } from "./post-counter.js";

/**
 * Gives the function that finds each subject that a text names, by its index, with its mentions. A text is searched once
 * for all their words, so the time does not grow with their number.
 */
export function subjectFinder(subjects: readonly Subject[]): (text: string) => ReadonlyMap<number, readonly Span[]> {
  const none = new Map<number, Span[]>();
  if (subjects.length === 0) return () => none;
  const findAny = mentionFinder(subjects.flatMap(({ words }) => words));
  const finders = subjects.map(({ words }) => mentionFinder(words));
  const within = remembered((mention) =>
    finders.flatMap((find, subject) => find(mention).map((span) => ({ subject, ...span }))),
  );
  return (text) => {
    const found = new Map<number, Span[]>();
    for (const any of findAny(text)) {
      for (const { subject, start, end } of within(text.slice(any.start, any.end))) {
        appendTo(found, subject, { start: any.start + start, end: any.start + end });
      }
    }
    return found;
  };
}
