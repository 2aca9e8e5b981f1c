// The figures on which students are compared. None is from a test file.
import { polarityLabels } from "../../../src/labels.js";
import { argMax } from "../../../src/math/vector.js";
import { confusionMatrix, fromConfusion } from "../../../src/metrics/measures.js";
import type { Model } from "../../../src/model/model.js";
import type { Scores } from "../../texts/example.js";
import type { Gold } from "../../texts/gold.js";
import { behaviourSuite } from "./suite.js";

function averageRecall(cases: readonly (readonly [Scores, string | undefined])[]): number {
  const truth = Int32Array.from(cases, ([scores]) => argMax(scores));
  const predicted = cases.map(([, label]) => (polarityLabels as readonly unknown[]).indexOf(label ?? "neutral"));
  return fromConfusion(polarityLabels, confusionMatrix(truth, predicted, 3)).averageRecall;
}

/** The share of each kind of the behaviour suite that a model gets right. */
export function suiteFigures(model: Model): [string, number][] {
  return Array.from(behaviourSuite(), ([kind, cases]) => [
    kind,
    cases.filter(({ text, labels }) => labels.includes(model.classify(text).label)).length / cases.length,
  ]);
}

/** AvgRec on each corpus's held-out posts, and on its held-out targets. */
export function heldOutFigures(model: Model, gold: Readonly<Record<string, Gold>>): [string, number][] {
  return Object.entries(gold).flatMap(([name, { heldOut }]) => {
    const posts = heldOut.flatMap(({ text, scores }) =>
      scores ? [[scores, model.classify(text).label] as const] : [],
    );
    const toward = heldOut.flatMap(({ text, targets = [] }) =>
      targets.map(
        ({ start, end, scores }) => [scores, model.classifyTarget(text, text.slice(start, end))?.label] as const,
      ),
    );
    return Object.entries({ [name]: posts, [`${name}, targets`]: toward })
      .filter(([, cases]) => cases.length > 0)
      .map(([row, cases]): [string, number] => [row, averageRecall(cases)]);
  });
}
