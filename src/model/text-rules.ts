import { type Engine, type EngineOutput, emptyOutput } from "../engine.js";
import { mayBeForeign, otherLanguageTest } from "../language/other-language.js";
import { clausesAround } from "../text/spans/clauses.js";
import { bodyOf, mayHaveFrame } from "../text/spans/letters.js";
import type { Span } from "../text/spans/span.js";
import { type SentenceWeights, sentenceCombiner } from "./combine-sentences.js";

/** How a model reads a text. They are data in its file, so a model saved without one goes on without it. */
export interface TextRules {
  /** Its classifier takes the mentions of a target. Any other is given the clauses around them. */
  readonly targets?: boolean;
  /** It reads only a letter's body, and no HTML or Markdown marks. */
  readonly letters?: boolean;
  /** It scores a long text sentence by sentence. */
  readonly sentences?: SentenceWeights;
  /** It rejects a text in any other language. */
  readonly language?: "en";
}

/** The bundled model's. The weights were chosen on reviews put together from CEBaB's. */
export const englishRules: TextRules = {
  targets: true,
  letters: true,
  sentences: { longTokens: 96, negative: 1.25, mixed: 0.25 },
  language: "en",
};

/** The part of a text that counts, with every word in its place. */
export function countedText(text: string, { letters }: TextRules, hasFrameSigns = true): string {
  return letters && mayHaveFrame(text, hasFrameSigns) ? bodyOf(text) : text;
}

/** The mentions that are left in `body`. A letter whose greeting alone names the target is about it as a whole. */
export function countedMentions(body: string, mentions: readonly Span[] | undefined): readonly Span[] | undefined {
  const left = mentions?.filter(({ start, end }) => body.slice(start, end).trim() !== "");
  return left?.length ? left : undefined;
}

/** An engine that can answer toward a target, whether or not its classifier can. */
export function towardTargets(engine: Engine, { targets }: TextRules): Engine {
  if (targets) return engine;
  return (text, output, mentions) => engine(mentions ? clausesAround(text, mentions) : text, output);
}

/** Gives a test of whether the text that `engine` has just scored into `output` is in another language. */
export function foreignTest(engine: Engine, classCount: number): (text: string, output: EngineOutput) => boolean {
  const probe = emptyOutput(classCount);
  const knows = (word: string): boolean => {
    engine(word, probe);
    return probe.knownWords === probe.words;
  };
  let test: ReturnType<typeof otherLanguageTest> | undefined;
  return (text, { words, knownWords }) => {
    if (!mayBeForeign(words, knownWords)) return false;
    const coverage = knownWords / words;
    return engine.sideBySide?.isForeign(coverage) ?? (test ??= otherLanguageTest(knows))(text, coverage);
  };
}

/** Each says whether the model can read the text. */
export interface Reader {
  /** Scores a text as an engine does, but by a model's rules. */
  read(text: string, output: EngineOutput, mentions?: readonly Span[]): boolean;
  /** Takes what the engine has found in a text. Undefined if the rules may score it again, so that it must be `read`. */
  accept(text: string, output: EngineOutput): boolean | undefined;
}

export function ruledReader(engine: Engine, rules: TextRules, labels: readonly string[]): Reader {
  const { targets, letters } = rules;
  const toward = towardTargets(engine, rules);
  const isForeign = rules.language ? foreignTest(engine, labels.length) : undefined;
  const combine = rules.sentences && sentenceCombiner(toward, rules.sentences, labels);
  const longTokens = rules.sentences?.longTokens ?? 0;
  return {
    read(text, output, named) {
      engine(text, output, targets ? named : undefined);
      const body = countedText(text, rules, output.hasFrameSigns);
      const mentions = named && countedMentions(body, named);
      if (body !== text) engine(body, output, targets ? mentions : undefined);
      if (isForeign?.(body, output)) return false;
      if (combine && output.tokens > longTokens) combine(body, output.scores, mentions);
      else if (mentions && !targets) toward(body, output, mentions);
      return true;
    },
    accept(text, output) {
      if ((letters && mayHaveFrame(text, output.hasFrameSigns)) || (combine && output.tokens > longTokens))
        return undefined;
      return !isForeign?.(text, output);
    },
  };
}
