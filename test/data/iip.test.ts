import { beforeAll, expect, test } from "vitest";
import { resolveConfiguration } from "../../src/config/resolve-configuration.js";
import { combineTables } from "../../src/ensemble/combiner.js";
import { decide } from "../../src/ensemble/scales.js";
import { distinctPosts, semevalPosts } from "../../src/experiments/protocols.js";
import { setA, testYears, weightSets } from "../../src/experiments/replicate/iip-results.js";
import { evaluate, fitWeights, train } from "../../src/index.js";
import { withTrainingContext } from "../../src/library/train.js";
import { Random } from "../../src/math/random.js";
import { confusionMatrix, fromConfusion } from "../../src/metrics/measures.js";
import { applyClassifier } from "../../src/pipeline/apply.js";
import { fitClassifier, heldOutScores, scoreTable } from "../../src/pipeline/fit.js";
import { labelledSet } from "../../src/pipeline/labelled-set.js";
import { holdOut } from "../../src/pipeline/splits.js";
import { openResources } from "../../src/resources/open.js";

const resources = openResources();
const labels = ["negative", "neutral", "positive"];
const configuration = resolveConfiguration("iip");
const withContext = (use) => withTrainingContext({}, use);
let posts;
let sets;
let ensemble;
/** For each test year, the measures of any combiner of the ensemble's members. */
let years;

beforeAll(async () => {
  const tests = await Promise.all(testYears.map((year) => semevalPosts(resources, [`${year}test`])));
  const read = async (files) => distinctPosts(await semevalPosts(resources, files), tests.flat());
  posts = await read(setA);
  sets = { A: labelledSet(posts), C: labelledSet(await read(weightSets.C)) };
  ensemble = await withContext((context) => fitClassifier(sets.A, configuration, context, sets.C));
  const members = ensemble.members.map(applyClassifier);
  years = tests.map((examples) => {
    const set = labelledSet(examples);
    const tables = members.map((member) => scoreTable(member, set));
    return (combiner) => fromConfusion(labels, confusionMatrix(set.labels, decide(combineTables(combiner, tables)), 3));
  });
});

const sum = { method: "sum", weights: [1, 1, 1, 1, 1, 1] };

test("priority weights from set C reach the paper's 60.2, and beat the sum in every year", () => {
  const figures = years.map((measure) => ({ sum: measure(sum).f1PN, priority: measure(ensemble.combiner).f1PN }));
  console.table(figures);
  for (const year of figures) expect(year.priority).toBeGreaterThan(year.sum);
  expect(figures[3].priority).toBeGreaterThanOrEqual(0.602);
});

test("priority for the negative class alone adds 10 points of recall, at no cost in its F1", async () => {
  const split = holdOut(sets.A, sets.C, { seed: 1, purpose: "this test" });
  const { members } = configuration.ensemble;
  const scores = await withContext((context) => heldOutScores(split, members, context));
  const truth = Array.from(sets.C.labels, (index) => labels[index]);
  const weights = await fitWeights(scores, truth, { method: "priority", priority: ["negative"], labels });
  const [before, after] = [sum, weights].map((combiner) => years[3](combiner).perClass.negative);
  console.table({ before, after });
  expect(after.recall).toBeGreaterThanOrEqual(before.recall + 0.1);
  expect(after.f1).toBeGreaterThanOrEqual(before.f1);
});

test("a label of one post in ten gains recall on new posts, and lands within 5 points of 0.9", async () => {
  const shuffled = new Random(1).shuffle([...posts]);
  const [rare, others] = [true, false].map((wanted) =>
    shuffled.filter(({ label }) => (label === "negative") === wanted),
  );
  const known = [...rare.slice(0, 1000), ...others.slice(0, 9000)];
  const fresh = rare.slice(1000);
  const measure = async (options) =>
    evaluate(await train(known, { config: "logistic", ...options }), fresh).perClass.negative.recall;
  const plain = await measure({});
  const raised = await measure({ prioritize: ["negative"] });
  const aimed = await measure({ prioritize: ["negative"], recall: 0.9 });
  console.table({ plain, raised, aimed });
  expect(raised).toBeGreaterThan(plain + 0.1);
  expect(Math.abs(aimed - 0.9)).toBeLessThan(0.05);
});
