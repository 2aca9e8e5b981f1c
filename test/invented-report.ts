// Reports by an invented model, whose right numbers can be worked out by hand.
import { summarise } from "../src/report/summarise.js";
import { figuresOf } from "../src/report/tables/figures.js";
import { wallClock } from "../src/report/time/wall-clock.js";
import { findMentions } from "../src/text/spans/mentions.js";

/** "bad" is negative and "good" positive; toward a target, only just before it. It rejects "kaputt". */
export const model = {
  labels: ["negative", "neutral", "positive"],
  async classifyAsync(inputs) {
    return Array.from(inputs, ({ text, target, mentions = target && findMentions(text, target) }) => {
      const says = (word) =>
        mentions ? mentions.some(({ start }) => text.slice(0, start).endsWith(`${word} `)) : text.includes(word);
      const label = says("bad") ? "negative" : says("good") ? "positive" : "neutral";
      return {
        label,
        scores: { [label]: 1 },
        coverage: 1,
        ...(text.includes("kaputt") && { rejected: true, unreadable: true }),
      };
    });
  },
};

export const clock = wallClock("UTC");
let made = 0;
/** Posts that are no copies of each other. */
export const many = (count, text, fields = {}) =>
  Array.from({ length: count }, () => ({ id: String(made++), hasOwnId: true, text: `${text} x${made}`, ...fields }));

export function summary(posts, options = {}) {
  const defaults = { source: "posts", modelName: "", topics: [], targets: [], posts: 0, seed: 1, progress() {} };
  return summarise([posts], options.model ?? model, { ...defaults, clock, ...options });
}

export const figures = async (posts, options = {}) => figuresOf(await summary(posts, options));

export const negative = ({ shares }) => shares.negative.share;
