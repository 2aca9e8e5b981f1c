import { passagesOf } from "../text/sentences.js";
import { blankSpans, type Span, spansWithin } from "../text/span.js";
import { tokenize } from "../text/tokenize.js";
import { type AsyncModel, type Input, mentionsOf, textOf } from "./async-model.js";
import type { Explanation, Prediction, TokenContribution } from "./prediction.js";

/** A post of up to this many tokens is explained whole. */
const postTokens = 64;
/** A longer text is explained by sentences, cut to this size: so all its tokens cost at most this many passes, plus one. */
const passageTokens = 24;

/** A part of the text with one token left out, or with none. */
interface Variant {
  readonly text: string;
  readonly mentions?: readonly Span[];
}

/**
 * Leaves out each token of `body` in turn. It yields the variants that it needs classified, and is sent their
 * predictions. The other tokens of `text` contribute nothing, nor does the target, nor a sentence that does not name it.
 */
function* leaveOneOut(
  text: string,
  prediction: Prediction,
  { text: body, mentions }: Variant,
): Generator<Variant[], Explanation, Prediction[]> {
  const { label, score, unreadable } = prediction;
  const counted = unreadable ? [] : tokenize(body);
  const passages =
    counted.length > postTokens ? passagesOf(body, passageTokens, counted) : [{ start: 0, end: body.length }];
  const [tokensIn, mentionsIn] = [spansWithin(passages, counted), mentions && spansWithin(passages, mentions)];
  const effects = new Map<number, Pick<TokenContribution, "contribution" | "polarity">>();
  for (const [index, { start, end }] of passages.entries()) {
    const passage = { text: body.slice(start, end), mentions: mentionsIn?.[index] };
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
  const tokens = tokenize(text).map(({ start, end }) => ({
    text: text.slice(start, end),
    start,
    end,
    ...(effects.get(start) ?? none),
  }));
  return { ...prediction, tokens };
}

/** Explains the prediction for `text`, of which `counted` is the part that counts. */
export function explain(
  text: string,
  prediction: Prediction,
  counted: Variant,
  classify: (variant: Variant) => Prediction,
): Explanation {
  const steps = leaveOneOut(text, prediction, counted);
  let step = steps.next();
  while (!step.done) step = steps.next(step.value.map(classify));
  return step.value;
}

/** Each input's prediction by any model, with each token's span and contribution. */
export async function explainAsync(model: AsyncModel, inputs: readonly Input[]): Promise<Explanation[]> {
  if (model.explainAsync) return model.explainAsync(inputs);
  const predictions = await model.classifyAsync(inputs);
  const explanations: Explanation[] = [];
  for (const [index, input] of inputs.entries()) {
    const text = textOf(input);
    const steps = leaveOneOut(text, predictions[index], { text, mentions: mentionsOf(input) });
    let step = steps.next();
    while (!step.done) step = steps.next(await model.classifyAsync(step.value));
    explanations.push(step.value);
  }
  return explanations;
}
