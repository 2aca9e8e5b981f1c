// Generated sentences, model-labelled, for choosing between students. Neither their words nor their exact forms are in
// the grammar that the student learns from.
import { favourable, things, unfavourable } from "./words.js";

export interface SuiteCase {
  readonly text: string;
  /** The labels that pass. A negated complaint may be neutral. */
  readonly labels: readonly string[];
}

/** For each kind: whether its forms turn the adjective round, and the forms. A is the adjective, and T the thing. */
const kinds: Readonly<Record<string, readonly [turns: boolean, ...forms: string[]]>> = {
  plain: [
    false,
    "That T turned out A.",
    "An utterly A T, all in all",
    "Her T struck me as A",
    "we found the T A yesterday",
  ],
  negation: [
    true,
    "That T certainly was not A.",
    "I would not describe the T as A",
    "Their T is not in any sense A",
    "The T has never once been A",
    "not the most A T",
  ],
  "no negation": [
    false,
    "There is no denying that the T is A",
    "I could not get over how A that T was",
    "Not surprisingly, the T was A",
    "No joke, the T is A",
  ],
  expectation: [
    true,
    "Friends promised that the T would be A, but it was not.",
    "I imagined an A T. It wasn't.",
    "They advertise the T as A, which it is not",
    "We hoped or feared the T might be A but it never was",
  ],
  "answer no": [
    true,
    "Would I call the T A? No.",
    "An A T? Not by a long way.",
    "So was that T A after all? Nope.",
    "You ask if the T is A. It is not.",
  ],
  "answer yes": [false, "Would I call the T A? Yes.", "So was that T A after all? It sure was.", "An A T? Indeed!"],
  past: [true, "Years ago this T used to be so A", "That T stopped being A long ago", "The T was A once, but not now"],
  contrast: [
    false,
    "The box looked O, but the T itself is A.",
    "O at the start, but in the end an A T",
    "Despite the O entrance, the T was A",
    "An A T, though the parking is O",
  ],
  superlative: [false, "I have never come across a more A T", "No T could be more A", "It could hardly be more A"],
  repetition: [false, "A A A", "A, A, A, A T", "so so so A"],
  greeting: [false, "Hello again, the T you sent is A. Kind regards", "Hey folks! My new T is A"],
};

const article = (text: string): string => text.replace(/\b([Aa])n (?=[^aeiou])/g, "$1 ");

/** Thousands of cases of each kind. */
export function behaviourSuite(): Map<string, SuiteCase[]> {
  const sides = [
    { words: favourable, others: unfavourable, kept: ["positive"], turned: ["negative"] },
    { words: unfavourable, others: favourable, kept: ["negative"], turned: ["positive", "neutral"] },
  ];
  const casesOf = (form: string, turns: boolean): SuiteCase[] =>
    sides.flatMap(({ words, others, kept, turned }) =>
      words.flatMap((word, at) =>
        things.map((thing, shift) => {
          const slots: Record<string, string> = { A: word, T: thing, O: others[(at + shift) % others.length] };
          return { text: article(form.replace(/\b[ATO]\b/g, (slot) => slots[slot])), labels: turns ? turned : kept };
        }),
      ),
    );
  return new Map(
    Object.entries(kinds).map(([kind, [turns, ...forms]]) => [kind, forms.flatMap((form) => casesOf(form, turns))]),
  );
}
