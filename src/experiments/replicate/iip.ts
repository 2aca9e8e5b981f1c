import iip from "../../../configs/iip.json" with { type: "json" };
import type { Configuration } from "../../config/configuration.js";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { combineTables, type ScoreTable } from "../../ensemble/combiner.js";
import { completeCombiner } from "../../ensemble/fit.js";
import { planCombiner } from "../../ensemble/plan.js";
import { decide } from "../../ensemble/scales.js";
import { dependencyPairs } from "../../features/analysed/analysed-terms.js";
import { confusionMatrix, fromConfusion } from "../../metrics/measures.js";
import { applyClassifier } from "../../pipeline/apply.js";
import { fitClassifier, heldOutScores, scoreTable } from "../../pipeline/fit.js";
import { type LabelledSet, labelledSet } from "../../pipeline/labelled-set.js";
import { holdOut } from "../../pipeline/splits.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { loadAnalyser, loadParser } from "../../syntax/analyser.js";
import { loadTagger } from "../../syntax/tagger/tagger.js";
import type { Document } from "../../text/document.js";
import { distinctPosts, semevalPosts } from "../protocols.js";
import type { Cell, Replicate } from "./figures.js";
import { featureSpaces, memberSets, paperMethods, setA, table2, table3, testYears, weightSets } from "./iip-results.js";

interface Member {
  readonly learner: string;
  readonly space: string;
  readonly configuration: Configuration;
  /** The figure of table 3. */
  readonly paper: number;
}

/**
 * The paper drops no rare term. That tilts its naive Bayes against the smallest class, which costs `sum` up to three
 * points and is most of what the standard weights mend. No model is saved here, so the terms can stay readable.
 */
const everyTerm = { minDf: 1, keepRareTerms: true };

/** The first two members of configs/iip.json, naive Bayes and logistic regression, on every feature space. */
export function paperMembers(): Member[] {
  return Object.entries(featureSpaces).flatMap(([space, options], column) =>
    Object.entries(table3).map(([learner, figures], row) => {
      const changes = Object.entries({ ...options, ...everyTerm }).map(([option, value]) => [
        `features.0.${option}`,
        value,
      ]);
      const configuration = resolveConfiguration(iip.ensemble.members[row], Object.fromEntries(changes));
      return { learner, space, configuration, paper: figures[column] };
    }),
  );
}

/** A test file, with each member's scores for it. */
interface Scored {
  readonly test: LabelledSet;
  readonly tables: ScoreTable[];
}

function f1PN({ labels, labelNames }: LabelledSet, scores: ScoreTable): number {
  return fromConfusion(labelNames, confusionMatrix(labels, decide(scores), labelNames.length)).f1PN ?? 0;
}

const fraction = (percent: number): number => Math.round(10 * percent) / 1000;

/** Tags and parses the posts ahead of the members, who would otherwise do it in silence. */
async function analyse(documents: readonly Document[], { resources, progress }: TrainingContext): Promise<void> {
  const steps = [loadTagger, loadAnalyser];
  for (const [done, load] of steps.entries()) {
    progress("training the taggers, once only", done, steps.length);
    await load(resources);
  }
  const [analyser, parser] = [await loadAnalyser(resources), await loadParser(resources, progress)];
  documents.forEach((document, done) => {
    progress("tagging and parsing posts", done, documents.length);
    dependencyPairs(analyser, parser, document);
  });
}

/** Friedrichs 2016, section 5: every member alone, and the three ways to combine three sets of them. */
export const replicateIip: Replicate = async (context) => {
  const { resources } = context;
  const testPosts = await Promise.all(testYears.map((year) => semevalPosts(resources, [`${year}test`])));
  const read = async (files: readonly string[]): Promise<LabelledSet> =>
    labelledSet(distinctPosts(await semevalPosts(resources, files), testPosts.flat()));
  const train = await read(setA);
  const members = paperMembers();
  const years: Scored[] = testPosts.map((posts) => ({ test: labelledSet(posts, train.labelNames), tables: [] }));
  const devs = await Promise.all(Object.values(weightSets).map(read));
  await analyse(
    [train, ...devs, ...years.map(({ test }) => test)].flatMap(({ documents }) => documents),
    context,
  );
  for (const [done, { configuration }] of members.entries()) {
    const progress = (): void => context.progress("members on set A", done, members.length);
    progress();
    const applied = applyClassifier(await fitClassifier(train, configuration, { ...context, progress }));
    for (const { test, tables } of years) tables.push(scoreTable(applied, test));
  }
  const ensembles: Cell[] = [];
  for (const [index, name] of Object.keys(weightSets).entries()) {
    ensembles.push(...(await ensembleCells({ name, train, dev: devs[index], members, years }, context)));
  }
  const { test, tables } = years[years.length - 1];
  const alone = members.map(({ learner, space, paper }, k) => ({
    row: learner,
    column: space,
    paper: fraction(paper),
    ours: f1PN(test, tables[k]),
  }));
  return {
    remark: `Our set A has ${train.labels.length} distinct posts; the paper's had 16944.`,
    tables: [
      { table: "2", title: "F1PN of the ensembles, by test year and weight set, in percent", cells: ensembles },
      { table: "3", title: "F1PN of the members on 2016test, in percent", cells: alone },
    ],
  };
};

/** One half of table 2. Its weights are fitted on the scores of members that were trained without the weight set. */
async function ensembleCells(
  {
    name,
    train,
    dev,
    members,
    years,
  }: { name: string; train: LabelledSet; dev: LabelledSet; members: readonly Member[]; years: readonly Scored[] },
  context: TrainingContext,
): Promise<Cell[]> {
  const splits = holdOut(train, dev, { seed: context.seed, purpose: "fitting weights" });
  const heldOut = await heldOutScores(
    splits,
    members.map(({ configuration }) => configuration),
    context,
  );
  const columns = paperMethods.flatMap((method) =>
    Object.entries(memberSets).map(([set, spaces]) => ({ method, set, spaces })),
  );
  const cells: Cell[] = [];
  for (const [column, { method, set, spaces }] of columns.entries()) {
    const chosen = (tables: readonly ScoreTable[]): ScoreTable[] =>
      tables.filter((_, k) => spaces.includes(members[k].space));
    const evidence = { members: chosen(heldOut), truth: dev.labels, classCount: train.labelNames.length };
    const plan = planCombiner({ method, priority: iip.ensemble.priority }, train.labelNames, evidence.members.length);
    const combiner = await completeCombiner(plan, evidence);
    years.forEach(({ test, tables }, row) => {
      cells.push({
        row: `${testYears[row]}-test, ${name}`,
        column: `${method} ${set}`,
        paper: fraction(table2[name][row][column]),
        ours: f1PN(test, combineTables(combiner, chosen(tables))),
      });
    });
  }
  return cells;
}
