import { expect, test } from "vitest";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { checkStages, parseGrid, trialsOf } from "./grid.js";
import { namedGrids } from "./named-grids.js";

const logistic = resolveConfiguration("logistic");
const trials = (grid, base = logistic) => trialsOf(parseGrid(grid, "grid.json"), base);

test("a grid gives every combination once, and a list of grids gives theirs in turn", () => {
  const found = trials([{ "learner.C": [1, 2, 1], "features.0.minDf": [3, 4] }, { "learner.C": 5 }]);
  expect(found.map(({ params }) => Object.values(params).join())).toEqual(["1,3", "1,4", "2,3", "2,4", "5"]);
  expect(found[1].configuration).toMatchObject({ learner: { C: 1 }, features: [{ minDf: 4 }] });
});

test("a type is set before its options, whatever the order of the paths", () => {
  const [{ configuration }] = trials({ "learner.estimators": [7], "learner.type": ["adaboost"] });
  expect(configuration.learner).toMatchObject({ type: "adaboost", estimators: 7 });
});

test("a misspelt path is refused with the nearest valid one, in a later stage too", () => {
  expect(() => trials({ "learner.iteratons": [5] })).toThrow(/no path "learner.iteratons".*\n.*"learner.iterations"/);
  const stages = (path) => [{ "learner.type": ["adaboost"] }, { [path]: [5] }].map((grid) => parseGrid(grid, ""));
  expect(() => checkStages(stages("learner.estimators"), logistic)).not.toThrow();
  expect(() => checkStages(stages("learner.estimator"), logistic)).toThrow(/"learner.estimators"/);
  expect(() => trials(JSON.parse('{"__proto__.polluted": [1]}'))).toThrow(/no path/);
  expect({}.polluted).toBeUndefined();
});

test("a value that is not valid fails its own trial only", () => {
  expect(trials({ "learner.C": [-1, 1] }).map(({ error }) => error)).toEqual([
    expect.stringContaining('"learner.C" is -1'),
    undefined,
  ]);
});

test.each([
  [[], /a grid gives the values/],
  [null, /a grid gives the values/],
  [{ "learner.C": [] }, /"learner.C" has no values/],
  [Object.fromEntries(Array.from({ length: 40 }, (_, path) => [path, [0, 1]])), /past the limit of 100000/],
])("the grid %j is refused", (grid, message) => {
  expect(() => parseGrid(grid, "grid.json")).toThrow(message);
});

// The numbers of trials are those of the thesis's sections 4.6.1 and 4.6.2.
test.each([
  ["senttwi-fm", 512, { initStdev: 0.001, bias: false, linear: true, factors: 6, iterations: 150 }],
  ["senttwi-adaboost", 150, { base: { maxDepth: 1 }, learningRate: 0.5, estimators: 250 }],
  ["senttwi-bagging", 1024, { estimators: 1000, maxSamples: 0.5, maxFeatures: 0.875, bootstrap: false }],
])("the grid %s has %d valid trials, and the thesis's optimum among them", (name, count, optimum) => {
  const base = resolveConfiguration(name);
  const found = trials(namedGrids.get(name), base);
  expect(found.filter(({ configuration }) => configuration)).toHaveLength(count);
  expect(base.learner).toMatchObject(optimum);
  expect(found.map(({ configuration }) => JSON.stringify(configuration))).toContain(JSON.stringify(base));
});

test("the grid of table 4.7 has 6144 valid trials, and the three optima of table 4.11 among them", () => {
  const found = trials(namedGrids.get("senttwi-features"), resolveConfiguration("senttwi-fm"));
  const spelt = found.map(({ configuration: { text, features } }) => {
    const [{ weighting, dropStopWords, binary, ngrams, maxFeatures, minDf, maxDf }] = features;
    return `${weighting} ${text.expandSlang} ${dropStopWords} ${binary} ${ngrams} ${maxFeatures} ${minDf} ${maxDf}`;
  });
  expect(new Set(spelt).size).toBe(6144);
  for (const optimum of ["false 1,1 null 5 0.9", "true 1,2 null 50 0.7", "true 1,1 null 10 1"]) {
    expect(spelt).toContain(`tf false false ${optimum}`);
  }
});

test("the grid for logistic regression fits its configuration", () => {
  expect(trials(namedGrids.get("logistic")).filter(({ configuration }) => configuration)).toHaveLength(16);
});
