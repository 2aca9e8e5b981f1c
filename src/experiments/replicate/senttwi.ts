import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { argMax } from "../../math/vector.js";
import { confusionMatrix, fromConfusion, type Measures } from "../../metrics/measures.js";
import { applyClassifier } from "../../pipeline/apply.js";
import { fitClassifier } from "../../pipeline/fit.js";
import { labelledSet } from "../../pipeline/labelled-set.js";
import { semevalProtocol } from "../protocols.js";
import type { PaperTable, Replicate } from "./figures.js";
import { type ThesisResult, thesisLabels, thesisResults } from "./senttwi-results.js";

/** Stricker 2017, section 5.2.1: the three classifiers on the 2016 protocol. */
export const replicateSenttwi: Replicate = async (context) => {
  const posts = await semevalProtocol(context.resources, 2016);
  const train = labelledSet(posts.train);
  const test = labelledSet(posts.test, train.labelNames);
  const scores = new Float64Array(train.labelNames.length);
  const measured: Measures[] = [];
  for (const { name, configuration } of thesisResults) {
    const classifier = applyClassifier(await fitClassifier(train, resolveConfiguration(configuration), context));
    const predicted = test.documents.map((document, row) => {
      context.progress(`scoring ${name}`, row, test.documents.length);
      classifier.score(document, scores);
      return argMax(scores);
    });
    measured.push(fromConfusion(train.labelNames, confusionMatrix(test.labels, predicted, scores.length)));
  }
  return {
    remark:
      `We train on ${posts.train.length} posts and score ${posts.test.length}; ` +
      "the thesis had 22700 and 16758 of them.",
    tables: thesisTables(measured),
  };
};

/** Tables 5.2 to 5.8, from our measures of each classifier in `thesisResults`. */
export function thesisTables(measured: readonly Measures[]): PaperTable[] {
  const summary: PaperTable = {
    table: "5.2",
    title: "accuracy and F1PN on 2016test, in percent",
    cells: thesisResults.flatMap(({ name, accuracy, f1PN }, index) => [
      { row: name, column: "accuracy", paper: accuracy, ours: measured[index].accuracy },
      { row: name, column: "F1PN", paper: f1PN, ours: measured[index].f1PN ?? 0 },
    ]),
  };
  const details = thesisResults.flatMap((paper, index) => [
    confusionTable(paper, measured[index]),
    classTable(paper, measured[index]),
  ]);
  return [summary, ...details];
}

function confusionTable(paper: ThesisResult, { confusion: { labels, matrix } }: Measures): PaperTable {
  const cells = thesisLabels.flatMap((truth, row) =>
    thesisLabels.map((predicted, column) => ({
      row: truth,
      column: `as ${predicted}`,
      paper: paper.confusion[row][column],
      ours: matrix[labels.indexOf(truth)][labels.indexOf(predicted)],
    })),
  );
  return { table: paper.confusionTable, title: `${paper.name}, confusion matrix`, counts: true, cells };
}

function classTable(paper: ThesisResult, { perClass }: Measures): PaperTable {
  const cells = (["precision", "recall", "f1"] as const).flatMap((measure) =>
    thesisLabels.map((label, column) => ({
      row: measure,
      column: label,
      paper: paper[measure][column],
      ours: perClass[label][measure],
    })),
  );
  return { table: paper.classTable, title: `${paper.name}, by class, in percent`, cells };
}
