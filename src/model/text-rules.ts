import { clausesAround } from "../text/spans/clauses.js";
import { bodyOf, mayHaveFrame } from "../text/spans/letters.js";
import type { Span } from "../text/spans/span.js";
import { type SentenceWeights, sentenceCombiner } from "./combine-sentences.js";
import type { Engine, Reading } from "./engine.js";

/** How a model reads a text. They are data in its file, so a model saved without one goes on without it. */
export interface TextRules {
  /** Its classifier takes the mentions of a target. Any other is given the clauses around them. */
  readonly targets?: boolean;
  /** It reads only a letter's body, and no HTML or Markdown marks. */
  readonly letters?: boolean;
  /** It scores a long text sentence by sentence. */
  readonly sentences?: SentenceWeights;
  /** It rejects a text in any language but English, or but the many that its encoder and its head of languages know. */
  readonly language?: "en" | "many";
}

/** The bundled model's. The weights were chosen on reviews put together from held-out sentences. */
export const englishRules: TextRules = {
  targets: true,
  letters: true,
  sentences: { longTokens: 96, power: 2, negative: 1.25, mixed: 0.25 },
  language: "en",
};

/** The part of a text that counts, with every word in its place. */
export function countedText(text: string, { letters }: TextRules): string {
  return letters && mayHaveFrame(text) ? bodyOf(text) : text;
}

/** The mentions that are left in `body`. A letter whose greeting alone names the target is about it as a whole. */
export function countedMentions(body: string, mentions: readonly Span[] | undefined): readonly Span[] | undefined {
  const left = mentions?.filter(({ start, end }) => body.slice(start, end).trim() !== "");
  return left?.length ? left : undefined;
}

/** An engine that can answer toward a target, whether or not its classifier can. */
export function towardTargets(engine: Engine, { targets }: TextRules): Engine {
  if (targets) return engine;
  return (texts, { mentions, embeds }, take) => {
    const clauses = texts.map((text, index) => (mentions?.[index] ? clausesAround(text, mentions[index]) : text));
    engine(clauses, { embeds }, take);
  };
}

/** Marks a reading as unreadable, if the rules reject its text's language. */
const rejectsLanguage = (reading: Reading, { language }: TextRules): boolean =>
  (reading.unreadable = language !== undefined && reading.isForeign());

/** Whether the reading of a text as it stands is the one that `ruledEngine` would give. Most posts' is. */
export function isFinal(reading: Reading, text: string, rules: TextRules): boolean {
  if (reading.hasSigns !== false && countedText(text, rules) !== text) return false;
  return (
    rejectsLanguage(reading, rules) || rules.sentences === undefined || reading.tokens <= rules.sentences.longTokens
  );
}

/** An engine that reads by a model's rules. It may answer in any order. */
export function ruledEngine(engine: Engine, rules: TextRules, labels: readonly string[]): Engine {
  const { targets, sentences } = rules;
  const toward = towardTargets(engine, rules);
  const combine = sentences && sentenceCombiner(toward, sentences, labels);
  const longTokens = sentences?.longTokens ?? Number.POSITIVE_INFINITY;
  return (texts, { mentions: named, embeds }, take) => {
    const bodies = texts.map((text) => countedText(text, rules));
    const mentions = named?.map((own, index) => countedMentions(bodies[index], own));
    const unfinished: [index: number, whole: Reading][] = [];
    engine(bodies, { mentions: targets ? mentions : undefined, embeds }, (reading, index) => {
      if (rejectsLanguage(reading, rules)) take(reading, index);
      else if (reading.tokens > longTokens || (!targets && mentions?.[index])) unfinished.push([index, { ...reading }]);
      else take(reading, index);
    });
    for (const [index, whole] of unfinished) {
      const [body, own] = [bodies[index], mentions?.[index]];
      if (combine && whole.tokens > longTokens) take({ ...whole, ...combine(body, own) }, index);
      else toward([body], { mentions: [own], embeds }, (reading) => take(reading, index));
    }
  };
}
