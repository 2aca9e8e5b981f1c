import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { arePolarityLabels } from "../../labels.js";
import { argMax } from "../../math/vector.js";
import { confusionMatrix, fromConfusion, type Measures } from "../../metrics/measures.js";
import { applyClassifier } from "../../pipeline/apply.js";
import { fitClassifier } from "../../pipeline/fit.js";
import { type LabelledSet, labelledSet } from "../../pipeline/labelled-set.js";
import type { Split } from "../../pipeline/splits.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { digestOf } from "../fitting/checkpoints.js";
import { semevalProtocol } from "../protocols.js";
import { allTests, type Corpus, headline, overSeeds, type PaperTable, type Replicate } from "./figures.js";
import { type ThesisResult, thesisLabels, thesisResults } from "./senttwi-results.js";

/** The user's posts, or else the 2016 protocol. */
export async function thesisSplit(corpus: Corpus | undefined, { resources }: TrainingContext): Promise<Split> {
  if (corpus) return { train: corpus.train, test: allTests(corpus) };
  const posts = await semevalProtocol(resources, 2016);
  const train = labelledSet(posts.train);
  return { train, test: labelledSet(posts.test, train.labelNames) };
}

export function sizesRemark(train: LabelledSet, test: LabelledSet, isOwn: boolean): string {
  const [trained, scored] = [train.labels.length, test.labels.length];
  return isOwn
    ? `Trained on ${trained} posts, and scored on ${scored}.`
    : `We train on ${trained} posts and score ${scored}; the thesis had 22700 and 16758 of them.`;
}

/** Stricker 2017, section 5.2.1: the three classifiers. */
export const replicateSenttwi: Replicate = async ({ corpus, seeds, checkpoint }, context) => {
  const { train, test } = await thesisSplit(corpus, context);
  const [posts, { labelNames }] = [digestOf(train, test), train];
  const tables = await overSeeds(seeds, async (seed) => {
    const measured: Measures[] = [];
    for (const paper of thesisResults) {
      const configuration = resolveConfiguration(paper.configuration);
      const predicted = await checkpoint([posts, configuration, seed], async () => {
        const classifier = applyClassifier(await fitClassifier(train, configuration, { ...context, seed }));
        const scores = new Float64Array(labelNames.length);
        return test.documents.map((document, row) => {
          context.progress(`scoring ${paper.name}`, row, test.documents.length);
          classifier.score(document, scores);
          return argMax(scores);
        });
      });
      measured.push(fromConfusion(labelNames, confusionMatrix(test.labels, predicted, labelNames.length)));
    }
    return thesisTables(measured, corpus !== undefined);
  });
  return { remark: sizesRemark(train, test, corpus !== undefined), tables };
};

/** Tables 5.2 to 5.8, from our measures of each classifier in `thesisResults`. `isOwn` leaves out the thesis's figures. */
export function thesisTables(measured: readonly Measures[], isOwn = false): PaperTable[] {
  const { labels } = measured[0].confusion;
  const order = arePolarityLabels(labels) ? thesisLabels : labels;
  const column = headline(measured[0]).name;
  const results = thesisResults.map((paper, index) => ({
    paper,
    printed: isOwn ? undefined : paper,
    ours: measured[index],
  }));
  const summary: PaperTable = {
    table: "5.2",
    title: `accuracy and ${column}${isOwn ? "" : " on 2016test"}, in percent`,
    cells: results.flatMap(({ paper: { name }, printed, ours }) => [
      { row: name, column: "accuracy", paper: printed?.accuracy, ours: ours.accuracy },
      { row: name, column, paper: printed?.f1PN, ours: headline(ours).value },
    ]),
  };
  return [summary, ...results.flatMap((result) => [confusionTable(result, order), classTable(result, order)])];
}

interface Result {
  readonly paper: ThesisResult;
  /** The same, if its figures are to stand beside ours. */
  readonly printed?: ThesisResult;
  readonly ours: Measures;
}

function confusionTable({ paper, printed, ours }: Result, order: readonly string[]): PaperTable {
  const { labels, matrix } = ours.confusion;
  const cells = order.flatMap((truth, row) =>
    order.map((predicted, column) => ({
      row: truth,
      column: `as ${predicted}`,
      paper: printed?.confusion[row][column],
      ours: matrix[labels.indexOf(truth)][labels.indexOf(predicted)],
    })),
  );
  return { table: paper.confusionTable, title: `${paper.name}, confusion matrix`, counts: true, cells };
}

function classTable({ paper, printed, ours }: Result, order: readonly string[]): PaperTable {
  const cells = (["precision", "recall", "f1"] as const).flatMap((measure) =>
    order.map((label, column) => ({
      row: measure,
      column: label,
      paper: printed?.[measure][column],
      ours: ours.perClass[label][measure],
    })),
  );
  return { table: paper.classTable, title: `${paper.name}, by class, in percent`, cells };
}
