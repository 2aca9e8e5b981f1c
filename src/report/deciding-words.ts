// The words to highlight in the listed posts. Leaving out each word in turn would take longer than all else in a report,
// so only those few are tried that weigh most by themselves.
import { sum } from "../math/vector.js";
import type { AsyncModel } from "../model/async-model.js";
import { type Highlight, highlightsOf } from "../pages/highlights.js";
import { findMentions } from "../text/spans/mentions.js";
import { blankSpans } from "../text/spans/span.js";
import { type Token, tokenize } from "../text/tokenize.js";
import type { SampledPost } from "./counting/read-through.js";

/** Words to try in each post, and in all posts together unless those are too many. */
const tries = { fewest: 4, most: 16, inAll: 30_000 };
/** No word at all would have no scores, so a word is weighed against one that says nothing. */
const plainWord = "the";

type Post = Pick<SampledPost, "text" | "target" | "label" | "confidence">;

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

  function heaviest({ text, target }: Post, tokens: readonly Token[]): Token[] {
    const mentions = target === undefined ? [] : findMentions(text, target);
    const best: { token: Token; weight: number }[] = [];
    for (const token of tokens) {
      const weight = weights.get(token.form) as number;
      if (best.length === mostTried && weight <= best[mostTried - 1].weight) continue;
      if (mentions.some(({ start, end }) => start < token.end && token.start < end)) continue;
      best.splice(best.findLastIndex((each) => each.weight >= weight) + 1, 0, { token, weight });
      if (best.length > mostTried) best.pop();
    }
    return best.map(({ token }) => token);
  }

  return async (posts) => {
    const tokens = posts.map(({ text, label }) => (label < labels.length ? tokenize(text) : []));
    await weigh(tokens);
    const tried = posts.map((post, at) => heaviest(post, tokens[at]));
    const without = await model.classifyAsync(
      posts.flatMap(({ text, target }, at) => tried[at].map((token) => ({ text: blankSpans(text, [token]), target }))),
    );
    let next = 0;
    return posts.map(({ label: index, confidence }, at) => {
      const label = labels[index];
      const contributions = tried[at].map(({ text, start, end }) => {
        const { scores, unreadable } = without[next++];
        return { text, start, end, contribution: unreadable ? 0 : confidence - scores[label] };
      });
      return highlightsOf({ label, scores: { [label]: confidence }, coverage: 1, tokens: contributions });
    });
  };
}
