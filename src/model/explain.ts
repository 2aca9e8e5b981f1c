import { passagesOf } from "../text/spans/sentences.js";
import { blankSpans, spansWithin } from "../text/spans/span.js";
import { tokenize } from "../text/tokenize.js";
import { type AsyncModel, type Input, mentionsOf, textOf } from "./async-model.js";
import type { Explanation, Prediction, TokenContribution } from "./prediction.js";
import { countedMentions, countedText, type TextRules } from "./text-rules.js";

/** A post of up to this many tokens is explained whole. */
const postTokens = 64;
/** A longer text is explained by sentences, cut to this size: so all its tokens cost at most this many passes, plus one. */
const passageTokens = 24;

/**
 * Leaves out each token in turn. It yields the pieces that it needs classified, and is sent their predictions. A letter's
 * frame contributes nothing, nor does the target, nor a sentence of a long text that does not name it.
 */
function* leaveOneOut(
  input: Input,
  prediction: Prediction,
  rules: TextRules,
): Generator<Input[], Explanation, Prediction[]> {
  const text = textOf(input);
  const body = countedText(text, rules);
  const mentions = countedMentions(body, mentionsOf(input));
  const { label, score, unreadable } = prediction;
  const counted = unreadable ? [] : tokenize(body);
  const passages =
    counted.length > postTokens ? passagesOf(body, passageTokens, counted) : [{ start: 0, end: body.length }];
  const [tokensIn, mentionsIn] = [spansWithin(passages, counted), mentions && spansWithin(passages, mentions)];
  const effects = new Map<number, Pick<TokenContribution, "contribution" | "polarity">>();
  for (const [index, { start, end }] of passages.entries()) {
    const passage = { text: body.slice(start, end), mentions: mentionsIn?.[index], isPiece: true } as const;
    const named = spansWithin(tokensIn[index], passage.mentions ?? []);
    const left = tokensIn[index].filter((_, token) => named[token].length === 0);
    if (left.length === 0 || passage.mentions?.length === 0) continue;
    const [whole, ...without] = yield [
      passage,
      ...left.map((span) => ({ ...passage, text: blankSpans(passage.text, [span]) })),
    ];
    for (const [token, rest] of without.entries()) {
      effects.set(start + left[token].start, {
        contribution: whole.scores[label] - rest.scores[label],
        ...(whole.score !== undefined && { polarity: whole.score - (rest.score as number) }),
      });
    }
  }
  const none = { contribution: 0, ...(score !== undefined && { polarity: 0 }) };
  const tokens = (body === text && !unreadable ? counted : tokenize(text)).map(({ start, end }) => ({
    text: text.slice(start, end),
    start,
    end,
    ...(effects.get(start) ?? none),
  }));
  return { ...prediction, tokens };
}

export function explain(
  input: Input,
  rules: TextRules,
  classify: (inputs: readonly Input[]) => Prediction[],
): Explanation {
  const steps = leaveOneOut(input, classify([input])[0], rules);
  let step = steps.next();
  while (!step.done) step = steps.next(classify(step.value));
  return step.value;
}

/** Each input's prediction by any model, with each token's span and contribution. */
export async function explainAsync(model: AsyncModel, inputs: readonly Input[]): Promise<Explanation[]> {
  if (model.explainAsync) return model.explainAsync(inputs);
  const predictions = await model.classifyAsync(inputs);
  const explanations: Explanation[] = [];
  for (const [index, input] of inputs.entries()) {
    const steps = leaveOneOut(input, predictions[index], model.textRules ?? {});
    let step = steps.next();
    while (!step.done) step = steps.next(await model.classifyAsync(step.value));
    explanations.push(step.value);
  }
  return explanations;
}
