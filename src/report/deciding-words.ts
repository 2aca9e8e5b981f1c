// The words to highlight in the listed posts. Explaining every word would take longer than all else in a report,
// so only those few are tried that weigh most by themselves.
import { sum } from "../math/vector.js";
import type { AsyncModel, Input } from "../model/async-model.js";
import { sharesOf, stepsOf } from "../model/shapley.js";
import { countedMentions, countedText } from "../model/text-rules.js";
import { type Highlight, highlightsOf } from "../pages/highlights.js";
import { findMentions } from "../text/spans/mentions.js";
import type { Span } from "../text/spans/span.js";
import { type Token, tokenize } from "../text/tokenize.js";
import type { SampledPost } from "./counting/read-through.js";

/** Words to try in each post, and in all posts together unless those are too many. */
const tries = { fewest: 4, most: 16, inAll: 30_000 };
/** No word at all would have no scores, so a word is weighed against one that says nothing. */
const plainWord = "the";

type Post = Pick<SampledPost, "text" | "target" | "label">;

/** Gives the function that finds the highlights of some of `count` posts. */
export function decidingWords(model: AsyncModel, count: number): (posts: readonly Post[]) => Promise<Highlight[][]> {
  const { labels } = model;
  const mostTried = Math.max(tries.fewest, Math.min(tries.most, Math.floor(tries.inAll / count)));
  const weights = new Map<string, number>();

  async function weigh(tokens: readonly Token[][]): Promise<void> {
    const fresh: Token[] = [];
    for (const own of tokens) {
      for (const token of own) {
        if (weights.has(token.form)) continue;
        weights.set(token.form, 0);
        fresh.push(token);
      }
    }
    const [plain, ...alone] = await model.classifyAsync(
      [plainWord, ...fresh.map(({ text }) => text)].map((text) => ({ text, isPiece: true })),
    );
    for (const [at, { scores }] of alone.entries()) {
      weights.set(fresh[at].form, sum(labels.map((label) => Math.abs(scores[label] - plain.scores[label]))));
    }
  }

  function heaviest(tokens: readonly Token[], mentions: readonly Span[] = []): Token[] {
    const best: { token: Token; weight: number }[] = [];
    for (const token of tokens) {
      const weight = weights.get(token.form) as number;
      if (best.length === mostTried && weight <= best[mostTried - 1].weight) continue;
      if (mentions.some(({ start, end }) => start < token.end && token.start < end)) continue;
      best.splice(best.findLastIndex((each) => each.weight >= weight) + 1, 0, { token, weight });
      if (best.length > mostTried) best.pop();
    }
    return best.map(({ token }) => token).sort((a, b) => a.start - b.start);
  }

  return async (posts) => {
    const bodies = posts.map(({ text, label }) =>
      label < labels.length ? countedText(text, model.textRules ?? {}) : "",
    );
    const tokens = bodies.map((body) => tokenize(body));
    await weigh(tokens);
    const steps: Input[] = [];
    const tried = posts.map(({ text, target }, at) => {
      const mentions = countedMentions(bodies[at], target === undefined ? [] : findMentions(text, target));
      const own = heaviest(tokens[at], mentions);
      const first = steps.length;
      steps.push(...stepsOf(bodies[at], mentions, own));
      // The step with every word is the post itself, which may be in a language that this model does not read.
      if (own.length > 0) steps[first + own.length] = { text, mentions };
      return { own, first };
    });
    const predictions = await model.classifyAsync(steps);
    return tried.map(({ own, first }, at) => {
      const ofSteps = predictions.slice(first, first + 2 * own.length);
      if (ofSteps[own.length]?.unreadable) return [];
      const values = ofSteps.map(({ scores }) => scores[labels[posts[at].label]]);
      const shares = sharesOf(bodies[at], own, values);
      return highlightsOf({
        tokens: own.map(({ start, end }, token) => ({ start, end, contribution: shares[token] })),
      });
    });
  };
}
