import { sum } from "../math/vector.js";
import { sentenceSpans } from "../text/spans/sentences.js";
import { spansWithin } from "../text/spans/span.js";
import { scanTokens } from "../text/tokenize.js";
import { type AsyncModel, type Input, mentionsOf, textOf } from "./async-model.js";
import type { Explanation, Prediction } from "./prediction.js";
import { sharesOf, stepsOf } from "./shapley.js";
import { countedMentions, countedText, type TextRules } from "./text-rules.js";

/** A post of up to this many tokens is explained whole. */
const postTokens = 64;
/** A longer text is explained by sentences, cut to this size: so all its tokens cost at most this many passes. */
const passageTokens = 24;

/** Makes the passages' shares add up to the whole text's `total`. */
function addingUpTo(total: number, parts: readonly number[]): number[] {
  const [found, size] = [sum(parts), sum(parts.map(Math.abs))];
  if (total / found > 0 && total / found <= 1) return parts.map((part) => (part * total) / found);
  return parts.map((part) => part && part + ((total - found) * Math.abs(part)) / size);
}

/**
 * The pieces that must be classified, and the function that makes the explanation of their predictions. The contributions
 * add up to the label's score less that of an empty text. A letter's frame contributes nothing, nor does the target, nor a
 * sentence of a long text that does not name it.
 */
export function planExplanation(
  input: Input,
  prediction: Prediction,
  rules: TextRules = {},
): [pieces: Input[], explain: (predictions: readonly Prediction[]) => Explanation] {
  const text = textOf(input);
  const body = countedText(text, rules);
  const mentions = countedMentions(body, mentionsOf(input));
  const counted = prediction.unreadable ? [] : scanTokens(body).spans();
  const passages = counted.length > postTokens ? sentenceSpans(body, passageTokens) : [{ start: 0, end: body.length }];
  const [tokensIn, mentionsIn] = [spansWithin(passages, counted), mentions && spansWithin(passages, mentions)];
  const pieces: Input[] = [{ text: "", isPiece: true }];
  const starts: number[] = [];
  const explained = passages.flatMap(({ start, end }, index) => {
    const [passage, own] = [body.slice(start, end), mentionsIn?.[index]];
    if (own?.length === 0) return [];
    const named = own && spansWithin(tokensIn[index], own);
    const free = named ? tokensIn[index].filter((_, token) => named[token].length === 0) : tokensIn[index];
    for (const token of free) starts.push(start + token.start);
    return { passage, free, first: pieces.length, end: pieces.push(...stepsOf(passage, own, free)) };
  });

  function explain(predictions: readonly Prediction[]): Explanation {
    function effects(scoreOf: (each: Prediction) => number): number[] {
      const values = predictions.map(scoreOf);
      const parts = explained.map(({ passage, free, first, end }) => sharesOf(passage, free, values.slice(first, end)));
      return addingUpTo(scoreOf(prediction) - values[0], ([] as number[]).concat(...parts));
    }
    const contributions = effects(({ scores }) => scores[prediction.label]);
    const polarities = prediction.score === undefined ? undefined : effects(({ score = 0 }) => score);
    let next = 0;
    const tokens = (body === text && !prediction.unreadable ? counted : scanTokens(text).spans()).map(
      ({ start, end }) => {
        while (starts[next] < start) next++;
        const at = starts[next] === start ? next : contributions.length;
        const [typed, contribution] = [text.slice(start, end), contributions[at] ?? 0];
        return polarities
          ? { text: typed, start, end, contribution, polarity: polarities[at] ?? 0 }
          : { text: typed, start, end, contribution };
      },
    );
    return { ...prediction, tokens };
  }
  return [pieces, explain];
}

/** Each input's prediction by any model, with each token's span and contribution. */
export async function explainAsync(model: AsyncModel, inputs: readonly Input[]): Promise<Explanation[]> {
  if (model.explainAsync) return model.explainAsync(inputs);
  const predictions = await model.classifyAsync(inputs);
  const explanations: Explanation[] = [];
  for (const [index, input] of inputs.entries()) {
    const [pieces, explain] = planExplanation(input, predictions[index], model.textRules);
    explanations.push(explain(await model.classifyAsync(pieces)));
  }
  return explanations;
}
