import { tokenize } from "../text/tokenize.js";
import { type AsyncModel, type Input, textOf } from "./async-model.js";
import type { Explanation, Prediction, TokenContribution } from "./prediction.js";

/** A longer text is explained a passage at a time, so that the cost stays linear in its length. */
const passageTokens = 64;

/** Leaves out each token in turn. It yields the texts that it needs classified, and is sent their predictions. */
function* leaveOneOut(text: string): Generator<string[], Explanation, Prediction[]> {
  const [prediction] = yield [text];
  const { label } = prediction;
  const all = tokenize(text);
  const size = Math.ceil(all.length / Math.ceil(all.length / passageTokens));
  const tokens: TokenContribution[] = [];
  for (let first = 0; first < all.length; first += size) {
    const passage = all.slice(first, first + size);
    const [from, to] = [passage[0].start, passage[passage.length - 1].end];
    const rests = passage.map(({ start, end }) => `${text.slice(from, start)} ${text.slice(end, to)}`);
    const [whole, ...without] = yield [text.slice(from, to), ...rests];
    for (const [index, { start, end }] of passage.entries()) {
      tokens.push({
        text: text.slice(start, end),
        start,
        end,
        contribution: whole.scores[label] - without[index].scores[label],
        ...(whole.score !== undefined && { polarity: whole.score - (without[index].score as number) }),
      });
    }
  }
  return { ...prediction, tokens };
}

export function explain(text: string, classify: (texts: string[]) => Prediction[]): Explanation {
  const steps = leaveOneOut(text);
  let step = steps.next();
  while (!step.done) step = steps.next(classify(step.value));
  return step.value;
}

/** Each input's prediction by any model, with each token's span and contribution. */
export async function explainAsync(model: AsyncModel, inputs: readonly Input[]): Promise<Explanation[]> {
  const explanations: Explanation[] = [];
  for (const input of inputs) {
    const steps = leaveOneOut(textOf(input));
    let step = steps.next();
    while (!step.done) step = steps.next(await model.classifyAsync(step.value));
    explanations.push(step.value);
  }
  return explanations;
}
