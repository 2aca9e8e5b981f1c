import { Random } from "../../../src/math/random.js";
import { emojiPolarity, withEvidence } from "../../texts/emoji.js";
import type { Example } from "../../texts/example.js";
import { balanced, type Gold, type GoldName } from "../../texts/gold.js";
import { type Choices, generate } from "../../texts/grammar/generate.js";
import type { ModelLabelledName } from "../../texts/model-labelled.js";
import * as rewrites from "../../texts/rewrites.js";
import type { ScoredName } from "../../texts/scored.js";
import { suiteWords } from "../suite/words.js";
import { lexiconPolarity, type WordFacts } from "./word-facts.js";

/** Posts of one origin, and what one of them weighs. The sum of an example's scores is a further weight. */
export interface ExampleSet {
  readonly weight: number;
  readonly examples: () => Iterable<Example>;
}

export interface Materials {
  readonly gold: Record<GoldName, Gold>;
  readonly scored: Record<ScoredName, readonly Example[]>;
  readonly labelled: Record<ModelLabelledName, Gold>;
  readonly facts: WordFacts;
}

const goldWeights: Record<GoldName, number> = {
  semeval: 1.5,
  kaggle: 2,
  goemotions: 2,
  dynasent: 3,
  cebab: 2,
  mams: 5,
  news: 4,
  reviews: 5,
};
const generatedCount = 300_000;

/** The pool has "http" in place of a link. */
const withLinks = (text: string): string => text.replace(/\bhttp\b/g, "t.co/x");

function asStudentReads({ text, scores = [], targets = [] }: Example): rewrites.Scored {
  const polarity = emojiPolarity(text);
  const moved = (position: number): number => withLinks(text.slice(0, position)).length;
  return {
    text: withLinks(text),
    scores: withEvidence(scores, polarity),
    targets: targets.map((target) => ({
      start: moved(target.start),
      end: moved(target.end),
      scores: withEvidence(target.scores, polarity / 2),
    })),
  };
}

/** Adjectives and nouns of the pool, so that the grammar's constructions are learnt for more than its own words. */
function poolWords(facts: WordFacts, random: Random): Choices["otherWord"] {
  const frequent = [...facts.uses].filter(
    ([form, { posts }]) => posts >= 20 && facts.taught.has(form) && !suiteWords.has(form),
  );
  const scoreOf = (form: string, label: number): number => facts.taught.get(form)?.[label] ?? 0;
  const adjectives = [1, -1].map((sign) =>
    frequent
      .filter(
        ([form, use]) =>
          use.afterDegree > 0.04 * use.afterLowerCase &&
          !form.endsWith("ly") &&
          scoreOf(form, 1 + sign) > 0.7 &&
          sign * lexiconPolarity(facts, form) > 0,
      )
      .map(([form]) => form),
  );
  const nouns = frequent
    .filter(([form, use]) => use.afterArticle > 0.3 * use.afterLowerCase && scoreOf(form, 1) > 0.7)
    .map(([form]) => form);
  return (name, side) => {
    if (random.below(2) === 0) return undefined;
    if (name === "noun") return random.pick(nouns);
    if (name === "comparative" && random.below(2) === 0) return `more ${random.pick(adjectives[side])}`;
    return ["adjective", "quality", "feeling"].includes(name) ? random.pick(adjectives[side]) : undefined;
  };
}

function* rewritten(
  rewrite: rewrites.Rewrite,
  count: number,
  draw: (random: Random) => rewrites.Scored,
): Generator<Example> {
  const random = new Random(count);
  for (let made = 0; made < count; ) {
    const example = rewrite(draw(random), random, () => draw(random));
    if (example) made++;
    if (example) yield { ...example, text: withLinks(example.text) };
  }
}

/** All that the student learns from. */
export function studentExamples({ gold, scored, labelled, facts }: Materials): Record<string, ExampleSet> {
  const [pool, further, words, phrases] = [scored.pool, scored.further, scored.words, scored.rewrites].map((examples) =>
    examples.map(asStudentReads),
  );
  const random = new Random(2);
  const choices = { random, otherWord: poolWords(facts, random) };
  const generated = Array.from({ length: generatedCount }, () => generate(choices));
  const sentences = generated.filter((example): example is rewrites.Scored => example.scores !== undefined);
  const from = (posts: readonly rewrites.Scored[], rewrite: rewrites.Rewrite, count: number): ExampleSet => ({
    weight: 1,
    examples: () => rewritten(rewrite, count, (source) => source.pick(posts)),
  });
  const mixed = [...pool.slice(0, 200_000), ...sentences.slice(0, 100_000)];
  const [sampled, written] = [
    [...labelled.english.training, ...labelled.unsure.training],
    labelled.written.training,
  ].map((examples) =>
    balanced(examples).map((example) => ({ ...example, text: withLinks(example.text) }) as rewrites.Scored),
  );
  const times = (count: number, examples: readonly rewrites.Scored[]): rewrites.Scored[] =>
    Array(count).fill(examples).flat();
  const everyday = [...sampled, ...times(8, written)];
  return {
    sampled: { weight: 2, examples: () => times(2, sampled) },
    written: { weight: 2.5, examples: () => times(6, written) },
    ...Object.fromEntries(
      Object.entries(goldWeights).map(([name, weight]) => [
        name,
        { weight, examples: () => balanced(gold[name as GoldName].training) },
      ]),
    ),
    scoredSemeval: { weight: 2, examples: () => scored.semeval },
    pool: { weight: 1, examples: () => pool },
    further: { weight: 1, examples: () => further },
    words: { weight: 0.5, examples: () => words },
    phrases: { weight: 1, examples: () => phrases },
    grammar: { weight: 1.5, examples: () => generated },
    emoji: from(mixed, rewrites.withEmoji, 50_000),
    emojiAlone: from(pool, rewrites.emojiAlone, 8000),
    repeats: from([...words.slice(0, 10_000), ...phrases], rewrites.withRepeat, 8000),
    openings: from(mixed, rewrites.withOpening, 15_000),
    letters: from([...mixed.slice(170_000, 230_000), ...everyday], rewrites.asLetter, 30_000),
    longTexts: from([...mixed.slice(190_000, 220_000), ...everyday], rewrites.asReview, 6000),
    groups: from(pool, rewrites.withGroup, 15_000),
    otherGroups: from(pool, rewrites.withOtherGroup, 40_000),
    otherNames: from(pool, rewrites.withOtherName, 12_000),
    contrasts: from(mixed, rewrites.withContrast, 20_000),
    remarks: from(mixed, rewrites.withRemark, 20_000),
  };
}
