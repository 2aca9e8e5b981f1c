import { withoutMarkup } from "../text/spans/markup.js";
import { sentenceSpans } from "../text/spans/sentences.js";
import type { Span } from "../text/spans/span.js";
import { type AsyncModel, type Input, textOf } from "./async-model.js";
import type { SentencePrediction } from "./prediction.js";

/** A text's sentences: each as it is typed, and as a model is to read it, without HTML or Markdown marks. */
export function sentencesOf(text: string): { sentence: Span & { text: string }; plain: string }[] {
  const plain = withoutMarkup(text);
  return sentenceSpans(plain).map(({ start, end }) => ({
    sentence: { text: text.slice(start, end), start, end },
    plain: plain.slice(start, end),
  }));
}

/** For each input, its sentences with any model's predictions. */
export async function classifySentencesAsync(
  model: AsyncModel,
  inputs: readonly Input[],
): Promise<SentencePrediction[][]> {
  const all = inputs.map((input) => sentencesOf(textOf(input)));
  const predictions = await model.classifyAsync(
    all.flatMap((sentences, index) =>
      sentences.map(({ plain }) => ({ text: plain, sentenceOf: textOf(inputs[index]) })),
    ),
  );
  let next = 0;
  return all.map((sentences) => sentences.map(({ sentence }) => Object.assign(sentence, predictions[next++])));
}
