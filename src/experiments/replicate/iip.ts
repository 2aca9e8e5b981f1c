import iip from "../../../configs/iip.json" with { type: "json" };
import type { Configuration } from "../../config/configuration.js";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { combineTables, type ScoreTable } from "../../ensemble/combiner.js";
import { completeCombiner } from "../../ensemble/fit.js";
import { planCombiner, priorityClasses } from "../../ensemble/plan.js";
import { decide } from "../../ensemble/scales.js";
import { dependencyPairs } from "../../features/analysed/analysed-terms.js";
import { confusionMatrix, fromConfusion } from "../../metrics/measures.js";
import { applyClassifier } from "../../pipeline/apply.js";
import { fitClassifier, heldOutScores, scoreTable } from "../../pipeline/fit.js";
import { type LabelledSet, labelledSet } from "../../pipeline/labelled-set.js";
import { holdOut, testedSet, withDev } from "../../pipeline/splits.js";
import type { TrainingContext } from "../../pipeline/training-context.js";
import { loadAnalyser, loadParser } from "../../syntax/analyser.js";
import { loadTagger } from "../../syntax/tagger/tagger.js";
import type { Document } from "../../text/document.js";
import { digestOf } from "../fitting/checkpoints.js";
import { distinctPosts, semevalPosts } from "../protocols.js";
import { type Cell, type Corpus, headline, overSeeds, type PaperTable, type Replicate } from "./figures.js";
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

/** The posts of tables 2 and 3. */
interface Data extends Pick<Corpus, "train" | "tests"> {
  /** The sets to fit weights on. Without `dev`, each training post is held out in turn. */
  readonly weighting: readonly { readonly name?: keyof typeof weightSets; readonly dev?: LabelledSet }[];
  readonly isOwn: boolean;
}

async function paperData({ resources }: TrainingContext): Promise<Data> {
  const testPosts = await Promise.all(testYears.map((year) => semevalPosts(resources, [`${year}test`])));
  const read = async (files: readonly string[]): Promise<LabelledSet> =>
    labelledSet(distinctPosts(await semevalPosts(resources, files), testPosts.flat()));
  const train = await read(setA);
  const tests = testPosts.map((posts, at) => ({
    name: `${testYears[at]}-test`,
    set: labelledSet(posts, train.labelNames),
  }));
  const weighting = await Promise.all(
    (["B", "C"] as const).map(async (name) => ({ name, dev: await read(weightSets[name]) })),
  );
  return { train, tests, weighting, isOwn: false };
}

/** As in the paper, the posts that weights are fitted on are a part of those that the members learn from in the end. */
const ownData = ({ train, dev, tests }: Corpus): Data => ({
  train: withDev(train, dev),
  tests,
  weighting: [{ dev }],
  isOwn: true,
});

function measure({ labels, labelNames }: LabelledSet, scores: ScoreTable): ReturnType<typeof headline> {
  return headline(fromConfusion(labelNames, confusionMatrix(labels, decide(scores), labelNames.length)));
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
export function replicateIip(priority: readonly string[] = iip.ensemble.priority): Replicate {
  return async ({ corpus, seeds, checkpoint }, shared) => {
    const data = corpus ? ownData(corpus) : await paperData(shared);
    const { train, tests, weighting } = data;
    // Labels that the posts lack are refused before any training.
    priorityClasses(priority, train.labelNames);
    const sets = [train, ...weighting.flatMap(({ dev }) => dev ?? []), ...tests.map(({ set }) => set)];
    const [posts, members] = [digestOf(...sets), paperMembers()];
    let analysed: Promise<void> | undefined;

    const tables = await overSeeds(seeds, async (seed) => {
      /** What `fit` gives for each member. */
      async function eachMember<Value>(
        stage: string,
        fit: (configuration: Configuration, context: TrainingContext) => Promise<Value>,
      ): Promise<Value[]> {
        const values = [];
        for (const [done, { configuration }] of members.entries()) {
          const progress = (): void => shared.progress(stage, done, members.length);
          const value = await checkpoint([posts, stage, configuration, seed], async () => {
            await (analysed ??= analyse(
              sets.flatMap(({ documents }) => documents),
              shared,
            ));
            progress();
            return fit(configuration, { ...shared, seed, progress });
          });
          values.push(value);
        }
        return values;
      }
      const held = weighting.map(({ name, dev }) => ({
        name,
        splits: holdOut(train, dev, { seed, purpose: "fitting weights" }),
      }));
      const byMember = await eachMember("members", async (configuration, context) => {
        const applied = applyClassifier(await fitClassifier(train, configuration, context));
        return tests.map(({ set }) => scoreTable(applied, set));
      });
      const scored = tests.map((test, at) => ({ ...test, tables: byMember.map((own) => own[at]) }));
      const ensembles: Cell[] = [];
      for (const { name, splits } of held) {
        const stage = `members without ${name ? `set ${name}` : "the posts for the weights"}`;
        const heldOut = await eachMember(
          stage,
          async (member, context) => (await heldOutScores(splits, [member], context))[0],
        );
        ensembles.push(
          ...(await ensembleCells({ name, dev: testedSet(splits), heldOut }, { members, scored, priority })),
        );
      }
      return iipTables(ensembles, members, scored, data.isOwn);
    });
    const remark = data.isOwn
      ? `Trained on ${train.labels.length} posts.`
      : `Our set A has ${train.labels.length} distinct posts; the paper's had 16944.`;
    return { remark, tables };
  };
}

/** A test file, with each member's scores for it. */
interface Scored {
  readonly name: string;
  readonly set: LabelledSet;
  readonly tables: readonly ScoreTable[];
}

function iipTables(
  ensembles: Cell[],
  members: readonly Member[],
  scored: readonly Scored[],
  isOwn: boolean,
): PaperTable[] {
  const shown = isOwn ? scored : scored.slice(-1);
  const alone = shown.flatMap(({ name, set, tables }) =>
    members.map(({ learner, space, paper }, k) => ({
      row: shown.length > 1 ? `${name}, ${learner}` : learner,
      column: space,
      paper: isOwn ? undefined : fraction(paper),
      ours: measure(set, tables[k]).value,
    })),
  );
  const { name } = measure(scored[0].set, scored[0].tables[0]);
  const [by, on] = isOwn ? ["test file", ""] : ["test year and weight set", " on 2016test"];
  return [
    { table: "2", title: `${name} of the ensembles, by ${by}, in percent`, cells: ensembles },
    { table: "3", title: `${name} of the members${on}, in percent`, cells: alone },
  ];
}

/** Table 2 for one weight set. `heldOut` has its scores by members that were trained without it. */
async function ensembleCells(
  { name, dev, heldOut }: { name?: string; dev: LabelledSet; heldOut: readonly ScoreTable[] },
  { members, scored, priority }: { members: readonly Member[]; scored: readonly Scored[]; priority: readonly string[] },
): Promise<Cell[]> {
  const columns = paperMethods.flatMap((method) =>
    Object.entries(memberSets).map(([group, spaces]) => ({ method, group, spaces })),
  );
  const cells: Cell[] = [];
  for (const [column, { method, group, spaces }] of columns.entries()) {
    const chosen = (tables: readonly ScoreTable[]): ScoreTable[] =>
      tables.filter((_, k) => spaces.includes(members[k].space));
    const evidence = { members: chosen(heldOut), truth: dev.labels, classCount: dev.labelNames.length };
    const plan = planCombiner({ method, priority }, dev.labelNames, evidence.members.length);
    const combiner = await completeCombiner(plan, evidence);
    for (const [row, test] of scored.entries()) {
      cells.push({
        row: name ? `${test.name}, ${name}` : test.name,
        column: `${method} ${group}`,
        paper: name ? fraction(table2[name][row][column]) : undefined,
        ours: measure(test.set, combineTables(combiner, chosen(test.tables))).value,
      });
    }
  }
  return cells;
}
