import { createRequire } from "node:module";
import { packageRoot } from "../../src/package-root.js";

// Each package is loaded by its `start`, so that a round can time that too.
const require = createRequire(import.meta.url);

/** Gives a text's class: 0 for negative, 1 for neutral, 2 for positive. */
export type Labeller = (text: string) => number;

const bySign = (score: number, margin = 0): number => (Math.abs(score) <= margin ? 1 : Math.sign(score) + 1);

/** The built package is what users run. */
export async function bundledModel(): Promise<import("../../src/index.js").Model> {
  const { load }: typeof import("../../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);
  return load();
}

export const packages: Record<string, { start(): Promise<Labeller>; firstResult: string }> = {
  senttwi: {
    async start() {
      const model = await bundledModel();
      return (text) => {
        const { label } = model.classify(text);
        return label === "neutral" ? 1 : label === "negative" ? 0 : 2;
      };
    },
    firstResult: '(await (await import("senttwi")).load()).classify(post)',
  },
  sentiment: {
    async start() {
      const sentiment = new (require("sentiment"))();
      return (text) => bySign(sentiment.analyze(text).score);
    },
    firstResult: 'new (await import("sentiment")).default().analyze(post)',
  },
  "wink-sentiment": {
    async start() {
      const wink = require("wink-sentiment");
      return (text) => bySign(wink(text).score);
    },
    firstResult: '(await import("wink-sentiment")).default(post)',
  },
  "vader-sentiment": {
    async start() {
      const { SentimentIntensityAnalyzer: vader } = require("vader-sentiment");
      return (text) => bySign(vader.polarity_scores(text).compound, 0.05);
    },
    firstResult: '(await import("vader-sentiment")).default.SentimentIntensityAnalyzer.polarity_scores(post)',
  },
};
