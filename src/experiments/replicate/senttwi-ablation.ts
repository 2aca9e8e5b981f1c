import type { Configuration } from "../../config/configuration.js";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { range } from "../../math/vector.js";
import { subset } from "../../pipeline/labelled-set.js";
import { sampleRows, trainAndTest } from "../../pipeline/splits.js";
import { type Ablation, ablate } from "../ablate.js";
import { estimatorsOf } from "../fitting/fold-runner.js";
import { type Cell, headline, type Replicate } from "./figures.js";
import { sizesRemark, thesisSplit } from "./senttwi.js";
import { type ThesisResult, thesisResults } from "./senttwi-results.js";

/** Stricker 2017, table 5.9: its row, our name for it, and accuracy and F1PN for each of `thesisResults`, in percent. */
const thesisRows = [
  ["All", "all", [64.13, 53.59, 62.98, 56.95, 62.68, 56.82]],
  ["- Bag-of-Words", "words", [61.81, 49.74, 61.5, 56.36, 61.36, 55.94]],
  ["- POS", "tag-groups", [64.07, 53.58, 62.66, 56.35, 62.55, 56.61]],
  ["- Punctuation", "punctuation", [63.7, 53.38, 62.55, 56.78, 62.45, 56.64]],
  ["- Emoticons", "emoticons", [63.85, 53.28, 62.95, 57.01, 62.64, 56.8]],
  ["- Sentiment Lexicons", "lexicons", [61.34, 40.94, 61.28, 43.52, 60.01, 38.89]],
  ["- AFINN", "afinn-111", [63.86, 53.24, 62.86, 56.86, 62.54, 56.67]],
  ["- MaxDiff", "nrc-maxdiff", [63.87, 53.28, 62.8, 56.82, 62.45, 57.04]],
  ["- Opinion Lexicon", "bing-liu", [63.97, 53.27, 62.8, 56.81, 62.55, 56.66]],
  ["- Sentiment140", "nrc-sentiment140", [63.84, 53.35, 62.88, 56.66, 62.48, 56.49]],
  ["- SentiStrength", "sentistrength", [63.77, 52.96, 62.99, 56.88, 62.5, 56.58]],
  ["- SentiWordNet", "sentiwordnet", [63.9, 53.52, 62.96, 56.9, 62.61, 56.71]],
  ["- VADER", "vader", [63.38, 51.28, 62.29, 54.51, 62.05, 54.98]],
  ["Baseline", "baseline", [34.21, 25.49, 34.21, 25.49, 34.21, 25.49]],
] as const;

/** How much of the experiment to run. */
export interface AblationSize {
  /** Names of `thesisResults`, in lower case; by default, all. */
  readonly learners?: readonly string[];
  /** About how many posts to train on; by default, all. */
  readonly posts?: number;
  /** The most members of an ensemble. */
  readonly estimators?: number;
}

/** Stricker 2017, section 5.2.2. */
export function replicateAblation(size: AblationSize): Replicate {
  return async ({ corpus, seeds, withFitter }, context) => {
    const [{ train: all, test }, isOwn] = [await thesisSplit(corpus, context), corpus !== undefined];
    const count = all.labels.length;
    const train = subset(all, sampleRows(all, range(count), (size.posts ?? count) / count, context.seed));
    const splits = trainAndTest(train, test);
    const chosen = thesisResults.filter(({ name }) => size.learners?.includes(name.toLowerCase()) ?? true);
    const cells: Cell[] = [];
    await withFitter(splits, async (fitter) => {
      for (const paper of chosen) {
        const configuration = capped(resolveConfiguration(paper.configuration), size.estimators);
        const ablation = await ablate(fitter, configuration, seeds, `${paper.name}, fits`);
        cells.push(...cellsBeside(paper, ablation, isOwn));
      }
    });
    const cap = size.estimators === undefined ? "" : ` Ensembles have at most ${size.estimators} estimators.`;
    const title = `without each feature in turn${isOwn ? "" : ", on 2016test"}, in percent`;
    return {
      remark: sizesRemark(train, test, isOwn) + (isOwn ? "" : " Its figures are the mean of 3 seeds.") + cap,
      tables: [{ table: "5.9", title, cells }],
    };
  };
}

function capped(configuration: Configuration, most = Number.POSITIVE_INFINITY): Configuration {
  const isLarger = estimatorsOf(configuration) > most;
  return isLarger ? resolveConfiguration(configuration, { "learner.estimators": most }) : configuration;
}

export function cellsBeside(paper: ThesisResult, { rows }: Pick<Ablation, "rows">, isOwn = false): Cell[] {
  const first = 2 * thesisResults.indexOf(paper);
  return thesisRows.flatMap(([row, ourName, percents]) => {
    const ours = rows.find(({ name }) => name === ourName);
    if (ours === undefined) throw new Error(`${paper.configuration} has no feature group "${ourName}".`);
    const { name, value } = headline(ours);
    const measures = [
      ["accuracy", ours.accuracy, ours.deviations?.accuracy],
      [name, value, ours.deviations?.f1PN ?? ours.deviations?.macroF1],
    ] as const;
    return measures.map(([title, mean, deviation], index) => ({
      row,
      column: `${paper.name} ${title}`,
      paper: isOwn ? undefined : Math.round(100 * percents[first + index]) / 10_000,
      ours: mean,
      deviation,
    }));
  });
}
