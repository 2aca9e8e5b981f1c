import type { Random } from "../../../src/math/random.js";
import { softmax } from "../../../src/math/vector.js";
import type { Example, Scores, Target } from "../example.js";
import { groupAdjectives, places, someNames } from "../people.js";
import { clauses, facts, joins, oneSidedClauses, phrases, plainClauses, rankings } from "./rules.js";
import { plainWords, polarWords } from "./words.js";

/** A text in which each target stands as [words=polarity]. */
interface Clause {
  readonly marked: string;
  readonly polarity: number;
}

const words: Record<string, readonly string[]> = {
  ...plainWords,
  name: someNames,
  place: places,
  group: groupAdjectives,
};

/** Where a sentence's choices come from. */
export interface Choices {
  readonly random: Random;
  /** It may give another word of the kind `name`, in place of one from words.ts. */
  readonly otherWord?: (name: string, side: number) => string | undefined;
}

/** A polarity of 0 is neutral at 85%, one of 0.5 positive at 68%, and one of 1 positive at 95%. */
export function scoresOf(polarity: number): Scores {
  const strength = Math.min(Math.abs(polarity), 1);
  const lean = 3.2 * Math.sign(polarity) * strength;
  const logits = Float64Array.of(-lean, 2.4 * (1 - strength) ** 2 + 0.3 * strength, lean);
  softmax(logits);
  return [...logits];
}

/** `side` is 0 for favourable words and 1 for unfavourable ones. */
function expand(form: string, side: number, choices: Choices): string {
  const { random, otherWord } = choices;
  const next = form
    .replace(/\{([^{}]*)\}/g, (_, options: string) => random.pick(options.split("|")))
    .replace(
      /<(\w+)>/g,
      (_, name: string) =>
        phrases[name] ?? otherWord?.(name, side) ?? random.pick(polarWords[name]?.[side] ?? words[name]),
    );
  return next === form ? form : expand(next, side, choices);
}

function clauseOf(form: string, side: number, polarity: number, choices: Choices): Clause {
  const { random } = choices;
  const parts = expand(form, side, choices)
    .replaceAll("]", `=${polarity}]`)
    .trim()
    .split(/ +(?![^[]*\])/);
  // A word put in at random keeps a learner from knowing a form by its exact run of words.
  if (parts.length > 2 && random.below(3) === 0)
    parts.splice(random.below(parts.length), 0, random.pick(plainWords.filler));
  return { marked: parts.join(" "), polarity };
}

const withEachForm = (rules: typeof clauses): (readonly [number, number, string])[] =>
  rules.flatMap(([favourable, unfavourable, ...forms]) =>
    forms.map((form) => [favourable, unfavourable, form] as const),
  );
const [twoSided, plain, oneSided] = [clauses, plainClauses, oneSidedClauses].map(withEachForm);

function clause(choices: Choices, rules: typeof twoSided): Clause {
  const { random } = choices;
  const kind = random.uniform();
  if (kind < 0.17) return clauseOf(random.pick(facts), 0, 0, choices);
  const rule = random.pick(kind < 0.23 ? oneSided : rules);
  const side = kind < 0.23 ? Number(rule[0] === 0) : random.below(2);
  return clauseOf(rule[2], side, rule[side] as number, choices);
}

function joined(choices: Choices): Clause {
  const { random } = choices;
  const [first, second] = [0, 1].map(() => clause(choices, random.uniform() < 0.7 ? plain : twoSided));
  const [firstWeight, secondWeight, form] = random.pick(joins);
  const marked = expand(form, 0, choices).replace(/\b[AB]\b/g, (slot) => (slot === "A" ? first : second).marked);
  // Beside a plain fact, an opinion stands whether or not it is conceded.
  const [a, b] = [first.polarity, second.polarity];
  return { marked, polarity: a * b === 0 ? 0.8 * (a + b) : firstWeight * a + secondWeight * b };
}

function ranking(choices: Choices): Example {
  const { random } = choices;
  const [firstWins, form] = random.pick(rankings);
  const thing = (wins: boolean): string => expand(`{[<brand>=|the [<noun>=}${wins ? 0.8 : -0.7}]`, 0, choices);
  const marked = expand(form, 0, choices).replace(/\b[AB]\b/g, (slot) => thing((slot === "A") === firstWins));
  return unmark(marked);
}

function unmark(marked: string): Example {
  const targets: Target[] = [];
  let dropped = 0;
  const text = marked.replace(/\[(.*?)=(.*?)\]/g, (whole, name: string, polarity: string, at: number) => {
    targets.push({ start: at - dropped, end: at - dropped + name.length, scores: scoresOf(Number(polarity)) });
    dropped += whole.length - name.length;
    return name;
  });
  return { text, targets };
}

/** A sentence of the grammar, model-labelled by its rules. */
export function generate(choices: Choices): Example {
  const { random } = choices;
  const kind = random.uniform();
  if (kind < 0.02) return ranking(choices);
  const { marked, polarity } = kind < 0.3 ? joined(choices) : clause(choices, twoSided);
  const ending = /[?!]$/.test(marked) ? "" : random.pick(polarity === 0 ? ["", "."] : ["", "", ".", ".", ".", "!"]);
  const sentence =
    marked
      .trim()
      .replace(/ {2,}/g, " ")
      .replace(/\ba (?=[aeio])/g, "an ") + ending;
  const cased =
    random.below(3) === 0 ? sentence : sentence.replace(/(?<=^|[.?!] )[a-z]/g, (first) => first.toUpperCase());
  return { ...unmark(cased), scores: scoresOf(polarity) };
}
