import { argMax } from "../../src/math/vector.js";
import { fingerprintOf } from "../../src/metrics/fingerprint.js";
import type { Card } from "../../src/model/model-file.js";
import type { Credit } from "../../src/resources/types.js";
import { shippable } from "../texts/sources.js";
import type { Row } from "./rows.js";

/** What export.py found on held-out rows. */
export interface Figures {
  readonly calibration: Readonly<
    Record<string, { readonly byPeople: boolean; readonly precision: number; readonly recall: number }>
  >;
  readonly outputs: Readonly<Record<"emotions" | "signals" | "language", readonly string[]>>;
}

const published: Credit = {
  file: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  authors: "Reimers and Gurevych (2020)",
  licence: "Apache-2.0",
  use: "model",
};

const teachers: readonly Credit[] = [
  { file: "FacebookAI/roberta-large", authors: "Liu et al. (2019)", licence: "MIT", use: "model" },
  { file: "FacebookAI/xlm-roberta-base", authors: "Conneau et al. (2020)", licence: "MIT", use: "model" },
];

function description({ calibration, outputs }: Figures): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const listed = (people: boolean): string =>
    Object.entries(calibration)
      .filter(([, { byPeople }]) => byPeople === people)
      .map(([name, { precision, recall }]) => `  ${name}: ${percent(precision)} and ${percent(recall)}`)
      .join("\n");
  return `Sentiment of posts, and toward a target in them, with their emotions, signals and language: a small transformer.
It was taught these languages: ${outputs.language.filter((code) => code !== "other").join(", ")}.
It was measured against people's labels in English, Arabic, French, German, Hindi, Italian, Portuguese and Spanish only.
People labelled the English corpora below. All signals, the five points, all other languages, and the emotions outside
GoEmotions are model-labelled, by a language model or by two teachers that learnt from all these labels.
It holds no post, and no word but the published model's pieces.
Precision and recall at 0.5, on held-out comments that people labelled:
${listed(true)}
The same on held-out model-labelled posts:
${listed(false)}
"abusive" and "sarcastic" are for sorting posts, not for judging people.`;
}

/** `rows` are those that the student's training draws from, and `sources` all the files that were read for it. */
export function deepCard(figures: Figures, rows: readonly Row[], sources: readonly Credit[]): Card {
  const counts = [0, 0, 0];
  for (const { scores } of rows) if (scores) counts[argMax(scores)]++;
  const fingerprints = [fingerprintOf(rows)];
  return {
    description: description(figures),
    counts,
    seed: 1,
    sources: [published, ...teachers, ...shippable(sources)],
    fingerprints,
  };
}
